// The teacher's end of a live class. It stores each answer once, says so only when that would outlast a
// crash, and sends each device its TeacherState whenever that changes.
#pragma once

#include "app/core/kept_files.hpp"
#include "app/live_class/class_register.hpp"
#include "app/live_class/class_work.hpp"
#include "net/protocol/connection.hpp"

namespace war {

class LiveClass final : public Connection {
 public:
  struct Arrival {
    Name pupil;
    Answer answer;
  };

  /// It carries on a session that is recent, and otherwise begins one. Throws Error for a bad address.
  LiveClass(AppContext& context, KeptFiles<KeptClass>& files, KeptClass kept, ClassRegister::Watch watch);

  /// In the place of `tick`, and after each change.
  void follow();
  [[nodiscard]] Time next_follow() const;

  [[nodiscard]] const DialogOwner& dialogs() const { return dialogs_; }
  [[nodiscard]] const KeptClass& kept() const { return kept_; }
  [[nodiscard]] const ClassRegister& desks() const { return register_; }
  [[nodiscard]] const ClassWork& work() const { return work_; }
  /// Whether the server has said that the class is open.
  [[nodiscard]] bool is_open() const { return is_open_; }
  /// How long the pupil has been on their question, without any pause.
  [[nodiscard]] Seconds time_on_question(PlayerId pupil) const;
  /// Goes up whenever its screen may have changed.
  [[nodiscard]] int screen_changes() const { return screen_changes_; }
  /// What the teacher has just done with some work. It is empty again after a short while.
  [[nodiscard]] Phrase just_settled() const;
  /// The new answers that were last confirmed.
  [[nodiscard]] const std::vector<Arrival>& arrivals() const { return arrivals_; }

  /// For the teacher to change.
  [[nodiscard]] ClassRegister& change();
  /// The work of that use of a name goes to `pupil`, or with none is thrown away. Throws Error.
  void settle_work(int number, std::optional<PlayerId> pupil);
  /// Until the teacher says whose it is.
  void hold_work(int number);
  /// After the pupils or their levels may have changed.
  void read_roll();
  /// Tells the devices which answers they can forget. `follow` does it too.
  void confirm_stored();
  /// Writes its file now, and not within a second or two.
  void keep();
  /// It stays open, but the next start of War will not come back to it.
  void step_away();
  /// The devices are told, and hand in their last answers.
  void close();
  [[nodiscard]] bool is_closing() const { return session_.closed; }
  /// Whether the teacher has waited long enough for that. Some devices may not have been reached.
  [[nodiscard]] bool has_closed() const;
  /// Whether every device with a name has been told, or has been away so long that it has stopped by itself.
  [[nodiscard]] bool has_told_everyone() const;

 private:
  /// A device that is there.
  struct PupilConnection {
    Token token;
    bool is_board = false;
    bool is_done = false;         // it knows that the class has closed, and has no answer left
    int past_sent_for = -1;       // a pick
    std::string teacher_state{};  // The last one sent, without its time.
  };
  struct UnconfirmedAnswer {
    Token device;
    Answer answer;
    ClassWork::Filed filed;
  };
  struct UnconfirmedNote {
    Token device;
    AnswerId id{};
  };

  void come_back() override;
  void lose() override;
  void take(const wire::ServerMessage& message) override;
  void hear(const Token& from, const wire::Report& report);
  void store(const Token& from, const wire::SentAnswer& given);
  void store(const Token& from, const wire::Note& note);
  void follow_report(const Token& from, const wire::Report& report);
  void follow_owner_of(int use_number, bool was_moved = false);
  void send_past(PupilConnection& connection, const wire::Report& report);

  void send_teacher_state();
  void keep_up_session();
  void post(std::vector<Token> to, const wire::ClassMessage& payload);
  void note_change();

  AppContext& context_;
  KeptFiles<KeptClass>& files_;
  KeptClass kept_;  // Its session is in `session_` instead.
  std::unique_ptr<Claim> claim_ = files_.claim(kept_);
  ClassSession session_;
  ClassRegister register_;
  ClassWork work_{context_.household, kept_.name_uses, [this] { keep(); }};
  bool is_open_ = false;
  std::map<std::string, PupilConnection> connections_;  // by token
  std::vector<UnconfirmedAnswer> unconfirmed_answers_;
  std::vector<UnconfirmedNote> unconfirmed_notes_;
  std::vector<Arrival> arrivals_;
  std::map<PlayerId, Time> asked_at_;
  bool has_new_teacher_state_ = false;
  int screen_changes_ = 0;
  Time keep_at_ = never;
  Time beat_at_;
  Time roll_at_;
  Time closes_at_ = never;
  Phrase just_settled_;
  Time settled_at_;
  DialogOwner dialogs_{context_.dialogs};
};

}  // namespace war
