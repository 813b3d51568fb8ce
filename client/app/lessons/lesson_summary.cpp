#include "app/lessons/lesson_summary.hpp"

#include "app/core/common_parts.hpp"
#include "app/lessons/lesson_parts.hpp"
#include "view/lesson_words.hpp"
#include "view/speech.hpp"

namespace war {
namespace {

Phrase standing_in(const MathsLevel& level, const Memory& memory) {
  const int known = memory.count_in(level.facts(), Mastery::known);
  if (memory.level_after(level) && !memory.cup_for(level))
    return tr("Get them right again on another day, and the cup is yours.");
  const int learning = memory.count_in(level.facts(), Mastery::learning) - known;
  return tr_n("{level} — {known} known and {learning} on the way, of {count} fact",
              "{level} — {known} known and {learning} on the way, of {count} facts", level.facts().size(),
              title_of(level), known, learning);
}

}  // namespace

LessonSummary::LessonSummary(const LessonActivity& lesson, PupilRecords& records)
    : scene_(lesson.scene()), pupils_(lesson.pupils()) {
  for (const Seat seat : pupils_of(scene_)) {
    if (scene_.afar.contains(seat)) continue;
    const Marks& marks = scene_.standing.seats[seat].marks;
    assessments_.push_back(assess(lesson.game(), seat, records.workbook_of(pupils_[index_of(seat)])));
    all_ = {all_.asked + marks.asked, all_.right + marks.right};
  }
  // On a phone only the first is in sight, under the winner's picture.
  std::ranges::stable_sort(assessments_, std::greater{},
                           [&](const Assessment& end) { return scene_.standing.seats[end.seat].cards; });
}

LessonSummary::Assessment LessonSummary::assess(const Lesson& game, Seat seat,
                                                const Workbook& workbook) const {
  constexpr std::size_t most_facts = 5;
  const LessonSeat& own = game.standing().seats[seat];
  const Memory& memory = game.memory_of(seat);
  const std::optional<MathsLevel>& level = game.standing().plan.levels[index_of(seat)];
  const std::span answers{workbook.entries()};
  const std::size_t given = std::min<std::size_t>(own.marks.asked, answers.size());
  Assessment end{seat, cups_won(game, seat)};
  end.badges = newly_earned(maths_badges(answers.first(answers.size() - given)), maths_badges(answers));
  end.path = path_for(level, memory, scene_.seated_players[index_of(seat)].emblem);
  if (!level || own.marks.asked == 0) return end;
  const MathsLevel effective = effective_level(*level, memory);
  end.is_easier = effective != level;
  end.offer = end.is_easier ? effective : memory.level_after(*level);
  end.standing =
      end.is_easier ? tr("The last questions came from an easier level.") : standing_in(*level, memory);
  if (!end.is_easier) end.map = {chips_for(map_of(*level, memory)).facts, true};
  // The latest are the easiest, if the lesson had to step down.
  for (const Loss& loss : std::span{own.losses}.last(std::min(own.losses.size(), most_facts)))
    end.to_work_on.facts.push_back({with_its_answer(loss.fact), Mastery::unseen});
  return end;
}

bool LessonSummary::offers_easier_to(PlayerId pupil) const {
  return std::ranges::any_of(assessments_, [&](const Assessment& end) {
    return end.is_easier && pupils_[index_of(end.seat)] == pupil;
  });
}

void LessonSummary::describe(FormBuilder& form, const MoveLevel& move,
                             const std::function<void(PlayerId)>& show_stars) {
  form.title(!scene_.is_over      ? tr("So far")
             : computer_in(plan_) ? praise_for(all_)
                                  : tr("The game is over"),
             assessments_.size() > 1 ? 54 : 38);
  form.say(spoken(scene_));
  const auto add_pupil = [&](std::size_t place) {
    if (place == assessments_.size()) return;
    const Assessment& end = assessments_[place];
    describe_pupil(form, end, move);
    if (show_stars)
      form.buttons({{ControlId{"my-stars"} / number_of(end.seat),
                     called_for(tr("My stars and cups…"), name_of(scene_.seated_players[index_of(end.seat)])),
                     [show_stars, pupil = pupils_[index_of(end.seat)]] { show_stars(pupil); }}});
  };
  form.scroller([&] {
    if (scene_.is_over) describe_outcome(form);
    if (assessments_.size() == 1) return add_pupil(0);
    for (std::size_t place = 0; place < assessments_.size(); place += 2)
      form.columns(
          0.5F, [&] { add_pupil(place); }, [&] { add_pupil(place + 1); });
  });
}

void LessonSummary::describe_outcome(FormBuilder& form) const {
  Portraits portraits;
  for (const Seat seat : winners_of(scene_.standing)) {
    const Marks& marks = scene_.standing.seats[seat].marks;
    if (2 * marks.right > marks.asked)
      portraits.emblems.push_back(scene_.seated_players[index_of(seat)].emblem);
  }
  if (!portraits.emblems.empty()) form.add(portraits);
  form.text(outcome_of(scene_), Tone::heading);
}

void LessonSummary::describe_pupil(FormBuilder& form, const Assessment& end, const MoveLevel& move) {
  const SeatedPlayer& seated_player = scene_.seated_players[index_of(end.seat)];
  const LessonSeat& own = scene_.standing.seats[end.seat];
  form.add(Rule{});
  const bool is_unplaced = !scene_.standing.plan.levels[index_of(end.seat)];
  if (own.marks.asked == 0 && !own.placement.is_done())
    form.add(SeatLine{seated_player.emblem, name_of(seated_player),
                      is_unplaced ? tr("Still finding your level") : tr("No answers yet")});
  if (own.marks.asked > 0) form.add(Stars{seated_player.emblem, name_of(seated_player), own.marks});
  if (!computer_in(plan_) && scene_.is_over) form.text(praise_for(own.marks));
  if (own.placement.is_done()) form.text(starts_on(seated_player, own.placement.level()), Tone::bold);
  for (const MathsLevel& level : end.cups) form.add(Cup{tr("You have learned it all!"), title_of(level)});
  add_shelf(form, end.badges);
  if (end.offer) add_offer(form, end, move);
  if (!end.to_work_on.facts.empty()) {
    form.quiet(tr("To work on"));
    form.add(end.to_work_on);
  }
  // Of several pupils, each has these under "My stars and cups".
  if (assessments_.size() > 1) return;
  form.add(end.path);
  if (!end.map.facts.empty()) form.add(end.map);
  if (!end.standing.empty()) form.quiet(end.standing);
}

void LessonSummary::add_offer(FormBuilder& form, const Assessment& end, const MoveLevel& move) {
  const MathsLevel level = end.offer.value();
  const auto take = [this, move, place = index_of(end.seat), level] {
    plan_.levels[place] = level;
    move(pupils_[place], level);
  };
  const Phrase words = plan_.levels[index_of(end.seat)] == level ? with_sign("✓", tr("Next time"))
                       : end.is_easier                           ? tr("Try an easier level")
                                                                 : tr("Go on to the next level");
  form.offer({ControlId{"next-level"} / number_of(end.seat),
              called_for(words, name_of(scene_.seated_players[index_of(end.seat)])), take},
             tr("Level: {level}", title_of(level)));
}

}  // namespace war
