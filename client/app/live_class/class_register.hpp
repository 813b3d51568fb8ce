// Who has which name in an open class, who is paired with whom, and what each device may be told. It has no
// socket, store or clock.
#pragma once

#include "app/live_class/class_roll.hpp"
#include "app/live_class/kept_class.hpp"

namespace war {

class ClassRegister {
 public:
  /// With nobody at the teacher's screen to free a name, one whose device is away can be picked again.
  enum class Watch { by_teacher, by_nobody };

  /// A latecomer's device, and the number that it shows.
  struct Ticket {
    Token device;
    int number = 0;
  };

  ClassRegister(ClassSession& session, const Preferences& preferences, Watch watch)
      : session_(session), preferences_(preferences), watch_(watch) {}

  [[nodiscard]] const ClassSession& session() const { return session_; }
  [[nodiscard]] const std::vector<RollEntry>& roll() const { return roll_; }
  /// Null for a pupil who is not on the roll.
  [[nodiscard]] const RollEntry* enrolled(PlayerId pupil) const;
  /// For one who is.
  [[nodiscard]] const Desk& desk_of(PlayerId pupil) const { return session_.desks.at(place_of(pupil)); }
  [[nodiscard]] bool is_here(const Desk& desk) const { return here_.contains(desk.device.text()); }
  /// Until either of them has left their lesson together, or come to its end.
  [[nodiscard]] const Desk* playmate_of(const Desk& desk) const;
  /// Those who are here and have a level, by the order in which the levels are learned.
  [[nodiscard]] std::vector<PlayerId> free_to_pair() const;
  [[nodiscard]] bool is_removed(const Token& device) const;
  [[nodiscard]] int devices_removed() const;
  /// Those that are here, and could have a name but have none.
  [[nodiscard]] int devices_without_a_name() const;
  /// Those that are waiting to be let in.
  [[nodiscard]] std::vector<Ticket> latecomers() const;
  [[nodiscard]] int devices_with_a_name() const;
  /// Those with a name that have not said that they know of the last pause, or of its end.
  [[nodiscard]] int devices_unaware_of_pause() const;
  /// With those who have done some questions and handed their device on.
  [[nodiscard]] int pupils_joined() const;

  /// Whoever has left it loses their name.
  void set_roll(std::vector<RollEntry> roll, const Language& language);
  /// Returns whether latecomers have just begun, or ceased, to need letting in.
  bool note_time(WallTime now);
  /// All of it but the answers and the notes.
  void take(const Token& device, const wire::Report& report);
  void lose(const Token& device) { here_.erase(device.text()); }
  /// With no class and no time.
  [[nodiscard]] wire::TeacherState teacher_state_for(const Token& device, bool is_board) const;
  /// Null if it has no name.
  [[nodiscard]] const Desk* desk_with(const Token& device) const;

  // What the teacher does.
  void pause(bool paused) { session_.paused = paused; }
  void lock(bool locked) { session_.locked = locked; }
  void free_name(PlayerId pupil);
  /// The pupil's marks now come from this NameUse.
  void note_use(PlayerId pupil, int use_number);
  /// Takes that NameUse's marks off their desk. They go `to` a pupil who has none, and is not here.
  void move_marks_of(int use_number, std::optional<PlayerId> to);
  void let_in(const Token& device);
  void remove_device(PlayerId pupil);
  void readmit_devices();
  void pair(PlayerId one, PlayerId other);
  void unpair(PlayerId pupil);

 private:
  [[nodiscard]] std::size_t place_of(PlayerId pupil) const;
  [[nodiscard]] const Desk* partner_of(const Desk& desk) const;
  [[nodiscard]] bool is_taken(const Desk& desk) const;
  [[nodiscard]] wire::NameTag tag_of(const Desk& desk) const;
  [[nodiscard]] bool must_wait(const Token& device) const;
  void seat(const Token& device, int number);
  void count_totals(wire::AnswerTotals& counted, wire::AnswerTotals totals);

  ClassSession& session_;
  const Preferences& preferences_;
  Watch watch_;
  std::vector<RollEntry> roll_;
  std::vector<PlayerId> by_first_name_;
  std::map<std::string, int> here_;  // It has a ticket's number for each token, but for boards'.
  int tickets_ = 0;
  bool is_late_ = false;
};

}  // namespace war
