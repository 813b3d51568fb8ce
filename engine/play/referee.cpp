#include "war/play/referee.hpp"

#include <algorithm>

namespace war {
namespace {

SeatSet seats_with_cards(const Position& position, const Settings& settings) {
  SeatSet seats;
  for (const Seat seat : position.table) {
    if (playable(position.seats[seat], settings) > 0) seats.insert(seat);
  }
  return seats;
}

/// One battle, from laying the cards to seeing whether the game is over.
class Battle {
 public:
  Battle(const Referee& referee, Position& position, Events* events)
      : referee_(referee), settings_(referee.rules().settings()), at_(position), events_(events) {}

  void begin() {
    if (at_.phase != Phase::war) begin_round();
  }

  /// Whether a fighter is short of cards under a rule that lets nobody lay any.
  [[nodiscard]] bool is_called_off() const {
    if (at_.ties == 0 || settings_.short_hand == ShortHand::lose ||
        settings_.short_hand == ShortHand::last_card)
      return false;
    return !short_fighters().empty();
  }

  void call_off() {
    for (const Seat seat : short_fighters()) tell(RanOut{seat});
    if (settings_.short_hand == ShortHand::redeal) {
      redeal();
    } else {
      leave_pot();
      at_.outcome = Outcome::draw;
    }
    end_round();
  }

  void lay() {
    for (const Seat seat : at_.fighters) lay_cards(seat);
    at_.phase = Phase::turning;
  }

  void judge() {
    if (drop_those_who_ran_out()) {
      if (at_.fighters.size() > 1) compare_scores();
      if (at_.fighters.size() > 1) return declare_war();
      take_pot(at_.fighters.first());
    } else {
      leave_pot();
    }
    end_round();
  }

 private:
  template <class Happening>
  void tell(const Happening& happening) {
    if (events_ != nullptr) events_->emplace_back(happening);
  }

  [[nodiscard]] int needed() const { return at_.stake + settings_.face_up; }

  [[nodiscard]] SeatSet short_fighters() const {
    SeatSet seats;
    for (const Seat seat : at_.fighters) {
      if (playable(at_.seats[seat], settings_) < needed()) seats.insert(seat);
    }
    return seats;
  }

  void begin_round() {
    for (const Seat seat : at_.table) {
      SeatPosition& own = at_.seats[seat];
      own.laid.clear();
      own.face_down.reset();
      own.score.reset();
    }
    at_.fighters = seats_with_cards(at_, settings_);
    at_.ties = at_.stake = at_.taken = 0;
    at_.taker.reset();
    tell(RoundBegan{at_.rounds + 1, at_.fighters});
  }

  void lay_cards(Seat seat) {
    SeatPosition& own = at_.seats[seat];
    const int count = std::min(needed(), playable(own, settings_));
    // Under last-card a short seat still scores, so its last cards go face up.
    const int down = settings_.short_hand == ShortHand::last_card ? count - settings_.face_up : at_.stake;
    own.score.reset();
    for (int laid = 0; laid < count; ++laid) {
      if (own.pile.empty()) {
        std::swap(own.pile, own.won);
        own.pile.shuffle(at_.random);
        tell(Reshuffled{seat});
      }
      const Card card = own.pile.draw();
      if (laid < down) own.face_down.set(own.laid.size());
      own.laid.add(card);
      tell(CardLaid{seat, laid < down ? std::nullopt : std::optional{card}});
    }
    laid_now_[seat] = count;
  }

  /// Returns whether anyone can still win the round.
  bool drop_those_who_ran_out() {
    const SeatSet fullest = leaders(at_.fighters, [&](Seat seat) { return laid_now_[seat]; });
    const int most = laid_now_[fullest.first()];
    SeatSet going_on;
    if (settings_.short_hand == ShortHand::last_card) {
      if (most > 0) going_on = at_.fighters;
    } else if (fullest.size() == 1 || most == needed()) {
      going_on = fullest;
    }
    for (const Seat seat : at_.fighters) {
      if (!going_on.contains(seat)) tell(RanOut{seat});
    }
    at_.fighters = going_on;
    return !going_on.empty();
  }

  void compare_scores() {
    const Variant& variant = referee_.rules().variant();
    Showdown showdown{at_.fighters, {}, {}};
    for (const Seat seat : at_.fighters) {
      SeatPosition& own = at_.seats[seat];
      showdown.cards[seat] = own.laid.cards().last(std::min(own.laid.size(), settings_.face_up));
      own.score = showdown.scores[seat] = variant.score(settings_, showdown.cards[seat]);
      tell(Scored{seat, *own.score});
    }
    const SeatSet best = variant.winners(settings_, showdown) & at_.fighters;
    if (!best.empty()) at_.fighters = best;
    return static_cast<std::int64_t>(score) * (settings_.wins == Wins::high ? 1 : -1);
  });
}

