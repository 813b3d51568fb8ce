// How one pupil is getting on, for them and for their teacher.
#include <fmt/format.h>

#include "app/dialogs/common_parts.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/dialogs/lesson_parts.hpp"
#include "shown/lesson_words.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

class StarsDialog final : public Dialog {
 public:
  StarsDialog(const Device& device, const Player& pupil, const Workbook& workbook)
      : today_(today_on(device)),
        progress_(progress_of(pupil, device.household.list().profile_of(pupil.id()).level, workbook,
                              AnswerTime{device.preferences.answer_seconds}, today_)),
        path_(path_for(level_of(device.household, pupil.id()),
                       {workbook, AnswerTime{device.preferences.answer_seconds}, today_},
                       device.household.list().profile_of(pupil.id()).emblem)),
        badges_(maths_badges(workbook.entries())),
        stars_(std::ranges::count(workbook.entries(), true, &Workbook::Entry::right)) {}

  void describe(FormBuilder& form) override {
    form.title(progress_.pupil.name().text(), 46);
    form.text(fmt::format("★ {} · {}", counted(stars_, "star"), counted(std::ssize(progress_.cups), "cup")),
              Tone::gold);
    form.choice("page", "", page_, {"Facts", "Lessons", "Badges"});
    if (page_ == Page::facts) describe_facts(form);
    if (page_ == Page::lessons) describe_lessons(form);
    if (page_ == Page::badges) add_shelf(form, badges_);
    form.footer({form.close("Close")});
  }

 private:
  enum class Page { facts, lessons, badges };

  void describe_facts(FormBuilder& form) const {
    form.add(path_);
    if (!path_.here) return form.quiet("The first lesson finds the right level, with a dozen questions.");
    form.text(fmt::format("{} of {} known", progress_.known, counted(std::ssize(progress_.map), "fact")),
              Tone::bold);
    form.add(chips_for(progress_.map));
    form.quiet("✓ is known on two days, and ✗ was missed last time. The others fill up as they are learned.");
  }

  void describe_lessons(FormBuilder& form) const {
    if (progress_.lessons.empty()) return form.quiet("No lessons yet.");
    if (progress_.concern != Concern::none) form.text(reason_text(progress_, today_), Tone::bold);
    GridRows rows;
    for (const Sitting& lesson : progress_.lessons)
      rows.push_back({readable_time(lesson.began), std::string{to_string(lesson.skill)},
                      marks_text(lesson.marks), speed_text(lesson.speed)});
    form.add(Grid{{{"Lesson", 2}, {"Mostly", 2}, {"Right"}, {"Speed"}}, rows});
    form.quiet(fmt::format("Practised on {} in the last {} weeks.", counted(progress_.days_practised, "day"),
                           report_weeks));
  }

  Day today_;
  PupilProgress progress_;
  LevelPath path_;
  std::vector<Badge> badges_;
  std::int64_t stars_;
  Page page_ = Page::facts;
};

}  // namespace

void open_stars(Device& device, PlayerId pupil) {
  const Player* const player = device.household.list().find(pupil);
  if (player == nullptr) throw Error("that player is no longer on the list");
  device.prompts.open(Prompt::stars, std::make_shared<StarsDialog>(
                                         device, *player, device.household.workbooks().of_player(pupil)));
}

}  // namespace war
