#include "app/narration.hpp"

#include <fmt/format.h>

#include <cmath>

#include "war/rules/sentences.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

std::string names_of(SeatSet seats, const MatchView& match) {
  std::string names;
  int left = seats.size();
  for (const Seat seat : seats) {
    names += match.player(seat).name().shown();
    if (--left > 0) names += left == 1 ? " and " : ", ";
  }
  return names;
}

Announcement announce_end(const Snapshot& table, const MatchView& match) {
  const Result& result = table.result();
  if (result.loop) {
    return {"This game never ends",
            fmt::format("From round {} it repeats every {}.", with_commas(result.loop->start),
                        counted(result.loop->length, "round"))};
  }
  const std::string length =
      fmt::format("{} and {}", counted(result.rounds, "round"), counted(result.wars, "war"));
  if (!result.winner)
    return {
        "It is a draw",
        (table.phase() == Phase::nobody ? "Too few cards to go on, after " : "Equal cards after ") + length};
  const int to_win = table.settings().wars_to_win;
  const bool by_wars = to_win > 0 && table.seat(*result.winner).wars_won >= to_win;
  const std::string headline = does(match.player(*result.winner), "win") + "!";
  if (by_wars)
    return {headline,
            fmt::format("First to win {}, in {}", counted(to_win, "war"), counted(result.rounds, "round"))};
  // Without this, a high card that was never allowed to fight looks like a mistake.
  const bool walkover = table.taker() == result.winner && !table.seat(*result.winner).score;
  if (walkover)
    return {headline, fmt::format("Nobody else had enough cards for the {}. {}",
                                  table.ties() > 0 ? "war" : "battle", length)};
  return {headline, fmt::format("{} after {}", counted(result.cards[*result.winner], "card"), length)};
}

Announcement announce_war(const Snapshot& table, const MatchView& match) {
  constexpr std::array depths{"WAR!", "DOUBLE WAR!", "TRIPLE WAR!"};
  const int up = table.settings().face_up;
  std::string detail = table.stake() == 0 ? fmt::format("Turn up {} more", up)
                                          : fmt::format("Lay {} face down and {} face up", table.stake(), up);
  if (table.table().size() > 2) {
    SeatSet fighters;
    for (const Seat seat : table.table()) {
      if (table.seat(seat).fighting) fighters.insert(seat);
    }
    detail = names_of(fighters, match) + " tied. " + detail;
  }
  return {table.ties() <= std::ssize(depths) ? depths.at(table.ties() - 1)
                                             : fmt::format("WAR × {}!", table.ties()),
          detail};
}

Announcement announce_taker(const Snapshot& table, const MatchView& match) {
  const Player& taker = match.player(table.taker().value());
  const std::string cards = counted(table.taken(), "card");
  const std::string why = table.seat(*table.taker()).score ? "" : "Nobody else had enough cards";
  if (table.ties() == 0) return {does(taker, "take") + " " + cards, why};
  return {fmt::format("{} the war, and {}!", does(taker, "win"), cards), why};
}

Announcement announce_turn(const Snapshot& table, const MatchView& match) {
  const SeatSet ahead = match.view().ahead();
  const Turn turn = match.to_play().value();
  if (ahead.empty() || turn.face_down) return {call_to_play(match), ""};
  std::vector<std::string> cards;
  for (const Card card : table.seat(ahead.first()).showing) cards.push_back(with_suit(card));
  return {fmt::format("To beat: {}", fmt::join(cards, " ")),
          table.settings().wins == Wins::low ? "Lower wins" : ""};
}

std::string name_of(Card card) {
  constexpr std::array courts{"jack", "queen", "king", "ace"};
  constexpr std::array suits{"clubs", "diamonds", "hearts", "spades"};
  if (card == joker) return "joker";
  const int above_ten = static_cast<int>(card.rank()) - static_cast<int>(Rank::jack);
  return fmt::format("{} of {}", above_ten >= 0 ? courts.at(above_ten) : to_string(card.rank()),
                     suits.at(static_cast<std::size_t>(card.suit())));
}

std::string as_sentence(const std::string& words) {
  return words.empty() ? "" : words + (words.ends_with('!') || words.ends_with('?') ? " " : ". ");
}

}  // namespace

std::string window_title(const MatchView& match) {
  const Start& start = match.start();
  return fmt::format("War — {} — {} — round {}", match.rules().title(),
                     start.given_hands() ? "given hands" : "deal " + to_string(start.deal()),
                     match.moment().rounds);
}

std::string does(const Player& player, std::string_view verb) {
  return fmt::format("{} {}{}", player.name().shown(), verb, player.name().text() == "You" ? "" : "s");
}

std::string with_suit(Card card) {
  constexpr std::array suits{"♣", "♦", "♥", "♠"};
  if (card == joker) return "Joker";
  return fmt::format("{}{}", to_string(card.rank()), suits.at(static_cast<std::size_t>(card.suit())));
}

