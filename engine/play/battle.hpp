// One battle, from laying the cards to seeing whether the game is over. Only the referee uses it.
#pragma once

#include <algorithm>

#include "war/play/rare_steps.hpp"
#include "war/play/referee.hpp"

namespace war {

/// As a Battle's `FaceUp`, it leaves the number to the settings.
inline constexpr int any_face_up = 0;

/// With its defaults it plays any game. The parameters only repeat what the position and the settings say, so
/// that the compiler can unroll the loops over seats and cards.
template <int MostSeats = most_seats, int FaceUp = any_face_up>
class Battle {
 public:
  Battle(const Referee& referee, Position& position, Events* events)
      : referee_(referee), settings_(referee.rules().settings()), at_(position), events_(events) {}

  /// Readies the next battle, unless one is in play. Returns false if it was called off instead.
  bool open() {
    if (at_.phase == Phase::turning) return true;
    if (at_.phase != Phase::war) {
      begin_round(seats_with_cards(at_, settings_));
    } else if (call_off_war(referee_, at_, events_)) {
      end_round(at_.table);
      return false;
    }
    for (const Seat seat : at_.fighters) {
      SeatPosition& own = at_.seats[seat];
      own.laying = own.to_lay = std::min(at_.stake + face_up(), playable(own, settings_));
      own.score.reset();
    }
    at_.phase = Phase::turning;
    return true;
  }

  void lay_top_card(Seat seat) {
    SeatPosition& own = at_.seats[seat];
    if (own.pile.empty()) refill(at_, seat, events_);
    const bool down = next_is_face_down(at_, own, settings_);
    const Card card = own.pile.draw();
    if (down) own.face_down.set(own.laid.size());
    own.laid.add(card);
    --own.to_lay;
    tell(CardLaid{seat, down ? std::nullopt : std::optional{card}});
  }

  /// Once all have laid.
  void judge() {
    bool is_anyone_short = false;
    for (const Seat seat : at_.fighters)
      is_anyone_short = is_anyone_short || at_.seats[seat].laying < at_.stake + face_up();
    if (is_anyone_short) drop_those_who_ran_out(settings_, at_, events_);
    for (const Seat seat : at_.table) at_.seats[seat].laying = 0;
    if (at_.fighters.empty()) {
      leave_pot(at_, events_);
      return end_round(at_.table);
    }
    SeatSet best = at_.fighters;
    if (best.has_several())
      best = referee_.rules().are_settings_only() ? compare_scores(best) : ask_variant(best);
    settle(at_.fighters, best, at_.table);
  }

  // Where nobody chooses or watches, a seat can lay all its cards in one move. These play a whole battle so,
  // by the settings alone. They return false, having changed nothing, if a fighter's pile is too short.
  bool play_first_at_once(SeatSet fighters) {
    if (!have_in_pile(fighters, face_up()) || !at_.pot.empty()) return false;
    at_.pot.clear();  // It is empty, but this tells the compiler where it begins.
    begin_round(fighters);
    lay_at_once(fighters, 0);
    settle(fighters, compare_scores(fighters), fighters);
    return true;
  }
  bool play_war_at_once(SeatSet fighters) {
    if (!have_in_pile(fighters, at_.stake + face_up())) return false;
    lay_at_once(fighters, at_.stake);
    settle(fighters, compare_scores(fighters), at_.table);
    return true;
  }

 private:
  [[nodiscard]] int face_up() const { return FaceUp == any_face_up ? settings_.face_up : FaceUp; }

  /// A seat that is not at the table has no cards, so visiting it does no harm.
  template <class Visit>
  void each_seat(Visit visit) const {
#pragma GCC unroll 4
    for (int index = 0; index < MostSeats; ++index) visit(seat_at(index), at_.seats[seat_at(index)]);
  }

  template <class Visit>
  void each_of(SeatSet seats, Visit visit) const {
    each_seat([&](Seat seat, SeatPosition& own) {
      if (seats.contains(seat)) visit(seat, own);
    });
  }

  template <class Happening>
  void tell(const Happening& happening) {
    if (events_ != nullptr) events_->emplace_back(happening);
  }

  void begin_round(SeatSet fighters) {
    // Assigning to an optional whole spares a branch.
    each_seat([](Seat /*seat*/, SeatPosition& own) {
      own.laid.clear();
      own.face_down.reset();
      own.score = std::optional<Score>{};
    });
    at_.fighters = fighters;
    at_.ties = at_.stake = at_.taken = 0;
    at_.taker = std::optional<Seat>{};
    tell(RoundBegan{at_.rounds + 1, fighters});
  }

