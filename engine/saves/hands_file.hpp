// Given hands as people save them: one seat to a line or a list, top card first, with or without a name.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "war/cards/deck.hpp"
#include "war/os/files.hpp"
#include "war/text/name.hpp"

namespace war {

struct GivenHands {
  Piles hands;
  std::vector<std::optional<Name>> names;  // one for each hand

  bool operator==(const GivenHands&) const = default;
};

/// Throws an Error that names the line and the cause.
[[nodiscard]] GivenHands parse_hands(std::string_view bytes);
[[nodiscard]] GivenHands read_hands(const std::filesystem::path& path, os::Pipes pipes = os::Pipes::refuse);

/// The card of `hand` that `text` names, written as in a hands file. A bare rank takes the first of that
/// rank. Throws Error if there is none.
[[nodiscard]] Card find_in_hand(std::string_view text, std::span<const Card> hand);

}  // namespace war
