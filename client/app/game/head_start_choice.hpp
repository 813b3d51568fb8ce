// The part of New game that gives one person a head start of aces, and works out what chance that gives them.
#pragma once

#include "app/core/background_job.hpp"
#include "app/core/form_builder.hpp"
#include "match/match.hpp"
#include "war/odds/head_start.hpp"

namespace war {

class HeadStartChoice {
 public:
  /// The game as it is set up so far.
  struct Table {
    Rules rules;
    std::vector<SeatedPlayer> players;
    Tally tally;                    // of some games under these rules
    std::optional<int> last_round;  // about where any time limit will fall
  };

  /// It begins with any head start that `last` has.
  HeadStartChoice(Jobs& jobs, const Match& last);

  /// Empty if none is chosen, or if it is not offered at this table.
  [[nodiscard]] std::optional<HeadStart> chosen_at(const Table& table) const;
  [[nodiscard]] bool is_offered(const Table& table, int aces) const;
  void forget() { aces_ = 0; }

  /// Adds nothing where a head start is not offered. `chosen` is called when somebody asks for one.
  void describe(FormBuilder& form, const Table& table, const Callback& chosen);
  /// In a few words; empty for none.
  [[nodiscard]] Phrase summary(const Table& table) const;

 private:
  struct Question {
    HeadStart head_start;
    Rules rules;
    int seats = 0;
    std::optional<int> last_round;

    bool operator==(const Question&) const = default;
  };

  /// Empty until it is known.
  [[nodiscard]] std::optional<double> chance_for(const Question& question);

  PlayerId player_{};
  int aces_ = 0;
  std::optional<Rules> chosen_under_;  // Aces are known to help under these.
  std::optional<Question> asked_;
  BackgroundJob<std::optional<double>> chance_;
};

}  // namespace war
