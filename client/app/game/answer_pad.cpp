#include "app/game/answer_pad.hpp"

namespace war {
namespace {

constexpr Reply a_tie{0};

bool enters(Key key) { return key == Key::enter || key == Key::space; }

std::optional<Reply> choice_of(Key key, const Question& question) {
  if (!is_choice(question.skill)) return std::nullopt;
  if (key == key_for_choice(a_tie.number)) return a_tie;
  for (const Seat seat : question.rivals) {
    if (key == key_for_choice(number_of(seat))) return Reply{number_of(seat)};
  }
  return std::nullopt;
}

}  // namespace

bool AnswerPad::takes(Shortcut shortcut, const Question& question) {
  const Key key = shortcut.key;
  return !shortcut.ctrl && !shortcut.alt &&
         (is_digit(key) || key == key_of('-') || key == Key::backspace || enters(key) ||
          choice_of(key, question));
}

std::optional<Move> AnswerPad::type(Key key, const Quiz& quiz) {
  if (quiz.stage() == Quiz::Stage::explained) return enters(key) ? std::optional<Move>{GoOn{}} : std::nullopt;
  if (is_choice(quiz.question().skill)) {
    const std::optional<Reply> reply = choose(key, quiz);
    if (!reply) return std::nullopt;
    typed_.clear();
    return *reply;
  }
  if (enters(key) && !typed_.empty() && typed_ != "-") return Reply{std::stoi(std::exchange(typed_, ""))};
  edit(key, quiz.question().may_be_negative);
  return std::nullopt;
}

void AnswerPad::edit(Key key, bool may_be_negative) {
  constexpr std::size_t longest_answer = 6;  // Three jokers side by side make so many digits.
  if (is_digit(key) && typed_.size() < longest_answer) typed_ += static_cast<char>(key);
  if (key == Key::backspace && !typed_.empty()) typed_.pop_back();
  // The sign may come before the digits or after them.
  if (key == key_of('-') && may_be_negative)
    typed_ = typed_.starts_with('-') ? typed_.substr(1) : "-" + typed_;
}

std::optional<Reply> AnswerPad::choose(Key key, const Quiz& quiz) {
  const Question& question = quiz.question();
  if (const std::optional<Reply> reply = choice_of(key, question)) return reply;
  // The equals sign is hard to type on some keyboards, and no choice is zero.
  if (key == key_of('0') && typed_.empty() && std::ranges::count(question.terms, 0) == 0) return a_tie;
  if (question.skill == Skill::fractions) return std::nullopt;

  edit(key, std::ranges::min(question.terms) < 0);
  std::vector<Reply> exact;
  bool may_go_on = false;
  for (auto term = question.terms.begin(); const Seat seat : question.rivals) {
    const std::string number = std::to_string(*term++);
    if (number == typed_) exact.push_back({number_of(seat)});
    may_go_on = may_go_on || (number != typed_ && number.starts_with(typed_));
  }
  if (exact.empty() && !may_go_on) typed_.clear();
  if (exact.empty() || (may_go_on && !enters(key))) return std::nullopt;
  return exact.size() == 1 ? exact.front() : a_tie;
}

}  // namespace war
