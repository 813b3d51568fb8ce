// Pupil mode: the way in, who is next, and the way out.

#include "app/dialogs/common_parts.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/dialogs/lesson_parts.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

void open_way_out(Device& device, School& school) {
  device.prompts.open(Prompt::leave_pupil_mode, [&school, pin = std::string{}](FormBuilder& form) mutable {
    const auto leave = [&] { school.leave_pupil_mode(std::exchange(pin, "")); };
    form.title("For the teacher", 30);
    form.field("pin", "PIN", "PIN", pin, leave);
    form.footer({{"leave", "Leave pupil mode", leave}, form.close("Back")});
    form.focus("pin");
  });
}

class PupilDialog final : public Dialog {
 public:
  PupilDialog(Device& device, School& school) : device_(device), school_(school) {
    device.household.refresh();
    pupils_ = is_locked() ? chosen_pupils(device) : pupils_on(device.household.list());
    for (const Player& pupil : is_locked() ? pupils_ : std::vector<Player>{}) {
      const Workbook workbook = device.household.workbooks().of_player(pupil.id());
      if (workbook.entries_since(today_on(device)).size() > workbook.misdated(today_on(device)).size())
        had_turns_.insert(pupil.id());
    }
    // Results that go to a teacher need a name.
    if (!is_locked()) std::erase_if(pupils_, [](const Player& pupil) { return is_stand_in(pupil.name()); });
  }

  void describe(FormBuilder& form) override {
    const bool are_few = pupils_.size() < 7;
    form.title(is_locked() ? "Pick your picture" : "Who are you?", are_few ? 30 : 60);
    form.say("Who are you?");
    if (const auto& plan = school_.offered()) form.text(plan->level.title(), Tone::bold);
    if (!had_turns_.empty())
      form.quiet(std::to_string(had_turns_.size()) + " of " + std::to_string(pupils_.size()) +
                 " have had a turn today ✓");
    if (!pupils_.empty()) {
      Controls& tiles =
          add_tiles(form, Role::button,
                    player_buttons(device_.household.list(), pupils_, {}, [this](PlayerId id) { begin(id); }),
                    are_few ? 12 : 60, pupils_.size() > 28 ? 2.8F : 3.6F);
      for (auto tile = tiles.items.begin(); const Player& pupil : pupils_)
        (tile++)->aside = had_turns_.contains(pupil.id()) ? "✓" : "";
    }
    if (is_locked()) {
      form.footer({{"teacher", "Teacher…", [this] { open_way_out(device_, school_); }}});
      // The keys rest on nobody, or the last child's Enter would start a lesson in the first one's name.
      return form.focus(std::nullopt);
    }
    const auto start = [this] {
      if (trimmed(typed_).empty()) throw Error("type your name first");
      begin(device_.household.find_or_add(Name{typed_}).id());
    };
    form.field("name", "Your name", "Your name", typed_, start);
    form.footer({{"start", "Start", start}, form.close("Just play War")});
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
      device_.household.suggest_level(pupil, plan->level);
    begin_lesson(device_, school_, {pupil}, school_.plan_of(pupil));
  }

  [[nodiscard]] bool is_locked() const { return device_.preferences.pupil_mode; }

  Device& device_;
  School& school_;
  std::vector<Player> pupils_;
  std::set<PlayerId> had_turns_;  // today
  std::string typed_;
};

}  // namespace

void open_pupil_mode(Device& device, School& school) {
  device.prompts.open(Prompt::pupil_mode, [&device, &school,
                                           pin = device.preferences.pin](FormBuilder& form) mutable {
    const auto start = [&] { school.enter_pupil_mode(pin); };
    form.title("Pupil mode", 30);
    form.text(
        "Each child picks their picture and does the lesson of their level. The menus are hidden until this "
        "PIN is given, even if War is started again.");
    add_group_choice(form, device);
    offer_own_pictures(form, device, chosen_pupils(device));
    form.field("pin", "PIN", "PIN", pin, start);
    form.quiet("It keeps small children on task. It is a courtesy, not security.");
    form.footer({{"start", "Start", start}, form.close("Cancel")});
    form.focus("pin");
  });
}

void open_pupil_choice(Device& device, School& school) {
  device.prompts.open(Prompt::pupil, std::make_shared<PupilDialog>(device, school));
}

}  // namespace war
