#include "app/dialogs/common_parts.hpp"

#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

/// A figure that was written into the preferences by hand is offered too.
void add_choice_of_number(FormBuilder& form, const ControlId& id, std::string caption, int number,
                          std::set<int> offered, const std::function<std::string(int)>& label_for,
                          const std::function<void(int)>& choose) {
  offered.insert(number);
  const std::vector<int> numbers(offered.begin(), offered.end());
  std::vector<std::string> labels(numbers.size());
  std::ranges::transform(numbers, labels.begin(), label_for);
  form.dropdown(id, std::move(caption), labels,
                static_cast<int>(std::ranges::find(numbers, number) - numbers.begin()),
                [=](int index) { choose(numbers[index]); });
}

}  // namespace

std::vector<Player> players_matching(std::vector<Player> players, std::string_view part_of_name) {
  const std::string part = folded(trimmed(part_of_name));
  std::erase_if(players, [&](const Player& player) {
    return !part.empty() && folded(player.name().text()).find(part) == std::string::npos;
  });
  return players;
}

void add_name_field(FormBuilder& form, Household& household, std::string& typed,
                    const std::function<void(PlayerId)>& take) {
  const Deed add = only_if(!trimmed(typed).empty(), [&household, &typed, take] {
    const PlayerId id = household.find_or_add(Name{typed}).id();
    typed.clear();
    take(id);
  });
  form.field("name", "Find or add", "Find or add a name", typed, add, Button{"add", "Add", add});
}

std::vector<Button> player_buttons(const PlayerList& list, std::span<const Player> players,
                                   const std::vector<PlayerId>& chosen,
                                   const std::function<void(PlayerId)>& press) {
  std::vector<Button> buttons;
  buttons.reserve(players.size());
  for (const Player& player : players) {
    const PlayerId id = player.id();
    buttons.push_back({ControlId{"player"} / static_cast<std::uint64_t>(id), player.name().text(),
                       [press, id] { press(id); }, std::ranges::count(chosen, id) > 0,
                       list.profile_of(id).emblem});
  }
  return buttons;
}

void add_tiles(FormBuilder& form, Role role, const std::vector<Button>& buttons, float size, float tile) {
  Controls& tiles = form.group(Look::tiles, role, buttons);
  tiles.size = size;
  tiles.tile = tile;
}

void add_level_choice(FormBuilder& form, std::string caption, const MathsLevel& level,
                      const std::function<void(const MathsLevel&)>& choose) {
  std::vector<std::string> titles(all_topics.size());
  std::ranges::transform(all_topics, titles.begin(), &TopicInfo::title);
  form.dropdown("level", std::move(caption), titles, static_cast<int>(level.topic()),
                [=](int topic) { choose(MathsLevel{static_cast<Topic>(topic)}); })
      .items[0]
      .name = "Level";
  if (level.topic() != Topic::tables) return;
  std::vector<Button> buttons(highest_table);
  for (std::size_t table = 0; table < buttons.size(); ++table) {
    // The last one stays.
    const auto flip = [choose, tables = level.tables().flip(table)] {
      if (tables.any()) choose(MathsLevel{Topic::tables, tables});
    };
    buttons[table] = {ControlId{"table"} / (table + 1), "×" + std::to_string(table + 1), flip,
                      level.tables()[table]};
  }
  form.group(Look::keys, Role::toggle, buttons);
}

void add_lesson_settings(FormBuilder& form, Preferences& preferences) {
  // Minutes come after any number of questions.
  std::set<int> lengths{5, 10, 15, 20, 25, 30, 40, 50, 100};
  for (const int minutes : {2, 3, 5, 10, 15}) lengths.insert(most_lesson_questions + minutes);
  add_choice_of_number(
      form, "length", "Length",
      preferences.lesson_minutes > 0 ? most_lesson_questions + preferences.lesson_minutes
                                     : preferences.lesson_questions,
      lengths,
      [](int length) {
        return length > most_lesson_questions ? counted(length - most_lesson_questions, "minute")
                                              : counted(length, "question");
      },
      [&preferences](int length) {
        preferences.lesson_minutes = std::max(length - most_lesson_questions, 0);
        if (preferences.lesson_minutes == 0) preferences.lesson_questions = length;
      });
  add_choice_of_number(
      form, "seconds", "Known if right", preferences.answer_seconds,
      {0, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30},
      [](int seconds) { return seconds == 0 ? "in any time" : "within " + counted(seconds, "second"); },
      [&preferences](int seconds) { preferences.answer_seconds = seconds; });
}

}  // namespace war
