#include "terminal/text_report.hpp"

#include <fmt/format.h>

#include <sstream>

#include "war/rules/sentences.hpp"
#include "war/rules/setting_table.hpp"
#include "war/text/words.hpp"

namespace war::text {
namespace {

std::string name_at(std::span<const Player> players, Seat seat) {
  return players[index_of(seat)].name().shown();
}

std::string card_counts(const Snapshot& table) {
  std::vector<int> counts;
  for (const Seat seat : table.table()) counts.push_back(table.result().cards[seat]);
  return fmt::format("{}", fmt::join(counts, "-"));
}

std::string verdict(const Snapshot& table, std::span<const Player> players) {
  if (const auto taker = table.taker())
    return fmt::format("{} takes {}", name_at(players, *taker), table.taken());
  return table.phase() == Phase::redealt ? "too few cards, dealt again"
                                         : fmt::format("no winner, {} left on the table", table.pot());
}

}  // namespace

std::string start_line(const Lineup& lineup) {
  std::ostringstream line;
  line << lineup.rules << (lineup.has_given_hands ? ", given hands" : "")
       << (lineup.deal ? ", deal " + to_string(*lineup.deal) : ", a secret deal");
  const char* gap = ": ";
  for (const Player& player : lineup.players) {
    line << std::exchange(gap, " v ") << player;
    if (player.is_computer() && has_hands(lineup.rules.settings()))
      line << " (" << to_string(player.level()) << ')';
  }
  line << '\n';
  return line.str();
}

std::string round_line(const Snapshot& table, std::span<const Player> players) {
  std::vector<std::string> hands;
  for (const Seat seat : table.table()) {
    const SeatView& view = table.seat(seat);
    if (view.laid.empty()) continue;
    std::string hand = name_at(players, seat);
    for (const LaidCard& card : view.laid) hand += " " + (card.staked ? "XX" : to_string(*card.face));
    if (view.score && table.settings().face_up > 1) hand += " =" + to_string(*view.score, table.settings());
    hands.push_back(hand);
  }
  return fmt::format("Round {}: {} -> {}{} ({})\n", table.round(), fmt::join(hands, " | "),
                     table.ties() > 0 ? "WAR! " : "", verdict(table, players), card_counts(table));
}

std::string turn_lines(const View& view, std::span<const Player> players) {
  const Snapshot table = view.table();
  const Turn turn = view.turn().value();
  std::vector<std::string> laid;
  for (const Seat seat : table.table()) {
    std::string cards;
    for (const auto& card : view.laid_by(seat)) cards += " " + (card ? to_string(*card) : "XX");
    if (!cards.empty()) laid.push_back(name_at(players, seat) + cards);
  }
  std::vector<Card> hand(view.hand().begin(), view.hand().end());
  std::sort(hand.begin(), hand.end());
  std::ostringstream lines;
  if (!laid.empty()) lines << fmt::format("  On the table: {}\n", fmt::join(laid, " | "));
  lines << "  " << name_at(players, turn.seat) << ", "
        << (turn.face_down ? "lay face down"
            : laid.empty() ? "lead"
                           : "play")
        << " one of: " << Pile{hand} << '\n';
  return lines.str();
}

std::string result_line(const Snapshot& table, std::span<const Player> players) {
  const Result& result = table.result();
  const std::string length = fmt::format("{} and {} ({})", counted(result.rounds, "round"),
                                         counted(result.wars, "war"), card_counts(table));
  if (result.winner) return fmt::format("{} wins after {}.\n", name_at(players, *result.winner), length);
  if (result.loop) {
    return fmt::format("Endless: the position after round {} comes back every {}. Stopped after {}.\n",
                       result.loop->start, counted(result.loop->length, "round"), length);
  }
  return fmt::format("{} after {}{}.\n", result.outcome == Outcome::draw ? "A draw" : "Unfinished", length,
                     table.phase() == Phase::war ? ", in the middle of a war" : "");
}

std::string deal(const Position& opening) {
  std::ostringstream lines;
  for (const Seat seat : opening.table) lines << opening.seats[seat].pile << '\n';
  return lines.str();
}

std::string info(const Game& game, std::span<const Player> players) {
  std::string lines = start_line(lineup_of(game, players));
  for (const Seat seat : game.position().table) {
    const SeatPosition& own = game.position().seats[seat];
    lines += fmt::format("Seat {}, {}: {}, {} won\n", number_of(seat), name_at(players, seat),
                         counted(owned(own), "card"), counted(own.wars_won, "war"));
  }
  return lines + result_line(game.snapshot(), players);
}

std::string variants(const Registry& registry) {
  std::string lines;
  for (const auto& variant : registry.variants()) {
    lines += fmt::format("{:<15} {:<19} {}\n", variant->id().text(), variant->title(), variant->summary());
    const std::string changes = changes_from({}, variant->settings());
    if (!changes.empty()) lines += fmt::format("{:36}{}\n", "", changes);
  }
  return lines;
}

}  // namespace war::text
