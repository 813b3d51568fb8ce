#include "app/live/desk_words.hpp"

#include <fmt/format.h>

#include "war/lessons/placement.hpp"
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
  if (headway.over) return fmt::format("✓ {} of {} right", headway.right, headway.asked);
  const std::string count =
      std::to_string(headway.done) + (headway.questions > 0 ? fmt::format(" of {}", headway.questions) : "");
  if (headway.finished > 0) return fmt::format("Lesson {}: {}", headway.finished + 1, count);
  return headway.done == 0 ? "Just joined" : count + " done";
}

}  // namespace

DeskNews news_of(const LiveClass& live, PlayerId pupil) {
  using State = DeskNews::State;
  const ClassRegister& desks = live.desks();
  const Desk& desk = desks.desk_of(pupil);
  const wire::Headway& headway = desk.headway;
  if (desk.device.empty() && !has_worked(desk)) return {State::absent, "Not here yet"};
  if (desk.device.empty())
    return {State::absent, headway.over ? how_far(headway) : "Has stopped", headway.percent};
  if (!desks.is_here(desk))
    return {State::away, headway.over ? how_far(headway) : "Away: answers wait", headway.percent};
  if (const auto sum = stuck_on(headway, live.time_on_question(pupil)))
    return {State::stuck, "Stuck: " + question_text(sum->skill, sum->terms), headway.percent};
  if (const Desk* const playmate = desks.playmate_of(desk))
    return {State::working, "With " + name_on(desks.enrolled(playmate->pupil)->tag).text(), headway.percent};
  const bool is_placing = headway.done > 0 && headway.asked == 0 && !desks.enrolled(pupil)->level;
  return {State::working, is_placing ? "Finding a level" : how_far(headway), headway.percent};
}

int devices_away(const ClassRegister& desks) {
  return static_cast<int>(std::ranges::count_if(
      desks.meeting().desks, [&](const Desk& desk) { return !desk.device.empty() && !desks.is_here(desk); }));
}

std::string marks_so_far(const wire::Headway& headway) {
  std::vector<std::string> parts;
  if (headway.asked > 0 && !headway.over)
    parts.push_back(fmt::format("{} of {} right so far", headway.right, headway.asked));
  if (headway.finished > 0)
    parts.push_back(fmt::format("{} of {} in the last lesson", headway.last_right, headway.last_asked));
  return fmt::to_string(fmt::join(parts, "; "));
}

std::string warning_of_placing(std::span<const Enrolled> roll) {
  const auto unplaced = std::ranges::count_if(roll, [](const Enrolled& pupil) { return !pupil.level; });
  if (unplaced == 0) return "";
  return fmt::format("{} {} no level yet. Their first {} questions find one, and are not recorded.",
                     counted(unplaced, "pupil"), unplaced == 1 ? "has" : "have", placing_questions);
}

std::string state_of_class(const LiveClass& live) {
  const ClassRegister& desks = live.desks();
  if (!live.is_open())
    return live.troubled_since()
               ? "No connection. The lesson goes on, and answers are waiting on the pupils' devices."
               : "Connecting to " + live.server().authority() + "…";
  std::string words = fmt::format("{} of {} have joined.", desks.pupils_joined(), desks.roll().size());
  if (const int outside = desks.devices_without_a_name(); outside > 0 && desks.meeting().locked)
    words += fmt::format(" The lock is keeping out {}.", counted(outside, "device"));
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
