// The answer that is being typed. It belongs to the screen, and becomes a move only when it is entered.
#pragma once

#include "match/match.hpp"
#include "view/commands.hpp"

namespace war {

class AnswerPad {
 public:
  [[nodiscard]] static bool takes(Shortcut shortcut, const Question& question);

  [[nodiscard]] const std::string& typed() const { return typed_; }

  /// A choice is answered as soon as it is plain which one is meant.
  [[nodiscard]] std::optional<Move> type(Key key, const Quiz& quiz);

 private:
  void edit(Key key, bool may_be_negative);
  [[nodiscard]] std::optional<Reply> choose(Key key, const Quiz& quiz);

  std::string typed_;
};

}  // namespace war
