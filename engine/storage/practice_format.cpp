#include "war/storage/practice_format.hpp"

#include "war/cards/seat.hpp"
#include "war/storage/archive.hpp"

namespace war {

std::string encode(const PracticeRecord& record) {
  ArchiveWriter out;
  out.put_count(record.size());
  for (const auto& [fact, entry] : record) {
    out.put<std::uint8_t>(fact.skill());
    out.put<std::uint8_t>(fact.terms().size());
    for (const int term : fact.terms()) out.put<std::uint8_t>(term);
    out.put<std::uint32_t>(entry.asked);
    out.put<std::uint32_t>(entry.right);
    out.put<std::uint64_t>(entry.time.count());
  }
  return frame(practice_format, out.bytes());
}

PracticeRecord decode_practice(std::string_view bytes) {
  // More facts than the cards can make, and a total that cannot overflow when they are added up.
  constexpr std::size_t most_facts = 20'000;
  constexpr int most_answers = 1'000'000'000;
  return read_archive(unframe(practice_format, bytes), [](ArchiveReader& in) {
    PracticeRecord record;
    int answers = 0;
    for (auto left = in.get_count(most_facts); left > 0; --left) {
      const Skill skill = in.get_up_to<std::uint8_t>(Skill::comparing);
      std::vector<int> terms(in.get_up_to<std::uint8_t>(most_seats));
      for (int& term : terms) term = in.get<std::uint8_t>();
      FactRecord& entry = record[Fact{skill, std::move(terms)}];
      entry.asked = in.get_up_to<std::uint32_t>(most_answers - answers);
      entry.right = in.get_up_to<std::uint32_t>(entry.asked);
      entry.time = std::chrono::milliseconds{in.get_up_to<std::uint64_t>(std::int64_t{entry.asked} * 60'000)};
      answers += entry.asked;
    }
    return record;
  });
}

}  // namespace war
