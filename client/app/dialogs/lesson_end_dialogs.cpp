// Stopping a lesson, and summing one up.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/dialogs/common_parts.hpp"
#include "app/dialogs/dialogs.hpp"
#include "shown/lesson_words.hpp"

namespace war {
namespace {

class LessonOverDialog final : public Dialog {
 public:
  LessonOverDialog(Device& device, School& school, Exchange& exchange)
      : device_(device), school_(school), exchange_(exchange) {
    for (const Seat seat : lesson_.pupils()) {
      const Workbook workbook = device.household.workbooks().of_player(pupils_[index_of(seat)]);
      const std::span answers{workbook.entries()};
      const std::size_t given = std::min<std::size_t>(lesson_.seat(seat).marks.asked, answers.size());
      earned_[seat] =
          newly_earned(maths_badges(answers.first(answers.size() - given)), maths_badges(answers));
    }
  }

  void describe(FormBuilder& form) override {
    form.title(scene_.is_over ? "Well done!" : "So far", 34);
    Portraits portraits;
    for (const Seat seat : lesson_.pupils())
      portraits.emblems.push_back(scene_.sitters[index_of(seat)].emblem);
    if (scene_.is_over) form.add(portraits);
    if (scene_.is_over) form.quiet(outcome_of(scene_));
    for (const Seat seat : lesson_.pupils()) describe_pupil(form, seat);
    const Button again = kept_ && !scene_.is_over
                             ? Button{"carry-on", "Carry on", [this] { school_.carry_on(*kept_); }}
                             : Button{"again", "Play again", [this] { school_.begin(pupils_, plan_); }};
    const Button save{"save", "Save my results", [this] {
                        exchange_.ask_for(FileUse::export_results, scene_.sitters[0].player.name());
                      }};
    if (device_.preferences.pupil_mode) return form.footer({form.close("Next child"), again});
    school_.offered() ? form.footer({save, again, form.close("Done")})
                      : form.footer({form.close("Done"), again});
  }

  bool give_up() override {
    school_.clear_lesson();
    return true;
  }

 private:
  void describe_pupil(FormBuilder& form, Seat seat) {
    constexpr std::size_t most_facts = 5;
    const Sitter& sitter = scene_.sitters[index_of(seat)];
    const Knowledge& knowledge = lesson_.knowledge_of(seat);
    const MathsLevel& level = lesson_.plan().level;
    form.add(Rule{});
    form.add(Stars{sitter.emblem, sitter.player.name().text(), lesson_.seat(seat).marks});
    std::vector<std::string> facts;
    for (const Fact& fact : lesson_.to_work_on(seat)) {
      if (facts.size() < most_facts) facts.push_back(with_its_answer(fact));
    }
    if (!facts.empty()) form.text(fmt::format("To work on:  {}", fmt::join(facts, "  ·  ")));
    lesson_.has_learned(seat) ? form.add(Cup{"You have learned it all!", level.title()})
                              : form.quiet(fmt::format("{} · {} of {} known", level.title(),
                                                       knowledge.known_in(level), level.facts().size()));
    add_shelf(form, earned_[seat]);
    const std::optional<MathsLevel> next =
        knowledge.knows(level) ? knowledge.level_after(level) : std::nullopt;
    if (!next) return;
    form.buttons({{ControlId{"next-level"} / number_of(seat),
                   (moved_on_.contains(seat) ? "✓ Next time: " : "Go on to: ") + next->title(),
                   [this, seat, next] { move_on(seat, *next); }}})
        .items[0]
        .stands_out = true;
  }

  void move_on(Seat seat, const MathsLevel& level) {
    device_.household.set_level({&pupils_[index_of(seat)], 1}, level);
    moved_on_.insert(seat);
    if (moved_on_ == lesson_.pupils()) plan_.level = level;
  }

  Device& device_;
  School& school_;
  Exchange& exchange_;
  // Copies, since its own buttons clear the lesson away.
  Lesson lesson_ = school_.lesson()->lesson();
  LessonScene scene_ = school_.lesson()->scene();
  std::vector<PlayerId> pupils_ = school_.lesson()->pupils();
  LessonPlan plan_ = lesson_.plan();  // for playing again
  std::optional<KeptLesson> kept_ = device_.lessons.of(pupils_);
  PerSeat<std::vector<Badge>> earned_;  // in this lesson
  SeatSet moved_on_;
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
