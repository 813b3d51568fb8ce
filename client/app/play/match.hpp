// The one owner of the game on the table. Moves go in, and what may be shown comes out as a MatchView.
#pragma once

#include "app/play/match_view.hpp"
#include "war/storage/player_list.hpp"
#include "war/storage/save.hpp"

namespace war {

/// The terminal's saves once had no id, and so would all be one game.
[[nodiscard]] inline GameId id_of(const Save& save) {
  return save.id() != GameId{} ? save.id() : id_from(Game{save.rules(), save.start()}, save.players());
}

class Match final : public MatchView {
 public:
  Match(Timeline timeline, std::vector<Player> players, GameId id, Help help = Help::none,
        const Occasion& occasion = {});
  /// `timeline` is the save's, replayed.
  Match(Timeline timeline, const Save& save)
      : Match(std::move(timeline), save.players(), id_of(save), save.help(), save.occasion()) {
    emblems_ = save.emblems();
  }

  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const Game& game() const { return timeline_.game(); }
  [[nodiscard]] GameId id() const { return id_; }
  [[nodiscard]] Save save() const {
    return Save{timeline_, players_, id_, help_}.with(occasion_).with_emblems(emblems_);
  }
  /// For the same players' next game: the clock starts again, and this one's winner is counted.
  [[nodiscard]] Occasion next_occasion() const;
  /// Goes up whenever the table changes.
  [[nodiscard]] int changes() const { return changes_; }
  /// Goes up whenever a different move takes the place of one that was made.
  [[nodiscard]] int lines() const { return lines_; }

  [[nodiscard]] const Rules& rules() const override { return game().rules(); }
  [[nodiscard]] const Start& start() const override { return game().start(); }
  [[nodiscard]] const std::vector<Player>& players() const override { return players_; }
  [[nodiscard]] const Snapshot& shown() const override { return shown_; }
  [[nodiscard]] Emblem emblem_of(Seat seat) const override { return emblems_ ? (*emblems_)[seat] : Emblem{}; }
  [[nodiscard]] bool finished_early() const override { return game().last_round() == moment().rounds; }
  [[nodiscard]] const Occasion& occasion() const override { return occasion_; }
  [[nodiscard]] SeatSet awaited() const override;
  [[nodiscard]] const std::optional<Quiz>& quiz() const override { return quiz_; }
  [[nodiscard]] std::optional<Turn> to_play() const override { return to_play_; }
  [[nodiscard]] const std::optional<ShownHand>& hand() const override { return hand_; }
  [[nodiscard]] const View& view() const override { return view_.value(); }
  [[nodiscard]] Help help() const override { return help_; }
  [[nodiscard]] Moment moment() const override { return game().moment(); }
  [[nodiscard]] Moment furthest() const override { return timeline_.furthest(); }
  [[nodiscard]] const std::deque<RoundSummary>& rounds() const override { return timeline_.rounds(); }
  [[nodiscard]] const std::vector<int>& war_rounds() const override { return timeline_.war_rounds(); }

  /// Whether it can go on with no choice by a person.
  [[nodiscard]] bool can_go_on() const;
  /// Whether a computer is to lay a card now. Looking back, it does so only after a person has played.
  [[nodiscard]] bool awaits_computer() const;

  /// Turns the cards of `seats`. Once all have, the battle is decided, or with `practice` first asked about.
  /// With hands, it lays the next card again, if that has been played before.
  void turn(SeatSet seats, bool practice, Time now);
  /// For the seat whose turn it is. With `practice`, a battle's last card brings its questions.
  void lay(Card card, bool practice, Time now);
  std::optional<FirstAnswer> type(Key key, Time now);
  /// Decides the battle that is being asked about.
  void skip_questions();

  /// What `pick` does for the hand on show.
  [[nodiscard]] std::optional<Card> pick(Key key) { return hand_ ? war::pick(*hand_, key) : std::nullopt; }
  /// The screen has come to the seat whose turn it is.
  void uncover();
  void set_open_hands(bool open);
  void show_hint(Card card);
  void note_help() { help_ = Help::had; }
  void set_questions(bool on) { occasion_.questions = on; }

  /// Counts the time that play has taken, and finishes the game at the end of a round once that is up.
  void keep_time(Time now);
  /// Until play goes on.
  void stop_clock() { clocked_at_.reset(); }

  // These ask no questions, and drop any that are open.
  /// Plays on until `enough` says so after a step, or there is none to play. Returns whether it said so.
  template <class Enough>
  bool play_until(Enough enough) {
    if (pending_) skip_questions();
    if (!timeline_.can_advance()) return false;
    bool said = false;
    while (!said && timeline_.can_advance()) {
      timeline_.advance();
      said = enough(game());
    }
    reset_table();
    return said;
  }
  void go_to(Moment moment);
  /// As Timeline::finish_now.
  void finish_now();
  /// A round; or with hands, to the last time that a person was to choose.
  void go_back();

  /// One for each seat.
  void reseat(std::vector<Player> players) { players_ = std::move(players); }
  /// Takes up any change of name or picture, or of who is who.
  void rename_from(const PlayerList& list);

 private:
  [[nodiscard]] bool is_computers_turn() const { return to_play_ && player(to_play_->seat).is_computer(); }
  void decide();
  void commit(Card card);
  void reset_table();
  void show_hand();

  Timeline timeline_;
  std::vector<Player> players_;
  GameId id_;
  Help help_;
  Occasion occasion_;
  std::optional<PerSeat<Emblem>> emblems_;
  Moment clocked_;
  std::optional<Time> clocked_at_;
  int changes_ = 0;
  int lines_ = 0;
  SeatSet turned_;  // the people who have, for the next battle
  Snapshot shown_;
  std::optional<Quiz> quiz_;

  std::optional<Turn> to_play_;
  std::optional<Card> pending_;  // laid, once the questions are answered
  std::optional<Seat> holder_;   // who has the screen, of several people
  bool open_hands_ = false;
  bool replaying_ = false;
  std::optional<View> view_;
  std::optional<ShownHand> hand_;
};

}  // namespace war