std::string call_to_play(const MatchView& match) {
  const std::optional<Turn> turn = match.to_play();
  if (!turn) return "";
  if (match.asking()) return "Answer first";
  const Player& player = match.player(turn->seat);
  const std::string name = player.name().shown();
  if (player.is_computer() || (match.hand() && match.hand()->covered))
    return name == "You" ? "Your turn" : name + "'s turn";
  const std::string who = match.people().size() > 1 && name != "You" ? name + ", your" : "Your";
  if (turn->face_down) return who + " card, face down";
  return who + (match.view().ahead().empty() ? " lead" : " turn");
}

Announcement announce(const Snapshot& table, const MatchView& match, bool by_touch) {
  if (table.result().outcome != Outcome::unfinished) return announce_end(table, match);
  switch (table.phase()) {
    case Phase::dealt:
      if (match.people().empty()) return {match.rules().title(), ""};
      if (match.has_hands()) return {match.rules().title(), "Whoever goes second sees the card to beat"};
      if (by_touch)
        return {match.rules().title(),
                match.people().size() > 1 ? "Each tap your own pile" : "Tap your pile"};
      return {match.rules().title(), match.people().size() > 1 ? "Each press your own key, or click your pile"
                                                               : "Click your pile, or press Space"};
    case Phase::turning:
      if (match.to_play() && !match.asking()) return announce_turn(table, match);
      if (match.awaited().empty())
        return {table.settings().face_up > 1 ? "Work it out!" : "Which card wins?", ""};
      return {"Waiting for " + names_of(match.awaited(), match), ""};
    case Phase::war: return announce_war(table, match);
    case Phase::won: return announce_taker(table, match);
    case Phase::nobody: return {"Nobody wins this round", "The cards stay in the pot for the next winner"};
    case Phase::redealt: return {"Too few cards for a war", "All the cards are dealt again"};
  }
  return {};
}

std::string spoken(const Snapshot& table, const MatchView& match) {
  std::string words = table.round() > 0 ? fmt::format("Round {}. ", table.round()) : "";
  for (const Seat seat : table.table()) {
    std::vector<std::string> cards;
    for (const Card card : table.seat(seat).showing) cards.push_back(name_of(card));
    if (const std::string sum = score_text(table, seat); !sum.empty()) cards.push_back(sum);
    if (!cards.empty())
      words += as_sentence(fmt::format("{}: {}", match.player(seat).name().shown(), fmt::join(cards, ", ")));
  }
  const Announcement announcement = announce(table, match);
  words += as_sentence(announcement.headline) + as_sentence(announcement.detail);
  if (match.asking() && match.quiz()->stage() == Quiz::Stage::second_try) words += "Not quite. Try again! ";
  if (const auto& hand = match.hand(); hand && hand->playable) {
    std::vector<std::string> cards;
    for (const Card card : hand->cards)
      cards.push_back(fmt::format("{}, {}", cards.size() + 1, name_of(card)));
    words += as_sentence(fmt::format("{}: {}", call_to_play(match), fmt::join(cards, "; ")));
    if (hand->selected) words += as_sentence("Selected: " + name_of(hand->cards[*hand->selected]));
  }
  words.pop_back();
  return words;
}

std::string score_text(const Snapshot& table, Seat seat) {
  const SeatView& view = table.seat(seat);
  const Settings& settings = table.settings();
  if (view.showing.empty()) return "";
  if (view.score && *view.score != score_of(view.showing, settings)) return to_string(*view.score, settings);
  if (settings.face_up == 1 || (!view.score && table.phase() != Phase::turning)) return "";
  if (view.showing.size() == 1) return std::to_string(value_of(view.showing.front(), settings));
  std::string sum = sum_text(terms_of(view.showing, settings), settings.score);
  const std::string answer = view.score ? to_string(*view.score, settings) : "?";
  if (sum == answer) return sum;
  return sum + (settings.score == Scoring::place_value ? ": " : " = ") + answer;
}

std::string about(Seconds time) {
  const double seconds = time.count();
  if (seconds < 55) return "about " + counted(std::max(1LL, std::llround(seconds)), "second");
  if (seconds < 100 * 60) return "about " + counted(std::llround(seconds / 60), "minute");
  return "about " + counted(std::llround(seconds / 3600), "hour");
}

bool rarely_ends(const Tally& tally) { return 2 * tally.ended() < tally.totals().games; }

std::string usual_length(const Tally& tally, Speed speed) {
  const Totals& totals = tally.totals();
  if (totals.games == 0) return "Working out how long it takes…";
  if (tally.ended() == 0) return "These games hardly ever end";
  std::string text =
      fmt::format("Usually {} ({})", about(typical_time(tally, speed)), counted(tally.median(), "round"));
  const double endless = share_of(totals.games - tally.ended(), totals.games).value;
  if (endless >= 0.005) text += fmt::format(", but {:.0f}% never end", 100 * endless);
  return text;
}

}  // namespace war
