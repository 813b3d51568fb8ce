// A kept lesson as bytes. docs/reference/file-formats.md lists the fields in this order.
#include "maths/lesson_file.hpp"

#include <limits>

#include "maths/maths_fields.hpp"

namespace war {
namespace {

// Far past what the longest lesson can reach, and safe to add to and to multiply.
constexpr int highest_lesson_count = 100'000;

void put_lesson_count(ArchiveWriter& out, int count) {
  out.put<std::uint32_t>(std::clamp(count, 0, highest_lesson_count));
}

int get_lesson_count(ArchiveReader& in) { return in.get_up_to<std::uint32_t>(highest_lesson_count); }

std::vector<PlayerId> get_lesson_pupils(ArchiveReader& in) {
  std::vector<PlayerId> pupils(in.get_count(most_seats));
  for (PlayerId& pupil : pupils) pupil = PlayerId{in.get<std::uint64_t>()};
  const auto is_twice = [&](PlayerId pupil) { return std::ranges::count(pupils, pupil) > 1; };
  if (pupils.empty() || std::ranges::any_of(pupils, is_twice))
    throw Error(tr("a lesson is for one to four different pupils"));
  return pupils;
}

void put_lesson_plan(ArchiveWriter& out, const LessonPlan& plan) {
  for (const std::optional<MathsLevel>& level : plan.levels) {
    out.put<std::uint8_t>(level.has_value());
    if (level) put_level(out, *level);
  }
  out.put<std::uint8_t>(plan.sides);
  out.put<std::uint32_t>(plan.questions);
  out.put<std::uint32_t>(plan.minutes.count());
  out.put<std::uint32_t>(plan.answer_time.count());
}

LessonPlan get_lesson_plan(ArchiveReader& in, std::size_t pupils) {
  LessonPlan plan;
  plan.levels.resize(pupils);
  for (std::optional<MathsLevel>& level : plan.levels) {
    if (in.get_flag()) level = get_level(in);
  }
  plan.sides = in.get_up_to<std::uint8_t>(Sides::together);
  plan.questions = in.get_up_to<std::uint32_t>(most_lesson_questions);
  check_standing({plan});
  plan.minutes = std::chrono::minutes{in.get_up_to<std::uint32_t>(longest_lesson.count())};
  plan.answer_time = AnswerTime{in.get_up_to<std::uint32_t>(AnswerTime{longest_answer_time}.count())};
  return plan;
}

void put_lesson_seat(ArchiveWriter& out, const LessonSeat& seat) {
  for (const int count : {seat.marks.asked, seat.marks.right, seat.cards, seat.taken, seat.won_back})
    put_lesson_count(out, count);
  out.put_count(seat.losses.size());
  for (const auto& [fact, cards] : seat.losses) {
    put_fact(out, fact);
    put_lesson_count(out, cards);
  }
  out.put_count(seat.placement.outcomes().size());
  for (const bool right : seat.placement.outcomes()) out.put<std::uint8_t>(right);
  out.put<std::uint8_t>(seat.skill);
  put_terms(out, seat.terms);
  out.put<std::uint8_t>(seat.right.has_value());
  if (seat.right) out.put<std::uint8_t>(*seat.right);
}

LessonSeat get_lesson_seat(ArchiveReader& in) {
  constexpr std::size_t most_losses = 2000;  // All the levels together have fewer facts.
  LessonSeat seat;
  seat.marks.asked = get_lesson_count(in);
  seat.marks.right = in.get_up_to<std::uint32_t>(seat.marks.asked);
  for (int* const count : {&seat.cards, &seat.taken, &seat.won_back}) *count = get_lesson_count(in);
  for (auto left = in.get_count(most_losses); left > 0; --left)
    seat.losses.push_back({get_fact(in), get_lesson_count(in)});
  for (auto left = in.get_count(placing_questions); left > 0; --left) seat.placement.note(in.get_flag());
  seat.skill = in.get_up_to<std::uint8_t>(last_skill);
  seat.terms = get_terms(in, seat.skill);
  if (in.get_flag()) seat.right = in.get_flag();
  return seat;
}

}  // namespace

std::string encode(const KeptLesson& lesson) {
  ArchiveWriter out;
  out.put_count(lesson.pupils.size());
  for (const PlayerId pupil : lesson.pupils) out.put<std::uint64_t>(pupil);
  const LessonState& standing = lesson.standing;
  put_lesson_plan(out, standing.plan);
  for (const Seat seat : table_for(standing.plan)) put_lesson_seat(out, standing.seats[seat]);
  put_lesson_count(out, standing.battles);
  put_lesson_count(out, standing.pot);
  out.put<std::uint8_t>(standing.is_tie);
  out.put<std::uint64_t>(lesson.first_answer);
  out.put<std::uint32_t>(
      std::clamp<std::int64_t>(lesson.played.count(), 0, std::numeric_limits<std::uint32_t>::max()));
  put_open_battle(out, lesson.open);
  out.put<std::uint8_t>(lesson.was_stopped);
  put_time(out, lesson.when);
  return frame(lesson_format, out.bytes());
}

KeptLesson decode_kept_lesson(std::string_view bytes) {
  return read_archive(unframe(lesson_format, bytes), [](ArchiveReader& in) {
    KeptLesson lesson{get_lesson_pupils(in)};
    LessonState& standing = lesson.standing;
    standing.plan = get_lesson_plan(in, lesson.pupils.size());
    for (const Seat seat : table_for(standing.plan)) standing.seats[seat] = get_lesson_seat(in);
    standing.battles = get_lesson_count(in);
    standing.pot = get_lesson_count(in);
    standing.is_tie = in.get_flag();
    lesson.first_answer = AnswerId{in.get<std::uint64_t>()};
    lesson.played = std::chrono::milliseconds{in.get<std::uint32_t>()};
    lesson.open = get_open_battle(in);
    if (lesson.open &&
        (lesson.open->answered >= std::ssize(lesson.pupils) || standing.seats[Seat::one].terms.empty()))
      throw Error(tr("its open battle has no question left"));
    lesson.was_stopped = in.get_flag();
    lesson.when = get_time(in);
    check_standing(standing);
    return lesson;
  });
}

}  // namespace war
