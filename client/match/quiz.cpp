#include "match/quiz.hpp"

#include "war/error.hpp"
#include "war/rules/sentences.hpp"

namespace war {
namespace {

FirstAnswer first_answer(const Question& question, int typed, Seconds time) {
  FirstAnswer answer{question.seat, Fact{question.skill, question.terms}, typed, typed == question.answer,
                     time};
  if (!is_choice(question.skill) || typed == 0) return answer;
  const Phrases choices = choice_phrases(question.skill, answer.fact.terms());
  answer.typed =
      static_cast<int>(std::ranges::find(choices, choice_with_key(question, typed)) - choices.begin()) + 1;
  return answer;
}

/// Putting digits in order is the question, so they must not come sorted.
std::vector<int> terms_to_ask(std::span<const Card> cards, const Settings& settings) {
  if (skill_for(settings) != Skill::place_value) return terms_of(cards, settings);
  std::vector<int> terms;
  for (const Card card : cards) terms.push_back(value_of(card, settings.values));
  return terms;
}

}  // namespace

Phrase choice_with_key(const Question& question, int key) {
  for (std::size_t place = 0; const Seat seat : question.rivals) {
    if (number_of(seat) == key) return choice_phrases(question.skill, question.terms).at(place);
    ++place;
  }
  return "";
}

Phrase with_answer(const Question& question, const Phrase& answer) {
  Phrase asked = question_phrase(question.skill, question.terms, answer);
  if (has_gap(question.skill)) return asked;
  // Translators: as in "Biggest number from 3 and 7: 73".
  if (question.skill == Skill::place_value)
    return tr("Biggest number from {digits}: {answer}", asked, answer);
  return equation_of(asked, answer);
}

Phrase worked_answer(const Question& question) {
  const Phrase answer = signed_number(question.answer);
  if (question.skill == Skill::place_value && question.answer < 100)
    return equation_of(worked_on(signed_number(question.answer / 10 * 10), Operation::add,
                                 signed_number(question.answer % 10)),
                       answer);
  if (!is_choice(question.skill)) return with_answer(question, answer);
  const Phrases choices = choice_phrases(question.skill, question.terms);
  if (question.answer == 0)
    return choices.size() == 2 ? equation_of(choices[0], choices[1]) : tr("It is a tie");
  const Phrase best = choice_with_key(question, question.answer);
  const int biggest = answer_to(question.skill, question.terms);
  if (biggest == 0 || choices[biggest - 1] != best) return tr("{number} wins", best);
  return choices.size() == 2 ? tr("{number} is bigger", best) : tr("{number} is biggest", best);
}

std::deque<Question> questions_for(const Game& game, SeatSet people, std::optional<Card> move) {
  const Settings& settings = game.rules().settings();
  const Skill skill = skill_for(settings);
  const Snapshot table = move ? game.peek_after(*move) : game.peek(game.fighters());
  Game ahead = game;
  std::deque<Question> sums;
  Question comparison{.skill = skill, .terms = {}, .rivals = {}};
  std::vector<Seat> comparers;
  for (const Event& event : move ? ahead.lay(*move) : ahead.play_battle()) {
    const auto* const scored = std::get_if<Scored>(&event);
    if (scored == nullptr) continue;
    const std::vector<Card>& cards = table.seat(scored->seat).showing;
    // A plugged-in variant may score in a way that is no sum to practise.
    if (cards.empty() || scored->score != score_of(cards, settings)) return {};
    const std::vector<int> terms = terms_to_ask(cards, settings);
    // One last card is no fraction.
    if (skill == Skill::fractions && terms.size() < 2) return {};
    comparison.rivals.insert(scored->seat);
    comparison.terms.insert(comparison.terms.end(), terms.begin(), terms.end());
    if (!people.contains(scored->seat)) continue;
    comparers.push_back(scored->seat);
    if (!is_choice(skill) && cards.size() > 1)
      sums.push_back({scored->seat,
                      skill,
                      terms,
                      {},
                      static_cast<int>(scored->score),
                      settings.red_cards == RedCards::minus && skill != Skill::place_value});
  }
  if (!is_choice(skill) || comparers.empty()) return sums;
  comparison.seat = comparers[game.position().rounds % comparers.size()];
  comparison.answer = ahead.position().taker ? number_of(*ahead.position().taker) : 0;
  return {comparison};
}

Question question_about(Skill skill, const std::vector<int>& terms, Seat seat) {
  return {seat,
          skill,
          terms,
          is_choice(skill) ? all_seats(2) : SeatSet{},
          answer_to(skill, terms),
          std::ranges::min(terms) < 0};
}

Quiz::Quiz(std::deque<Question> questions, Time now, const OpenBattle& so_far, Ending ending)
    : questions_(std::move(questions)), ending_(ending), asked_at_(now) {
  while (asking() && answered_ < so_far.answered) next_question(now);
  stage_ = static_cast<Stage>(so_far.misses);
}

Quiz::Quiz(const std::optional<Question>& open, std::optional<Question> solved, const OpenBattle& so_far)
    : ending_(Ending::next_question),
      stage_(static_cast<Stage>(so_far.misses)),
      answered_(so_far.answered),
      solved_(std::move(solved)) {
  if (open) questions_.push_back(*open);
}

bool Quiz::takes(Reply reply) const {
  if (!asking() || stage_ == Stage::explained) return false;
  if (!is_choice(question().skill) || reply.number == 0) return true;
  return reply.number > 0 && reply.number <= most_seats &&
         question().rivals.contains(seat_at(reply.number - 1));
}

void Quiz::go_on(Time now) {
  if (!asking() || stage_ != Stage::explained) throw Error(tr("no answer is being explained"));
  if (ending_ == Ending::next_question) return next_question(now);
  stage_ = Stage::copying;
}

std::optional<FirstAnswer> Quiz::check(Reply reply, Time now) {
  if (!takes(reply)) throw Error(tr("that answers no open question"));
  const Question asked = question();
  const bool right = reply.number == asked.answer;
  std::optional<FirstAnswer> first;
  if (stage_ == Stage::first_try) first = first_answer(asked, reply.number, now - asked_at_);

  solved_.reset();
  if (right) {
    if (stage_ != Stage::copying) solved_ = asked;
    next_question(now);
  } else {
    stage_ = stage_ == Stage::first_try ? Stage::second_try : Stage::explained;
  }
  return first;
}

void Quiz::next_question(Time now) {
  questions_.pop_front();
  ++answered_;
  stage_ = Stage::first_try;
  asked_at_ = now;
}

}  // namespace war
