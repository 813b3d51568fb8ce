#include "war/rules/setting_table.hpp"

#include <fmt/core.h>

#include <array>
#include <type_traits>
#include <vector>

#include "war/error.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

constexpr auto score_choices =
    std::to_array<SettingChoice>({{"sum", msgid_as("house rule", "Add them")},
                                  {"difference", msgid_as("house rule", "Highest minus lowest")},
                                  {"product", msgid_as("house rule", "Multiply them")},
                                  {"fraction", msgid_as("house rule", "Lowest over highest")},
                                  {"place-value", msgid_as("house rule", "Side by side")}});
constexpr auto wins_choices = std::to_array<SettingChoice>(
    {{"high", msgid_as("house rule", "The highest")}, {"low", msgid_as("house rule", "The lowest")}});
constexpr auto values_choices =
    std::to_array<SettingChoice>({{"ace-high", msgid_as("house rule", "Ace is highest")},
                                  {"ace-low", msgid_as("house rule", "Ace is 1")},
                                  {"faces-ten", msgid_as("house rule", "Ace is 1, pictures 10")}});
constexpr auto won_cards_choices =
    std::to_array<SettingChoice>({{"bottom", msgid_as("house rule", "Under the pile")},
                                  {"reshuffle", msgid_as("house rule", "On a side pile")},
                                  {"trunk", msgid_as("house rule", "Into a trunk")}});
constexpr auto pickup_choices =
    std::to_array<SettingChoice>({{"shuffled", msgid_as("house rule", "Shuffled")},
                                  {"seat-order", msgid_as("house rule", "In seat order")},
                                  {"winner-first", msgid_as("house rule", "Winner's first")},
                                  {"winner-last", msgid_as("house rule", "Winner's last")}});
constexpr auto short_hand_choices =
    std::to_array<SettingChoice>({{"lose", msgid_as("house rule", "Lose the war")},
                                  {"last-card", msgid_as("house rule", "Use the last card")},
                                  {"redeal", msgid_as("house rule", "Deal again")},
                                  {"draw", msgid_as("house rule", "Call it a draw")},
                                  {"last-or-lose", msgid_as("house rule", "Last card, or lose")}});
constexpr auto aces_choices = std::to_array<SettingChoice>(
    {{"in", msgid_as("house rule", "In the deck")}, {"out", msgid_as("house rule", "Left out")}});
constexpr auto red_cards_choices =
    std::to_array<SettingChoice>({{"plus", msgid_as("house rule", "Count as usual")},
                                  {"minus", msgid_as("house rule", "Count as minus")}});
constexpr auto stake_choices =
    std::to_array<SettingChoice>({{"fixed", msgid_as("house rule", "Always the same")},
                                  {"growing", msgid_as("house rule", "One more each tie")},
                                  {"value", msgid_as("house rule", "The tied card's value")}});
constexpr auto no_or_yes = std::to_array<SettingChoice>(
    {{"no", msgid_as("house rule", "No")}, {"yes", msgid_as("house rule", "Yes")}});
constexpr auto ends_choices =
    std::to_array<SettingChoice>({{"last-left", msgid_as("house rule", "When one is left")},
                                  {"first-out", msgid_as("house rule", "When one is out")}});
constexpr auto war_for_choices = std::to_array<SettingChoice>(
    {{"tied", msgid_as("house rule", "Those who tied")}, {"all", msgid_as("house rule", "Everyone")}});

template <auto Member>
constexpr SettingInfo number_setting(Setting setting, std::string_view key, std::string_view label,
                                     int lowest, int highest) {
  return {setting,
          key,
          label,
          lowest,
          highest,
          {},
          [](const Settings& settings) { return static_cast<int>(settings.*Member); },
          [](Settings& settings, int value) {
            settings.*Member = static_cast<std::remove_reference_t<decltype(settings.*Member)>>(value);
          }};
}

template <auto Member>
constexpr SettingInfo choice_setting(Setting setting, std::string_view key, std::string_view label,
                                     std::span<const SettingChoice> choices) {
  SettingInfo info = number_setting<Member>(setting, key, label, 0, static_cast<int>(choices.size()) - 1);
  info.choices = choices;
  return info;
}

