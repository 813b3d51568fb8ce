// Setting a lesson up.
#include "app/core/common_parts.hpp"
#include "app/lessons/dialogs.hpp"
#include "app/lessons/lesson_parts.hpp"
#include "app/preferences/read_aloud.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

/// A caption is as wide as its words.
Phrase short_form_of(const Name& name) {
  constexpr std::size_t longest = 14;
  const std::u32string points = code_points(name.text());
  if (points.size() <= longest) return name_of(name);
  return said_as(to_utf8(points.substr(0, longest - 1)) + "…", name_of(name));
}

bool has_levels_of(const KeptLesson& kept, std::span<const PlayerId> pupils, const LessonPlan& plan) {
  return kept.standing.plan.sides == plan.sides &&
         std::ranges::equal(pupils, plan.levels, [&](PlayerId id, const auto& level) {
           const auto place = std::ranges::find(kept.pupils, id) - kept.pupils.begin();
           return place < std::ssize(kept.pupils) && kept.standing.plan.levels[place] == level;
         });
}

class LessonDialog final : public Dialog {
 public:
  LessonDialog(AppContext& context, School& school) : context_(context), school_(school) {
    context.household.refresh();
    // With a class to choose from, nobody is chosen unasked.
    if (const std::vector<Player> pupils = pupils_on(list()); pupils.size() == 1) toggle(pupils.front().id());
  }

  void describe(FormBuilder& form) override {
    constexpr float height = 17;
    form.title(tr("Maths lessons"), 50);
    form.quiet(tr("Choose one pupil to play the computer, or up to four, each on their own level."));
    form.columns(
        0.48F, [&] { describe_pupils(form); },
        [&] { form.scroller([&] { describe_lesson(form); }, height); });
    std::vector<Button> buttons{{"start", tr("Start"), [this] { start(); }}, form.close(tr("Cancel"))};
    if (chosen_.size() == 1)
      buttons.push_back({"stars", tr("My stars and cups…"), [this] { open_stars(context_, chosen_[0]); }});
    form.footer(buttons);
    form.first_step(tr("Pick your picture"));
  }

 private:
  void describe_pupils(FormBuilder& form) {
    add_name_field(form, context_.household, typed_, first_chosen(), [this](PlayerId id) { take_named(id); });
    add_tiles(form, Role::toggle,
              player_buttons(list(), players_matching(players_in_order(context_), typed_), chosen_,
                             [this](PlayerId id) { toggle(id); }),
              14.4F, 2.6F);
  }

  void describe_lesson(FormBuilder& form) {
    if (chosen_.size() <= 2) form.add(GameBanner{{.face_up = 2}, Felt::blue});
    describe_levels(form);
    add_lesson_length(form, context_.preferences);
    if (chosen_.size() > 1 && chosen_.size() < most_seats)
      form.choice("sides", "", sides_, {tr("Against each other"), tr("Together")});
    add_read_aloud(form, context_, chosen_);
  }

  [[nodiscard]] const PlayerList& list() const { return context_.household.list(); }

  [[nodiscard]] PlayerId first_chosen() const { return chosen_.empty() ? PlayerId::guest : chosen_.front(); }

  /// A level that is chosen before any pupil is waits for the first.
  void describe_levels(FormBuilder& form) {
    for (std::size_t place = 0; place < std::max<std::size_t>(chosen_.size(), 1); ++place) {
      const PlayerId id = chosen_.empty() ? PlayerId::guest : chosen_[place];
      const Player* const pupil = list().find(id);
      add_level_or_placing(form, place == 0 ? ControlId{"level"} : ControlId{"level-of"} / (place + 1),
                           chosen_.size() > 1 && pupil != nullptr ? short_form_of(pupil->name()) : "",
                           levels_.contains(id) ? levels_.at(id) : std::nullopt,
                           [this, id](const std::optional<MathsLevel>& level) { levels_[id] = level; });
    }
  }

  void toggle(PlayerId id) {
    typed_.clear();  // The text was only a search.
    if (std::erase(chosen_, id) > 0) return;
    if (chosen_.size() == most_seats) throw Error(tr("a table has room for four"));
    levels_.try_emplace(id, level_of(context_.household, id));
    if (const auto waiting = levels_.extract(PlayerId::guest)) levels_[id] = waiting.mapped();
    chosen_.push_back(id);
  }

  void take_named(PlayerId id) {
    std::erase_if(chosen_, [&](PlayerId one) {
      const bool gives_way =
          one == id || list().find(one) == nullptr || is_placeholder(list().find(one)->name());
      // What was chosen for "You" was meant for whoever is named.
      if (gives_way && list().find(one) != nullptr && levels_.at(one) != level_of(context_.household, one))
        levels_[PlayerId::guest] = levels_.at(one);
      return gives_way;
    });
    toggle(id);
  }

  void start() {
    if (!trimmed(typed_).empty())
      take_named(context_.household.find_or_add(Name{typed_}, first_chosen()).id());
    if (chosen_.empty()) throw Error(tr("choose who is to play"));
    LessonPlan plan = plan_for({}, context_.preferences);
    if (chosen_.size() > 1 && chosen_.size() < most_seats) plan.sides = sides_;
    for (const PlayerId id : chosen_) {
      const std::optional<MathsLevel>& level = plan.levels.emplace_back(levels_.at(id));
      if (level && level != level_of(context_.household, id)) context_.household.set_level({&id, 1}, *level);
    }
    begin_lesson(context_, school_, chosen_, plan);
  }

  AppContext& context_;
  School& school_;
  std::vector<PlayerId> chosen_;
  std::map<PlayerId, std::optional<MathsLevel>> levels_;
  Sides sides_ = Sides::each_other;
  std::string typed_;
};

}  // namespace

void open_lesson_choice(AppContext& context, School& school) {
  context.dialogs.open(DialogId::lesson, std::make_shared<LessonDialog>(context, school));
}

void begin_lesson(AppContext& context, School& school, const std::vector<PlayerId>& pupils,
                  const LessonPlan& plan) {
  const std::optional<KeptLesson> kept = context.lessons.of(pupils);
  if (!kept || !is_half_done(*kept) || !has_levels_of(*kept, pupils, plan)) return school.begin(pupils, plan);
  context.dialogs.open(DialogId::kept_lesson, [&school, kept, pupils, plan](FormBuilder& form) {
    const LessonState& standing = kept->standing;
    form.question(tr("Carry on?"),
                  standing.plan.minutes.count() > 0
                      ? tr("The last lesson stopped at question {number}.", standing.battles + 1)
                      : tr("The last lesson stopped at question {number} of {all}.", standing.battles + 1,
                           standing.plan.questions));
    form.footer({{"carry-on", with_sign("▶", tr("Carry on")), [&] { school.carry_on(*kept); }},
                 {"start-again", tr("Start again"), [&] { school.begin(pupils, plan); }},
                 form.close(tr("Back"))});
  });
}

}  // namespace war
