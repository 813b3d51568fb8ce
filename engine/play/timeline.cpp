#include "war/play/timeline.hpp"

#include <algorithm>

namespace war {
namespace {

// A bookmark is some 10 KB, and a thousand rounds replay in well under a millisecond.
constexpr int rounds_per_bookmark = 1024;

}  // namespace

Timeline::Timeline(Rules rules, Start start) : game_(std::move(rules), std::move(start)) { note_round(); }

void Timeline::advance() {
  if (!can_advance()) return;
  game_.skip_battle();
  if (!(furthest_ < game_.moment())) return;
  furthest_ = game_.moment();
  finished_ = game_.over();
  if (!game_.at_war()) note_round();
}

void Timeline::go_to(Moment moment) {
  moment = std::clamp(moment, Moment{}, furthest_);
  const Game& bookmark = bookmarks_[moment.rounds / rounds_per_bookmark];
  if (moment < game_.moment() || game_.moment() < bookmark.moment()) game_ = bookmark;
  while (game_.moment() < moment) game_.skip_battle();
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
  if (position.rounds % rounds_per_bookmark == 0) bookmarks_.push_back(game_);
}

}  // namespace war
