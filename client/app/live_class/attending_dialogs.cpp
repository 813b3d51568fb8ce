// What a pupil's device shows in a live class, besides the lesson.
#include "app/core/common_parts.hpp"
#include "app/lessons/dialogs.hpp"
#include "app/lessons/lesson_summary.hpp"
#include "app/live_class/board.hpp"
#include "app/live_class/class_roll.hpp"
#include "app/live_class/dialogs.hpp"
#include "app/online/online_status.hpp"

namespace war {
namespace {

using Showing = ClassPupil::Showing;

struct Explanation {
  Phrase title;
  Phrase words;
};

Explanation explanation_for(Showing showing, const ClassPupil& pupil) {
  const ClassClient& class_client = pupil.class_client();
  switch (showing) {
    case Showing::not_open:
      return {tr("Waiting for your teacher"),
              tr("The class is not open just now. If your teacher says that it is, check the code: {code}.",
                 pupil.session().code.spaced())};
    case Showing::joining: return {tr("Joining…"), tr("Your lesson is on its way.")};
    case Showing::locked: return {tr("The class is locked"), tr("Ask your teacher to unlock it.")};
    case Showing::waiting:
      return {tr("You are number {number}", class_client.teacher_state().value().ticket),
              tr("The class has begun. Ask your teacher to let this number in.")};
    case Showing::removed:
      return {tr("You are not in the class"), tr("Your teacher has removed this device.")};
    case Showing::closed: return {tr("The class is over"), tr("Thank you for playing!")};
    case Showing::paused: return {tr("Paused"), tr("Look at your teacher. The lesson will go on from here.")};
    case Showing::refused:
      return {tr("You have left the class"), class_client.refusal().value().reason == wire::Reason::elsewhere
                                                 ? tr("It has been opened in another window.")
                                                 : as_sentences({capitalised(class_client.trouble())})};
    default:
      return {tr("Connecting…"), class_client.troubled_since() ? trying_again(class_client.trouble())
                                                               : tr("Looking for your class.")};
  }
}

/// Two who share a first name are told apart by their pictures, which a screen reader must therefore name.
Phrase name_among(std::span<const wire::NameTag> roll, const wire::NameTag& tag) {
  Phrase name = name_shown_on(tag);
  const auto is_namesake = [&](const wire::NameTag& other) { return name_on(other) == name_on(tag); };
  if (std::ranges::count_if(roll, is_namesake) == 1) return name;
  return said_as(name, joined({name, tag.name ? title_of(tag.mascot) : "", name_of(tag.hue)}, ", "));
}

/// It is opened afresh for each thing that it shows, so that a tap that was meant for one does not land on
/// the next.
class AttendingDialog final : public Dialog {
 public:
  AttendingDialog(AppContext& context, School& school, Teaching& teaching)
      : context_(context), school_(school), teaching_(teaching) {}

  void tick() override {
    if (pupil_.showing() != showing_) context_.dialogs.close(DialogId::attending);
  }

  bool give_up() override { return false; }

  void describe(FormBuilder& form) override {
    const std::optional<wire::TeacherState>& teacher_state = pupil_.class_client().teacher_state();
    const Showing showing = pupil_.showing();
    if (showing == Showing::roll) {
      describe_roll(form, teacher_state.value().roll);
    } else if (showing == Showing::board) {
      describe_board(
          form,
          {pupil_.class_client().server(), pupil_.session().code, teacher_state.value().contest.value(),
           teacher_state.value().door == wire::Door::locked, teacher_state.value().paused},
          link_card_);
      warn_of_sleep(form, context_);
      form.next_step(tr("Please wait"));
    } else {
      const auto [title, words] = explanation_for(showing, pupil_);
      form.question(title, words);
      const bool is_for_good =
          showing == Showing::removed || showing == Showing::closed || showing == Showing::refused;
      if (!is_for_good) form.next_step(tr("Please wait"));
    }
    if (showing == Showing::not_open && own_class_) offer_to_teach(form);
    if (!pupil_.session().answers.empty() && !pupil_.status().empty())
      form.text(
          as_sentences({pupil_.status(), tr("They are safe on this device until your teacher's has them.")}),
          Tone::bold);
    if (showing != Showing::board && showing != Showing::paused) add_language_button(form, context_);
    // A pause would mean little if it had a way out.
    const bool is_held = showing == Showing::paused && teacher_state;
    form.way_out({"leave", is_held ? tr("Please wait") : tr("Leave the class"),
                  only_if(!is_held, [&school = school_] { school.leave_class(); })});
  }

