// A pupil's end of a live class. It keeps the session in step with the teacher's state, and sends each answer
// until the teacher's device has stored it. It has no screen or store of its own.
#pragma once

#include <set>

#include "net/protocol/connection.hpp"
#include "net/protocol/pupil_session.hpp"

namespace war {

class ClassClient final : public Connection {
 public:
  /// It changes `stay`, as its owner may.
  ClassClient(Network& network, PupilSession& session, std::function<WallTime()> calendar, Time now);

  [[nodiscard]] bool has_teacher() const { return has_teacher_; }
  /// The latest, while the teacher is there.
  [[nodiscard]] const std::optional<wire::TeacherState>& teacher_state() const { return teacher_state_; }
  /// Whether the last that was heard is that the class is closed.
  [[nodiscard]] bool was_closed() const { return was_closed_; }
  /// By the teacher's clock.
  [[nodiscard]] WallTime date() const;
  /// The pupil's answers: all of them once `has_past`, and until then those that are known here.
  [[nodiscard]] const Workbook& workbook() const { return workbook_; }
  [[nodiscard]] bool has_past() const { return has_past_; }

  /// The number of a name on the roll, or 0 to give one back.
  void pick(int number);
  /// For the pupil who is seated. It gives the answer its date.
  void give(Answer answer);
  /// For the same pupil. It gives the note its id, its pupil and its date.
  void send_note(wire::Note note);
  /// Gives up the name without a word, but no answer.
  void forget_name();
  /// Tells the teacher whatever is new. Call it after each tick and each change.
  void report();

 private:
  void come_back() override;
  void take(const wire::ServerMessage& message) override;
  void hear(const wire::TeacherState& teacher_state);
  void hear(const wire::AnswerHistory& past);
  void hear(const wire::Stored& stored);
  static void hear(const wire::Report& /*report*/) {}
  void seat(const wire::Assignment& seat);
  void add_waiting_to_workbook();
  void lose() override;

  PupilSession& session_;
  std::function<WallTime()> calendar_;
  Workbook workbook_;
  bool has_past_ = false;
  bool was_closed_ = false;
  // These last as long as the teacher is there.
  bool has_teacher_ = false;
  std::optional<wire::TeacherState> teacher_state_;
  std::string reported_;
  std::set<AnswerId> sent_;
};

}  // namespace war
