// The expert's sense of how a game stands: a small neural network, in whole numbers only.
// tests/training/train_expert.cpp makes its weights.
#pragma once

#include "war/computer/outlook.hpp"

namespace war {

inline constexpr int first_layer_size = 96;
inline constexpr int second_layer_size = 32;
/// A weight has this many to one.
inline constexpr int weight_unit = 256;

/// The logarithm of the odds of winning, with a draw as half a win, and `outlook_unit * weight_unit` to one.
[[nodiscard]] std::int64_t log_odds_of(const Outlook& outlook);

}  // namespace war
