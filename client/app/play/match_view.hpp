// All of a match that may be shown. Drawing gets only this, and nothing in it leads to a hidden card.
#pragma once

#include "app/play/quiz.hpp"
#include "app/play/shown_hand.hpp"
#include "war/play/emblem.hpp"
#include "war/play/occasion.hpp"
#include "war/play/player.hpp"
#include "war/play/timeline.hpp"

namespace war {

class MatchView {
 public:
  virtual ~MatchView() = default;

  [[nodiscard]] virtual const Rules& rules() const = 0;
  [[nodiscard]] virtual const Start& start() const = 0;
  [[nodiscard]] virtual const std::vector<Player>& players() const = 0;
  [[nodiscard]] const Player& player(Seat seat) const { return players()[index_of(seat)]; }
  /// Safe to show. Among several people "You" could be any of them, and so goes by the picture.
  [[nodiscard]] std::string name_of(Seat seat) const {
    const std::string name = player(seat).name().shown();
    return name == "You" && people().size() > 1 ? std::string{to_string(emblem_of(seat).mascot)} : name;
  }
  [[nodiscard]] virtual Emblem emblem_of(Seat seat) const = 0;
  [[nodiscard]] SeatSet people() const {
    SeatSet seats;
    for (const Seat seat : shown().table()) {
      if (!player(seat).is_computer()) seats.insert(seat);
    }
    return seats;
  }

  /// The table, with any cards that have been turned for a battle not yet decided.
  [[nodiscard]] virtual const Snapshot& shown() const = 0;
  [[nodiscard]] bool over() const { return shown().result().outcome != Outcome::unfinished; }
  [[nodiscard]] virtual bool finished_early() const = 0;
  [[nodiscard]] virtual const Occasion& occasion() const = 0;
  /// The people whom the next battle is waiting for to turn their cards.
  [[nodiscard]] virtual SeatSet awaited() const = 0;
  /// The last battle's quiz stays until the next, so that its praise can be read.
  [[nodiscard]] virtual const std::optional<Quiz>& quiz() const = 0;
  [[nodiscard]] bool asking() const { return quiz() && quiz()->asking(); }

  // These are only for a game with hands.
  [[nodiscard]] bool has_hands() const { return war::has_hands(rules().settings()); }
  [[nodiscard]] virtual std::optional<Turn> to_play() const = 0;
  [[nodiscard]] virtual const std::optional<ShownHand>& hand() const = 0;
  /// That of the hand on show, or else an onlooker's.
  [[nodiscard]] virtual const View& view() const = 0;
  [[nodiscard]] virtual Help help() const = 0;

  /// The one being looked at, and the latest that has been played.
  [[nodiscard]] virtual Moment moment() const = 0;
  [[nodiscard]] virtual Moment furthest() const = 0;
  [[nodiscard]] bool looking_back() const { return moment() < furthest(); }
  /// As a Timeline has them.
  [[nodiscard]] virtual const std::deque<RoundSummary>& rounds() const = 0;
  [[nodiscard]] virtual const std::vector<int>& war_rounds() const = 0;

 protected:
  MatchView() = default;
  MatchView(MatchView&&) = default;
  MatchView& operator=(MatchView&&) = default;
};

}  // namespace war
