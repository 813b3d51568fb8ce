// Where a lesson finds its pupils, and puts what they do: this device's own records, or a teacher's.
#pragma once

#include "match/interface.hpp"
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

}  // namespace war
