// New game's choice of a game: a tile for each of the best known, and one for each group of the rest.
#pragma once

#include "app/game/pace.hpp"
#include "app/house_rules/rules_groups.hpp"
#include "app/odds/estimates.hpp"

namespace war {

class GameTiles {
 public:
  /// How a game would be played, with all that has been chosen.
  struct Terms {
    Rules rules;
    Pace pace;
  };
  using TermsFor = std::function<Terms(const Rules&)>;

  GameTiles(AppContext& context, const Rules& current, TermsFor terms_for);

  [[nodiscard]] const Rules& chosen() const { return rules_.chosen(); }
  /// It is empty until it has been worked out.
  [[nodiscard]] Tally tally_of_chosen() const { return lengths_.tally(rules_.index()); }
  /// The tile that is ticked.
  [[nodiscard]] ControlId id_of_chosen() const;

  void describe(FormBuilder& form, int seats);

 private:
  [[nodiscard]] std::vector<int> games_in(RulesKind kind) const;
  [[nodiscard]] Phrase time_of(int index) const;
  [[nodiscard]] Control game_tile(FormBuilder& form, int index);
  [[nodiscard]] Control group_tile(FormBuilder& form, RulesKind kind);
  void open_group(RulesKind kind);

  AppContext& context_;
  RulesChoice rules_;
  TermsFor terms_for_;
  LengthEstimate lengths_;
};

}  // namespace war
