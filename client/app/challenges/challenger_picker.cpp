#include "app/challenges/challenger_picker.hpp"

#include "app/challenges/ladder.hpp"
#include "app/core/common_parts.hpp"
#include "app/game/new_games.hpp"
#include "app/players/dialogs.hpp"

namespace war {

std::vector<PlayerId> people_at_home(AppContext& context, const SavedGames& saved_games) {
  std::vector<PlayerId> people;
  for (const Player& player : saved_games.home().players()) {
    if (const Player* const listed = context.household.list().known_as(player.id()))
      people.push_back(listed->id());
  }
  if (people.empty()) people.push_back(context.household.first_or_add().id());
  return people;
}

bool UnfinishedChallenges::is_on_table(const Test& is_wanted) const {
  const Match& match = saved_games_.match();
  const bool goes_on =
      match.match_info().challenge == Challenge::ladder ? !match_winner(match) : !match.timeline().finished();
  return goes_on && is_wanted(match.save());
}

bool UnfinishedChallenges::has(const Test& is_wanted) const {
  return is_on_table(is_wanted) || std::ranges::any_of(left_, is_wanted, &LeftSave::save);
}

bool UnfinishedChallenges::carry_on(const Test& is_wanted) const {
  if (is_on_table(is_wanted)) {
    const Match& match = saved_games_.match();
    if (match.timeline().finished()) {
      saved_games_.start(game_after(match));
    } else {
      context_.dialogs.clear();
    }
    return true;
  }
  const auto found = std::ranges::find_if(left_, is_wanted, &LeftSave::save);
  if (found == left_.end()) return false;
  saved_games_.carry_on(std::filesystem::path{found->path});
  return true;
}

ChallengerPicker::ChallengerPicker(AppContext& context, SavedGames& saved_games)
    : context_(context),
      saved_games_(saved_games),
      people_(people_at_home(context, saved_games)),
      id_(people_.front()) {
  const PlayerId seated = saved_games.match().player(Seat::one).id();
  if (saved_games.is_away() && context.household.list().find(seated) != nullptr) choose(seated);
}

void ChallengerPicker::choose(PlayerId id) {
  id_ = id;
  if (std::ranges::count(people_, id) > 0) return;
  if (people_.size() > most_seats) people_.pop_back();
  people_.push_back(id);
}

void ChallengerPicker::describe(FormBuilder& form) {
  const PlayerList& list = context_.household.list();
  const auto take = [this](PlayerId id) { choose(id); };
  std::vector<Player> players;
  for (const PlayerId id : people_) {
    if (const Player* const player = list.find(id)) players.push_back(*player);
  }
  std::vector<Button> buttons = player_buttons(list, players, {id_}, take);
  buttons.push_back({"someone-else", tr("Other…"),
                     [this, take] { open_player_choice(context_, tr("Who is playing?"), id_, {}, take); }});
  form.group(Look::people, Role::choice, buttons);
}

void ChallengerPicker::footer(FormBuilder& form, std::vector<Button> buttons) const {
  if (saved_games_.is_away())
    buttons.push_back(
        {"home", tr("Back to our last game"), [&saved_games = saved_games_] { saved_games.go_home(); }});
  buttons.push_back(form.close(tr("Close")));
  form.footer(buttons);
}

}  // namespace war
