#include "net/protocol/class_messages.hpp"

#include "maths/lesson_plan.hpp"
#include "net/protocol/fields.hpp"
#include "net/protocol/relayed.hpp"

namespace war::wire {
namespace {

void check_counts(std::initializer_list<int> counts, int highest = 1'000'000) {
  if (std::min(counts) < 0 || std::max(counts) > highest) throw Error(tr("a count is out of range"));
}

void check_sum(const Sum& sum) { static_cast<void>(fact_in(sum)); }

void check_pair_moves(const std::vector<PairMove>& pair_moves) {
  if (pair_moves.size() > 2) throw Error(tr("it has too many blows"));
  for (const PairMove& pair_move : pair_moves) {
    check_sum(pair_move.cards);
    if (pair_move.cards.terms.size() != (pair_move.cards.skill == Skill::fractions ? 4U : 2U))
      throw Error(tr("a blow is not two cards"));
  }
}

void check_length(int questions) { check_counts({questions == 0 ? -1 : questions}, most_lesson_questions); }

void check_message(const Report& report) {
  check_counts({report.pick, report.wants, report.totals.rights, report.totals.misses});
  check_progress(report.progress);
  for (const SentAnswer& given : report.answers) static_cast<void>(answer_in(given));
}

void check_message(const TeacherState& teacher_state) {
  check_counts({teacher_state.pick});
  if (teacher_state.seat) check_assignment(*teacher_state.seat);
  if (teacher_state.partner) check_partner(*teacher_state.partner);
  const Contest contest = teacher_state.contest.value_or(Contest{});
  check_counts({contest.left, contest.ours, contest.computers, contest.wins, contest.losses});
}

void check_message(const AnswerHistory& /*past*/) {}
void check_message(const Stored& /*stored*/) {}

}  // namespace

Answer answer_in(const SentAnswer& given) {
  if (given.id == AnswerId::none) throw Error(tr("an answer has no id"));
  return {
      given.when, fact_in(given.sum), given.typed, given.right, std::chrono::milliseconds{given.milliseconds},
      given.id};
}

SentAnswer sent_answer_of(PlayerId pupil, const Answer& answer) {
  return {answer.id,
          pupil,
          answer.when,
          sum_of(answer.fact),
          answer.typed,
          answer.right,
          static_cast<int>(answer.time.count())};
}

void check_progress(const LessonProgress& progress) {
  check_counts({progress.done, progress.questions, progress.asked, progress.right, progress.finished,
                progress.last_asked, progress.last_right, progress.tries, progress.misses_running});
  check_counts({progress.percent}, 100);
  if (progress.missed.size() > most_missed_in_a_report) throw Error(tr("it has too many missed facts"));
  if (progress.question) check_sum(*progress.question);
  std::ranges::for_each(progress.missed, check_sum);
  check_pair_moves(progress.pair_moves);
}

void check_assignment(const Assignment& seat) {
  if (!is_listed(seat.pupil)) throw Error(tr("a seat has no pupil"));
  check_length(seat.questions);
  check_counts({seat.minutes}, static_cast<int>(longest_lesson.count()));
  check_counts({seat.seconds}, static_cast<int>(AnswerTime{longest_answer_time}.count()));
}

void check_partner(const Partner& partner) {
  check_length(partner.questions);
  check_pair_moves(partner.pair_moves);
}

std::string encode_class_message(const ClassMessage& payload) {
  return encode_any(payload, class_message_version);
}

std::optional<ClassMessage> decode_class_message(std::string_view text) {
  std::optional<ClassMessage> payload;
  decode_into(payload, text, class_message_version, largest_teachers_post);
  if (payload) std::visit([](const auto& kind) { check_message(kind); }, *payload);
  return payload;
}

}  // namespace war::wire
