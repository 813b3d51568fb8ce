// Pupil mode: the way in, who is next, and the way out.

#include "app/core/common_parts.hpp"
#include "app/lessons/dialogs.hpp"
#include "app/lessons/lesson_parts.hpp"
#include "app/preferences/read_aloud.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

void open_way_out(AppContext& context, School& school) {
  context.dialogs.open(DialogId::leave_pupil_mode, [&school, pin = std::string{}](FormBuilder& form) mutable {
    const auto leave = [&] { school.leave_pupil_mode(std::exchange(pin, "")); };
    form.title(tr("For the teacher"), 30);
    form.field("pin", tr("PIN"), tr("PIN"), pin, leave);
    form.footer({{"leave", tr("Leave pupil mode"), leave}, form.close(tr("Back"))});
    form.focus("pin");
  });
}

class PupilDialog final : public Dialog {
 public:
  PupilDialog(AppContext& context, School& school) : context_(context), school_(school) {
    context.household.refresh();
    pupils_ =
        is_locked() ? chosen_pupils(context) : pupils_on(context.household.list(), language_of(context));
    for (const Player& pupil : is_locked() ? pupils_ : std::vector<Player>{}) {
      const Workbook workbook = context.household.workbooks().of_player(pupil.id());
      if (workbook.entries_since(today_on(context)).size() > workbook.misdated(today_on(context)).size())
        had_turn_today_.insert(pupil.id());
    }
    // Results that go to a teacher need a name.
    if (!is_locked())
      std::erase_if(pupils_, [](const Player& pupil) { return is_placeholder(pupil.name()); });
  }

  void describe(FormBuilder& form) override {
    const Phrase title = is_locked() ? tr("Pick your picture") : tr("Who are you?");
    form.title(title, 30);
    form.say(tr("Who are you?"));
    if (const auto& plan = school_.offered()) form.text(title_of(plan->levels.front().value()), Tone::bold);
    if (!had_turn_today_.empty())
      form.quiet(tr_n("{count} of {all} have had a turn today ✓", "{count} of {all} have had a turn today ✓",
                      had_turn_today_.size(), pupils_.size()));
    if (!pupils_.empty()) {
      Controls& tiles = add_name_tiles(
          form, title,
          player_buttons(context_.household.list(), pupils_, {}, [this](PlayerId id) { begin(id); }));
      for (auto tile = tiles.items.begin(); const Player& pupil : pupils_)
        (tile++)->aside = had_turn_today_.contains(pupil.id()) ? said_as("✓", tr("has had a turn")) : "";
    }
    if (is_locked()) {
      form.next_step(tr("Pick your picture"));
      // The keys rest on nobody, or the last child's Enter would start a lesson in the first one's name.
      return form.way_out({"teacher", tr("Teacher…"), [this] { open_way_out(context_, school_); }});
    }
    const auto start = [this] {
      if (trimmed(typed_).empty()) throw Error(tr("type your name first"));
      begin(context_.household.find_or_add_oneself(Name{typed_}).id());
    };
    form.field("name", tr("Your name"), tr("Your name"), typed_, start);
    // A lesson has no menu to ask in later.
    form.group(Look::ticks, Role::toggle,
               {FormBuilder::toggle("read-aloud", tr("Read aloud"), wants_voice_)});
    add_language_button(form, context_);
    form.footer({{"start", tr("Start"), start}, form.close(tr("Just play War"))});
    form.read_aloud(wants_voice_);
    if (pupils_.empty()) {
      form.first_step(tr("Type your name."));
    } else {
      form.next_step(tr("Pick a name, or type a new one."));
    }
    form.focus("name");
  }

  bool give_up() override {
    if (!is_locked()) school_.offer_lesson({});
    return !is_locked();
  }

 private:
  void begin(PlayerId pupil) {
    // So that the results say what they are about.
    if (const auto& plan = school_.offered(); plan && !is_locked())
      context_.household.suggest_level(pupil, plan->levels.front().value());
    if (wants_voice_) set_read_to(context_, {&pupil, 1}, true);
    begin_lesson(context_, school_, {pupil}, school_.plan_of(pupil));
  }

  [[nodiscard]] bool is_locked() const { return context_.preferences.pupil_mode; }

  AppContext& context_;
  School& school_;
  std::vector<Player> pupils_;
  std::set<PlayerId> had_turn_today_;
  std::string typed_;
  bool wants_voice_ = false;
};

}  // namespace

void open_pupil_mode(AppContext& context, School& school) {
  context.dialogs.open(
      DialogId::pupil_mode, [&context, &school, pin = context.preferences.pin](FormBuilder& form) mutable {
        const auto start = [&] { school.enter_pupil_mode(pin); };
        form.title(tr("Pupil mode"), 30);
        form.text(
            tr("Each child picks their picture and does the lesson of their level. The menus "
               "are hidden until this PIN is given, even if War is started again."));
        add_group_choice(form, context);
        offer_own_pictures(form, context, chosen_pupils(context));
        form.field("pin", tr("PIN"), tr("PIN"), pin, start);
        form.quiet(tr("It keeps small children on task. It is a courtesy, not security."));
        form.footer({{"start", tr("Start"), start}, form.close(tr("Cancel"))});
        form.focus("pin");
      });
}

void open_pupil_choice(AppContext& context, School& school) {
  context.dialogs.open(DialogId::pupil, std::make_shared<PupilDialog>(context, school));
}

}  // namespace war
