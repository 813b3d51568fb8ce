// The words about who is at a table on a server, and what is awaited of them.
#pragma once

#include "remote/visit.hpp"
#include "shown/scenes.hpp"

namespace war {

inline constexpr std::array<std::string_view, wire::words_for(wire::Cheer{}).size()> cheer_words{
    "Hello!", "Well played!", "Oh no!", "Hooray!", "Good game!"};

[[nodiscard]] std::string name_of(const wire::Knocker& knocker);
/// The seats of people, whether or not the computer is playing for them.
[[nodiscard]] SeatSet people_at(const wire::Table& table);
/// All but its cheers and its buttons. `state` is what is on show, and `movers` are the seats that it waits
/// for.
[[nodiscard]] Company company_at(const Visit& visit, const SeatState& state, SeatSet movers);

}  // namespace war
