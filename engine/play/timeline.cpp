#include "war/play/timeline.hpp"

#include <algorithm>

namespace war {

Timeline::Timeline(Rules rules, Start start, std::optional<int> last_round)
    : game_(std::move(rules), std::move(start)) {
  if (last_round) game_.finish_after(*last_round);
  note_round();
}

/// A bookmark is some 10 KB, and a thousand rounds replay in well under a millisecond. With hands it also
/// holds every move so far.
int Timeline::rounds_per_bookmark() const { return has_hands(game_.rules().settings()) ? 8192 : 1024; }

void Timeline::keep_no_history() {
  keeps_history_ = false;
  // A server has thousands of these, and a bookmark is as large as the game.
  bookmarks_ = std::deque<Game>{};
}

Game Timeline::at_the_deal() const {
  Game game{game_.rules(), game_.start()};
  if (const std::optional<int> last_round = game_.last_round()) game.finish_after(*last_round);
  return game;
}

/// The latest that is not after `moment`.
std::size_t Timeline::bookmark_for(Moment moment) const {
  return std::min<std::size_t>(moment.rounds / rounds_per_bookmark(), bookmarks_.size() - 1);
}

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
  const std::size_t made = game_.moves().size();
  const bool turns_off = made < moves_.size() && moves_[made] != card;
  if (turns_off) {
    begin_new_line(card);
  } else {
    game_.lay(card);
  }
  if (made == moves_.size()) moves_.push_back(card);
  note_progress();
  return turns_off;
}

void Timeline::begin_new_line(Card card) {
  // The old last round must go before the card can end it, yet stay if the card is refused.
  Game next = game_;
  next.forget_last_round();
  next.lay(card);
  forget_after(game_.moment(), game_.moves().size());
  for (Game& bookmark : bookmarks_) bookmark.forget_last_round();
  game_ = std::move(next);
}

void Timeline::finish_now() {
  if (finished_ || furthest_.rounds == 0) return;
  go_to({furthest_.rounds});
  forget_after(game_.moment(), game_.moves().size());
  game_.finish_after(furthest_.rounds);
  for (Game& bookmark : bookmarks_) bookmark.finish_after(furthest_.rounds);
  finished_ = true;
  winner_ = game_.position().winner;
}

void Timeline::forget_after(Moment moment, std::size_t moves) {
  moves_.resize(moves);
  furthest_ = moment;
  rounds_.resize(std::min<std::size_t>(moment.rounds + 1, rounds_.size()));
  std::erase_if(war_rounds_, [&](int round) { return round > moment.rounds; });
  if (keeps_history_)
    bookmarks_.erase(bookmarks_.begin() + static_cast<std::ptrdiff_t>(bookmark_for(moment)) + 1,
                     bookmarks_.end());
}

void Timeline::note_progress() {
  if (!(furthest_ < game_.moment())) return;
  furthest_ = game_.moment();
  finished_ = game_.over();
  winner_ = game_.position().winner;
  if (keeps_history_ && !is_mid_round(game_.position().phase)) note_round();
}

void Timeline::go_to(Moment moment) {
  moment = std::clamp(moment, Moment{}, furthest_);
  if (keeps_history_) {
    const Game& bookmark = bookmarks_[bookmark_for(moment)];
    if (moment < game_.moment() || game_.moment() < bookmark.moment()) game_ = bookmark;
  } else if (moment < game_.moment()) {
    game_ = at_the_deal();
  }
  while (game_.moment() < moment) step();
}

RoundSummary summary_of(const Position& position, const Settings& settings) {
  RoundSummary round;
  for (const Seat seat : position.table) {
    const SeatPosition& own = position.seats[seat];
    const int turned = std::min(own.laid.size(), settings.face_up);
    round.owned[seat] = static_cast<std::uint8_t>(owned(own));
    round.opening[seat].count = static_cast<std::uint8_t>(turned);
    std::ranges::copy(own.laid.cards().first(turned), round.opening[seat].cards.begin());
    // Whoever dropped out at the first battle has laid no more, and whoever ran out has no score.
    if (position.ties > 0 && own.score && own.laid.size() > turned) {
      round.closing[seat].count = static_cast<std::uint8_t>(turned);
      std::ranges::copy(own.laid.cards().last(turned), round.closing[seat].cards.begin());
    }
  }
  round.phase = position.phase;
  round.taker = position.taker;
  round.taken = static_cast<std::uint8_t>(position.taken);
  round.ties = static_cast<std::uint8_t>(position.ties);
  return round;
}

void Timeline::note_round() {
  const Position& position = game_.position();
  rounds_.push_back(summary_of(position, game_.rules().settings()));
  if (position.ties > 0) war_rounds_.push_back(position.rounds);
  if (position.rounds % rounds_per_bookmark() == 0) bookmarks_.push_back(game_);
}

}  // namespace war
