#include "net/protocol/class_letters.hpp"

#include "maths/lesson_plan.hpp"
#include "net/protocol/fields.hpp"
#include "net/protocol/relayed.hpp"

namespace war::wire {
namespace {

void check_counts(std::initializer_list<int> counts, int highest = 1'000'000) {
  if (std::min(counts) < 0 || std::max(counts) > highest) throw Error(tr("a count is out of range"));
}

void check_sum(const Sum& sum) { static_cast<void>(fact_in(sum)); }

void check_blows(const std::vector<Blow>& blows) {
  if (blows.size() > 2) throw Error(tr("it has too many blows"));
  for (const Blow& blow : blows) {
    check_sum(blow.cards);
    if (blow.cards.terms.size() != (blow.cards.skill == Skill::fractions ? 4U : 2U))
      throw Error(tr("a blow is not two cards"));
  }
}

void check_length(int questions) { check_counts({questions == 0 ? -1 : questions}, most_lesson_questions); }

void check_letter(const Report& report) {
  check_counts({report.pick, report.wants, report.effort.rights, report.effort.misses});
  check_headway(report.headway);
  for (const Given& given : report.answers) static_cast<void>(answer_in(given));
}

void check_letter(const Orders& orders) {
  check_counts({orders.pick});
  if (orders.seat) check_assignment(*orders.seat);
  if (orders.partner) check_partner(*orders.partner);
  const Contest contest = orders.contest.value_or(Contest{});
  check_counts({contest.left, contest.ours, contest.computers, contest.wins, contest.losses});
}

void check_letter(const Past& /*past*/) {}
void check_letter(const Stored& /*stored*/) {}

}  // namespace

Answer answer_in(const Given& given) {
  if (given.id == AnswerId::none) throw Error(tr("an answer has no id"));
  return {
      given.when, fact_in(given.sum), given.typed, given.right, std::chrono::milliseconds{given.milliseconds},
      given.id};
}

Given given_by(PlayerId pupil, const Answer& answer) {
  return {answer.id,
          pupil,
          answer.when,
          sum_of(answer.fact),
          answer.typed,
          answer.right,
          static_cast<int>(answer.time.count())};
}

void check_headway(const Headway& headway) {
  check_counts({headway.done, headway.questions, headway.asked, headway.right, headway.finished,
                headway.last_asked, headway.last_right, headway.tries, headway.misses_running});
  check_counts({headway.percent}, 100);
  if (headway.missed.size() > most_missed_in_a_report) throw Error(tr("it has too many missed facts"));
  if (headway.question) check_sum(*headway.question);
  std::ranges::for_each(headway.missed, check_sum);
  check_blows(headway.blows);
}

void check_assignment(const Assignment& seat) {
  if (!is_listed(seat.pupil)) throw Error(tr("a seat has no pupil"));
  check_length(seat.questions);
  check_counts({seat.minutes}, static_cast<int>(longest_lesson.count()));
  check_counts({seat.seconds}, static_cast<int>(AnswerTime{longest_answer_time}.count()));
}

void check_partner(const Partner& partner) {
  check_length(partner.questions);
  check_blows(partner.blows);
}

std::string encode_letter(const ClassLetter& letter) { return encode_any(letter, letter_version); }

std::optional<ClassLetter> decode_letter(std::string_view text) {
  std::optional<ClassLetter> letter;
  decode_into(letter, text, letter_version, largest_teachers_post);
  if (letter) std::visit([](const auto& kind) { check_letter(kind); }, *letter);
  return letter;
}

}  // namespace war::wire
