// Games and simulations as text for people. Each function mirrors one of json_report.hpp.
#pragma once

#include "terminal/lineup.hpp"
#include "war/odds/simulation.hpp"
#include "war/saves/save.hpp"

namespace war::text {

[[nodiscard]] std::string start_line(const Lineup& lineup);
/// The round that has just been finished.
[[nodiscard]] std::string round_line(const Snapshot& table, std::span<const Player> players);
/// What the seat whose turn it is needs to choose a card.
[[nodiscard]] std::string turn_lines(const View& view, std::span<const Player> players);
[[nodiscard]] std::string result_line(const Snapshot& table, std::span<const Player> players);
/// As a hands file.
[[nodiscard]] std::string deal(const Position& opening);
[[nodiscard]] std::string info(const Game& game, std::span<const Player> players);
[[nodiscard]] std::string variants(const Registry& registry);

/// `names` has an entry for each seat.
[[nodiscard]] std::string simulation(const SimulationPlan& plan, std::span<const std::optional<Name>> names,
                                     const Tally& tally);

}  // namespace war::text
