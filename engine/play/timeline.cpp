#include "war/play/timeline.hpp"

#include <algorithm>

namespace war {

Timeline::Timeline(Rules rules, Start start) : game_(std::move(rules), std::move(start)) { note_round(); }

/// A bookmark is some 10 KB, and a thousand rounds replay in well under a millisecond. With hands it also
/// holds every move so far.
int Timeline::rounds_per_bookmark() const { return has_hands(game_.rules().settings()) ? 8192 : 1024; }

bool Timeline::can_advance() const {
  return !game_.over() && !full() && (game_.moves().size() < moves_.size() || !game_.turn());
}

void Timeline::step() {
  if (!game_.turn()) return game_.skip_battle();
  game_.lay(moves_[game_.moves().size()]);
}

void Timeline::advance() {
  if (!can_advance()) return;
  step();
  note_progress();
}

bool Timeline::lay(Card card) {
  const Moment from = game_.moment();
  const std::size_t made = game_.moves().size();
  game_.lay(card);
  const bool turns_off = made < moves_.size() && moves_[made] != card;
  if (turns_off) {
    moves_.resize(made);
    furthest_ = from;
    rounds_.resize(from.rounds + 1);
    std::erase_if(war_rounds_, [&](int round) { return round > from.rounds; });
    bookmarks_.erase(bookmarks_.begin() + from.rounds / rounds_per_bookmark() + 1, bookmarks_.end());
  }
  if (made == moves_.size()) moves_.push_back(card);
  note_progress();
  return turns_off;
}

void Timeline::note_progress() {
  if (!(furthest_ < game_.moment())) return;
  furthest_ = game_.moment();
  finished_ = game_.over();
  if (!is_mid_round(game_.position().phase)) note_round();
}

void Timeline::go_to(Moment moment) {
  moment = std::clamp(moment, Moment{}, furthest_);
  const Game& bookmark = bookmarks_[moment.rounds / rounds_per_bookmark()];
  if (moment < game_.moment() || game_.moment() < bookmark.moment()) game_ = bookmark;
  while (game_.moment() < moment) step();
}

void Timeline::note_round() {
  const Position& position = game_.position();
  RoundSummary& round = rounds_.emplace_back();
  for (const Seat seat : position.table) {
    const SeatPosition& own = position.seats[seat];
    const int turned = std::min(own.laid.size(), game_.rules().settings().face_up);
    round.owned[seat] = static_cast<std::uint8_t>(owned(own));
    round.opening[seat].count = static_cast<std::uint8_t>(turned);
    std::ranges::copy(own.laid.cards().first(turned), round.opening[seat].cards.begin());
  }
  round.phase = position.phase;
  round.taker = position.taker;
  round.taken = static_cast<std::uint8_t>(position.taken);
  round.ties = static_cast<std::uint8_t>(position.ties);
  if (position.ties > 0) war_rounds_.push_back(position.rounds);
  if (position.rounds % rounds_per_bookmark() == 0) bookmarks_.push_back(game_);
}

}  // namespace war
