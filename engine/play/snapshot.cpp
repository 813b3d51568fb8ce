#include "war/play/snapshot.hpp"

#include "war/rules/scorer.hpp"

namespace war {

Snapshot::Snapshot(const Position& position, const Settings& settings, const Result& result)
    : settings_(settings),
      table_(position.table),
      phase_(position.phase),
      ties_(position.ties),
      stake_(position.stake),
      pot_(position.pot.size()),
      taker_(position.taker),
      taken_(position.taken),
      result_(result) {
  for (const Seat seat : table_) {
    const SeatPosition& own = position.seats[seat];
    SeatView& view = seats_[seat];
    view.pile = own.pile.size();
    view.won = own.won.size();
    view.wars_won = own.wars_won;
    view.score = own.score;
    view.fighting = position.fighters.contains(seat);
    view.out = playable(own, settings) == 0 && !(is_mid_round(phase_) && view.fighting);
    // A sum that is half laid must not borrow a card from the battle before.
    const int first_of_battle = own.to_lay > 0 ? own.laid.size() - own.laying + own.to_lay : 0;
    for (const Card card : own.laid.cards()) {
      if (std::ssize(view.laid) == first_of_battle) view.showing.clear();
      const bool staked = own.face_down[view.laid.size()];
      view.laid.push_back({staked && phase_ != Phase::won ? std::nullopt : std::optional{card}, staked});
      view.showing.push_back(card);
      if (staked) view.showing.clear();
      if (std::ssize(view.showing) > settings.face_up) view.showing.erase(view.showing.begin());
    }
  }
}

SeatSet Snapshot::tied() const {
  SeatSet fighters;
  PerSeat<Score> scores;
  for (const Seat seat : table_) {
    fighters.insert_if(seats_[seat].fighting, seat);
    scores[seat] = seats_[seat].score.value_or(Score{});
  }
  return settings_.war_for == WarFor::tied ? fighters : Ranking{settings_}.winners(fighters, scores);
}

}  // namespace war
