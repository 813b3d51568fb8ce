#include "war/computer/network.hpp"

#include <algorithm>
#include <numeric>

namespace war {
namespace {

/// Layer by layer, and for each unit its bias and then its weights.
constexpr std::array<std::int16_t, (outlook_size + 1) * first_layer_size +
                                       (first_layer_size + 1) * second_layer_size + second_layer_size + 1>
    expert_weights{
#include "war/computer/expert_weights.inc"
    };

/// Takes one unit's weights from the front of `weights`.
template <class Inputs>
std::int64_t weighted_sum(std::span<const std::int16_t>& weights, const Inputs& inputs) {
  const auto own = weights.first(inputs.size() + 1);
  weights = weights.subspan(own.size());
  return std::inner_product(inputs.begin(), inputs.end(), own.begin() + 1,
                            std::int64_t{own.front()} * outlook_unit);
}

template <std::size_t Size, class Inputs>
std::array<std::int64_t, Size> layer(std::span<const std::int16_t>& weights, const Inputs& inputs) {
  std::array<std::int64_t, Size> units{};
  for (std::int64_t& unit : units)
    unit = (std::max<std::int64_t>(weighted_sum(weights, inputs), 0) + weight_unit / 2) / weight_unit;
  return units;
}

}  // namespace

std::int64_t log_odds_of(const Outlook& outlook) {
  std::span<const std::int16_t> weights{expert_weights};
  const auto first = layer<first_layer_size>(weights, outlook);
  const auto second = layer<second_layer_size>(weights, first);
  return weighted_sum(weights, second);
}

}  // namespace war
