#include "view/names.hpp"

#include <algorithm>

#include "records/who_is_who.hpp"
#include "view/opponents.hpp"

namespace war {
namespace {

/// It may have a number after it.
Phrase translated_if(const Name& name, std::span<const char* const> given) {
  const std::string_view text = name.text();
  const std::string_view stem = text.substr(0, text.find_last_not_of("0123456789 ") + 1);
  if (std::ranges::find(given, stem) == given.end()) return name.shown();
  return joined({tr_msgid(stem, "name"), Phrase{text.substr(stem.size())}}, "");
}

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

Phrase name_of(const Name& name) {
  // Translators: these stand where a player's name would. "You" is whoever has not given a name, and a
  // stand-in is the computer in a seat that nobody has taken.
  constexpr std::array given{
      msgid_as("name", "You"),     msgid_as("name", "Computer"), msgid_as("name", "Player"),
      msgid_as("name", "Guest"),   msgid_as("name", "A guest"),  msgid_as("name", "Pupil"),
      msgid_as("name", "Partner"), msgid_as("name", "Stand-in"), msgid_as("name", "Free seat")};
  return translated_if(name, given);
}

Phrase name_of(const Player& player) {
  const char* const opponent = opponent_at(player.level()).name;
  return player.is_computer() && player.name().text().starts_with(opponent)
             ? translated_if(player.name(), {&opponent, 1})
             : name_of(player.name());
}

Phrase name_of(const SeatedPlayer& seated_player) {
  const Name& name = seated_player.player.name();
  // From another device it comes as the picture's English name.
  const bool goes_by_picture = (is_placeholder(name) && !seated_player.is_you) ||
                               name.text() == to_string(seated_player.emblem.mascot);
  return goes_by_picture ? title_of(seated_player.emblem.mascot) : name_of(seated_player.player);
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
