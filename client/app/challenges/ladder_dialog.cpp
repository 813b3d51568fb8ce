// The ladder's opponents, and how far one player has climbed.

#include "app/challenges/challenger_picker.hpp"
#include "app/challenges/dialogs.hpp"
#include "app/challenges/ladder.hpp"
#include "view/opponents.hpp"

namespace war {
namespace {

class LadderDialog final : public Dialog {
 public:
  LadderDialog(AppContext& context, SavedGames& saved_games) : context_(context), saved_games_(saved_games) {}

  void describe(FormBuilder& form) override {
    const std::set<ComputerLevel> beaten = beaten_by(context_.household.list(), picker_.id());
    ComputerLevel next = all_levels.front();
    for (const ComputerLevel level : all_levels) next = is_open(level, beaten) ? level : next;
    form.title(tr("The ladder"), 42);
    form.quiet(
        beaten.contains(all_levels.back())
            ? tr("You have reached the top! Any of them will play you again.")
            : tr_n("Win {count} game of Strategy War before they do, with no hints, to open the next rung.",
                   "Win {count} games of Strategy War before they do, with no hints, to open the next rung.",
                   games_to_climb));
    picker_.describe(form);
    std::vector<Button> rungs;
    rungs.reserve(all_levels.size());
    for (const ComputerLevel level : all_levels) {
      const Opponent& opponent = opponent_at(level);
      const Phrase standing =
          unfinished_.has(is_against(level)) ? tr("Carry on the match")
          : beaten.contains(level)           ? tr("Beaten")
          : is_open(level, beaten)
              ? tr("Ready to play")
              : tr("Beat {name} first", name_of(opponent_at(all_levels.at(rung_of(level) - 1))));
      rungs.push_back(
          {ControlId{"rung"} / std::string{to_string(level)},
           joined({std::to_string(rung_of(level) + 1), dotted({name_of(opponent), title_of(level)})}, ". "),
           only_if(is_open(level, beaten), play(level)), level == next, opponent.emblem, style_of(opponent),
           standing});
    }
    Controls& ladder = form.group(Look::ladder, Role::button, rungs);
    for (const ComputerLevel level : all_levels) {
      Control& rung = ladder.items[rung_of(level)];
      rung.stands_out = beaten.contains(level);
      rung.cells = {name_of(opponent_at(level)), title_of(level)};
    }
    ladder.climber = context_.household.list().profile_of(picker_.id()).emblem;
    form.text(labelled(name_of(opponent_at(next)), style_of(opponent_at(next))));
    picker_.footer(form, {{"play", with_sign("▶", name_of(opponent_at(next))), play(next)}});
  }

 private:
  [[nodiscard]] UnfinishedChallenges::Test is_against(ComputerLevel level) const {
    return [level, ids = context_.household.list().ids_of(picker_.id())](const Save& save) {
      return save.match_info().challenge == Challenge::ladder && ids.contains(save.players().front().id()) &&
             save.players().back().level() == level;
    };
  }

  [[nodiscard]] Callback play(ComputerLevel level) {
    return [this, level] {
      if (!unfinished_.carry_on(is_against(level)))
        saved_games_.start(ladder_match(context_, picker_.id(), level));
    };
  }

  AppContext& context_;
  SavedGames& saved_games_;
  ChallengerPicker picker_{context_, saved_games_};
  UnfinishedChallenges unfinished_{context_, saved_games_};
};

}  // namespace

void open_ladder(AppContext& context, SavedGames& saved_games) {
  context.household.refresh();
  context.dialogs.open(DialogId::ladder, std::make_shared<LadderDialog>(context, saved_games));
}

}  // namespace war
