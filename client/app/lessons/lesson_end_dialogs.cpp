// Stopping a lesson, and summing one up.
#include "app/lessons/dialogs.hpp"
#include "app/lessons/lesson_summary.hpp"
#include "app/live_class/dialogs.hpp"

namespace war {
namespace {

class LessonOverDialog final : public Dialog {
 public:
  LessonOverDialog(AppContext& context, School& school, ImportExport& import_export)
      : context_(context), school_(school), import_export_(import_export) {}

  void describe(FormBuilder& form) override {
    const auto move = [this](PlayerId pupil, const MathsLevel& level) {
      // What a link has asked for is not the pupil's own level. In pupil mode the level is the teacher's, so
      // an easier one holds only for Play again, and the class screen goes on showing that it was too hard.
      const bool is_teachers = context_.preferences.pupil_mode && summary_.offers_easier_to(pupil);
      if (!school_.offered() && !is_teachers) school_.records().set_level(pupil, level);
    };
    summary_.describe(form, move, [this](PlayerId pupil) { open_stars(context_, pupil); });
    const Button again =
        kept_ && !summary_.scene().is_over
            ? Button{"carry-on", with_sign("▶", tr("Carry on")), [this] { school_.carry_on(*kept_); }}
            : Button{"again", with_sign("▶", tr("Play again")), [this] { play_again(); }};
    const Button done =
        context_.preferences.pupil_mode ? form.decline(tr("Next child")) : form.close(tr("Done"));
    if (context_.preferences.pupil_mode) return form.footer({done, again});
    if (!is_for_a_teacher()) {
      form.footer({again, done});
      return form.focus(done.id);
    }
    const bool is_saved = tried_to_save_ && !context_.household.has_unexported();
    const Button saves{"save", is_saved ? with_sign("✓", tr("Saved")) : tr("Save my results"),
                       [this] { save(); }};
    // The voice sends a child to the first of these.
    if (is_saved) {
      form.footer({again, saves, done});
    } else {
      form.footer({saves, again, done});
    }
  }

  bool give_up() override {
    context_.writes.finish();  // the last answer may still be on its way to the store
    if (is_for_a_teacher() && context_.household.has_unexported()) {
      ask_to_save();
      return false;
    }
    school_.clear_lesson();
    return true;
  }

 private:
  /// One who is at another device.
  [[nodiscard]] bool is_for_a_teacher() const {
    return school_.offered() && !context_.preferences.pupil_mode;
  }
  void save() {
    tried_to_save_ = true;
    import_export_.ask_for(FileUse::export_results, summary_.scene().seated_players[0].player.name());
  }

  void ask_to_save() {
    context_.dialogs.open(DialogId::unsaved_results, [this](FormBuilder& form) {
      const auto save_first = [this] {
        context_.dialogs.close(DialogId::unsaved_results);
        save();
      };
      const auto leave = [&school = school_, &dialogs = context_.dialogs] {
        school.clear_lesson();
        dialogs.clear();
      };
      form.question(tr("Save your results?"), tr("Your teacher needs the file to see how you did."));
      form.footer({{"save", tr("Save my results"), save_first},
                   {"leave", tr("Leave without"), leave},
                   form.close(tr("Back"))});
    });
  }

  void play_again() {
    LessonPlan plan = summary_.plan();
    for (const Seat seat : pupils_in(plan)) {
      // Placing them may have made this lesson longer than the next should be.
      if (summary_.scene().standing.seats[seat].placement.is_done())
        plan.questions = context_.preferences.lesson_questions;
    }
    school_.begin(summary_.pupils(), plan);
  }

  AppContext& context_;
  School& school_;
  ImportExport& import_export_;
  LessonSummary summary_{*school_.lesson(), school_.records()};
  std::optional<KeptLesson> kept_ = context_.lessons.of(summary_.pupils());
  bool tried_to_save_ = false;
};

}  // namespace

void open_stop_lesson(AppContext& context, School& school) {
  context.dialogs.open(DialogId::stop_lesson, [&school](FormBuilder& form) {
    form.question(tr("Stop the lesson?"),
                  tr("The answers so far are kept, and the lesson can be carried on later."));
    form.footer({form.decline(with_sign("▶", tr("Carry on"))),
                 {"stop", tr("Stop"), [&school] { school.stop_lesson(); }}});
  });
}

void open_lesson_over(AppContext& context, School& school, ImportExport& import_export) {
  context.dialogs.open(DialogId::lesson_over,
                       std::make_shared<LessonOverDialog>(context, school, import_export));
}

}  // namespace war
