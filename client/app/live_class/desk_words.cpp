#include "app/live_class/desk_words.hpp"

#include "view/lesson_words.hpp"

#include "maths/placement.hpp"

namespace war {
namespace {

/// After the worked answer, after two misses in a row, or after a long silence.
std::optional<wire::Sum> stuck_on(const wire::LessonProgress& progress, Seconds time) {
  constexpr Seconds longest_thought{30};
  if (progress.over) return std::nullopt;
  if (progress.question && (progress.tries >= 2 || time > longest_thought)) return progress.question;
  if (progress.misses_running < 2 || progress.missed.empty()) return std::nullopt;
  return progress.tries > 0 && progress.question ? *progress.question : progress.missed.back();
}

Phrase how_far(const wire::LessonProgress& progress) {
  if (progress.over) return with_sign("✓", marks_right({progress.asked, progress.right}));
  const Phrase done = progress.questions > 0 ? tr("{some} of {all}", progress.done, progress.questions)
                                             : std::to_string(progress.done);
  // Translators: a line under a pupil's name on the teacher's screen. It is narrow, and must not show a
  // gender.
  if (progress.finished > 0) return tr("Lesson {number}: {done}", progress.finished + 1, done);
  return progress.done == 0 ? tr("Just joined") : tr("{questions} done", done);
}

/// A pause is claimed only for the devices that have confirmed it.
Phrase state_of_pause(const ClassRegister& desks) {
  const int unaware = desks.devices_unaware_of_pause();
  if (unaware == 0) return desks.session().paused ? tr("Everyone is paused.") : "";
  return desks.session().paused ? tr_n("The pause has yet to reach {count} device.",
                                       "The pause has yet to reach {count} devices.", unaware)
                                : tr_n("The end of the pause has yet to reach {count} device.",
                                       "The end of the pause has yet to reach {count} devices.", unaware);
}

}  // namespace

DeskStatus status_of_desk(const LiveClass& live, PlayerId pupil) {
  using State = DeskStatus::State;
  const ClassRegister& desks = live.desks();
  const Desk& desk = desks.desk_of(pupil);
  const wire::LessonProgress& progress = desk.progress;
  if (desk.device.empty() && !has_worked(desk)) return {State::absent, tr("Not here yet")};
  if (desk.device.empty())
    return {State::absent, progress.over ? how_far(progress) : tr("Has stopped"), progress.percent};
  if (!desks.is_here(desk))
    return {State::away, progress.over ? how_far(progress) : tr("Away: answers wait"), progress.percent};
  if (const auto sum = stuck_on(progress, live.time_on_question(pupil)))
    return {State::stuck, tr("Stuck: {sum}", question_phrase(sum->skill, sum->terms)), progress.percent};
  if (const Desk* const playmate = desks.playmate_of(desk))
    return {State::working, tr("With {name}", name_shown_on(desks.enrolled(playmate->pupil)->tag)),
            progress.percent};
  const bool is_placing = progress.done > 0 && progress.asked == 0 && !desks.enrolled(pupil)->level;
  return {State::working, is_placing ? tr("Finding a level") : how_far(progress), progress.percent};
}

int devices_away(const ClassRegister& desks) {
  return static_cast<int>(std::ranges::count_if(
      desks.session().desks, [&](const Desk& desk) { return !desk.device.empty() && !desks.is_here(desk); }));
}

Phrase marks_so_far(const wire::LessonProgress& progress) {
  Phrases parts;
  if (progress.asked > 0 && !progress.over)
    parts.push_back(tr("{right} of {asked} right so far", progress.right, progress.asked));
  if (progress.finished > 0)
    parts.push_back(tr("{right} of {asked} in the last lesson", progress.last_right, progress.last_asked));
  return joined(parts, "; ");
}

Phrase warning_of_placing(std::span<const RollEntry> roll) {
  const auto unplaced = std::ranges::count_if(roll, [](const RollEntry& pupil) { return !pupil.level; });
  if (unplaced == 0) return "";
  return tr_n(
      "{count} pupil has no level yet. Their first {questions} questions find one, and are not recorded.",
      "{count} pupils have no level yet. Their first {questions} questions find one, and are not recorded.",
      unplaced, placing_questions);
}

Phrase state_of_class(const LiveClass& live) {
  const ClassRegister& desks = live.desks();
  if (!live.is_open())
    return as_sentences(
        {live.troubled_since()
             ? tr("No connection. The lesson goes on, and answers are waiting on the pupils' devices.")
             : tr("Connecting to {server}…", live.server().authority()),
         state_of_pause(desks)});
  const int outside = desks.session().locked ? desks.devices_without_a_name() : 0;
  const int away = devices_away(desks);
  return as_sentences(
      {tr_n("{count} of {all} have joined.", "{count} of {all} have joined.", desks.pupils_joined(),
            desks.roll().size()),
       outside > 0 ? tr_n("The lock is keeping out {count} device.",
                          "The lock is keeping out {count} devices.", outside)
                   : "",
       away > 0 ? tr_n("{count} device cannot be reached, and any answers are waiting there.",
                       "{count} devices cannot be reached, and any answers are waiting there.", away)
                : "",
       desks.latecomers().empty()
           ? ""
           : tr_n("{count} device is waiting to be let in.", "{count} devices are waiting to be let in.",
                  desks.latecomers().size()),
       state_of_pause(desks)});
}

Phrase level_changes_in(const LiveClass& live) {
  Phrases changes;
  for (const NameUse& use : live.work().uses()) {
    const RollEntry* const pupil = live.desks().enrolled(use.pupil);
    if (pupil != nullptr && use.owner <= Owner::doubted && use.level_before && use.level &&
        use.level == pupil->level)
      changes.push_back(tr("{name}: from {before} to {after}", pupil->player.name().text(),
                           title_of(*use.level_before), title_of(*use.level)));
  }
  return joined(changes, "; ");
}

Phrase title_for(const ClassCode& code) {
  return window_title({code.empty() ? "" : tr("class {code}", code.spaced())});
}

FactMap missing_now(const ClassRegister& desks, std::size_t most) {
  std::map<Fact, int> counts;
  for (const Desk& desk : desks.session().desks) {
    for (const wire::Sum& sum : desk.progress.missed) ++counts[wire::fact_in(sum)];
  }
  std::multimap<int, Fact, std::greater<>> commonest;
  for (const auto& [fact, pupils] : counts) commonest.emplace(pupils, fact);
  FactMap map;
  for (const auto& [pupils, fact] : commonest) {
    if (map.facts.size() < most) map.facts.push_back({phrase_of(fact), Mastery::missed, pupils});
  }
  return map;
}

}  // namespace war
