// A device in a live class. Its lesson runs here, whether or not the teacher can be reached, and leaves
// nothing in this device's own records.
#pragma once

#include "app/core/kept_files.hpp"
#include "app/lessons/lesson_activity.hpp"
#include "net/protocol/class_client.hpp"

namespace war {

using PupilSessions = KeptFiles<PupilSession>;

/// Writes it, or removes its file if nothing in it is needed any more.
void put_session_away(PupilSessions& sessions, PupilSession session, WallTime now);

class ClassPupil final : public PupilRecords {
 public:
  /// All but the first need a dialog.
  enum class Showing {
    lesson,
    connecting,
    not_open,
    roll,
    joining,
    locked,
    waiting,
    removed,
    closed,
    paused,
    board,
    refused
  };

  ClassPupil(AppContext& context, PupilSessions& sessions, PupilSession session);

  [[nodiscard]] const PupilSession& session() const { return session_; }
  [[nodiscard]] const ClassClient& class_client() const { return class_client_; }
  [[nodiscard]] Showing showing() const;
  /// Null until a name has been picked.
  [[nodiscard]] LessonActivity* lesson() const { return lesson_.get(); }
  /// As in "3 answers waiting". Empty while all is well.
  [[nodiscard]] const Phrase& status() const { return status_; }
  /// The teacher decides that, unless the child has asked for it while picking a name.
  [[nodiscard]] bool is_read_to() const {
    return wants_voice_ || (session_.seating ? session_.seating->seat.aloud : was_read_to_);
  }
  void want_voice(bool on) { wants_voice_ = was_read_to_ = on; }
  void show(Screen& screen) const;

  /// Also after each command.
  void tick();
  [[nodiscard]] Time next_tick() const;

  /// The number of a name on the roll, or 0 to give one back.
  void pick(int number);
  /// Gives the name back, and tells the teacher that the work done under it is not that pupil's.
  void leave_wrong_name();
  void play_again();

  [[nodiscard]] WallTime date() const override { return class_client_.date(); }
  [[nodiscard]] Workbook workbook_of(PlayerId pupil) override;
  [[nodiscard]] std::vector<SeatedPlayer> seated_players_for(std::span<const PlayerId> pupils,
                                                             int seats) const override;
  void note(PlayerId pupil, const FirstAnswer& answer, AnswerId id) override;
  void set_level(PlayerId pupil, const MathsLevel& level) override;
  void keep(const KeptLesson& lesson) override;

 private:
  [[nodiscard]] PupilSeat& seating() { return session_.seating.value(); }
  [[nodiscard]] std::optional<MathsLevel> level() const;
  [[nodiscard]] LessonPlan plan() const;
  void begin(const KeptLesson& lesson);
  void follow_seat();
  void follow_partner();
  void note_progress();
  void take_over_answers();
  void note_status();

  AppContext& context_;
  PupilSessions& sessions_;
  PupilSession session_;
  std::unique_ptr<Claim> claim_ = sessions_.claim(session_);
  ClassClient class_client_{*context_.platform.network, session_, context_.platform.calendar, context_.now};
  std::unique_ptr<LessonActivity> lesson_;
  bool had_past_ = false;
  bool has_taken_over_ = false;
  bool wants_voice_ = false;
  bool was_read_to_ = false;  // The last child was, and may have to pick a name again.
  bool has_changed_ = true;
  int heard_ = 0;  // The client had this many changes at the last tick.
  int screen_changes_ = 0;
  Phrase status_;
  AnswerId oldest_unsent_answer_{};
  Time late_at_ = never;
};

}  // namespace war
