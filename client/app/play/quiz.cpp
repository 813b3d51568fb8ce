#include "app/play/quiz.hpp"

#include "war/rules/sentences.hpp"

namespace war {

std::deque<Question> questions_for(const Game& game, SeatSet people, std::optional<Card> move) {
  const Settings& settings = game.rules().settings();
  if (!can_be_practised(settings)) return {};
  const Snapshot table = move ? game.peek_after(*move) : game.peek(game.fighters());
  Game ahead = game;
  std::deque<Question> sums;
  Question comparison{.skill = Skill::comparing, .terms = {}, .rivals = {}};
  std::vector<Seat> comparers;
  for (const Event& event : move ? ahead.lay(*move) : ahead.play_battle()) {
    const auto* const scored = std::get_if<Scored>(&event);
    if (scored == nullptr) continue;
    const std::vector<Card>& cards = table.seat(scored->seat).showing;
    // A plugged-in variant may score in a way that is no sum to practise.
    if (cards.empty() || scored->score != score_of(cards, settings)) return {};
    comparison.rivals.insert(scored->seat);
    comparison.terms.push_back(static_cast<int>(scored->score));
    if (!people.contains(scored->seat)) continue;
    comparers.push_back(scored->seat);
    if (cards.size() > 1)
      sums.push_back({scored->seat,
                      skill_for(settings),
                      terms_of(cards, settings),
                      {},
                      static_cast<int>(scored->score)});
  }
  if (settings.face_up > 1 || comparers.empty()) return sums;
  comparison.seat = comparers[game.position().rounds % comparers.size()];
  comparison.answer = ahead.position().taker ? number_of(*ahead.position().taker) : 0;
  return {comparison};
}

std::optional<FirstAnswer> Quiz::type(Key key, Time now) {
  constexpr std::size_t longest_answer = 4;  // three jokers multiplied
  if (!asking()) return std::nullopt;
  if (stage_ == Stage::explained) {
    if (key == Key::enter || key == Key::space) next_question(now);
  } else if (is_digit(key) && question().skill == Skill::comparing) {
    const int number = static_cast<int>(key) - '0';
    if (number > most_seats || (number > 0 && !question().rivals.contains(seat_at(number - 1))))
      return std::nullopt;
    typed_ = std::to_string(number);
    return check(now);
  } else if (is_digit(key) && typed_.size() < longest_answer) {
    typed_ += static_cast<char>(key);
  } else if (key == Key::backspace && !typed_.empty()) {
    typed_.pop_back();
  } else if ((key == Key::enter || key == Key::space) && !typed_.empty()) {
    return check(now);
  }
  return std::nullopt;
}

std::optional<FirstAnswer> Quiz::check(Time now) {
  const Question asked = question();
  const bool right = std::stoi(std::exchange(typed_, "")) == asked.answer;
  std::optional<FirstAnswer> first;
  if (stage_ == Stage::first_try)
    first = {asked.seat, Fact{asked.skill, asked.terms}, right, now - asked_at_};
  solved_.reset();
  if (right) {
    solved_ = asked;
    next_question(now);
  } else {
    stage_ = stage_ == Stage::first_try ? Stage::second_try : Stage::explained;
  }
  return first;
}

void Quiz::next_question(Time now) {
  questions_.pop_front();
  stage_ = Stage::first_try;
  asked_at_ = now;
}

}  // namespace war
