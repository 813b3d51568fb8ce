// Everything that --json prints, each as one line. Scripts rely on these keys: add, but never rename.
#pragma once

#include "app/classroom/class_import.hpp"
#include "terminal/lineup.hpp"
#include "war/odds/simulation.hpp"
#include "war/saves/save.hpp"

namespace war::json {

[[nodiscard]] std::string start_line(const Lineup& lineup, const Snapshot& table);
/// The round that has just been finished.
[[nodiscard]] std::string round_line(const Snapshot& table);
[[nodiscard]] std::string turn_line(const View& view);
[[nodiscard]] std::string result_line(const Snapshot& table);
/// At a table on a server, where it has the deal, or null for a secret one. There is no `table` until the
/// seats are full.
[[nodiscard]] std::string result_line(const std::optional<Snapshot>& table, std::optional<DealNumber> deal);
[[nodiscard]] std::string room_line(const std::string& code, const std::string& link);
[[nodiscard]] std::string answer_line(const Name& pupil, const Fact& fact, const std::string& typed,
                                      bool right);
[[nodiscard]] std::string deal(DealNumber deal, const Position& opening);
[[nodiscard]] std::string info(const Game& game, std::span<const Player> players);
[[nodiscard]] std::string player_list(const Household& household);
[[nodiscard]] std::string imported_pupils(std::span<const ImportedPupil> pupils);
[[nodiscard]] std::string variants(const Registry& registry);
[[nodiscard]] std::string simulation(const SimulationPlan& plan, const Tally& tally);

}  // namespace war::json
