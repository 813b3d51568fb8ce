// How Strategy War stands for a seat once it has laid a card, as the numbers that the expert's network reads.
// A card is described by its place among the unseen cards, since its rank alone says little late in a game.
#pragma once

#include <array>
#include <cstdint>

#include "war/play/view.hpp"

namespace war {

/// Its figures are whole numbers, with this many to one, so that every machine gets the same.
inline constexpr int outlook_unit = 256;
inline constexpr int outlook_size = 64;
using Outlook = std::array<std::int16_t, outlook_size>;

/// Whether this is the game that the network has learned: Strategy War for two, from piles of one size.
[[nodiscard]] bool has_outlook(const View& view);

/// For a seat whose turn it is. It reads the hidden cards only as one heap, so it tells no more than a View.
class Prospects {
 public:
  /// `played` is every card so far, in order. In this game all are laid face up.
  Prospects(const Position& position, Seat seat, std::span<const Card> played);

  /// `card` must be in the hand.
  [[nodiscard]] Outlook after(Card card) const;

 private:
  static constexpr int hand_size = 5;
  static constexpr int rank_count = static_cast<int>(Rank::joker) + 1;

  /// What the other seat's moves say of its hand and of its habits.
  struct Tells {
    /// For each rank, the cards that it has drawn since it last seemed to hold none, up to a whole hand.
    std::array<int, rank_count> fresh{};
    int leads = 0;
    int sum_of_leads = 0;
    int answers = 0;
    int ties = 0;
    int losses = 0;
    int sum_of_losses = 0;
  };

  void watch(Seat rival, std::span<const Card> played, int dealt);
  void note_answer(int led, int answer);
  /// Fills in six figures.
  void describe(Rank rank, std::span<std::int16_t> figures) const;

  std::array<Card, hand_size> hand_{};  // from the lowest
  int held_ = 0;
  std::array<int, rank_count> unseen_{};
  std::array<int, rank_count + 1> below_{};  // how many unseen cards are below each rank
  int all_unseen_ = 0;
  int other_hand_ = 0;
  int battles_left_ = 0;  // battles, with this one
  int lead_in_battles_ = 0;
  int ties_this_round_ = 0;  // battles tied in this round
  std::optional<Rank> led_;
  Tells tells_;
};

}  // namespace war
