// The games that were left before their end, found in a job: one that was rewound must be played forward to
// see whether it had ended. Those with nothing left to lose are cleared away.
#pragma once

#include "app/core/background_job.hpp"
#include "app/game/autosave.hpp"

namespace war {

struct LeftGame {
  std::filesystem::path path;
  Phrase players;  // "Ann v Ben"
  Phrase game;     // "Classic War, deal 42, round 7"
  std::optional<std::filesystem::file_time_type> written;
};

class UnfinishedGames {
 public:
  /// `home_game` is the id of a game that is to be kept even if it is bare.
  UnfinishedGames(const Autosave& autosave, const Save& on_table, const std::string& home_game, Jobs& jobs);

  [[nodiscard]] bool searching() const { return job_.running(); }
  /// So far, the latest first.
  [[nodiscard]] std::vector<LeftGame> found() const { return *job_.answer(); }

 private:
  BackgroundJob<std::vector<LeftGame>> job_;
};

}  // namespace war
