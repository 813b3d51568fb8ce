#include "war/saves/hands_file.hpp"

#include <algorithm>
#include <map>

#include "war/cards/seat.hpp"
#include "war/saves/hand_rows.hpp"
#include "war/saves/text_file.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

std::vector<std::u32string> card_words(std::span<const std::string> cells) {
  std::vector<std::u32string> words(1);
  for (const std::string& cell : cells) {
    for (const char32_t point : code_points(cell + ' ')) {
      // Phones put a variation selector after a suit symbol.
      if (point == 0xFE0E || point == 0xFE0F) continue;
      if (!is_space(point) && std::u32string_view{U",;[]\"'"}.find(point) == std::u32string_view::npos) {
        words.back() += point;
      } else if (!words.back().empty()) {
        words.emplace_back();
      }
    }
  }
  words.pop_back();
  return words;
}

std::optional<Suit> suit_from(char32_t sign) {
  const auto found = std::u32string_view{U"CDHScdhs♣♦♥♠♧♢♡♤"}.find(sign);
  if (found == std::u32string_view::npos) return std::nullopt;
  return static_cast<Suit>(found % suit_count);
}

std::optional<Rank> rank_from(std::u32string_view word) {
  const std::string typed = keyword(to_utf8(word));
  if (typed == "t") return Rank::ten;
  if (typed == "joker" || typed == "jk") return Rank::joker;
  for (int number = static_cast<int>(Rank::two); number <= static_cast<int>(Rank::ace); ++number) {
    const auto rank = static_cast<Rank>(number);
    if (typed == keyword(to_string(rank)) || typed == std::to_string(number)) return rank;
  }
  return std::nullopt;
}

struct TypedCard {
  Rank rank = Rank::two;
  std::optional<Suit> suit;
};

std::optional<TypedCard> typed_card(std::u32string_view word) {
  if (const auto rank = rank_from(word)) return TypedCard{*rank, {}};
  const auto suit = suit_from(word.back());
  const auto rank = rank_from(word.substr(0, word.size() - 1));
  return suit && rank && rank != Rank::joker ? std::optional{TypedCard{*rank, suit}} : std::nullopt;
}

bool is_card(const std::u32string& word) { return typed_card(word).has_value(); }

/// As in "Name,Card 1,Card 2". It must say what it is, or a hand in some other notation would be passed over.
bool is_heading(const HandRow& row) {
  return !row.name && std::ranges::all_of(row.cells, [](const std::string& cell) {
    constexpr std::array words{"name", "player", "seat", "hand", "card", "sep="};
    return std::ranges::any_of(words, [&](const char* word) { return keyword(cell).starts_with(word); });
  });
}

/// Only if every hand has one: a single cell that is no card is more likely a slip.
void take_names_from_first_column(std::vector<HandRow>& rows) {
  const auto starts_with_name = [](const HandRow& row) {
    return !row.name && !std::ranges::all_of(card_words(std::span{row.cells}.first(1)), is_card);
  };
  if (!std::ranges::all_of(rows, starts_with_name)) return;
  for (HandRow& row : rows) {
    if (row.cells.size() == 1) continue;  // a title, which the error will point to
    row.name = row.cells.front();
    row.cells.erase(row.cells.begin());
  }
}

/// From 0, for a heading such as "Player 2" or "Hand B".
std::optional<std::size_t> seat_in(std::string_view cell) {
  constexpr std::array<std::string_view, 12> numbers{"1", "a", "one",   "2", "b", "two",
                                                     "3", "c", "three", "4", "d", "four"};
  std::string words = keyword(cell);
  std::erase_if(words, [](char sign) { return sign == ' ' || sign == '_'; });
  for (const std::string word : {"player", "seat", "hand"}) {
    for (std::size_t place = 0; place < numbers.size(); ++place) {
      if (words == word + std::string{numbers.at(place)}) return place / 3;
    }
  }
  return std::nullopt;
}

bool numbers_a_seat(std::string_view cell) { return seat_in(cell).has_value(); }

/// A card in some other notation, such as "SK" or "S10", is no name.
bool names_a_seat(const std::string& cell) {
  const std::vector<std::u32string> words = card_words(std::array{cell});
  return !words.empty() && cell.find(':') == std::string::npos &&
         std::ranges::none_of(
             words, [](const auto& word) { return is_card(word) || is_card(word.substr(1) + word.front()); });
}

bool has_cards(const HandRow& hand) { return std::ranges::any_of(card_words(hand.cells), is_card); }

/// Each column of a table, with its first row's cell for a name. Empty ones, and one that counts the rows,
/// are left out.
std::vector<HandRow> columns_in(std::span<const Line> lines) {
  std::vector<HandRow> columns;
  for (const Line& line : lines) {
    const std::vector<std::string> cells = cells_of(line.text.substr(0, find_unquoted(line.text, "#")));
    if (card_words(cells).empty() || keyword(cells.front()).starts_with("sep=")) continue;
    const bool is_first = columns.empty();
    columns.resize(std::max(columns.size(), cells.size()), {line.number, "", {}});
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (is_first) columns[column].name = cells[column];
      if (!is_first && !cells[column].empty()) columns[column].cells.push_back(cells[column]);
    }
  }
  std::erase_if(columns, [](const HandRow& column) {
    return column.cells.empty() ? column.name->empty()
                                : column.cells.front() == "1" || column.cells.front() == "0";
  });
  return columns;
}

