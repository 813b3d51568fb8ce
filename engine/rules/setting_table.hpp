// Each setting's key, range and plain-words label, in one table.
// Options, rules files, saves and the editor all go through it, so they cannot disagree.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "war/rules/settings.hpp"

namespace war {

// Saves hold the settings in this order: add new ones at the end.
enum class Setting {
  face_up,
  war_down,
  score,
  wins,
  values,
  won_cards,
  pickup,
  short_hand,
  wars_to_win,
  round_limit,
  decks,
  lowest_rank,
  jokers,
  highest_rank,
  aces,
  red_cards,
  stake,
  two_beats_ace,
  ends,
  hand,
  lowest_beats_ace,
  war_for
};

struct SettingChoice {
  std::string_view word;
  std::string_view label;
};

struct SettingInfo {
  Setting setting;
  std::string_view key;
  std::string_view label;
  int lowest;
  int highest;
  std::span<const SettingChoice> choices;  // one for each value; empty for a plain number
  int (*get)(const Settings&);
  void (*set)(Settings&, int);
};

[[nodiscard]] std::span<const SettingInfo> all_settings();

/// Takes any letter case, and "-" for "_". Throws an Error that offers the nearest key.
[[nodiscard]] const SettingInfo& find_setting(std::string_view key);
/// Throws Error if `text` is not one of the setting's values.
void set_from_text(Settings& settings, const SettingInfo& info, std::string_view text);
/// Throws Error if `value` is out of the setting's range.
void set_checked(Settings& settings, const SettingInfo& info, int value);
[[nodiscard]] std::string value_text(const Settings& settings, const SettingInfo& info);

/// What differs from `base`, as in "war_down=3 wins=low".
[[nodiscard]] std::string changes_from(const Settings& base, const Settings& settings);

/// Whether it only says which cards there are, and so does nothing for given hands.
[[nodiscard]] bool only_makes_the_deck(Setting setting, const Settings& settings);
/// Another setting whose value means that changing this one alone cannot change a game.
[[nodiscard]] std::optional<Setting> overruled_by(Setting setting, const Settings& settings);

}  // namespace war
