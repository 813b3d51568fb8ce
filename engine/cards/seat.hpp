// Seats at the table: one seat, a set of them, and one value for each.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace war {

inline constexpr int fewest_seats = 2;
inline constexpr int most_seats = 4;

enum class Seat : std::uint8_t { one, two, three, four };

/// From 0, for containers.
[[nodiscard]] constexpr int index_of(Seat seat) { return static_cast<int>(seat); }
/// From 1, for people.
[[nodiscard]] constexpr int number_of(Seat seat) { return index_of(seat) + 1; }
[[nodiscard]] constexpr Seat seat_at(int index) { return static_cast<Seat>(index); }

/// Iterates in seat order.
class SeatSet {
 public:
  class Iterator {
   public:
    using value_type = Seat;
    using difference_type = int;

    constexpr Iterator() = default;
    constexpr explicit Iterator(unsigned left) : left_(left) {}
    constexpr Seat operator*() const { return seat_at(std::countr_zero(left_)); }
    constexpr Iterator& operator++() {
      left_ &= left_ - 1;
      return *this;
    }
    constexpr void operator++(int) { ++*this; }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    unsigned left_ = 0;
  };

  constexpr void insert(Seat seat) { bits_ |= bit << index_of(seat); }
  /// With no branch to mispredict.
  constexpr void insert_if(bool wanted, Seat seat) {
    bits_ |= static_cast<unsigned>(wanted) << index_of(seat);
  }
  constexpr void erase(Seat seat) { bits_ &= ~(bit << index_of(seat)); }
  [[nodiscard]] constexpr bool contains(Seat seat) const { return ((bits_ >> index_of(seat)) & bit) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool has_several() const { return (bits_ & (bits_ - 1)) != 0; }
  [[nodiscard]] constexpr int size() const {
    return static_cast<int>((bits_ & bit) + ((bits_ >> 1U) & bit) + ((bits_ >> 2U) & bit) + (bits_ >> 3U));
  }
  /// The lowest seat. The set must not be empty.
  [[nodiscard]] constexpr Seat first() const { return *begin(); }

  [[nodiscard]] constexpr Iterator begin() const { return Iterator{bits_}; }
  // NOLINTNEXTLINE(readability-convert-member-functions-to-static): a range's end belongs to the range.
  [[nodiscard]] constexpr Iterator end() const { return Iterator{0}; }

  /// The seats that are in both.
  [[nodiscard]] constexpr SeatSet operator&(SeatSet other) const {
    other.bits_ &= bits_;
    return other;
  }
  [[nodiscard]] constexpr SeatSet without(SeatSet other) const {
    other.bits_ = bits_ & ~other.bits_;
    return other;
  }
  constexpr bool operator==(const SeatSet&) const = default;

 private:
  static constexpr unsigned bit = 1;
  unsigned bits_ = 0;
};

/// Every seat at a table of `count`.
[[nodiscard]] constexpr SeatSet all_seats(int count) {
  SeatSet seats;
  for (int index = 0; index < most_seats; ++index) seats.insert_if(index < count, seat_at(index));
  return seats;
}

template <class Value>
class PerSeat {
 public:
  constexpr Value& operator[](Seat seat) { return values_[index_of(seat)]; }
  constexpr const Value& operator[](Seat seat) const { return values_[index_of(seat)]; }
  constexpr bool operator==(const PerSeat& other) const { return values_ == other.values_; }

 private:
  std::array<Value, most_seats> values_{};
};

/// The seats of `among` that share the highest `measure`.
template <class Measure>
[[nodiscard]] constexpr SeatSet leaders(SeatSet among, Measure measure) {
  SeatSet best;
  decltype(measure(Seat::one)) highest{};
  for (const Seat seat : among) {
    const auto value = measure(seat);
    if (best.empty() || value > highest) {
      best = {};
      highest = value;
    }
    if (value == highest) best.insert(seat);
  }
  return best;
}

}  // namespace war
