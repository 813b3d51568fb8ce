#include "app/game/new_games.hpp"

#include "match/random_id.hpp"

namespace war {
namespace {

/// Unless its chooser says otherwise, a named seat is a person, and so is seat 1 if none is named.
std::vector<Player> players_of(const ChosenGame& game, Household& household, ComputerLevel usual_level) {
  const bool unnamed = std::ranges::none_of(game.names, [](const auto& name) { return name.has_value(); });
  std::vector<PlayerId> ids;
  for (const auto& name : game.names) {
    const std::size_t seat = ids.size();
    const bool person = seat < game.choosers.size() ? !game.choosers[seat].level
                        : name                      ? !is_computers_name(name->text())
                                                    : unnamed && seat == 0;
    if (!person) {
      ids.push_back(PlayerId::computer);
      continue;
    }
    const bool is_first = std::ranges::count(ids, PlayerId::computer) == std::ssize(ids);
    const Player player = !name && unnamed && is_first
                              ? household.first_or_add()
                              : household.find_or_add(name.value_or(
                                    numbered(stored_name(DefaultName::player), static_cast<int>(seat) + 1)));
    if (std::ranges::count(ids, player.id()) > 0)
      throw UsageError(tr("{name} cannot sit in two seats", player.name().shown()));
    ids.push_back(player.id());
  }
  std::vector<Player> players = seat_players(ids, household.list(), usual_level);
  for (std::size_t seat = 0; seat < game.choosers.size(); ++seat) {
    if (const auto level = game.choosers[seat].level)
      players[seat] = {PlayerId::computer, players[seat].name(), *level};
  }
  return players;
}

}  // namespace

Match new_match(const Rules& rules, const Start& start, const std::vector<Player>& players,
                const MatchInfo& match_info) {
  return {Timeline{rules, start}, players, GameId{random_id()}, Help::none, match_info};
}

Match with_head_start(const Match& match, HeadStart head_start) {
  Match dealt = new_match(match.rules(), first_deal_with(head_start, match.rules(), match.start()),
                          match.players(), match.match_info());
  dealt.note_head_start(head_start);
  return dealt;
}

std::vector<PlayerId> usual_seats(AppContext& context) {
  const std::vector<PlayerId>& seats = context.preferences.seats;
  const auto known = [&](PlayerId id) {
    return id == PlayerId::computer || context.household.list().find(id) != nullptr;
  };
  if (seats.size() >= fewest_seats && std::ranges::all_of(seats, known)) return seats;
  return {context.household.first_or_add().id(), PlayerId::computer};
}

Match usual_match(AppContext& context) {
  const Preferences& preferences = context.preferences;
  const auto& variants = context.platform.registry.variants();
  Rules rules{variants.front()};
  for (const auto& variant : variants) {
    if (variant->id().text() == preferences.variant && preferences.house_rules.empty())
      rules = Rules{variant};
  }
  if (const HouseRules* const house = context.house_rules.find(preferences.house_rules)) rules = house->rules;
  const std::vector<PlayerId> seats = usual_seats(context);
  return new_match(rules, Start{random_deal(), static_cast<int>(seats.size())},
                   seat_players(seats, context.household.list(), preferences.level),
                   {.open_hands = preferences.open_hands});
}

Match chosen_match(AppContext& context, const ChosenGame& chosen) {
  // A game under somebody else's house rules must not share the record of one's own of that name.
  const Rules rules = chosen.rules.name() ? context.house_rules.take_in_played(chosen.rules) : chosen.rules;
  return new_match(rules, chosen.start, players_of(chosen, context.household, context.preferences.level),
                   {.questions = context.preferences.practice && has_sums(rules.settings()),
                    .open_hands = context.preferences.open_hands});
}

Match match_after(const Match& last, const Rules& rules, const Start& start) {
  MatchInfo match_info = last.next_match_info();
  match_info.open_hands = last.match_info().open_hands;
  if (rules == last.rules()) match_info.questions = last.match_info().questions;
  return new_match(rules, start, last.players(), match_info);
}

Match game_after(const Match& last) {
  const Start start{random_deal(), last.start().seats()};
  if (last.head_start()) return with_head_start(match_after(last, last.rules(), start), *last.head_start());
  if (last.match_info().challenge != Challenge::ladder) return match_after(last, last.rules(), start);
  MatchInfo match_info = last.next_match_info();
  match_info.challenge = Challenge::ladder;
  return new_match(last.rules(), start, last.players(), match_info);
}

Match restarted(const Match& last) {
  if (last.match_info().challenge == Challenge::daily)
    return new_match(last.rules(), last.start(), last.players(),
                     {.challenge = Challenge::daily, .par = last.match_info().par});
  // Without hands it keeps its id: played again to the same end, it is still the same game.
  const MatchInfo& was = last.match_info();
  const MatchInfo match_info{was.time_limit, {}, was.games_won, was.questions};
  Match again = last.has_hands() ? match_after(last, last.rules(), last.start())
                                 : Match{Timeline{last.rules(), last.start()}, last.players(), last.id(),
                                         last.help(), match_info};
  if (last.head_start()) again.note_head_start(*last.head_start());
  return again;
}

Rules with_ending_of(const Match& last, const Rules& rules, const Preferences& preferences) {
  // Named house rules may have that ending of their own.
  const bool was_chosen = last.rules().settings().ends == Ends::first_out && last.start().seats() > 2 &&
                          (preferences.first_out || !last.rules().name());
  Settings settings = rules.settings();
  if (was_chosen) settings.ends = Ends::first_out;
  return rules.with(settings);
}

Match under_rules(const Match& last, const Rules& rules) {
  // A deal that was picked for its aces must not pass for a fair one.
  const bool keeps_deal = last.furthest() == Moment{} && last.help() == Help::none;
  return match_after(last, rules, keeps_deal ? last.start() : Start{random_deal(), last.start().seats()});
}

}  // namespace war
