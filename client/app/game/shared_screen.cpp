#include "app/game/shared_screen.hpp"

namespace war {

void SharedScreen::follow(const Match& match) {
  if (!match.has_hands()) return;
  const std::optional<Turn> turn = match.to_play();
  follow({match.people(), turn && !match.asking() ? std::optional{turn->seat} : std::nullopt,
          match.match_info().open_hands, match.over(), match.changes(),
          [&](Seat seat) { return match.state_for(seat).hand; }});
}

void SharedScreen::follow(const ScreenSharers& sharers) {
  const std::optional<Seat> chooser =
      sharers.to_play && sharers.people.contains(*sharers.to_play) ? sharers.to_play : std::nullopt;
  if (seat_with_screen_ != chooser) seat_with_screen_.reset();
  const bool shared = sharers.people.size() > 1;
  std::optional<Seat> seat = sharers.people.size() == 1 ? sharers.people.first() : chooser;
  if (!seat && sharers.open_hands && hand_) seat = hand_->seat;
  const auto before = std::exchange(hand_, std::nullopt);
  const bool is_same_turn = changes_ == sharers.changes;
  changes_ = sharers.changes;
  if (!seat || sharers.is_over) return;
  const bool covered = shared && !sharers.open_hands && seat != seat_with_screen_;
  hand_ = {*seat, covered ? std::vector<Card>{} : sharers.hand_of(*seat), covered,
           seat == chooser && !covered};
  if (is_same_turn && before && before->cards == hand_->cards) hand_ = before;
}

void SharedScreen::show_hint(Card card) {
  if (!hand_ || !hand_->playable) return;
  hand_->hinted = card;
  select(card);
}

void SharedScreen::select(Card card) {
  const std::vector<Card>& cards = hand_.value().cards;
  // With several decks, its twin may be selected already.
  if (hand_->selected && cards[*hand_->selected] == card) return;
  if (const auto found = std::ranges::find(cards, card); found != cards.end())
    hand_->selected = static_cast<int>(found - cards.begin());
}

void SharedScreen::move_selection(Key key) {
  std::optional<int>& selected = hand_.value().selected;
  const int count = static_cast<int>(hand_->cards.size());
  selected = (key == Key::left ? selected.value_or(0) + count - 1 : selected.value_or(-1) + 1) % count;
}

std::optional<Command> SharedScreen::command_for(Key key, bool held) const {
  if (key == Key::left || key == Key::right) return Command{Action::select, key};
  if (held) return std::nullopt;
  // Never by Space, which the last player may be pressing to hurry the game on.
  if (hand_ && hand_->covered && key == Key::enter) return Command{Action::uncover};
  if (const auto card = card_for(key)) return Command{Action::lay, *card};
  return key == Key::enter ? std::optional{Command{Action::select, Key::right}} : std::nullopt;
}

std::optional<Card> SharedScreen::card_for(Key key) const {
  for (int place = 0; hand_ && place < std::ssize(hand_->cards); ++place) {
    if (key == key_for_place(place) || (key == Key::enter && hand_->selected == place))
      return hand_->cards[place];
  }
  return std::nullopt;
}

}  // namespace war
