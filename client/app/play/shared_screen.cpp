#include "app/play/shared_screen.hpp"

namespace war {

void SharedScreen::follow(const Match& match) {
  if (!match.has_hands()) return;
  const bool open_hands = match.occasion().open_hands;
  const std::optional<Turn> turn = match.to_play();
  // Everyone looks at the questions.
  const std::optional<Seat> chooser = turn && !match.asking() && match.people().contains(turn->seat)
                                          ? std::optional{turn->seat}
                                          : std::nullopt;
  if (holder_ != chooser) holder_.reset();
  const bool shared = match.people().size() > 1;
  std::optional<Seat> seat = match.people().size() == 1 ? match.people().first() : chooser;
  if (!seat && open_hands && hand_) seat = hand_->seat;
  const auto before = std::exchange(hand_, std::nullopt);
  const bool is_same_turn = std::exchange(changes_, match.changes()) == match.changes();
  if (!seat || match.over()) return;
  const bool covered = shared && !open_hands && seat != holder_;
  hand_ = {*seat, covered ? std::vector<Card>{} : match.state_for(seat).hand, covered,
           seat == chooser && !covered};
  if (is_same_turn && before && before->cards == hand_->cards) hand_ = before;
}

void SharedScreen::show_hint(Card card) {
  if (!hand_ || !hand_->playable) return;
  hand_->hinted = card;
  hand_->selected = static_cast<int>(std::ranges::find(hand_->cards, card) - hand_->cards.begin());
}

void SharedScreen::move_selection(Key key) {
  std::optional<int>& selected = hand_.value().selected;
  const int count = static_cast<int>(hand_->cards.size());
  selected = (key == Key::left ? selected.value_or(0) + count - 1 : selected.value_or(-1) + 1) % count;
}

std::optional<Card> SharedScreen::card_for(Key key) const {
  for (int place = 0; hand_ && place < std::ssize(hand_->cards); ++place) {
    if (key == key_for_place(place) || (key == Key::enter && hand_->selected == place))
      return hand_->cards[place];
  }
  return std::nullopt;
}

}  // namespace war
