// Who is to take on a challenge, and the way back from one.
#pragma once

#include "app/game/saved_games.hpp"

namespace war {

/// The listed people of the family's own game, or else the first on the list.
[[nodiscard]] std::vector<PlayerId> people_at_home(AppContext& context, const SavedGames& saved_games);

/// The challenges that are under way, on the table or left.
class UnfinishedChallenges {
 public:
  using Test = std::function<bool(const Save&)>;

  UnfinishedChallenges(AppContext& context, SavedGames& saved_games)
      : context_(context), saved_games_(saved_games), left_(saved_games.left_challenges()) {}

  [[nodiscard]] bool has(const Test& is_wanted) const;
  /// Returns false if there is no such game.
  bool carry_on(const Test& is_wanted) const;

 private:
  [[nodiscard]] bool is_on_table(const Test& is_wanted) const;

  AppContext& context_;
  SavedGames& saved_games_;
  std::vector<LeftSave> left_;
};

class ChallengerPicker {
 public:
  /// It starts as the person of the challenge on the table, or else the first at home.
  ChallengerPicker(AppContext& context, SavedGames& saved_games);

  [[nodiscard]] PlayerId id() const { return id_; }
  [[nodiscard]] const std::vector<PlayerId>& people() const { return people_; }

  /// A button for each of the people, and one for anybody else.
  void describe(FormBuilder& form);
  /// `buttons`, then any way home, then Close.
  void footer(FormBuilder& form, std::vector<Button> buttons) const;

 private:
  void choose(PlayerId id);

  AppContext& context_;
  SavedGames& saved_games_;
  std::vector<PlayerId> people_;
  PlayerId id_;
};

}  // namespace war