 private:
  /// The teacher has followed the pupils' link.
  void offer_to_teach(FormBuilder& form) {
    const auto teach = [&school = school_, &teaching = teaching_, kept = own_class_.value()] {
      teaching.open_again(kept);
      school.leave_class();
    };
    form.text(tr("This class belongs to this device."), Tone::bold);
    form.buttons({{"teach", tr("I am the teacher: open it"), teach}});
  }

  void describe_roll(FormBuilder& form, std::vector<wire::NameTag> roll) {
    std::ranges::stable_sort(roll, {}, [&](const wire::NameTag& tag) {
      return language_of(context_).sort_key(language_of(context_)(name_shown_on(tag)));
    });
    std::vector<Button> buttons;
    buttons.reserve(roll.size());
    for (const wire::NameTag& tag : roll) {
      const auto pick = [this, tag] {
        if (tag.taken)
          throw Error(tr("{name} has joined already. If that is you, ask your teacher to free the name.",
                         name_shown_on(tag)));
        pupil_.pick(tag.number);
      };
      buttons.push_back({ControlId{"name"} / static_cast<std::uint64_t>(tag.number), name_among(roll, tag),
                         pick, false, emblem_on(tag), "", tag.taken ? said_as("✓", tr("taken")) : ""});
    }

    form.say(tr("Who are you?"));
    form.next_step(tr("Pick your picture"));
    add_name_tiles(form, tr("Pick your name"), buttons);
    const bool is_on = pupil_.is_read_to();
    form.group(Look::ticks, Role::toggle,
               {{"read-aloud", tr("Read aloud"), [this, is_on] { pupil_.want_voice(!is_on); }, is_on}});
  }

  AppContext& context_;
  School& school_;
  Teaching& teaching_;
  ClassPupil& pupil_ = *school_.pupil();
  std::optional<KeptClass> own_class_ = teaching_.kept(pupil_.session().code);
  Showing showing_ = pupil_.showing();
  LinkCard link_card_;
};

class ClassLessonOverDialog final : public Dialog {
 public:
  explicit ClassLessonOverDialog(ClassPupil& pupil) : pupil_(pupil) {}

  bool give_up() override { return false; }

  void describe(FormBuilder& form) override {
    summary_.describe(form, [this](PlayerId id, const MathsLevel& level) { pupil_.set_level(id, level); });
    if (!pupil_.status().empty()) form.text(pupil_.status(), Tone::bold);
    form.footer({{"again", with_sign("▶", tr("Play again")), [this] { pupil_.play_again(); }},
                 {"done", tr("Next child"), [this] { pupil_.pick(0); }}});
  }

 private:
  ClassPupil& pupil_;
  LessonSummary summary_{*pupil_.lesson(), pupil_};
};

}  // namespace

void open_attending(AppContext& context, School& school, Teaching& teaching) {
  context.dialogs.open(DialogId::attending, std::make_shared<AttendingDialog>(context, school, teaching));
}

void open_lesson_over(AppContext& context, ClassPupil& pupil) {
  context.dialogs.open(DialogId::lesson_over, std::make_shared<ClassLessonOverDialog>(pupil));
}

void open_stop_lesson(AppContext& context, ClassPupil& pupil) {
  context.dialogs.open(
      DialogId::stop_lesson,
      [&context, &pupil, name = pupil.lesson()->scene().seated_players[0].player.name()](FormBuilder& form) {
        const auto go_alone = [&] {
          context.dialogs.close(DialogId::stop_lesson);
          context.dialogs.then({Action::go_alone});
        };
        form.question(tr("Stop the lesson?"), tr("The answers so far go to your teacher."));
        form.buttons(
            {{"wrong-name", tr("I am not {name}", name.text()), [&pupil] { pupil.leave_wrong_name(); }}});
        if (pupil.lesson()->has_partner())
          form.buttons({{"go-alone", tr("Go on without my partner"), go_alone}});
        form.footer({form.decline(with_sign("▶", tr("Carry on"))),
                     {"stop", tr("Stop"), [&pupil] { pupil.pick(0); }}});
      });
}

}  // namespace war
