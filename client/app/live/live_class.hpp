// The teacher's end of a live class. It stores each answer once, says so only when that would outlast a
// crash, and sends each device its orders whenever they change.
#pragma once

#include "app/keeping/kept_files.hpp"
#include "app/live/class_register.hpp"
#include "remote/uplink.hpp"

namespace war {

class LiveClass final : public Uplink {
 public:
  struct Arrival {
    Name pupil;
    Answer answer;
  };

  /// It carries on a meeting that is recent, and otherwise begins one. Throws Error for a bad address.
  LiveClass(Device& device, KeptFiles<KeptClass>& files, KeptClass kept, ClassRegister::Watch watch);

  /// In the place of `tick`, and after each change.
  void follow();
  [[nodiscard]] Time next_follow() const;

  [[nodiscard]] const KeptClass& kept() const { return kept_; }
  [[nodiscard]] const ClassRegister& desks() const { return register_; }
  /// Whether the server has said that the class is open.
  [[nodiscard]] bool is_open() const { return is_open_; }
  /// How long the pupil has been on their question, without any pause.
  [[nodiscard]] Seconds time_on_question(PlayerId pupil) const;
  /// Goes up whenever its screen may have changed.
  [[nodiscard]] int news() const { return news_; }
  /// The new answers that were last confirmed.
  [[nodiscard]] const std::vector<Arrival>& arrivals() const { return arrivals_; }

  /// For the teacher to change.
  [[nodiscard]] ClassRegister& change();
  /// After the pupils or their levels may have changed.
  void read_roll();
  /// Tells the devices which answers they can forget. `follow` does it too.
  void confirm_stored();
  /// Writes its file now, and not within a second or two.
  void keep();
  /// It stays open, but the next start of War will not come back to it.
  void step_away();
  /// The devices are told, and have a moment to hand in their last answers.
  void close();
  [[nodiscard]] bool is_closing() const { return closes_at_ != never; }
  [[nodiscard]] bool has_closed() const;

 private:
  /// A device that is there.
  struct Listener {
    Token token;
    bool is_board = false;
    bool is_done = false;    // it knows that the class has closed, and has no answer left
    int past_sent_for = -1;  // a pick
    std::string orders{};    // the last, but for their time
  };
  struct Unconfirmed {
    Token device;
    PlayerId pupil{};
    Answer answer;
    bool is_new = false;
  };

  void come_back() override;
  void lose() override;
  void take(const wire::News& news) override;
  void hear(const Token& from, const wire::Report& report);
  void store(const Token& from, const wire::Given& given);
  void send_past(Listener& listener, const wire::Report& report);

  void send_orders();
  void keep_up_meeting();
  void post(std::vector<Token> to, const wire::ClassLetter& letter);
  void note_change();

  Device& device_;
  KeptFiles<KeptClass>& files_;
  KeptClass kept_;  // with no meeting
  std::unique_ptr<Claim> claim_ = files_.claim(kept_);
  Meeting meeting_;
  ClassRegister register_;
  bool is_open_ = false;
  std::map<std::string, Listener> listeners_;  // by token
  std::vector<Unconfirmed> unconfirmed_;
  std::vector<Arrival> arrivals_;
  std::map<PlayerId, Time> asked_at_;
  bool has_new_orders_ = false;
  int news_ = 0;
  Time keep_at_ = never;
  Time beat_at_;
  Time roll_at_;
  Time closes_at_ = never;
};

}  // namespace war
