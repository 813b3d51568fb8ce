#include "war/rules/registry.hpp"

namespace war {

Registry built_in_variants() {
  Registry registry;
  const auto add = [&](const char* id, const char* title, const char* summary, const Settings& settings) {
    registry.add(std::make_shared<SettingsVariant>(VariantId{id}, title, summary, settings));
  };
  // Translators: call the game by the name that your country's children know it by.
  add("classic", msgid("Classic War"),
      msgid("The high card wins. A war costs three cards: two down, one up."), {});
  add("two-card", msgid("Two-Card War"), msgid("A war costs two cards, and three wars win the game."),
      {.war_down = 1, .wars_to_win = 3});
  add("trunks", msgid("Trunks"), msgid("Once through the deck. The fuller trunk wins."),
      {.war_down = 0, .won_cards = WonCards::trunk});
  add("addition", msgid("Addition War"), msgid("Turn up two cards and add them."),
      {.face_up = 2, .war_down = 3, .values = Values::ace_low});
  add("subtraction", msgid("Subtraction War"),
      msgid("Turn up two cards and take the smaller from the bigger."),
      {.face_up = 2, .war_down = 3, .score = Scoring::difference, .values = Values::ace_low});
  add("multiplication", msgid("Multiplication War"), msgid("Turn up two cards and multiply them."),
      {.face_up = 2, .war_down = 3, .score = Scoring::product, .values = Values::faces_ten});
  add("i-declare-war", msgid("I Declare War"),
      msgid("Three down in a war, and won cards are shuffled back in."),
      {.war_down = 3, .won_cards = WonCards::reshuffle, .short_hand = ShortHand::last_card});
  add("peace", msgid("Peace"), msgid("The low card wins, and a tie costs five cards face down."),
      {.war_down = 5, .wins = Wins::low});
  const Settings for_maths{.face_up = 2,
                           .war_down = 0,
                           .values = Values::ace_low,
                           .won_cards = WonCards::trunk,
                           .decks = 2,
                           .highest_rank = Rank::ten};
  Settings integer = for_maths;
  integer.red_cards = RedCards::minus;
  add("integer", msgid("Integer War"), msgid("Add two cards. Red ones count as minus."), integer);
  Settings fraction = for_maths;
  fraction.score = Scoring::fraction;
  add("fraction", msgid("Fraction War"),
      msgid("Put the smaller card over the bigger. The larger fraction wins."), fraction);
  Settings place_value = for_maths;
  place_value.score = Scoring::place_value;
  place_value.highest_rank = Rank::nine;
  add("place-value", msgid("Place Value War"), msgid("Make the biggest number that two cards can."),
      place_value);
  add("strategy", msgid("Strategy War"), msgid("Hold five cards and choose which to play. A game of skill."),
      {.war_down = 0, .won_cards = WonCards::trunk, .hand = 5});
  add("one-down", msgid("One-Down War"), msgid("One card down in a war, and play to the end."),
      {.war_down = 1});
  // Translators: the game of Ukraine and its neighbours, for 36 cards.
  add("pyanitsa", msgid("Pyanitsa"), msgid("With 36 cards, and the six beats the ace."),
      {.war_down = 0, .lowest_rank = Rank::six, .lowest_beats_ace = LowestBeatsAce::yes});
  // Translators: the German game Tod und Leben, for 32 cards.
  add("life-and-death", msgid("Life and Death"), msgid("Once through 32 cards. The most cards win."),
      {.war_down = 0, .won_cards = WonCards::trunk, .lowest_rank = Rank::seven});
  return registry;
}

}  // namespace war
