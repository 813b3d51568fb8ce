#include "war/storage/hands_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "war/cards/seat.hpp"
#include "war/storage/hand_rows.hpp"
#include "war/storage/text_file.hpp"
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

class HandsReader {
 public:
  void read(const HandRow& row) {
    const std::optional<Name> name = row.name ? std::optional{Name{*row.name}} : std::nullopt;
    const auto words = card_words(row.cells);
    if (words.empty() && !name) return;
    if (words.empty())
      throw Error(in_quotes(name->text()) + " has no cards; they go on the same line as the name");
    if (given_.hands.size() == most_seats)
      throw Error(fmt::format("a game has {} hands at most, one to a line", most_seats));
    Pile& hand = given_.hands.emplace_back();
    given_.names.push_back(name);
    for (const auto& word : words) {
      if (++cards_ > most_cards)
        throw Error(fmt::format("the hands are over the limit of {} cards in all", most_cards),
                    Fault::too_large);
      hand.add(card_from(word, hand.empty() && !name));
    }
  }

  [[nodiscard]] const GivenHands& given() const { return given_; }

 private:
  Card card_from(std::u32string_view word, bool starts_line) {
    if (const auto card = typed_card(word))
      return {card->rank, card->suit ? *card->suit : static_cast<Suit>(bare_[card->rank]++ % suit_count)};
    throw Error(in_quotes(to_utf8(word)) +
                " is not a card; write a rank (2 to 14, J, Q, K, A) then a suit (C, D, H, S), as in 10H, or "
                "JK for a joker" +
                (starts_line ? ". If it is a name, put a colon after it; if a title, a # before it" : ""));
  }

  GivenHands given_;
  int cards_ = 0;
  std::map<Rank, int> bare_;  // how many of each rank came without a suit
};

}  // namespace

Card find_in_hand(std::string_view text, std::span<const Card> hand) {
  const std::vector<std::u32string> words = card_words(std::array{std::string{text}});
  const auto typed = words.size() == 1 ? typed_card(words.front()) : std::nullopt;
  if (!typed) throw Error(in_quotes(trimmed(text)) + " is not a card; write a rank then a suit, as in 10H");
  for (const Card card : hand) {
    if (card.rank() == typed->rank && card.suit() == typed->suit.value_or(card.suit())) return card;
  }
  throw Error(in_quotes(trimmed(text)) + " is not in the hand");
}

GivenHands parse_hands(std::string_view bytes) {
  std::vector<HandRow> rows = hand_rows(lines_of(bytes));
  rows.erase(rows.begin(), std::ranges::find_if_not(rows, is_heading));
  take_names_from_first_column(rows);
  HandsReader reader;
  for (const HandRow& row : rows) at_place(fmt::format("line {}", row.line), [&] { reader.read(row); });
  if (const auto count = std::ssize(reader.given().hands); count < fewest_seats) {
    throw Error(fmt::format("the file has {}, and a game needs {} to {}, one to a line",
                            counted(count, "hand"), fewest_seats, most_seats));
  }
  return reader.given();
}

GivenHands read_hands(const std::filesystem::path& path, os::Pipes pipes) {
  return read_text_file(path, pipes, parse_hands);
}

}  // namespace war
