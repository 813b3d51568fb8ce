#include "war/storage/hands_file.hpp"

#include <fmt/core.h>

#include <map>
#include <sstream>

#include "war/cards/seat.hpp"
#include "war/storage/text_file.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

std::vector<std::u32string> card_words(std::string_view text) {
  std::vector<std::u32string> words(1);
  for (const char32_t point : code_points(text)) {
    // Phones put a variation selector after a suit symbol.
    if (point == 0xFE0E || point == 0xFE0F) continue;
    if (!is_space(point) && point != ',' && point != ';') {
      words.back() += point;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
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
  if (typed == "joker") return Rank::joker;
  for (int number = static_cast<int>(Rank::two); number <= static_cast<int>(Rank::joker); ++number) {
    if (typed == keyword(to_string(static_cast<Rank>(number)))) return static_cast<Rank>(number);
  }
  return std::nullopt;
}

class HandsReader {
 public:
  void read_line(std::string line) {
    line = line.substr(0, line.find('#'));
    std::optional<Name> name;
    if (const auto colon = line.rfind(':'); colon != std::string::npos) {
      name = Name{line.substr(0, colon)};
      line.erase(0, colon + 1);
    }
    const auto words = card_words(line);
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
      hand.add(card_from(word));
    }
  }

  [[nodiscard]] const GivenHands& given() const { return given_; }

 private:
  Card card_from(std::u32string_view word) {
    if (const auto rank = rank_from(word)) return {*rank, static_cast<Suit>(bare_[*rank]++ % suit_count)};
    const auto suit = suit_from(word.back());
    const auto rank = rank_from(word.substr(0, word.size() - 1));
    if (suit && rank && rank != Rank::joker) return {*rank, *suit};
    throw Error(in_quotes(to_utf8(word)) +
                " is not a card; write a rank (2 to 10, J, Q, K, A) then a suit (C, D, H, S), as in 10H, or "
                "JK for a joker");
  }

  GivenHands given_;
  int cards_ = 0;
  std::map<Rank, int> bare_;  // how many of each rank came without a suit
};

}  // namespace

GivenHands parse_hands(std::string_view bytes) {
  HandsReader reader;
  std::istringstream lines{decode_text(bytes)};
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    at_place(fmt::format("line {}", ++number), [&] { reader.read_line(line); });
  }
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
