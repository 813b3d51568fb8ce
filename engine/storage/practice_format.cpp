#include "war/storage/practice_format.hpp"

#include "war/cards/seat.hpp"
#include "war/storage/archive.hpp"

namespace war {
namespace {

// Totals that cannot overflow when they are added up. Facts are allocated as they are read, so it is the
// file's size that bounds them.
constexpr int most_answers = 1'000'000'000;

void put_fact(ArchiveWriter& out, const Fact& fact) {
  out.put<std::uint8_t>(fact.skill());
  out.put<std::uint8_t>(fact.terms().size());
  for (const int term : fact.terms()) out.put<std::int8_t>(term);
}

Fact get_fact(ArchiveReader& in) {
  const Skill skill = in.get_up_to<std::uint8_t>(last_skill);
  std::vector<int> terms(in.get_up_to<std::uint8_t>(2 * most_seats));
  for (int& term : terms)
    term = in.get<std::int8_t>();  // NOLINT(bugprone-signed-char-misuse): it is a number
  return {skill, std::move(terms)};
}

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
  throw Error("an answer is cut short");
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

}  // namespace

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
  return frame(practice_format, out.bytes());
}

Workbook decode_workbook(std::string_view bytes) {
  return read_archive(unframe(practice_format, bytes), [&](ArchiveReader& in) {
    PracticeRecord undated = get_totals(in);
    if (version_of(bytes) == 1) return Workbook{std::move(undated)};
    std::vector<Fact> facts;
    for (auto left = in.get_count(most_answers); left > 0; --left) facts.push_back(get_fact(in));
    return Workbook{std::move(undated), std::move(facts), unpacked(in.get_text(bytes.size()))};
  });
}

std::string encode(const PracticeRecord& record) { return encode(Workbook{record}); }

PracticeRecord decode_practice(std::string_view bytes) { return decode_workbook(bytes).totals(); }

}  // namespace war