/// The hands of a table that has a player at the head of each column. None, if it is no such table.
std::vector<HandRow> hands_in_columns(std::span<const Line> lines) {
  std::vector<HandRow> hands = columns_in(lines);
  const auto seat_of = [](const HandRow& hand) { return seat_in(*hand.name); };
  const bool numbered =
      std::ranges::count_if(hands, [&](const HandRow& hand) { return seat_of(hand).has_value(); }) > 1;
  // Notes may stand after the hands.
  while (numbered && !seat_of(hands.back()) && !has_cards(hands.back())) hands.pop_back();
  const auto is_hand = [&](const HandRow& hand) {
    return has_cards(hand) && (numbered ? seat_of(hand).has_value()
                                        : names_a_seat(*hand.name) && !is_heading({0, {}, {*hand.name}}));
  };
  if (hands.size() < fewest_seats || !std::ranges::all_of(hands, is_hand)) return {};
  if (!numbered) return hands;
  std::ranges::stable_sort(hands, {}, seat_of);
  for (HandRow& hand : hands) hand.name.reset();
  return hands;
}

std::vector<HandRow> hands_in_rows(std::span<const Line> lines) {
  std::vector<HandRow> rows = hand_rows(lines);
  const auto first = std::ranges::find_if_not(rows, is_heading);
  for (const HandRow& heading : std::span{rows.begin(), first}) {
    if (std::ranges::count_if(heading.cells, numbers_a_seat) == std::ssize(heading.cells) &&
        heading.cells.size() > 1)
      throw Error(
          tr("line {line}: each player has a column, and one of those columns has no cards", heading.line));
  }
  rows.erase(rows.begin(), first);
  take_names_from_first_column(rows);
  return rows;
}

class HandsReader {
 public:
  void read(const HandRow& row) {
    const std::optional<Name> name = row.name ? std::optional{Name{*row.name}} : std::nullopt;
    const auto words = card_words(row.cells);
    if (words.empty() && !name) return;
    if (words.empty())
      throw Error(tr("{name} has no cards; they go on the same line as the name", in_quotes(name->text())));
    if (given_.hands.size() == most_seats)
      throw Error(
          tr("a game has {most} hands at most, one to a line, or one to a column under a heading such as "
             "Player 1",
             most_seats));
    Pile& hand = given_.hands.emplace_back();
    given_.names.push_back(name);
    for (const auto& word : words) {
      if (++cards_ > most_cards)
        throw Error(tr("the hands are over the limit of {limit} cards in all", most_cards), Fault::too_large);
      hand.add(card_from(word, hand.empty() && !name));
    }
  }

  [[nodiscard]] const GivenHands& given() const { return given_; }

 private:
  Card card_from(std::u32string_view word, bool starts_line) {
    if (const auto card = typed_card(word))
      return {card->rank,
              card->suit ? *card->suit : static_cast<Suit>(count_without_suit_[card->rank]++ % suit_count)};
    const std::string text = in_quotes(to_utf8(word));
    // Translators: a file of hands has these English letters in every language.
    throw Error(
        starts_line
            ? tr("{text} is not a card; write a rank (2 to 14, J, Q, K, A) then a suit (C, D, H, S), as in "
                 "10H, or JK for a joker. If it is a name, put a colon after it; if a title, a # before it",
                 text)
            : tr("{text} is not a card; write a rank (2 to 14, J, Q, K, A) then a suit (C, D, H, S), as in "
                 "10H, or JK for a joker",
                 text));
  }

  GivenHands given_;
  int cards_ = 0;
  std::map<Rank, int> count_without_suit_;
};

}  // namespace

Card find_in_hand(std::string_view text, std::span<const Card> hand) {
  const std::vector<std::u32string> words = card_words(std::array{std::string{text}});
  const auto typed = words.size() == 1 ? typed_card(words.front()) : std::nullopt;
  if (!typed)
    throw Error(tr("{text} is not a card; write a rank then a suit, as in 10H", in_quotes(trimmed(text))));
  for (const Card card : hand) {
    if (card.rank() == typed->rank && card.suit() == typed->suit.value_or(card.suit())) return card;
  }
  throw Error(tr("{card} is not in the hand", in_quotes(trimmed(text))));
}

GivenHands parse_hands(std::string_view bytes) {
  const std::vector<Line> lines = lines_of(bytes);
  const std::vector<HandRow> columns = hands_in_columns(lines);
  HandsReader reader;
  for (const HandRow& row : columns.empty() ? hands_in_rows(lines) : columns) {
    at_place(
        columns.empty() ? tr("line {line}", row.line) : tr("hand {number}", reader.given().hands.size() + 1),
        [&] { reader.read(row); });
  }
  if (const auto count = std::ssize(reader.given().hands); count < fewest_seats) {
    throw Error(tr_n("the file has {count} hand, and a game needs {fewest} to {most}, one to a line",
                     "the file has {count} hands, and a game needs {fewest} to {most}, one to a line", count,
                     fewest_seats, most_seats));
  }
  return reader.given();
}

GivenHands read_hands(const std::filesystem::path& path, os::Pipes pipes) {
  return read_text_file(path, pipes, parse_hands);
}

}  // namespace war
