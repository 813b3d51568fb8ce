#include "app/live/desk_words.hpp"

#include <fmt/format.h>

#include "war/text/words.hpp"

namespace war {
namespace {

/// After the worked answer, after two misses in a row, or after a long silence.
std::optional<wire::Sum> stuck_on(const wire::Headway& headway, Seconds time) {
  constexpr Seconds longest_thought{30};
  if (headway.over) return std::nullopt;
  if (headway.question && (headway.tries >= 2 || time > longest_thought)) return headway.question;
  if (headway.misses_running < 2 || headway.missed.empty()) return std::nullopt;
  return headway.tries > 0 && headway.question ? *headway.question : headway.missed.back();
}

std::string how_far(const wire::Headway& headway) {
  if (headway.over) return fmt::format("Done: {} of {} right", headway.right, headway.asked);
  if (headway.done == 0) return "Just joined";
  return headway.questions > 0 ? fmt::format("{} of {} done", headway.done, headway.questions)
                               : fmt::format("{} done", headway.done);
}

}  // namespace

DeskNews news_of(const LiveClass& live, PlayerId pupil) {
  using State = DeskNews::State;
  const ClassRegister& desks = live.desks();
  const Desk& desk = desks.desk_of(pupil);
  const wire::Headway& headway = desk.headway;
  if (desk.device.empty() && headway.done == 0) return {State::absent, "Not here yet"};
  if (desk.device.empty())
    return {State::absent, headway.over ? how_far(headway) : fmt::format("Stopped after {}", headway.done),
            headway.percent};
  if (!desks.is_here(desk))
    return {State::away, headway.over ? how_far(headway) : "Away: answers wait", headway.percent};
  if (const auto sum = stuck_on(headway, live.time_on_question(pupil)))
    return {State::stuck, "Stuck: " + wire::fact_in(*sum).text(), headway.percent};
  if (const Desk* const playmate = desks.playmate_of(desk))
    return {State::working, "With " + name_on(desks.enrolled(playmate->pupil)->tag).text(), headway.percent};
  const bool is_placing = headway.done > 0 && headway.asked == 0 && !desks.enrolled(pupil)->level;
  return {State::working, is_placing ? "Finding a level" : how_far(headway), headway.percent};
}

int devices_away(const ClassRegister& desks) {
  return static_cast<int>(std::ranges::count_if(
      desks.meeting().desks, [&](const Desk& desk) { return !desk.device.empty() && !desks.is_here(desk); }));
}

std::string state_of_class(const LiveClass& live) {
  const ClassRegister& desks = live.desks();
  if (!live.is_open())
    return live.troubled_since()
               ? "No connection. The lesson goes on, and answers are waiting on the pupils' devices."
               : "Connecting to " + live.server().authority() + "…";
  const auto joined =
      std::ranges::count_if(desks.meeting().desks, [](const Desk& desk) { return !desk.device.empty(); });
  std::string words = fmt::format("{} of {} have joined.", joined, desks.roll().size());
  if (const int away = devices_away(desks); away > 0)
    words +=
        fmt::format(" {} cannot be reached, and any answers are waiting there.", counted(away, "device"));
  return words + (desks.meeting().paused ? " Everyone is paused." : "");
}

FactMap missing_now(const ClassRegister& desks, std::size_t most) {
  std::map<Fact, int> counts;
  for (const Desk& desk : desks.meeting().desks) {
    for (const wire::Sum& sum : desk.headway.missed) ++counts[wire::fact_in(sum)];
  }
  std::multimap<int, Fact, std::greater<>> commonest;
  for (const auto& [fact, pupils] : counts) commonest.emplace(pupils, fact);
  FactMap map;
  for (const auto& [pupils, fact] : commonest) {
    if (map.facts.size() < most) map.facts.push_back({fact.text(), Mastery::missed, pupils});
  }
  return map;
}

}  // namespace war
