// What a hint says is held against the game itself, which is played on to see whether it comes true.
#include <doctest/doctest.h>

#include <map>

#include "support/helpers.hpp"
#include "view/narration.hpp"
#include "war/computer/habit.hpp"

namespace war::test {
namespace {

/// A card that is about to be laid.
struct Choice {
  const Game& game;
  View view;
  Card card;
};

Seat seat_of(const Choice& choice) { return *choice.view.seat(); }

void lay_by_habit(Game& game) {
  game.lay(Habit{game.rules(), Style::sly}.choose(game.position(), *game.turn()));
}

/// The game once the others have laid their cards for this battle too.
Game after_battle(const Choice& choice, Card card) {
  Game game = choice.game;
  game.lay(card);
  while (game.position().phase == Phase::turning) lay_by_habit(game);
  return game;
}

bool wins_with(const Choice& choice, Card card) {
  const Game game = after_battle(choice, card);
  return game.position().phase == Phase::won && game.position().taker == seat_of(choice);
}

bool is_ahead_with(const Choice& choice, Card card) {
  return std::ranges::all_of(choice.view.ahead(), [&](Seat other) {
    return choice.game.snapshot().seat(other).showing.back().rank() < card.rank();
  });
}

bool plays_second_after_losing(const Choice& choice) {
  const Game game = after_battle(choice, choice.card);
  if (game.position().phase == Phase::war || game.position().taker == seat_of(choice)) return true;
  return game.turn() && game.turn()->seat != seat_of(choice) && game.position().table.size() == 2;
}

bool plays_last_in_a_war(const Choice& choice) {
  Game game = after_battle(choice, choice.card);
  if (!game.at_war()) return false;
  while (game.turn() && game.turn()->seat != seat_of(choice)) lay_by_habit(game);
  return game.turn() && !game.view(seat_of(choice)).ahead().empty();
}

std::vector<Card> unseen_that_beat(const Choice& choice) {
  std::vector<Card> cards;
  std::ranges::copy_if(choice.view.unseen().cards(), std::back_inserter(cards),
                       [&](Card other) { return other.rank() > choice.card.rank(); });
  return cards;
}

Rank lowest_in_hand(const Choice& choice) {
  return std::ranges::min(choice.view.hand(), {}, &Card::rank).rank();
}
Rank highest_in_hand(const Choice& choice) {
  return std::ranges::max(choice.view.hand(), {}, &Card::rank).rank();
}

/// Each piece of a hint that claims something, and whether that is so.
std::map<std::string, bool (*)(const Choice&)> claims() {
  using C = const Choice&;
  return {{"only card", [](C choice) { return choice.view.hand().size() == 1; }},
          {"face down", [](C choice) { return choice.game.turn()->face_down; }},
          {"pot is big",
           [](C choice) {
             return is_mid_round(choice.game.position().phase) && choice.game.position().ties > 0;
           }},
          {"No unseen card", [](C choice) { return unseen_that_beat(choice).empty(); }},
          {"Only ",
           [](C choice) { return 3 * std::ssize(unseen_that_beat(choice)) <= choice.view.unseen().size(); }},
          {"a good card",
           [](C choice) {
             return std::ranges::all_of(unseen_that_beat(choice),
                                        [](Card card) { return card.rank() >= Rank::jack; });
           }},
          {"a low card", [](C choice) { return choice.card.rank() < Rank::eight; }},
          {"your weakest", [](C choice) { return choice.card.rank() == lowest_in_hand(choice); }},
          {"your strongest", [](C choice) { return choice.card.rank() == highest_in_hand(choice); }},
          {"You keep", [](C choice) { return choice.card.rank() < highest_in_hand(choice); }},
          {"play second", plays_second_after_losing},
          {"wins", [](C choice) { return wins_with(choice, choice.card); }},
          {"the war.",
           [](C choice) {
             return choice.game.position().ties > 0 || after_battle(choice, choice.card).at_war();
           }},
          {"cheapest",
           [](C choice) {
             return std::ranges::none_of(choice.view.hand(), [&](Card other) {
               return other.rank() < choice.card.rank() && wins_with(choice, other);
             });
           }},
          {"cards so far", [](C choice) { return is_ahead_with(choice, choice.card); }},
          {"you hold",
           [](C choice) { return highest_in_hand(choice) >= Rank::jack && plays_last_in_a_war(choice); }},
          {"see their card", plays_last_in_a_war},
          {"cannot beat",
           [](C choice) {
             return std::ranges::none_of(choice.view.hand(),
                                         [&](Card other) { return is_ahead_with(choice, other); });
           }},
          {"Give this one up", [](C choice) {
             return std::ranges::any_of(choice.view.hand(),
                                        [&](Card other) { return is_ahead_with(choice, other); });
           }}};
}

/// For each card of the seat whose turn it is. It counts the claims that it has tried.
void check_hints(const Game& game, std::map<std::string, int>& times_made) {
  const auto checks = claims();
  const View view = game.view(game.turn().value().seat);
  for (const Card card : view.hand()) {
    const std::string hint = in_words(reason_for(view, card)).english();
    for (const auto& [words, is_true] : checks) {
      if (!contains(hint, words)) continue;
      ++times_made[words];
      if (!is_true({game, view, card}))
        FAIL("round ", game.position().rounds, ", ", to_string(card), ": ", hint);
    }
  }
}

}  // namespace

TEST_CASE("whatever a hint claims of any card of a hand is true") {
  std::map<std::string, int> times_made;
  for (std::uint64_t deal = 11; deal < 51; ++deal) {
    for (Game game{rules_of("strategy", deal % 4 == 1 && deal > 13 ? "war_down=1" : ""),
                   Start{DealNumber{deal}, deal % 4 == 2 ? 3 : 2}};
         !game.over();) {
      if (!game.turn()) {
        game.play_battle();
        continue;
      }
      INFO("deal ", deal);
      check_hints(game, times_made);
      lay_by_habit(game);
    }
  }
  for (const auto& check : claims()) CHECK_MESSAGE(times_made[check.first] > 0, check.first);
}

}  // namespace war::test
