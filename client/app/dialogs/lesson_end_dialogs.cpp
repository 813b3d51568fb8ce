// Stopping a lesson, and summing one up.
#include <fmt/format.h>

#include "app/dialogs/common_parts.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/dialogs/lesson_parts.hpp"
#include "shown/lesson_words.hpp"
#include "shown/narration.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

/// What one pupil is shown at the end.
struct Reckoning {
  std::vector<MathsLevel> cups;
  std::vector<Badge> badges;
  std::optional<MathsLevel> offer;  // a level to move to
  bool is_easier = false;
  std::string standing;
  FactMap to_work_on;
  FactMap map;
  LevelPath path;
};

std::string standing_in(const MathsLevel& level, const Memory& memory) {
  const int known = memory.count_in(level, Mastery::known);

  if (memory.level_after(level) && !memory.cup_for(level))
    return "Get them right again on another day, and the cup is yours.";
  const int learning = memory.count_in(level, Mastery::learning) - known;
  return fmt::format("{}: {} known and {} on the way, of {}", level.title(), known, learning,
                     counted(std::ssize(level.facts()), "fact"));
}

Reckoning reckon(const MathsWar& game, Seat seat, const Workbook& workbook, Emblem emblem) {
  constexpr std::size_t most_facts = 5;
  const MathsSeat& own = game.standing().seats[seat];
  const Memory& memory = game.memory_of(seat);
  const std::optional<MathsLevel>& level = game.standing().plan.levels[index_of(seat)];
  const std::span answers{workbook.entries()};
  const std::size_t given = std::min<std::size_t>(own.marks.asked, answers.size());
  Reckoning end{};
  end.cups = cups_won(game, seat);
  end.badges = newly_earned(maths_badges(answers.first(answers.size() - given)), maths_badges(answers));
  end.path = path_for(level, memory, emblem);
  if (!level || own.marks.asked == 0) return end;
  const MathsLevel footing = footing_for(*level, memory);
  end.is_easier = footing != level;
  end.offer = end.is_easier ? footing : memory.level_after(*level);
  end.standing =
      end.is_easier ? "The last questions came from an easier level." : standing_in(*level, memory);
  if (!end.is_easier) end.map = {chips_for(map_of(*level, memory)).facts, true};
  // The latest are the easiest, if the lesson had to step down.
  for (const Loss& loss : std::span{own.losses}.last(std::min(own.losses.size(), most_facts)))
    end.to_work_on.facts.push_back({with_its_answer(loss.fact), Mastery::unseen});
  return end;
}

class LessonOverDialog final : public Dialog {
 public:
  LessonOverDialog(Device& device, School& school, Exchange& exchange)
      : device_(device), school_(school), exchange_(exchange) {
    for (const Seat seat : pupils_of(scene_)) {
      const MathsSeat& own = scene_.standing.seats[seat];
      ends_.push_back(reckon(school.lesson()->game(), seat,
                             device.household.workbooks().of_player(pupils_[index_of(seat)]),
                             scene_.sitters[index_of(seat)].emblem));
      all_ = {all_.asked + own.marks.asked, all_.right + own.marks.right};
      // Placing them may have made this lesson longer than the next should be.
      if (own.placement.is_done()) plan_.questions = device.preferences.lesson_questions;
      seats_.push_back(seat);
    }
    // On a phone only the first is in sight, under the winner's picture.
    std::ranges::stable_sort(seats_, std::greater{},
                             [&](Seat seat) { return scene_.standing.seats[seat].cards; });
  }

  void describe(FormBuilder& form) override {
    form.title(scene_.is_over ? headline() : "So far", 38);
    if (scene_.is_over) describe_outcome(form);
    for (const Seat seat : seats_) describe_pupil(form, seat);
    const Button again = kept_ && !scene_.is_over
                             ? Button{"carry-on", "Carry on", [this] { school_.carry_on(*kept_); }}
                             : Button{"again", "Play again", [this] { school_.begin(pupils_, plan_); }};
    const Button done = form.close(device_.preferences.pupil_mode ? "Next child" : "Done");
    if (!is_for_a_teacher()) return form.footer({done, again});
    const bool is_saved = tried_to_save_ && !device_.household.has_unexported();
    form.footer({{"save", is_saved ? "✓ Saved" : "Save my results", [this] { save(); }}, again, done});
  }

  bool give_up() override {
    device_.writes.finish();  // the last answer may still be on its way to the store
    if (is_for_a_teacher() && device_.household.has_unexported()) {
      ask_to_save();
      return false;
    }
    school_.clear_lesson();
    return true;
  }

