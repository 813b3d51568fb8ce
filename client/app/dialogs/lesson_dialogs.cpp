// Setting a lesson up.
#include "app/dialogs/common_parts.hpp"
#include "app/dialogs/dialogs.hpp"

namespace war {
namespace {

class LessonDialog final : public Dialog {
 public:
  LessonDialog(Device& device, School& school) : device_(device), school_(school) {
    device.household.refresh();
    // With a class to choose from, nobody is chosen unasked.
    if (const std::vector<Player> pupils = pupils_on(list()); pupils.size() == 1) toggle(pupils.front().id());
  }

  void describe(FormBuilder& form) override {
    form.title("Maths lessons", 40);
    form.quiet("Choose one pupil to play the computer, or up to four to play each other.");
    add_name_field(form, device_.household, typed_, [this](PlayerId id) { take_named(id); });
    add_tiles(form, Role::toggle,
              player_buttons(list(), players_matching(list().in_order(), typed_), chosen_,
                             [this](PlayerId id) { toggle(id); }),
              9.5F, 2.4F);
    add_level_choice(form, "Level", level_, [this](const MathsLevel& level) {
      level_ = level;
      has_chosen_level_ = true;
    });
    add_lesson_settings(form, device_.preferences);
    form.add(Rule{});
    const auto practise = [this] {
      device_.prompts.then({Action::practice});
      device_.prompts.close(Prompt::lesson);
    };
    form.group(Look::menu, Role::button,
               {form.sends("classroom", "For teachers: the class…", {Action::classroom}),
                {"practice",
                 device_.preferences.practice ? "No questions in this game" : "Ask questions in this game",
                 practise}});
    form.footer({{"start", "Start", [this] { start(); }}, form.close("Cancel")});
  }

 private:
  [[nodiscard]] const PlayerList& list() const { return device_.household.list(); }

  void toggle(PlayerId id) {
    typed_.clear();  // it was only to find them
    if (std::erase(chosen_, id) > 0) return;
    if (chosen_.size() == most_seats) throw Error("a table has room for four");
    if (chosen_.empty() && !has_chosen_level_) level_ = list().profile_of(id).level;
    chosen_.push_back(id);
  }

  void take_named(PlayerId id) {
    std::erase_if(chosen_, [&](PlayerId one) {
      return one == id || list().find(one) == nullptr || is_stand_in(list().find(one)->name());
    });
    toggle(id);
  }

  void start() {
    if (!trimmed(typed_).empty()) take_named(device_.household.find_or_add(Name{typed_}).id());
    if (chosen_.empty()) throw Error("choose who is to play");
    // A shared lesson leaves each pupil's own level as it is.
    if (chosen_.size() == 1) device_.household.set_level(chosen_, level_);
    begin_lesson(device_, school_, chosen_, plan_for(level_, device_.preferences));
  }

  Device& device_;
  School& school_;
  std::vector<PlayerId> chosen_;
  MathsLevel level_{};
  bool has_chosen_level_ = false;
  std::string typed_;
};

}  // namespace

void open_lesson_choice(Device& device, School& school) {
  device.prompts.open(Prompt::lesson, std::make_shared<LessonDialog>(device, school));
}

void begin_lesson(Device& device, School& school, const std::vector<PlayerId>& pupils,
                  const LessonPlan& plan) {
  const std::optional<KeptLesson> kept = device.lessons.of(pupils);
  if (!kept || !is_half_done(*kept) || kept->standing.plan.level != plan.level)
    return school.begin(pupils, plan);
  device.prompts.open(Prompt::kept_lesson, [&school, kept, pupils, plan](FormBuilder& form) {
    const LessonStanding& standing = kept->standing;
    const std::string length =
        standing.plan.minutes.count() > 0 ? "" : " of " + std::to_string(standing.plan.questions);
    form.title("Carry on?", 28);
    form.text("The last lesson of " + plan.level.title() + " stopped at question " +
              std::to_string(standing.battles + 1) + length + ".");
    form.footer({{"carry-on", "Carry on", [&] { school.carry_on(*kept); }},
                 {"start-again", "Start again", [&] { school.begin(pupils, plan); }},
                 form.close("Back")});
  });
}

}  // namespace war