  [[nodiscard]] bool have_in_pile(SeatSet seats, int cards) const {
    bool have = true;
    each_of(seats, [&](Seat /*seat*/, const SeatPosition& own) { have = have && own.pile.size() >= cards; });
    return have;
  }

  void lay_at_once(SeatSet fighters, int stake) {
    each_of(fighters, [&](Seat /*seat*/, SeatPosition& own) {
      for (int card = 0; card < stake; ++card) own.face_down[own.laid.size() + card] = true;
      own.laid.add_if(true, own.pile.draw(stake + face_up()));
    });
  }

  // These return the winner, or those who tie.
  SeatSet compare_scores(SeatSet fighters) {
    PerSeat<Score> scores;
    each_of(fighters, [&](Seat seat, SeatPosition& own) {
      const auto cards = FaceUp == any_face_up ? showing(own, face_up()) : own.laid.cards().last(FaceUp);
      scores[seat] = referee_.scorer().score(cards, face_up());
      note_score(seat, scores[seat]);
    });
    return referee_.scorer().template winners<MostSeats>(fighters, scores);
  }
  SeatSet ask_variant(SeatSet fighters) {
    const Variant& variant = referee_.rules().variant();
    Showdown showdown{fighters, {}, {}};
    for (const Seat seat : fighters) {
      showdown.cards[seat] = showing(at_.seats[seat], face_up());
      showdown.scores[seat] = variant.score(settings_, showdown.cards[seat]);
      note_score(seat, showdown.scores[seat]);
    }
    const SeatSet best = variant.winners(settings_, showdown) & fighters;
    return best.empty() ? fighters : best;
  }

  void note_score(Seat seat, Score score) {
    at_.seats[seat].score = std::optional{score};
    tell(Scored{seat, score});
  }

  /// `in_round` has at least every seat that began the round.
  void settle(SeatSet fighters, SeatSet best, SeatSet in_round) {
    if (best.has_several()) return declare_war(best);
    const Seat winner = best.first();
    const bool is_war = at_.ties > 0;
    at_.fighters = best;
    take_pot(fighters, best, in_round);
    if (has_hands(settings_)) at_.leader = winner;
    tell(PotTaken{winner, at_.taken, is_war});
    if (is_war && ++at_.seats[winner].wars_won == settings_.wars_to_win) {
      at_.outcome = Outcome::win;
      at_.winner = winner;
    }
    end_round(in_round);
  }

  /// The fighters must still be all who were scored.
  void declare_war(SeatSet tied) {
    if (settings_.war_for == WarFor::tied) at_.fighters = tied;
    if (++at_.ties == 1) ++at_.wars;
    const Tie tie{*at_.seats[tied.first()].score, at_.ties};
    at_.stake = std::clamp(referee_.rules().variant().stake(settings_, tie), 0, most_cards);
    at_.phase = Phase::war;
    tell(Tied{at_.fighters, tie, tied});
  }

  void take_pot(SeatSet fighters, SeatSet best, SeatSet in_round) {
    each_of(in_round,
            [&](Seat /*seat*/, const SeatPosition& own) { at_.pot.add_if(true, own.laid.cards()); });
    const std::span<Card> pot = at_.pot.changeable();
    at_.pot.clear();
    const bool under_pile = settings_.won_cards == WonCards::bottom;
    if (settings_.pickup == Pickup::shuffled) {
      if (under_pile) at_.random.shuffle(pot);
    } else if (settings_.pickup != Pickup::seat_order) {
      move_winners_cards(pot, at_, best.first(), settings_.pickup);
    }
    // Every fighter is offered the pot, so that the next round need not wait to know whose pile has changed.
    each_of(fighters, [&](Seat seat, SeatPosition& own) {
      (under_pile ? own.pile : own.won).add_if(best.contains(seat), pot);
    });
    at_.phase = Phase::won;
    at_.taker = std::optional{best.first()};
    at_.taken = static_cast<int>(pot.size());
  }

  void end_round(SeatSet in_round) {
    tell(RoundEnded{++at_.rounds});
    if (!have_in_pile(in_round, 1) || at_.rounds == settings_.round_limit) end_if_due(at_, settings_);
  }

  const Referee& referee_;
  const Settings& settings_;
  Position& at_;
  Events* events_;
};

}  // namespace war
