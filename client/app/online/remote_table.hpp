// A game on a server. It goes on behind any dialog, since the others do not wait.
#pragma once

#include "app/core/app_context.hpp"
#include "app/game/game_backend.hpp"
#include "app/online/playback.hpp"
#include "net/protocol/kept_seat.hpp"

namespace war {

class RemoteTable final : public GameBackend {
 public:
  /// `games` counts the games that have come to the screen.
  RemoteTable(AppContext& context, KeptSeat seat, const TableClient::Greeting& greeting, int& games);

  [[nodiscard]] TableClient& client() { return client_; }
  [[nodiscard]] const TableClient& client() const { return client_; }
  /// As it should now be kept.
  [[nodiscard]] const KeptSeat& seat() const { return seat_; }
  [[nodiscard]] bool has_game() const override { return playback_.shown().has_value(); }
  /// Whether it has nothing to show, and that for more than the moment between two games.
  [[nodiscard]] bool is_in_lobby() const { return !has_game() && (game_ == 0 || !client_.is_connected()); }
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

  void tick() override;
  void wait() override { tick(); }
  [[nodiscard]] Time next_tick() const override;
  void put_off(Seconds time) override;
  [[nodiscard]] std::vector<PlayerId> listeners() const override { return seat_.players; }
  void show(Screen& screen) const override;
  /// It is negative, so that it never equals a local game's.
  [[nodiscard]] int game_number() const override { return -games_; }
  [[nodiscard]] int changes() const override { return playback_.changes(); }
  [[nodiscard]] GameScene scene_for(std::optional<Seat> viewer) const override;
  [[nodiscard]] const Quiz* open_quiz() const override { return is_asking(live()) ? &*live().quiz : nullptr; }
  [[nodiscard]] bool has_choices() const override {
    return has_hands(live()) && !keyed_seats().empty() && !is_over(live()) && !looking_at_;
  }
  [[nodiscard]] bool guards_play() const override { return true; }
  [[nodiscard]] bool shows_end() const override { return is_over(live()) && !looking_at_; }
  [[nodiscard]] int round_shown() const override { return looking_at_.value_or(live().table.round()); }
  [[nodiscard]] const std::vector<int>& war_rounds() const override { return client_.history().war_rounds(); }
  [[nodiscard]] std::optional<Moment> moment_left() const override {
    return looking_at_ ? std::optional{Moment{wire::most_rounds + 1}} : std::nullopt;
  }
  void go_to(Moment moment) override;
  void go_back() override { go_to({round_shown() - 1}); }
  void play(Seat seat, const Move& move) override;
  [[nodiscard]] bool can(const Command& command) const override;
  [[nodiscard]] bool is_on(Action action) const override;
  void execute(const Command& command) override;
  void follow(SharedScreen& screen) override;

 private:
  struct Cheering {
    wire::Cheer cheer{};
    Time until = never;
  };

  [[nodiscard]] const SeatState& live() const { return playback_.shown().value().state(); }
  [[nodiscard]] SeatSet free_to_move() const {
    return looking_at_ ? SeatSet{} : playback_.free_to_move(client_);
  }
  /// Those who may turn their cards.
  [[nodiscard]] SeatSet free_to_turn() const {
    return has_hands(live()) || is_asking(live()) ? SeatSet{} : free_to_move();
  }
  [[nodiscard]] Time autoplay_due() const;
  [[nodiscard]] std::optional<Player> own_player(Seat seat) const;
  [[nodiscard]] PerSeat<std::optional<Player>> own_players() const;
  [[nodiscard]] SeatState state_shown(std::optional<Seat> viewer) const;
  [[nodiscard]] OnlineStatus online_status(const SeatState& state) const;
  [[nodiscard]] Seconds time_spoken() const;

  void withdraw_warning();
  void ask_if_there();
  void note_answer(Seat seat, const Reply& reply);
  void follow_table(const wire::Table& table);
  [[nodiscard]] Match with_own_name_for_rules(Match match);
  void finish();
  void catch_up_on(const TableClient::MissedGame& missed);

  AppContext& context_;
  int& games_;
  KeptSeat seat_;
  TableClient client_;
  int game_ = 0;
  int changes_shown_ = 0;
  Playback playback_;
  int spoken_at_ = 0;  // This was `changes` when a voice last spoke.
  Seconds spoken_{};
  std::optional<int> looking_at_;  // The end of this round is on show, and not the latest.
  bool autoplay_ = false;
  bool has_finished_ = false;
  bool has_warned_ = false;
  bool has_asked_if_there_ = false;
  std::optional<Match> finished_;
  SeatSet newcomers_;
  RecordNews record_news_;
  PerSeat<Cheering> cheers_;
};

}  // namespace war
