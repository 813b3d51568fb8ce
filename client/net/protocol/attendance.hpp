// A pupil's end of a live class. It keeps the stay in step with the teacher's orders, and sends each answer
// until the teacher's device has stored it. It has no screen or store of its own.
#pragma once

#include <set>

#include "net/protocol/kept_stay.hpp"
#include "net/protocol/uplink.hpp"

namespace war {

class Attendance final : public Uplink {
 public:
  /// It changes `stay`, as its owner may.
  Attendance(Network& network, KeptStay& stay, std::function<WallTime()> calendar, Time now);

  [[nodiscard]] bool has_teacher() const { return has_teacher_; }
  /// The latest, while the teacher is there.
  [[nodiscard]] const std::optional<wire::Orders>& orders() const { return orders_; }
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
  void take(const wire::News& news) override;
  void hear(const wire::Orders& orders);
  void hear(const wire::Past& past);
  void hear(const wire::Stored& stored);
  static void hear(const wire::Report& /*report*/) {}
  void seat(const wire::Assignment& seat);
  void add_waiting_to_workbook();
  void lose() override;

  KeptStay& stay_;
  std::function<WallTime()> calendar_;
  Workbook workbook_;
  bool has_past_ = false;
  bool was_closed_ = false;
  // These last as long as the teacher is there.
  bool has_teacher_ = false;
  std::optional<wire::Orders> orders_;
  std::string reported_;
  std::set<AnswerId> sent_;
};

}  // namespace war
