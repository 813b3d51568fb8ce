// A game on a server, as an activity. It goes on behind any dialog, since the others do not wait.
#pragma once

#include "app/core/app_context.hpp"
#include "app/game/answer_pad.hpp"
#include "app/game/game_activity.hpp"
#include "app/game/shared_screen.hpp"
#include "app/online/playback.hpp"
#include "net/protocol/kept_seat.hpp"

namespace war {

class RemoteTable final : public GameActivity {
 public:
  /// `games` counts the games that have come to the screen.
  RemoteTable(AppContext& context, KeptSeat seat, const TableClient::Greeting& greeting, int& games);

  [[nodiscard]] TableClient& client() { return client_; }
  [[nodiscard]] const TableClient& client() const { return client_; }
  /// As it should now be kept.
  [[nodiscard]] const KeptSeat& seat() const { return seat_; }
  [[nodiscard]] bool has_scene() const { return playback_.shown().has_value(); }
  /// Whether it has nothing to show, and that for more than the moment between two games.
  [[nodiscard]] bool is_in_lobby() const { return !has_scene() && (game_ == 0 || !client_.is_connected()); }
  /// Once its end is on show.
  [[nodiscard]] const std::optional<Match>& finished() const { return finished_; }

  // These five are only for once the device has been let in.
  /// For each seat, this device's own player, the computer, or else a guest.
  [[nodiscard]] std::vector<PlayerId> players() const;
  [[nodiscard]] int seats() const override {
    return static_cast<int>(client_.table().value().setup.seats.size());
  }
  [[nodiscard]] Pace pace() const override;
  [[nodiscard]] const Rules& rules() const override { return client_.rules().value(); }
  [[nodiscard]] SeatSet keyed_seats() const override { return client_.table().value().yours; }

  [[nodiscard]] std::optional<Command> command_for(Shortcut shortcut, bool held,
                                                   std::optional<Command> usual) const override;
  [[nodiscard]] CommandState state_of(const Command& command) const override;
  void execute(const Command& command) override;
  void tick() override;
  void wait() override { tick(); }
  [[nodiscard]] Time next_tick() const override;
  void put_off(Seconds time) override;
  [[nodiscard]] std::vector<PlayerId> listeners() const override { return seat_.players; }
  void show(Screen& screen) const override;

 private:
  struct Cheering {
    wire::Cheer cheer{};
    Time until = never;
  };

  [[nodiscard]] Command as_pressed(Action action) const override;
  [[nodiscard]] bool arrows_choose() const override;
  [[nodiscard]] const SeatState& live() const { return playback_.shown().value().state(); }
  [[nodiscard]] SeatSet free_to_move() const {
    return looking_at_ ? SeatSet{} : playback_.free_to_move(client_);
  }
  /// Those who may turn their cards.
  [[nodiscard]] SeatSet free_to_turn() const {
    return has_hands(live()) || is_asking(live()) ? SeatSet{} : free_to_move();
  }
  [[nodiscard]] int round_shown() const { return looking_at_.value_or(live().table.round()); }
  [[nodiscard]] bool can(const Command& command) const;
  [[nodiscard]] Time autoplay_due() const;
  [[nodiscard]] std::optional<Player> own_player(Seat seat) const;
  [[nodiscard]] SeatState state_shown() const;
  [[nodiscard]] Company company(const SeatState& state) const;

  void play(Seat seat, const Move& move);
  void answer(Key key);
  void look_at(int round);
  void follow_table(const wire::Table& table);
  void follow_game();
  void finish();

  AppContext& context_;
  int& games_;
  KeptSeat seat_;
  TableClient client_;
  int game_ = 0;
  int news_ = 0;
  Playback playback_;
  std::pair<int, Seconds> spoken_;  // one of its changes, and how long a voice has spoken since
  SharedScreen screen_;
  AnswerPad pad_;
  std::optional<int> looking_at_;  // the end of that round
  bool autoplay_ = false;
  bool has_counted_ = false;
  bool has_warned_ = false;
  std::optional<Match> finished_;
  PerSeat<Cheering> cheers_;
};

}  // namespace war
