#include "maths/practice_format.hpp"

#include "maths/maths_fields.hpp"

namespace war {
namespace {

// Totals that cannot overflow when they are added up. Facts are allocated as they are read, so it is the
// file's size that bounds them.
constexpr int most_answers = 1'000'000'000;

PracticeRecord get_totals(ArchiveReader& in) {
  PracticeRecord record;
  int answers = 0;
  for (auto left = in.get_count(most_answers); left > 0; --left) {
    FactRecord& entry = record[get_fact(in)];
    entry.asked = in.get_up_to<std::uint32_t>(most_answers - answers);
    entry.right = in.get_up_to<std::uint32_t>(entry.asked);
    entry.time = std::chrono::milliseconds{in.get_up_to<std::uint64_t>(std::int64_t{entry.asked} * 60'000)};
    answers += entry.asked;
  }
  return record;
}

// Seven bits to a byte, the lowest first. A year of answers would be three times the size in cereal's own
// numbers, and ten times as slow to read.

void put_small(std::string& bytes, std::uint32_t number) {
  for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
  bytes += static_cast<char>(number);
}

[[gnu::always_inline]] inline std::uint32_t take_small(std::string_view& bytes) {
  std::uint32_t number = 0;
  for (unsigned shift = 0; shift < 32 && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    number |= (byte & 0x7FU) << shift;
    if (byte < 0x80) return number;
  }
  throw Error(tr("an answer is cut short"));
}

std::string packed(std::span<const Workbook::Entry> entries) {
  std::string bytes;
  decltype(Workbook::Entry::when) last{};
  for (const Workbook::Entry& entry : entries) {
    put_small(bytes, (entry.when - std::exchange(last, entry.when)).count());
    put_small(bytes, entry.fact);
    put_small(bytes, entry.time.count() * 2U + (entry.right ? 1 : 0));
    put_small(bytes, static_cast<std::uint32_t>(entry.typed));
  }
  return bytes;
}

std::vector<Workbook::Entry> unpacked(std::string_view bytes) {
  using Entry = Workbook::Entry;
  std::vector<Entry> entries;
  entries.reserve(bytes.size() / 4);
  for (Entry entry; !bytes.empty(); entries.push_back(entry)) {
    entry.when += decltype(entry.when)::duration{take_small(bytes)};
    entry.fact = take_small(bytes);
    const std::uint32_t outcome = std::min(take_small(bytes), 0xFFFFU);
    entry.time = decltype(entry.time){outcome / 2};
    entry.right = outcome % 2 == 1;
    entry.typed = static_cast<std::int32_t>(take_small(bytes));
  }
  return entries;
}

/// The ids of one sitting go up by one, so they are kept as runs, each a first id and a length.
void put_answer_ids(ArchiveWriter& out, std::span<const Workbook::Entry> entries) {
  std::vector<std::pair<AnswerId, std::size_t>> runs;
  for (const Workbook::Entry& entry : entries) {
    if (runs.empty() || entry.id != id_after(runs.back().first, runs.back().second))
      runs.emplace_back(entry.id, 0);
    ++runs.back().second;
  }
  out.put_count(runs.size());
  for (const auto& [first, length] : runs) {
    out.put<std::uint64_t>(first);
    out.put_count(length);
  }
}

void get_answer_ids(ArchiveReader& in, std::span<Workbook::Entry> entries) {
  for (auto left = in.get_count(entries.size()); left > 0; --left) {
    const AnswerId first{in.get<std::uint64_t>()};
    const std::size_t length = in.get_count(entries.size());
    for (std::size_t place = 0; place < length; ++place) entries[place].id = id_after(first, place);
    entries = entries.subspan(length);
  }
  if (!entries.empty()) throw Error(tr("its answers do not add up"));
}

}  // namespace

void check_sent_workbook(std::string_view bytes) {
  if (bytes.size() > largest_sent_workbook)
    throw Error(tr("one pupil's answers are over the limit of {limit} MB", largest_sent_workbook >> 20U),
                Fault::too_large);
  static_cast<void>(decode_workbook(bytes));
}

std::string encode(const Workbook& workbook) {
  ArchiveWriter out;
  out.put_count(workbook.undated().size());
  for (const auto& [fact, entry] : workbook.undated()) {
    put_fact(out, fact);
    out.put<std::uint32_t>(entry.asked);
    out.put<std::uint32_t>(entry.right);
    out.put<std::uint64_t>(entry.time.count());
  }
  out.put_count(workbook.facts().size());
  for (const Fact& fact : workbook.facts()) put_fact(out, fact);
  out.put_text(packed(workbook.entries()));
  put_answer_ids(out, workbook.entries());
  return frame(practice_format, out.bytes());
}

Workbook decode_workbook(std::string_view bytes) {
  return read_archive(unframe(practice_format, bytes), [&](ArchiveReader& in) {
    PracticeRecord undated = get_totals(in);
    if (version_of(bytes) == 1) return Workbook{std::move(undated)};
    std::vector<Fact> facts;
    for (auto left = in.get_count(most_answers); left > 0; --left) facts.push_back(get_fact(in));
    std::vector<Workbook::Entry> entries = unpacked(in.get_text(bytes.size()));
    if (version_of(bytes) >= 3) get_answer_ids(in, entries);
    return Workbook{std::move(undated), std::move(facts), std::move(entries)};
  });
}

}  // namespace war