 private:
  /// One who is at another device.
  [[nodiscard]] bool is_for_a_teacher() const { return school_.offered() && !device_.preferences.pupil_mode; }
  void save() {
    tried_to_save_ = true;
    exchange_.ask_for(FileUse::export_results, scene_.sitters[0].player.name());
  }

  void ask_to_save() {
    device_.prompts.open(Prompt::unsaved_results, [this](FormBuilder& form) {
      const auto save_first = [this] {
        device_.prompts.close(Prompt::unsaved_results);
        save();
      };
      const auto leave = [&school = school_, &prompts = device_.prompts] {
        school.clear_lesson();
        prompts.clear();
      };
      form.title("Save your results?", 28);
      form.text("Your teacher needs the file to see how you did.");
      form.footer(
          {{"save", "Save my results", save_first}, {"leave", "Leave without", leave}, form.close("Back")});
    });
  }

  [[nodiscard]] std::string headline() const {
    const bool are_rivals = !computer_in(plan_);
    return are_rivals ? "The game is over" : praise_for(all_);
  }

  void describe_outcome(FormBuilder& form) const {
    Portraits portraits;
    for (const Seat seat : winners_of(scene_.standing)) {
      const Marks& marks = scene_.standing.seats[seat].marks;
      if (2 * marks.right > marks.asked) portraits.emblems.push_back(scene_.sitters[index_of(seat)].emblem);
    }
    if (!portraits.emblems.empty()) form.add(portraits);
    form.text(outcome_of(scene_));
  }

  void describe_pupil(FormBuilder& form, Seat seat) {
    const Sitter& sitter = scene_.sitters[index_of(seat)];
    const MathsSeat& own = scene_.standing.seats[seat];
    const Reckoning& end = ends_[index_of(seat)];
    const bool is_alone = pupils_.size() == 1;
    form.add(Rule{});
    if (own.marks.asked > 0) form.add(Stars{sitter.emblem, sitter.player.name().text(), own.marks});
    if (!computer_in(plan_) && scene_.is_over) form.text(praise_for(own.marks));
    if (own.placement.is_done())
      form.text(fmt::format("{} on {}", does(sitter, "start"), own.placement.level().title()), Tone::bold);
    for (const MathsLevel& level : end.cups) form.add(Cup{"You have learned it all!", level.title()});
    add_shelf(form, end.badges);
    if (end.offer) add_offer(form, seat, *end.offer, end.is_easier);
    if (!end.to_work_on.facts.empty()) {
      form.quiet("To work on");
      form.add(end.to_work_on);
    }
    if (is_alone) form.add(end.path);
    if (!end.map.facts.empty()) form.add(end.map);
    if (!end.standing.empty()) form.quiet(end.standing);
    form.buttons({{ControlId{"my-stars"} / number_of(seat), "My stars and cups…",
                   [this, seat] { open_stars(device_, pupils_[index_of(seat)]); }}});
  }

  void add_offer(FormBuilder& form, Seat seat, const MathsLevel& level, bool is_easier) {
    const auto move = [this, place = index_of(seat), level] {
      plan_.levels[place] = level;
      // What a link has asked for is not the pupil's own level.
      if (!school_.offered()) device_.household.set_level({&pupils_[place], 1}, level);
    };
    const char* const words = plan_.levels[index_of(seat)] == level ? "✓ Next time"
                              : is_easier                           ? "Try an easier level"
                                                                    : "Go on to the next level";
    form.offer({ControlId{"next-level"} / number_of(seat), words, move}, "Level: " + level.title());
  }

  Device& device_;
  School& school_;
  Exchange& exchange_;
  // Copies, since its own buttons clear the lesson away.
  LessonScene scene_ = school_.lesson()->scene();
  std::vector<PlayerId> pupils_ = school_.lesson()->pupils();
  MathsPlan plan_ = scene_.standing.plan;  // for playing again
  std::optional<KeptLesson> kept_ = device_.lessons.of(pupils_);
  std::vector<Reckoning> ends_;
  std::vector<Seat> seats_;  // in the order shown
  Marks all_;
  bool tried_to_save_ = false;
};

}  // namespace

void open_stop_lesson(Device& device, School& school) {
  device.prompts.open(Prompt::stop_lesson, [&school](FormBuilder& form) {
    form.title("Stop the lesson?", 24);
    form.text("The answers so far are kept, and the lesson can be carried on later.");
    form.footer({form.close("Carry on"), {"stop", "Stop", [&school] { school.stop_lesson(); }}});
  });
}

void open_lesson_over(Device& device, School& school, Exchange& exchange) {
  device.prompts.open(Prompt::lesson_over, std::make_shared<LessonOverDialog>(device, school, exchange));
}

}  // namespace war
