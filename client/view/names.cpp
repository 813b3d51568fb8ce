#include "view/names.hpp"

#include <algorithm>

#include "view/opponents.hpp"

namespace war {
namespace {

Phrase spoken_name_of(Card card) {
  const Phrase rank = rank_in_words(card.rank());
  switch (card.suit()) {
    // Translators: a card, read out. {rank} is a number, or a word such as "queen".
    case Suit::clubs: return tr("{rank} of clubs", rank);
    case Suit::diamonds: return tr("{rank} of diamonds", rank);
    case Suit::hearts: return tr("{rank} of hearts", rank);
    case Suit::spades: break;
  }
  return tr("{rank} of spades", rank);
}

}  // namespace

Phrase own_name_of(const SeatedPlayer& seated_player) {
  const std::optional<int> number = seated_player.opponent_number;
  if (!number) return name_of(seated_player.player);
  return joined(
      {name_of(opponent_at(seated_player.player.level())), *number > 0 ? std::to_string(*number) : ""}, " ");
}

Phrase name_of(const SeatedPlayer& seated_player) {
  const Name& name = seated_player.player.name();
  const Mascot mascot = seated_player.emblem.mascot;
  const bool goes_by_picture = (is_placeholder(name) && !seated_player.is_you) || name == stored_name(mascot);
  return goes_by_picture ? title_of(mascot) : name_or(own_name_of(seated_player), title_of(mascot));
}

Phrase names_of(SeatSet seats, std::span<const SeatedPlayer> seated_players) {
  Phrases names;
  for (const Seat seat : seats) names.push_back(name_of(seated_players[index_of(seat)]));
  return all_of(names);
}

bool is_only_you(SeatSet seats, std::span<const SeatedPlayer> seated_players) {
  return seats.size() == 1 && seated_players[index_of(seats.first())].is_you;
}

Phrase some_of(std::span<const Name> names, std::size_t most_named) {
  Phrases shown;
  for (const Name& name : names.first(std::min(names.size(), most_named))) shown.push_back(name_of(name));
  const Phrase some = joined(shown, ", ");
  return shown.size() == names.size() ? some
                                      : tr_n("{names} and {count} more", "{names} and {count} more",
                                             names.size() - shown.size(), some);
}

Phrase one_against_another(const Phrases& sides) {
  Phrase all;
  // Translators: two players, or their cards, against each other. Keep it short.
  for (const Phrase& side : sides) all = all.empty() ? side : tr("{one} v {other}", all, side);
  return all;
}

Phrase name_of(Hue hue) {
  // Translators: the colours of a player's picture. Each is said alone.
  constexpr std::array<const char*, hue_count> names{
      msgid_as("colour", "Yellow"), msgid_as("colour", "Blue"),   msgid_as("colour", "Pink"),
      msgid_as("colour", "Green"),  msgid_as("colour", "Orange"), msgid_as("colour", "Purple"),
      msgid_as("colour", "Teal"),   msgid_as("colour", "Red")};
  return tr_msgid(names.at(static_cast<std::size_t>(hue)), "colour");
}

Phrase called_for(const Phrase& button, const Phrase& whom) {
  return said_as(button, labelled(whom, button));
}

Phrase rank_in_words(Rank rank) {
  constexpr std::array courts{msgid_as("card", "jack"), msgid_as("card", "queen"), msgid_as("card", "king"),
                              msgid_as("card", "ace")};
  if (rank == joker.rank()) return tr("Joker");
  const int above_ten = static_cast<int>(rank) - static_cast<int>(Rank::jack);
  return above_ten >= 0 ? tr_msgid(courts.at(above_ten), "card") : index_on(rank);
}

Phrase name_of(Card card) {
  constexpr std::array suits{"♣", "♦", "♥", "♠"};
  if (card == joker) return tr("Joker");
  return said_as(joined({index_on(card.rank()), suits.at(static_cast<std::size_t>(card.suit()))}, ""),
                 spoken_name_of(card));
}

Phrases names_of(std::span<const Card> cards) {
  Phrases names;
  names.reserve(cards.size());
  for (const Card card : cards) names.push_back(name_of(card));
  return names;
}

}  // namespace war
