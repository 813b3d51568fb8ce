// The authority on one game: it holds all that belongs to it, takes each move from a named seat, and tells
// each seat what it may know. It has no screen, store or clock of its own.
#pragma once

#include "match/play_clock.hpp"
#include "match/seat_state.hpp"
#include "records/player_list.hpp"
#include "war/odds/head_start.hpp"
#include "war/saves/save.hpp"

namespace war {

/// The terminal's saves once had no id, and so would all be one game.
[[nodiscard]] inline GameId id_of(const Save& save) {
  return save.id() != GameId{} ? save.id() : id_from(Game{save.rules(), save.start()}, save.players());
}

/// Turning one's cards for the next battle, in a game without hands.
struct TurnUp {};
/// Leaving the explanation of an answer.
struct GoOn {};
using Move = std::variant<TurnUp, Card, Reply, GoOn>;

class Match {
 public:
  Match(Timeline timeline, std::vector<Player> players, GameId id, Help help = Help::none,
        const MatchInfo& match_info = {});
  /// `timeline` is the save's, replayed.
  Match(Timeline timeline, const Save& save)
      : Match(std::move(timeline), save.players(), id_of(save), save.help(), save.match_info()) {
    emblems_ = save.emblems();
    head_start_ = head_start_shown_by_deal();
  }

  /// With no `seat`, an onlooker's.
  [[nodiscard]] SeatState state_for(std::optional<Seat> seat) const;
  /// Throws Error, having changed nothing, unless the move is that seat's to make. Returns a first answer,
  /// for the record.
  std::optional<FirstAnswer> play(Seat seat, const Move& move, Time now);

  // The rest is for whoever runs the match, and has its secrets.
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const Game& game() const { return timeline_.game(); }
  [[nodiscard]] const Rules& rules() const { return game().rules(); }
  [[nodiscard]] const Start& start() const { return game().start(); }
  [[nodiscard]] GameId id() const { return id_; }
  [[nodiscard]] Help help() const { return help_; }
  [[nodiscard]] std::optional<HeadStart> head_start() const { return head_start_; }
  [[nodiscard]] const MatchInfo& match_info() const { return match_info_; }
  [[nodiscard]] const std::vector<Player>& players() const { return players_; }
  [[nodiscard]] const Player& player(Seat seat) const { return players_.at(index_of(seat)); }
  [[nodiscard]] Save save() const {
    return Save{timeline_, players_, id_, help_}.with(match_info_).with_emblems(emblems_);
  }
  /// For the same players' next game: the clock starts again, and this one's winner is counted.
  [[nodiscard]] MatchInfo next_match_info() const;

  /// A secret until the game is over, and so empty until then. Empty too in a game without aces.
  [[nodiscard]] std::optional<PerSeat<int>> aces_dealt() const;
  /// Whether its winner gets a cup. The deal of the day has none, and on the ladder a person must win unaided
  /// and to the end.
  [[nodiscard]] bool earns_cup() const;
  /// Whether anything has been played that is worth keeping: with hands, a computer's opening cards are not.
  [[nodiscard]] bool has_begun() const;

  /// Goes up whenever the table or the question changes.
  [[nodiscard]] int changes() const { return changes_; }
  /// Goes up whenever a different move takes the place of one that was made.
  [[nodiscard]] int lines() const { return lines_; }

  // As in a SeatState.
  [[nodiscard]] Snapshot shown() const;
  [[nodiscard]] SeatSet people() const;
  [[nodiscard]] SeatSet awaited() const;
  [[nodiscard]] const std::optional<Quiz>& quiz() const { return quiz_; }
  [[nodiscard]] std::optional<Turn> to_play() const { return game().turn(); }
  [[nodiscard]] Moment moment() const { return game().moment(); }
  [[nodiscard]] Moment furthest() const { return timeline_.furthest(); }
  [[nodiscard]] bool looking_back() const { return timeline_.looking_back(); }
  [[nodiscard]] bool over() const { return game().over(); }
  [[nodiscard]] bool asking() const { return quiz_ && quiz_->asking(); }
  [[nodiscard]] bool has_hands() const { return war::has_hands(rules().settings()); }

  [[nodiscard]] bool asks_questions() const {
    return match_info_.questions.value_or(false) && !people().empty();
  }
  /// Whether the card would take the place of another that was played here.
  [[nodiscard]] bool would_change_move(Card card) const;
  /// Whether it can go on with no choice by a person.
  [[nodiscard]] bool can_go_on() const;
  /// Whether a computer is to lay a card now. Looking back, it does so only after a person has played.
  [[nodiscard]] bool awaits_computer() const;

  /// Turns the cards of those of `seats` who are awaited. With nobody to wait for it plays the next battle,
  /// or with hands lays again the next card that has been played before.
  void turn(SeatSet seats, Time now);
  /// With hands, a war that is called off takes no card, so nobody could be waited for.
  void pass_empty_battles();
  /// Opens again the questions that were open when the game was saved.
  void resume_questions(Time now);
  /// Decides the battle that is being asked about.
  void skip_questions();
  void set_questions(bool on);
  void set_open_hands(bool open) { match_info_.open_hands = open; }
  void note_help();
  /// Its deal was chosen to give this.
  void note_head_start(HeadStart head_start) {
    head_start_ = head_start;
    note_help();
  }
  /// Counts the time that play has taken, and finishes the game at the end of a round once that is up.
  void keep_time(Time now);
  /// For a time that is not to count against the answer to any open question.
  void put_off_question(Seconds time) {
    if (quiz_) quiz_->put_off(time);
  }
  /// Until play goes on.
  void stop_clock() { clock_.stop(); }

  // These ask no questions, and drop any that are open.
  /// Plays on until `enough` says so after a step, or there is none to play.
  void play_until(const std::function<bool(const Game&)>& enough);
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
  /// A save holds only that there was help. Without hands, at a table on one device, no other help can be
  /// had.
  [[nodiscard]] std::optional<HeadStart> head_start_shown_by_deal() const;
  [[nodiscard]] bool is_computers_turn() const;
  void check_turn(Seat seat, const Move& move) const;
  /// Every card of the battle is down, or with hands `card` is: it is asked about, or else decided.
  void reveal(std::optional<Card> card, Time now);
  void note_questions();
  void decide();
  void commit(Card card);
  void reset_table();

  Timeline timeline_;
  std::vector<Player> players_;
  GameId id_;
  Help help_;
  std::optional<HeadStart> head_start_;
  MatchInfo match_info_;
  std::optional<PerSeat<Emblem>> emblems_;
  Moment clocked_;
  Moment asked_at_ = clocked_;  // This was the furthest moment when the open battle was noted.
  PlayClock clock_;
  int changes_ = 0;
  int lines_ = 0;
  SeatSet people_who_turned_;
  std::optional<Quiz> quiz_;
  std::optional<Card> card_awaiting_answers_;
  bool replaying_ = false;
};

/// From the lowest.
[[nodiscard]] std::vector<Card> in_order(std::span<const Card> cards, const Settings& settings);

}  // namespace war
