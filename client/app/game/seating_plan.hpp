// Who is to sit where in a new game.
#pragma once

#include "records/who_is_who.hpp"

namespace war {

class SeatingPlan {
 public:
  explicit SeatingPlan(std::vector<PlayerId> seats) : seats_(std::move(seats)) {}

  [[nodiscard]] const std::vector<PlayerId>& seats() const { return seats_; }
  [[nodiscard]] int size() const { return static_cast<int>(seats_.size()); }
  [[nodiscard]] int people() const {
    return size() - static_cast<int>(std::ranges::count(seats_, PlayerId::computer));
  }

  /// Of those, the ones who are to join from other devices.
  [[nodiscard]] int guests() const { return static_cast<int>(std::ranges::count(seats_, PlayerId::guest)); }

  void resize(int count) { seats_.resize(count, PlayerId::computer); }

  /// Nobody can sit in two seats, so someone who is seated already changes places.
  void put(Seat seat, PlayerId id) {
    PlayerId& seated_player = seats_[index_of(seat)];
    if (is_listed(id)) std::ranges::replace(seats_, id, PlayerId{seated_player});
    seated_player = id;
    chosen_.push_back(id);
  }

  /// In the place of "You" or a computer, or else in a new seat, or else in that of someone left from the
  /// last game. Returns false if every seat has been chosen.
  bool welcome(PlayerId id, const PlayerList& list) {
    auto place = std::ranges::find(seats_, id);
    if (place == seats_.end())
      place =
          std::ranges::find_if(seats_, [&](PlayerId seated_player) { return is_free(seated_player, list); });
    if (place == seats_.end() && size() < most_seats) place = seats_.insert(place, id);
    if (place == seats_.end())
      place =
          std::ranges::find_if(seats_, [&](PlayerId seated_player) { return is_left_over(seated_player); });
    if (place == seats_.end()) return false;
    *place = id;
    chosen_.push_back(id);
    return true;
  }

  /// Whose seat a newcomer would take, if "You" or a computer has one.
  [[nodiscard]] PlayerId first_to_give_way(const PlayerList& list) const {
    const auto place =
        std::ranges::find_if(seats_, [&](PlayerId seated_player) { return is_free(seated_player, list); });
    return place == seats_.end() ? PlayerId::guest : *place;
  }

 private:
  [[nodiscard]] bool is_left_over(PlayerId seated_player) const {
    return std::ranges::count(chosen_, seated_player) == 0;
  }
  [[nodiscard]] bool is_free(PlayerId seated_player, const PlayerList& list) const {
    const Player* const player = list.find(seated_player);
    return player == nullptr ? seated_player != PlayerId::guest
                             : is_placeholder(player->name()) && is_left_over(seated_player);
  }

  std::vector<PlayerId> seats_;
  std::vector<PlayerId> chosen_;
};

}  // namespace war
