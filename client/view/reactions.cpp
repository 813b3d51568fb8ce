#include "view/reactions.hpp"

#include <algorithm>

#include "view/beats.hpp"

namespace war {
namespace {

struct Lines {
  const char* dare;  // as it leads a high card
  const char* boast;
  const char* groan;
};

/// In the order of the ladder.
constexpr std::array<Lines, all_levels.size()> lines{{
    // Translators: what the seven opponents say as they lead a high card, win well, and lose badly.
    // They are a sleepy snail, a bull, a tortoise, a parrot, a robot, a wolf and a dragon.
    {msgid("Is it my go?"), msgid("Oh! I won?"), msgid("Yawn…")},
    {msgid("Charge!"), msgid("Out of my way!"), msgid("Ouch!")},
    {msgid("No hurry."), msgid("Slow and steady."), msgid("Oh dear.")},
    {msgid("Copy that!"), msgid("Mine! Mine!"), msgid("Squawk!")},
    {msgid("Beat that!"), msgid("As I computed."), msgid("Error! Error!")},
    {msgid("Do you dare?"), msgid("Got you!"), msgid("Grr. Clever.")},
    {msgid("Feel the heat!"), msgid("More treasure!"), msgid("Not bad!")},
}};

bool shows_a_high_card(const SeatView& view) {
  return std::ranges::any_of(view.showing, [](Card card) { return card.rank() >= Rank::jack; });
}

bool has_just_led(const Snapshot& table, Seat seat) {
  return table.phase() == Phase::turning && std::ranges::all_of(table.table(), [&](Seat other) {
           return table.seat(other).laid.empty() == (other != seat);
         });
}

Mood mood_of(const Snapshot& table, Seat seat) {
  if (table.result().winner) return table.result().winner == seat ? Mood::glad : Mood::calm;
  if (is_at_war(table) && table.seat(seat).fighting) return Mood::tense;
  if (table.phase() != Phase::won || table.seat(seat).laid.empty()) return Mood::calm;
  if (table.taker() == seat) return Mood::glad;
  // Half of all battles are lost, so only a costly one is worth a worry.
  return table.ties() > 0 || shows_a_high_card(table.seat(seat)) ? Mood::worried : Mood::calm;
}

}  // namespace

Reaction reaction_of(const SeatState& state, const Snapshot& table, Seat seat) {
  const Mood mood = mood_of(table, seat);
  const Player& player = seated_player_at(state, seat).player;
  if (!player.is_computer() || !has_hands(state)) return {mood};
  const Lines& own = lines.at(rung_of(player.level()));
  const auto has_lost_much = [&](Seat other) { return mood_of(table, other) == Mood::worried; };
  if (mood == Mood::worried) return {mood, tr_msgid(own.groan)};
  if (mood == Mood::glad && std::ranges::any_of(table.table(), has_lost_much))
    return {mood, tr_msgid(own.boast)};
  if (has_just_led(table, seat) && shows_a_high_card(table.seat(seat))) return {mood, tr_msgid(own.dare)};
  return {mood};
}

}  // namespace war
