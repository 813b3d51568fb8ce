// The answer that is being typed. It belongs to the screen, and becomes a move only when it is entered.
#pragma once

#include "match/match.hpp"
#include "shown/commands.hpp"

namespace war {

class AnswerPad {
 public:
  [[nodiscard]] static bool takes(Shortcut shortcut) {
    const Key key = shortcut.key;
    return !shortcut.ctrl && !shortcut.alt &&
           (is_digit(key) || key == key_of('-') || key == Key::backspace || key == Key::enter ||
            key == Key::space);
  }

  [[nodiscard]] const std::string& typed() const { return typed_; }

  /// For a choice, a digit answers at once.
  [[nodiscard]] std::optional<Move> type(Key key, const Quiz& quiz) {
    constexpr std::size_t longest_answer = 6;  // three jokers side by side
    const bool enters = key == Key::enter || key == Key::space;
    if (quiz.stage() == Quiz::Stage::explained) return enters ? std::optional<Move>{GoOn{}} : std::nullopt;
    if (is_choice(quiz.question().skill)) {
      const Reply reply{static_cast<int>(key) - '0'};
      return is_digit(key) && quiz.takes(reply) ? std::optional<Move>{reply} : std::nullopt;
    }
    if (enters && !typed_.empty() && typed_ != "-") return Reply{std::stoi(std::exchange(typed_, ""))};
    if (is_digit(key) && typed_.size() < longest_answer) typed_ += static_cast<char>(key);
    if (key == Key::backspace && !typed_.empty()) typed_.pop_back();
    // Before the digits or after them.
    if (key == key_of('-') && quiz.question().may_be_negative)
      typed_ = typed_.starts_with('-') ? typed_.substr(1) : "-" + typed_;
    return std::nullopt;
  }

 private:
  std::string typed_;
};

}  // namespace war
