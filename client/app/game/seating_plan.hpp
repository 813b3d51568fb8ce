// Who is to sit where in a new game.
#pragma once

#include <set>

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

  /// Nobody can sit in two seats, so someone who is seated already changes places.
  void put(Seat seat, PlayerId id) {
    PlayerId& seated_player = seats_[index_of(seat)];
    if (is_listed(id)) std::ranges::replace(seats_, id, PlayerId{seated_player});
    seated_player = id;
    chosen_.push_back(id);
  }

  /// A person takes the place of "You" or a computer before a seat is added. There must be room.
  void add(PlayerId id, const PlayerList& list) {
    if (is_listed(id) && std::ranges::count(seats_, id) > 0) return;
    const auto place = id == PlayerId::computer ? seats_.end() : first_free(list, is_listed(id));
    if (place == seats_.end()) {
      seats_.push_back(id);
      has_chosen_size_ = true;
    } else {
      *place = id;
    }
    chosen_.push_back(id);
  }

  void remove(Seat seat) {
    seats_.erase(seats_.begin() + static_cast<std::ptrdiff_t>(index_of(seat)));
    has_chosen_size_ = true;
  }

  /// For a name that is typed. It takes the place of "You" or a computer, or else of someone left from the
  /// last game, or else a new seat. Returns false if every seat has been chosen.
  bool welcome(PlayerId id, const PlayerList& list) {
    const auto is_left_over = [this](PlayerId seated) { return !is_chosen(seated); };
    auto place = std::ranges::find(seats_, id);
    if (place == seats_.end()) place = first_free(list, true);
    if (place == seats_.end()) place = std::ranges::find_if(seats_, is_left_over);
    if (place == seats_.end() && size() == most_seats) return false;
    if (place == seats_.end()) place = seats_.insert(place, id);
    *place = id;
    chosen_.push_back(id);
    typed_.insert(id);
    // Those who type their names mean a game for themselves, however many played the last.
    const bool are_enough = std::ranges::count_if(seats_, [this](PlayerId seated) {
                              return typed_.contains(seated);
                            }) >= fewest_seats;
    if (are_enough && !has_chosen_size_) std::erase_if(seats_, is_left_over);
    return true;
  }

  /// Whose seat a newcomer would take, if "You" or a computer has one.
  [[nodiscard]] PlayerId first_to_give_way(const PlayerList& list) const {
    const auto place =
        std::ranges::find_if(seats_, [&](PlayerId seated_player) { return is_free(seated_player, list); });
    return place == seats_.end() ? PlayerId::guest : *place;
  }

 private:
  [[nodiscard]] bool is_chosen(PlayerId seated) const { return std::ranges::count(chosen_, seated) > 0; }
  [[nodiscard]] bool is_free(PlayerId seated, const PlayerList& list) const {
    const Player* const player = list.find(seated);
    return player == nullptr ? seated != PlayerId::guest
                             : is_placeholder(player->name()) && !is_chosen(seated);
  }
  /// A guest on another device must not take the seat of "You".
  [[nodiscard]] std::vector<PlayerId>::iterator first_free(const PlayerList& list, bool is_here) {
    return std::ranges::find_if(
        seats_, [&](PlayerId seated) { return is_free(seated, list) && (is_here || !is_listed(seated)); });
  }

  std::vector<PlayerId> seats_;
  std::vector<PlayerId> chosen_;
  std::set<PlayerId> typed_;
  bool has_chosen_size_ = false;
};

}  // namespace war
