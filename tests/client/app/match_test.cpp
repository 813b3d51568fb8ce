// The match by itself, as a server would run it.
#include <doctest/doctest.h>

#include "../rearranging.hpp"
#include "match/match.hpp"

namespace war::test {
namespace {

Match match_of_guests(const Rules& rules, const Start& start, bool questions = false) {
  return {Timeline{rules, start}, guests(start.seats()), {}, Help::none, {.questions = questions}};
}

/// One person's next move, or with no `seat` a battle that needs nobody.
struct Step {
  std::optional<Seat> seat;
  Move move{};
};

Step pick_step(const Match& match) {
  if (match.asking()) {
    const Question& question = match.quiz()->question();
    if (match.quiz()->stage() == Quiz::Stage::explained) return {question.seat, GoOn{}};
    return {question.seat, Reply{pick(0, 1) == 0 ? 0 : question.answer}};
  }
  if (const auto turn = match.to_play()) return {turn->seat, pick_move(match.game())};
  return match.awaited().empty() ? Step{} : Step{match.awaited().first(), TurnUp{}};
}

void take_step(Match& match, const Step& step) {
  step.seat ? static_cast<void>(match.play(*step.seat, step.move, {})) : match.turn({}, {});
}

Start dealt_from(std::span<const Card> cards, int seats) {
  Piles hands(seats);
  for (std::size_t place = 0; place < cards.size(); ++place) hands[place % seats].add(cards[place]);
  return Start{hands, DealNumber{1}};
}

}  // namespace

TEST_CASE("a seat's state is the same however the cards that it has not seen are arranged") {
  int cases_with_secrets = 0;
  check_property(400, [&] {
    const Rules rules = pick(0, 1) == 0 ? pick_rules() : pick_game_with_hands().rules();
    const int seats = pick(fewest_seats, most_seats);
    const bool questions = pick(0, 1) == 0;
    const auto viewer = pick(0, 5) == 0 ? std::nullopt : std::optional{seat_at(pick(0, seats - 1))};
    RandomStream random{DealNumber{} + pick(0, 1'000'000)};
    std::vector<Card> cards = pick_cards(random);

    Match match = match_of_guests(rules, dealt_from(cards, seats), questions);
    std::vector<Step> steps;
    std::set<Card> seen;
    note_seen(match.state_for(viewer), seen);
    for (int left = pick(0, 30); left > 0 && !match.over(); --left) {
      take_step(match, steps.emplace_back(pick_step(match)));
      note_seen(match.state_for(viewer), seen);
    }

    const std::map<Card, Card> places = rearrangement(cards, seen, random);
    for (Card& card : cards) card = places.at(card);
    Match other = match_of_guests(rules, dealt_from(cards, seats), questions);
    for (Step step : steps) {
      if (Card* const card = std::get_if<Card>(&step.move)) *card = places.at(*card);
      take_step(other, step);
    }
    RC_ASSERT(other.state_for(viewer) == match.state_for(viewer));
    cases_with_secrets += other.game().position() != match.game().position() ? 1 : 0;
  });
  CHECK(cases_with_secrets > 300);
}

TEST_CASE("a move is taken only from the seat whose it is, and one that is refused changes nothing") {
  const Card nine{Rank::nine, Suit::hearts};
  const Card queen{Rank::queen, Suit::spades};
  Match match = match_of_guests(rules_of("strategy"), game_of("QS 2C\n9H JD").start(), true);
  const auto refuses = [&](Seat seat, const Move& move) {
    const SeatState before = match.state_for(seat);
    CHECK_THROWS_AS(match.play(seat, move, {}), Error);
    CHECK(match.state_for(seat) == before);
  };
  refuses(Seat::one, queen);
  refuses(Seat::one, nine);
  refuses(Seat::two, queen);
  refuses(Seat::two, TurnUp{});
  refuses(Seat::two, Reply{1});
  refuses(Seat::four, nine);
  match.play(Seat::two, nine, {});
  match.play(Seat::one, queen, {});
  REQUIRE(match.asking());
  refuses(Seat::two, Reply{1});
  refuses(Seat::one, Reply{3});
  refuses(Seat::one, GoOn{});
  refuses(Seat::one, Card{Rank::two, Suit::clubs});
  CHECK(match.play(Seat::one, Reply{1}, {}).value().right);

  match = match_of_guests(rules_of("classic"), Start{DealNumber{1}});
  match.play(Seat::two, TurnUp{}, {});
  refuses(Seat::two, TurnUp{});
  refuses(Seat::one, nine);
}

}  // namespace war::test
