// Where a lesson finds its pupils, and puts what they do: this device's own records, or a teacher's.
#pragma once

#include "app/core/app_context.hpp"
#include "match/interface.hpp"
#include "match/seat_emblems.hpp"
#include "match/seat_state.hpp"
#include "maths/lesson_file.hpp"

namespace war {

class PupilRecords : public Interface {
 public:
  [[nodiscard]] virtual WallTime date() const = 0;
  /// Throws Error for one who is not known.
  [[nodiscard]] virtual Workbook workbook_of(PlayerId pupil) = 0;
  /// The seats after the pupils' are the computer's.
  [[nodiscard]] virtual std::vector<SeatedPlayer> seated_players_for(std::span<const PlayerId> pupils,
                                                                     int seats) const = 0;

  /// One that helps to place the pupil has no id, and is not for the record.
  virtual void note(PlayerId pupil, const FirstAnswer& answer, AnswerId id) = 0;
  virtual void set_level(PlayerId pupil, const MathsLevel& level) = 0;
  /// After each change.
  virtual void keep(const KeptLesson& lesson) = 0;
};

/// For lessons whose pupils are this device's own players.
class LocalPupilRecords final : public PupilRecords {
 public:
  explicit LocalPupilRecords(AppContext& context) : context_(context) {}

  [[nodiscard]] WallTime date() const override { return context_.platform.calendar(); }

  [[nodiscard]] Workbook workbook_of(PlayerId pupil) override {
    context_.household.refresh();
    if (list().find(pupil) == nullptr) throw Error(tr("that player is no longer on the list"));
    return context_.household.workbooks().of_player(pupil);
  }

  [[nodiscard]] std::vector<SeatedPlayer> seated_players_for(std::span<const PlayerId> pupils,
                                                             int seats) const override {
    std::vector<PlayerId> ids(pupils.begin(), pupils.end());
    ids.resize(seats, PlayerId::computer);
    const std::vector<Player> players = seat_players(ids, list(), {});
    return seated_players_of(players, seat_emblems(players, list()));
  }

  void note(PlayerId pupil, const FirstAnswer& answer, AnswerId id) override {
    if (id != AnswerId::none) context_.household.note(pupil, answer, id);
  }
  void set_level(PlayerId pupil, const MathsLevel& level) override {
    context_.household.set_level({&pupil, 1}, level);
  }
  void keep(const KeptLesson& lesson) override {
    context_.household.put_to_use(lesson.pupils);
    context_.lessons.write(lesson);
  }

 private:
  [[nodiscard]] const PlayerList& list() const { return context_.household.list(); }

  AppContext& context_;
};

}  // namespace war