  void declare_war() {
  if (++at_.ties == 1) ++at_.wars;
  const Tie tie{*at_.seats[at_.fighters.first()].score, at_.ties};
  at_.stake = std::clamp(referee_.rules().variant().stake(settings_, tie), 0, most_cards);
  at_.phase = Phase::war;
  tell(Tied{at_.fighters, tie});
}

void add_to_pot(Seat seat) { at_.pot.add(at_.seats[seat].laid.cards()); }

void leave_pot() {
  for (const Seat seat : at_.table) add_to_pot(seat);
  at_.phase = Phase::nobody;
  tell(PotLeft{at_.pot.size()});
}

void take_pot(Seat winner) {
  SeatSet in_order = at_.table;
  if (settings_.pickup == Pickup::winner_first || settings_.pickup == Pickup::winner_last)
    in_order.erase(winner);
  if (settings_.pickup == Pickup::winner_first) add_to_pot(winner);
  for (const Seat seat : in_order) add_to_pot(seat);
  if (settings_.pickup == Pickup::winner_last) add_to_pot(winner);

  SeatPosition& own = at_.seats[winner];
  const bool under_pile = settings_.won_cards == WonCards::bottom;
  if (under_pile && settings_.pickup == Pickup::shuffled) at_.pot.shuffle(at_.random);
  (under_pile ? own.pile : own.won).add(at_.pot.cards());
  if (at_.ties > 0) ++own.wars_won;
  at_.phase = Phase::won;
  at_.taker = winner;
  at_.taken = at_.pot.size();
  at_.pot.clear();
  tell(PotTaken{winner, at_.taken, at_.ties > 0});
}

void redeal() {
  Pile deck;
  for (const Seat seat : at_.table) deck.add(referee_.opening().seats[seat].pile.cards());
  const Hands hands = shuffle_and_deal(deck, at_.table.size(), at_.random);
  for (const Seat seat : at_.table) {
    SeatPosition& own = at_.seats[seat];
    own.pile = hands[index_of(seat)];
    own.won.clear();
    own.wars_won = 0;
  }
  at_.pot.clear();
  at_.phase = Phase::redealt;
  tell(Redealt{hands.front().size()});
}

void end_round() {
  tell(RoundEnded{++at_.rounds});
  if (at_.outcome != Outcome::unfinished) return;
  const int fewest_to_go_on = settings_.ends == Ends::first_out ? at_.table.size() : 2;
  if (settings_.wars_to_win > 0 && at_.taker && at_.seats[*at_.taker].wars_won >= settings_.wars_to_win) {
    at_.outcome = Outcome::win;
    at_.winner = at_.taker;
  } else if (seats_with_cards(at_, settings_).size() < fewest_to_go_on ||
             at_.rounds == settings_.round_limit) {
    // Without trunks the last seat with playable cards is also the only one that owns any.
    const SeatSet richest = leaders(at_.table, [&](Seat seat) { return owned(at_.seats[seat]); });
    at_.outcome = richest.size() == 1 ? Outcome::win : Outcome::draw;
    if (richest.size() == 1) at_.winner = richest.first();
  }
}

const Referee& referee_;
const Settings& settings_;
Position& at_;
Events* events_;
PerSeat<int> laid_now_;
};

}  // namespace

Referee::Referee(Rules rules, Start start) : rules_(std::move(rules)), start_(std::move(start)) {
  opening_.table = all_seats(start_.seats());
  opening_.random = RandomStream{start_.deal()};
  const Hands hands = start_.given_hands()
                          ? *start_.given_hands()
                          : shuffle_and_deal(new_deck(rules_.settings()), start_.seats(), opening_.random);
  for (const Seat seat : opening_.table) opening_.seats[seat].pile = hands[index_of(seat)];
}

void Referee::play_battle(Position& position, Events* events) const {
  Battle battle{*this, position, events};
  battle.begin();
  if (battle.is_called_off()) return battle.call_off();
  battle.lay();
  battle.judge();
}

void Referee::play_round(Position& position) const {
  do {
    play_battle(position, nullptr);
  } while (position.phase == Phase::war);
}

SeatSet Referee::next_fighters(const Position& position) const {
  if (position.outcome != Outcome::unfinished) return {};
  return position.phase == Phase::war ? position.fighters : seats_with_cards(position, rules_.settings());
}

Position Referee::peek(const Position& position, SeatSet seats) const {
  if (position.outcome != Outcome::unfinished) return position;
  Position shown = position;
  Battle battle{*this, shown, nullptr};
  battle.begin();
  if (battle.is_called_off()) return position;
  // Everyone lays, because one seat's reshuffle moves the random stream on for the next.
  const auto before = shown.seats;
  battle.lay();
  for (const Seat seat : shown.table) {
    if (!seats.contains(seat)) shown.seats[seat] = before[seat];
  }
  return shown;
}

}  // namespace war
