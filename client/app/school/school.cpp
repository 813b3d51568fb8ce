#include "app/school/school.hpp"

#include <atomic>

#include "app/play/seat_emblems.hpp"
#include "app/random_id.hpp"

namespace war {

std::vector<Player> School::pupils() const {
  std::vector<Player> players = household_.list().in_order();
  if (players.size() > 1)
    std::erase_if(players, [](const Player& player) { return is_stand_in(player.name()); });
  return players;
}

LessonPlan School::plan_for(const MathsLevel& level) const {
  return {level, preferences_.lesson_questions, std::chrono::minutes{preferences_.lesson_minutes},
          AnswerTime{preferences_.answer_seconds}};
}

void School::begin(std::span<const PlayerId> pupils, const LessonPlan& plan) {
  household_.refresh();
  std::vector<Knowledge> knowledge;
  for (const PlayerId id : pupils) {
    if (household_.list().find(id) == nullptr) throw Error("that player is no longer on the list");
    knowledge.emplace_back(household_.workbooks().of_player(id), plan.answer_time, day_of(calendar_()));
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
    household_.note(lesson_->player(first->seat).id(), *first);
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
      own = report_on(own.pupil, own.level, household_.workbooks().of_player(own.pupil.id()), report.limit,
                      report.today);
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
    add_answers_csv(csv, pupil.name(), household_.workbooks().of_player(pupil.id()));
  return csv;
}

std::string School::results_file() {
  household_.refresh();
  Results results;
  for (const Player& pupil : household_.list().players()) {
    const PlayerIds ids = household_.list().ids_of(pupil.id());
    for (const PlayerId id : ids) {
      const Workbook workbook = household_.workbooks().under(id);
      Profile profile = household_.list().profile_of(pupil.id());
      profile.aliases = ids;
      profile.aliases.erase(id);
      // Totals without dates could not be told from those that the teacher has already.
      if (!workbook.entries().empty())
        results.push_back(
            {{id, pupil.name()}, profile, encode(Workbook{{}, workbook.facts(), workbook.entries()})});
    }
  }
  if (results.empty()) throw Error("nobody has answered anything here yet");
  return encode(results);
}

void School::offer(std::string_view bytes) {
  try {
    static_cast<void>(ClassFile{bytes});
  } catch (const Error& error) {
    if (error.fault() != Fault::invalid || !lacks_unicode(bytes)) throw;
  }
  offered_ = bytes;
}

}  // namespace war