constexpr std::array setting_table{
    number_setting<&Settings::face_up>(Setting::face_up, "face_up", msgid_as("house rule", "Cards turned up"),
                                       1, most_face_up),
    number_setting<&Settings::war_down>(Setting::war_down, "war_down",
                                        msgid_as("house rule", "Face down in a war"), 0, 10),
    choice_setting<&Settings::score>(Setting::score, "score", msgid_as("house rule", "With several cards"),
                                     score_choices),
    choice_setting<&Settings::wins>(Setting::wins, "wins", msgid_as("house rule", "Who wins a battle"),
                                    wins_choices),
    choice_setting<&Settings::values>(Setting::values, "values", msgid_as("house rule", "Card values"),
                                      values_choices),
    choice_setting<&Settings::won_cards>(Setting::won_cards, "won_cards",
                                         msgid_as("house rule", "Won cards go"), won_cards_choices),
    choice_setting<&Settings::pickup>(Setting::pickup, "pickup", msgid_as("house rule", "Picking them up"),
                                      pickup_choices),
    choice_setting<&Settings::short_hand>(Setting::short_hand, "short_hand",
                                          msgid_as("house rule", "Running out in a war"), short_hand_choices),
    number_setting<&Settings::wars_to_win>(Setting::wars_to_win, "wars_to_win",
                                           msgid_as("house rule", "Wars to win the game"), 0, 99),
    number_setting<&Settings::round_limit>(Setting::round_limit, "round_limit",
                                           msgid_as("house rule", "Stop after round"), 0, 100'000),
    number_setting<&Settings::decks>(Setting::decks, "decks", msgid_as("house rule", "Decks"), 1, 4),
    number_setting<&Settings::lowest_rank>(Setting::lowest_rank, "lowest_rank",
                                           msgid_as("house rule", "Lowest card"), 2, 10),
    number_setting<&Settings::jokers>(Setting::jokers, "jokers",
                                      msgid_as("house rule", "Jokers in each deck"), 0, 2),
    number_setting<&Settings::highest_rank>(Setting::highest_rank, "highest_rank",
                                            msgid_as("house rule", "Highest card"), 2, 13),
    choice_setting<&Settings::aces>(Setting::aces, "aces", msgid_as("house rule", "Aces"), aces_choices),
    choice_setting<&Settings::red_cards>(Setting::red_cards, "red_cards", msgid_as("house rule", "Red cards"),
                                         red_cards_choices),
    choice_setting<&Settings::stake>(Setting::stake, "stake", msgid_as("house rule", "What a war costs"),
                                     stake_choices),
    choice_setting<&Settings::two_beats_ace>(Setting::two_beats_ace, "two_beats_ace",
                                             msgid_as("house rule", "A two beats an ace"), no_or_yes),
    choice_setting<&Settings::ends>(Setting::ends, "ends", msgid_as("house rule", "The game ends"),
                                    ends_choices),
    number_setting<&Settings::hand>(Setting::hand, "hand", msgid_as("house rule", "Cards to choose from"), 1,
                                    largest_hand),
    choice_setting<&Settings::lowest_beats_ace>(Setting::lowest_beats_ace, "lowest_beats_ace",
                                                msgid_as("house rule", "Lowest card beats an ace"),
                                                no_or_yes),
    choice_setting<&Settings::war_for>(Setting::war_for, "war_for",
                                       msgid_as("house rule", "Who fights a war"), war_for_choices),
};

/// The first setting which by itself keeps the ace from being the card to beat.
std::optional<Setting> unseats_the_ace(const Settings& settings) {
  for (const SettingInfo& info : all_settings()) {
    Settings alone;
    info.set(alone, info.get(settings));
    alone.lowest_beats_ace = LowestBeatsAce::yes;
    if (!ace_beater(alone)) return info.setting;
  }
  return std::nullopt;
}

int number_from(std::string_view text, const SettingInfo& info) {
  for (const Rank picture : {Rank::jack, Rank::queen, Rank::king}) {
    if (info.setting == Setting::highest_rank && keyword(text) == keyword(to_string(picture)))
      return static_cast<int>(picture);
  }
  return static_cast<int>(parse_number(text, info.lowest, info.highest));
}

int choice_from(std::string_view text, const SettingInfo& info) {
  // These are TOML's own words for yes and no.
  if (info.choices.data() == no_or_yes.data() && (keyword(text) == "true" || keyword(text) == "false"))
    return keyword(text) == "true" ? 1 : 0;
  std::vector<std::string_view> words;
  for (const SettingChoice& choice : info.choices) words.push_back(choice.word);
  return static_cast<int>(match_keyword(text, words, "value"));
}

}  // namespace

std::span<const SettingInfo> all_settings() { return setting_table; }

const SettingInfo& find_setting(std::string_view key) {
  std::vector<std::string_view> keys;
  for (const SettingInfo& info : all_settings()) keys.push_back(info.key);
  return setting_table.at(match_keyword(key, keys, "setting"));
}

void set_from_text(Settings& settings, const SettingInfo& info, std::string_view text) {
  at_place(std::string{info.key}, [&] {
    info.set(settings, info.choices.empty() ? number_from(text, info) : choice_from(text, info));
  });
}

void set_checked(Settings& settings, const SettingInfo& info, int value) {
  if (value < info.lowest || value > info.highest) {
    throw Error(tr("{setting} is {value}, outside {lowest} to {highest}", Phrase{info.key}, value,
                   info.lowest, info.highest));
  }
  info.set(settings, value);
}

std::string value_text(const Settings& settings, const SettingInfo& info) {
  const int value = info.get(settings);
  return info.choices.empty() ? std::to_string(value) : std::string{info.choices[value].word};
}

std::string changes_from(const Settings& base, const Settings& settings) {
  std::string changes;
  for (const SettingInfo& info : all_settings()) {
    if (info.get(base) == info.get(settings)) continue;
    changes += fmt::format("{}{}={}", changes.empty() ? "" : " ", info.key, value_text(settings, info));
  }
  return changes;
}

bool only_makes_the_deck(Setting setting, const Settings& settings) {
  if (setting == Setting::lowest_rank) return settings.lowest_beats_ace == LowestBeatsAce::no;
  return setting == Setting::decks || setting == Setting::jokers || setting == Setting::highest_rank ||
         setting == Setting::aces;
}

std::optional<Setting> overruled_by(Setting setting, const Settings& settings) {
  if (setting == Setting::war_down && settings.stake == Staking::value && settings.face_up == 1)
    return Setting::stake;
  if (setting == Setting::score && settings.face_up == 1) return Setting::face_up;
  if (setting == Setting::pickup && settings.won_cards == WonCards::trunk) return Setting::won_cards;
  if (setting != Setting::two_beats_ace && setting != Setting::lowest_beats_ace) return std::nullopt;
  if (setting == Setting::two_beats_ace && settings.lowest_beats_ace == LowestBeatsAce::yes)
    return Setting::lowest_beats_ace;
  return unseats_the_ace(settings);
}

}  // namespace war
