// What war-cli does for each request.
#pragma once

#include "options/command_line.hpp"
#include "terminal/output.hpp"

namespace war {

/// As choose_game, and it says on stderr which of the settings that were asked for have no effect.
[[nodiscard]] ChosenGame choose_and_check_game(const GameOptions& options, const Registry& registry,
                                               std::optional<DealNumber> usual_deal = {});

inline void run(const Information& information, const Registry& /*registry*/, Output& output) {
  output.write(information.text);
}
void run(const PlayRequest& request, const Registry& registry, Output& output);
void run(const DealRequest& request, const Registry& registry, Output& output);
void run(const SimulateRequest& request, const Registry& registry, Output& output);
void run(const InfoRequest& request, const Registry& registry, Output& output);
void run(const VariantsRequest& request, const Registry& registry, Output& output);
void run(const PlayersRequest& request, const Registry& registry, Output& output);
void run(const HostRequest& request, const Registry& registry, Output& output);
void run(const JoinRequest& request, const Registry& registry, Output& output);
void run(const ClassRequest& request, const Registry& registry, Output& output);

}  // namespace war
