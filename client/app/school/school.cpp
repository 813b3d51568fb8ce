#include "app/school/school.hpp"

#include <atomic>

#include "app/play/seat_emblems.hpp"
#include "app/random_id.hpp"

namespace war {

std::vector<Player> School::pupils() const {
  std::vector<Player> players = household_.list().in_order();
  if (players.size() > 1)
    std::erase_if(players, [](const Player& player) { return player.name().text() == "You"; });
  return players;
}

LessonPlan School::plan_for(const MathsLevel& level) const {
  return {level, preferences_.lesson_questions, std::chrono::minutes{preferences_.lesson_minutes},
          AnswerTime{preferences_.answer_seconds}};
}

void School::begin(std::span<const PlayerId> pupils, const LessonPlan& plan) {
  std::vector<Knowledge> knowledge;
  for (const PlayerId id : pupils) {
    if (household_.list().find(id) == nullptr) throw Error("that player is no longer on the list");
    knowledge.emplace_back(household_.workbook_of(id), plan.answer_time);
  }
  Lesson lesson{plan, std::move(knowledge), DealNumber{random_id()}};
  std::vector<PlayerId> seats(pupils.begin(), pupils.end());
  seats.resize(lesson.table().size(), PlayerId::computer);
  const std::vector<Player> players = seat_players(seats, household_.list(), {});
  lesson_.emplace(std::move(lesson), players, seat_emblems(players, household_.list()));
  ++changes_;
}

void School::press(Key key, Time now) {
  if (const auto first = lesson_.value().press(key, now))
    household_.note(lesson_->player(first->seat).id(), *first, calendar_());
  ++changes_;
}

void School::stop_lesson() {
  if (lesson_) lesson_->stop();
  ++changes_;
}

void School::clear_lesson() {
  lesson_.reset();
  ++changes_;
}

ClassReport School::report() {
  household_.refresh();
  ClassReport report{day_of(calendar_()), AnswerTime{preferences_.answer_seconds}};
  for (const Player& pupil : pupils())
    report.pupils.push_back({pupil, household_.list().profile_of(pupil.id()).level});

  // Years of answers take a while to read, so a few jobs share the pupils.
  std::atomic<std::size_t> next = 0;
  std::array<std::unique_ptr<Job>, 4> readers;
  for (auto& reader : readers) {
    reader = jobs_.start([&] {
      const std::size_t place = next++;
      if (place >= report.pupils.size()) return Slice::last;
      PupilReport& own = report.pupils[place];
      own =
          report_on(own.pupil, own.level, household_.workbook_of(own.pupil.id()), report.limit, report.today);
      return Slice::more;
    });
  }
  for (const auto& reader : readers) reader->finish();
  return report;
}

std::string School::answers_as_csv() {
  household_.refresh();
  std::string csv = answers_csv_heading();
  for (const Player& pupil : household_.list().in_order())
    add_answers_csv(csv, pupil.name(), household_.workbook_of(pupil.id()));
  return csv;
}

std::string School::results_file() {
  household_.refresh();
  Results results;
  for (const Player& pupil : household_.list().players()) {
    const Workbook workbook = household_.workbook_of(pupil.id());
    // Totals without dates could not be told from those that the teacher has already.
    if (!workbook.entries().empty())
      results.push_back({pupil, household_.list().profile_of(pupil.id()),
                         encode(Workbook{{}, workbook.facts(), workbook.entries()})});
  }
  if (results.empty()) throw Error("nobody has answered anything here yet");
  return encode(results);
}

std::size_t School::merge(const Results& results) {
  household_.refresh();
  std::size_t added = 0;
  for (const PupilResults& own : results) {
    if (const auto id = recognise(own.pupil, household_.list())) {
      added += household_.take_results(*id, own);
      continue;
    }
    const auto earlier =
        std::ranges::find(strangers_, own.pupil.id(), [](const PupilResults& one) { return one.pupil.id(); });
    if (earlier == strangers_.end()) {
      strangers_.push_back(own);
      continue;
    }
    Workbook both = decode_workbook(earlier->workbook);
    both.merge(decode_workbook(own.workbook), Histories::shared);
    earlier->workbook = encode(both);
  }
  return added;
}

std::size_t School::place_stranger(std::optional<PlayerId> pupil) {
  const PupilResults& stranger = strangers_.at(0);
  // A new pupil may have come from two devices, and the first of them is on the list by now.
  if (!pupil) pupil = recognise(stranger.pupil, household_.list());
  const std::size_t added = household_.take_results(pupil ? *pupil : household_.enrol(stranger), stranger);
  strangers_.erase(strangers_.begin());
  return added;
}

}  // namespace war
