// The pupils whom a live class is for.
#pragma once

#include "app/core/app_context.hpp"
#include "net/protocol/class_messages.hpp"

namespace war {

struct RollEntry {
  Player player;
  wire::NameTag tag;  // with no number
  std::optional<MathsLevel> level;
};

/// The first name, or else that of the picture.
[[nodiscard]] inline Phrase name_shown_on(const wire::NameTag& tag) {
  return tag.name ? name_or(tag.name->text(), title_of(tag.mascot)) : title_of(tag.mascot);
}

/// By name. With no `group`, it is everyone.
[[nodiscard]] std::vector<RollEntry> roll_of(const Household& household, const std::optional<Name>& group,
                                             const Language& language = {});

/// Those who go by their picture only because nobody has confirmed which word is their first name.
[[nodiscard]] std::vector<Player> unconfirmed_on(std::span<const RollEntry> roll);

}  // namespace war
