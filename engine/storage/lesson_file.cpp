// A kept lesson as bytes. docs/file-formats.md lists the fields in this order.
#include "war/storage/lesson_file.hpp"

#include <limits>

#include "war/storage/shared_fields.hpp"

namespace war {
namespace {

// Far past what the longest lesson can reach, and safe to add to and to multiply.
constexpr int highest_lesson_count = 100'000;

void put_lesson_count(ArchiveWriter& out, int count) {
  out.put<std::uint32_t>(std::clamp(count, 0, highest_lesson_count));
}

int get_lesson_count(ArchiveReader& in) { return in.get_up_to<std::uint32_t>(highest_lesson_count); }

/// One pupil alone plays the computer.
SeatSet lesson_table(const KeptLesson& lesson) {
  return all_seats(std::clamp(static_cast<int>(lesson.pupils.size()), fewest_seats, most_seats));
}

std::vector<PlayerId> get_lesson_pupils(ArchiveReader& in) {
  std::vector<PlayerId> pupils(in.get_count(most_seats));
  for (PlayerId& pupil : pupils) pupil = PlayerId{in.get<std::uint64_t>()};
  const auto is_twice = [&](PlayerId pupil) { return std::ranges::count(pupils, pupil) > 1; };
  if (pupils.empty() || std::ranges::any_of(pupils, is_twice))
    throw Error("a lesson is for one to four different pupils");
  return pupils;
}

void put_lesson_plan(ArchiveWriter& out, const LessonPlan& plan) {
  out.put<std::uint8_t>(plan.level.topic());
  out.put<std::uint16_t>(plan.level.tables().to_ulong());
  out.put<std::uint32_t>(plan.questions);
  out.put<std::uint32_t>(plan.minutes.count());
  out.put<std::uint32_t>(plan.answer_time.count());
}

LessonPlan get_lesson_plan(ArchiveReader& in) {
  const Topic topic = in.get_up_to<std::uint8_t>(last_topic);
  LessonPlan plan{MathsLevel{topic, in.get_up_to<std::uint16_t>(Tables{}.set().to_ulong())}};
  plan.questions = in.get_up_to<std::uint32_t>(most_lesson_questions);
  if (plan.questions == 0) throw Error("its lesson has no questions");
  plan.minutes = std::chrono::minutes{in.get_up_to<std::uint32_t>(longest_lesson.count())};
  plan.answer_time = AnswerTime{in.get_up_to<std::uint32_t>(AnswerTime{longest_answer_time}.count())};
  return plan;
}

void put_lesson_seat(ArchiveWriter& out, const LessonSeat& seat) {
  for (const int count : {seat.marks.asked, seat.marks.right, seat.pots, seat.cards})
    put_lesson_count(out, count);
  out.put_count(seat.stumbles.size());
  for (const Fact& fact : seat.stumbles) put_fact(out, fact);
}

LessonSeat get_lesson_seat(ArchiveReader& in, std::span<const Fact> facts) {
  LessonSeat seat;
  seat.marks.asked = get_lesson_count(in);
  seat.marks.right = in.get_up_to<std::uint32_t>(seat.marks.asked);
  seat.pots = get_lesson_count(in);
  seat.cards = get_lesson_count(in);
  const std::size_t stumbles = in.get_count(facts.size());
  seat.stumbles.reserve(stumbles);
  while (seat.stumbles.size() < stumbles) seat.stumbles.push_back(get_fact(in));
  return seat;
}

void check_lesson_facts(const KeptLesson& lesson, std::span<const Fact> facts) {
  const auto check = [&](const Fact& fact) {
    if (std::ranges::find(facts, fact) == facts.end())
      throw Error("it holds a fact that is not of its level");
  };
  const LessonStanding& standing = lesson.standing;
  bool is_dealt = lesson.open || standing.battles > 0 || standing.pot > 0;
  for (const Seat seat : lesson_table(lesson)) is_dealt = is_dealt || !standing.battle.terms[seat].empty();
  for (const Seat seat : lesson_table(lesson)) {
    if (is_dealt) check({standing.battle.skill, standing.battle.terms[seat]});
    std::ranges::for_each(standing.seats[seat].stumbles, check);
  }
}

}  // namespace

std::string encode(const KeptLesson& lesson) {
  ArchiveWriter out;
  out.put_count(lesson.pupils.size());
  for (const PlayerId pupil : lesson.pupils) out.put<std::uint64_t>(pupil);
  const LessonStanding& standing = lesson.standing;
  put_lesson_plan(out, standing.plan);
  for (const Seat seat : lesson_table(lesson)) {
    out.put<std::uint8_t>(standing.knew.contains(seat));
    put_lesson_seat(out, standing.seats[seat]);
    put_terms(out, standing.battle.terms[seat]);
  }
  out.put<std::uint8_t>(standing.battle.skill);
  out.put<std::uint8_t>(standing.battle.wins == Wins::low);
  put_seat(out, standing.battle.taker);
  put_lesson_count(out, standing.battles);
  put_lesson_count(out, standing.pot);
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
    LessonStanding& standing = lesson.standing;
    standing.plan = get_lesson_plan(in);
    const std::vector<Fact> facts = standing.plan.level.facts();
    const SeatSet table = lesson_table(lesson);
    for (const Seat seat : table) {
      if (in.get_flag()) standing.knew.insert(seat);
      standing.seats[seat] = get_lesson_seat(in, facts);
      standing.battle.terms[seat] = get_terms(in, facts.front().skill());
    }
    standing.battle.skill = in.get_up_to<std::uint8_t>(last_skill);
    standing.battle.wins = in.get_flag() ? Wins::low : Wins::high;
    standing.battle.taker = get_seat(in, table.size());
    standing.battles = get_lesson_count(in);
    // One war never follows another.
    standing.pot = in.get_up_to<std::uint32_t>(2 * table.size());
    lesson.played = std::chrono::milliseconds{in.get<std::uint32_t>()};
    lesson.open = get_open_battle(in);
    if (lesson.open && lesson.open->answered >= std::ssize(lesson.pupils))
      throw Error("its open battle has no question left");
    lesson.was_stopped = in.get_flag();
    lesson.when = get_time(in);
    check_lesson_facts(lesson, facts);
    return lesson;
  });
}

}  // namespace war
