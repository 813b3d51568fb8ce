// How one pupil is getting on, for them and for their teacher.

#include "app/core/common_parts.hpp"
#include "app/lessons/dialogs.hpp"
#include "app/lessons/lesson_parts.hpp"
#include "view/lesson_words.hpp"

namespace war {
namespace {

class StarsDialog final : public Dialog {
 public:
  StarsDialog(const AppContext& context, const Player& pupil, const Workbook& workbook)
      : today_(today_on(context)),
        progress_(progress_of(pupil, context.household.list().profile_of(pupil.id()).level, workbook,
                              AnswerTime{context.preferences.answer_seconds}, today_)),
        path_(path_for(level_of(context.household, pupil.id()),
                       {workbook, AnswerTime{context.preferences.answer_seconds}, today_},
                       context.household.list().profile_of(pupil.id()).emblem)),
        badges_(maths_badges(workbook.entries())),
        stars_(std::ranges::count(workbook.entries(), true, &Workbook::Entry::right)) {}

  void describe(FormBuilder& form) override {
    form.title(name_of(progress_.pupil), 46);
    const Phrases counts{tr_n("{count} star", "{count} stars", stars_),
                         tr_n("{count} cup", "{count} cups", progress_.cups.size())};
    form.text(with_sign("★", dotted(counts)), Tone::note);
    form.say(labelled(name_of(progress_.pupil), joined(counts, ", ")));
    form.tabs(page_, {tr("Facts"), tr("Lessons"), tr("Badges")});
    form.scroller([&] { describe_page(form); }, 20);
    form.footer({form.close(tr("Close"))});
  }

 private:
  enum class Page { facts, lessons, badges };

  void describe_page(FormBuilder& form) const {
    if (page_ == Page::facts) describe_facts(form);
    if (page_ == Page::lessons) describe_lessons(form);
    if (page_ == Page::badges) add_shelf(form, badges_);
  }

  void describe_facts(FormBuilder& form) const {
    form.add(path_);
    if (!path_.here) return form.quiet(tr("The first lesson finds the right level, with a dozen questions."));
    form.text(tr_n("{known} of {count} fact known", "{known} of {count} facts known", progress_.map.size(),
                   facts_known(progress_)),
              Tone::bold);
    form.add(chips_for(progress_.map));
    form.quiet(
        tr("✓ is known on two days, and ✗ was missed last time. The others fill up as they are learned."));
  }

  void describe_lessons(FormBuilder& form) const {
    if (progress_.lessons.empty()) return form.quiet(tr("No lessons yet."));
    if (progress_.concern != Concern::none) form.text(reason_text(progress_, today_), Tone::bold);
    GridRows rows;
    for (const PastLesson& lesson : progress_.lessons)
      rows.push_back({time_phrase(lesson.began), title_of(lesson.skill), marks_text(lesson.marks),
                      speed_text(lesson.speed)});
    form.add(Grid{
        {{tr("Lesson"), 2}, {tr("Mostly"), 2}, {tr_as("column", "Right")}, {tr_as("of answers", "Speed")}},
        rows});
    form.quiet(tr_n("Practised on {count} day in the last {weeks} weeks.",
                    "Practised on {count} days in the last {weeks} weeks.", progress_.days_practised,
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

void open_stars(AppContext& context, PlayerId pupil) {
  const Player* const player = context.household.list().find(pupil);
  if (player == nullptr) throw Error(tr("that player is no longer on the list"));
  context.dialogs.open(
      DialogId::stars,
      std::make_shared<StarsDialog>(context, *player, context.household.workbooks().of_player(pupil)));
}

}  // namespace war
