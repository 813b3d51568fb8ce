#include "app/preferences/preference_format.hpp"

#include <fmt/format.h>

#include <limits>

#include "maths/practice_record.hpp"
#include "records/player_list.hpp"
#include "war/os/files.hpp"
#include "war/saves/key_values.hpp"
#include "war/text/lines.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

constexpr int preferences_version = 5;

struct Range {
  int lowest;
  int highest;
};
/// The longest that a list of players may be.
struct Most {
  std::size_t ids;
};

/// As they are stored, in the order of their enum. No label has a say in these.
using StoredWords = std::vector<std::string_view>;

/// The one list of keys, for reading and for writing.
template <class Visit>
void each_preference(Visit visit) {
  constexpr int largest_window = 16'384;
  visit("felt", &Preferences::felt, StoredWords{"green", "blue", "red", "grey", "purple", "night"});
  visit("card_back", &Preferences::card_back, StoredWords{"blue", "red", "purple", "teal", "gold", "green"});
  visit("text_size", &Preferences::text_size, StoredWords{"normal", "large", "largest"});
  visit("speed", &Preferences::speed, StoredWords{"slow", "steady", "normal", "quick", "fast", "instant"});
  visit("volume", &Preferences::volume, Range{0, 100});
  visit("window_width", &Preferences::window_width, Range{1, largest_window});
  visit("window_height", &Preferences::window_height, Range{1, largest_window});
  visit("four_colours", &Preferences::four_colours);
  visit("reduced_motion", &Preferences::reduced_motion);
  visit("muted", &Preferences::muted);
  visit("full_screen", &Preferences::full_screen);
  visit("show_log", &Preferences::show_log);
  visit("show_chances", &Preferences::show_chances);
  visit("show_played", &Preferences::show_played);
  visit("practice", &Preferences::practice);
  visit("open_hands", &Preferences::open_hands);
  visit("knows_turning", &Preferences::knows_turning);
  visit("level", &Preferences::level, StoredWords{"easy", "medium", "hard", "expert", "bold", "sly", "wily"});
  visit("lesson_questions", &Preferences::lesson_questions, Range{1, most_lesson_questions});
  visit("lesson_minutes", &Preferences::lesson_minutes, Range{0, longest_lesson.count()});
  visit("answer_seconds", &Preferences::answer_seconds, Range{0, AnswerTime{longest_answer_time}.count()});
  visit("class", &Preferences::group);
  visit("pupil_mode", &Preferences::pupil_mode);
  visit("pin", &Preferences::pin);
  visit("page_address", &Preferences::page_address);
  visit("server", &Preferences::server);
  visit("variant", &Preferences::variant);
  visit("house_rules", &Preferences::house_rules);
  visit("seats", &Preferences::seats, Most{most_seats});
  visit("length", &Preferences::length, StoredWords{"to the end", "3 min", "5 min", "10 min"});
  visit("first_out", &Preferences::first_out);
  visit("home_game", &Preferences::home_game);
  visit("recent", &Preferences::recent);
  visit("language", &Preferences::language);
  visit("read_aloud", &Preferences::read_aloud, Most{most_players + 1});
}

template <class Choice>
std::string written(Choice choice, const StoredWords& words) {
  return toml_string(words[static_cast<std::size_t>(choice)]);
}
std::string written(int number, Range range) {
  return std::to_string(std::clamp(number, range.lowest, range.highest));
}
std::string written(bool flag) { return flag ? "true" : "false"; }
std::string written(const std::string& text) { return toml_string(text); }
std::string written(const std::filesystem::path& path) { return written(path.string()); }
std::string written(PlayerId id) { return toml_string(std::to_string(static_cast<std::uint64_t>(id))); }

template <class Item>
std::string written(const std::vector<Item>& items) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const Item& item : items) texts.push_back(written(item));
  return fmt::format("[{}]", fmt::join(texts, ", "));
}

std::string written(const std::vector<PlayerId>& ids, Most /*most*/) { return written(ids); }

template <class Choice>
void read_into(const KeyValue& entry, Choice& choice, const StoredWords& words) {
  choice = static_cast<Choice>(match_keyword(entry.value(), words, "value"));
}
void read_into(const KeyValue& entry, int& number, Range range) {
  number = static_cast<int>(parse_number(entry.value(), range.lowest, range.highest));
}
void read_into(const KeyValue& entry, bool& flag) {
  flag = match_keyword(entry.value(), std::array<std::string_view, 2>{"false", "true"}, "value") == 1;
}
void read_into(const KeyValue& entry, std::string& text) { text = entry.value(); }

void read_into(const KeyValue& entry, std::vector<PlayerId>& ids, Most most) {
  if (entry.values().size() > most.ids) throw Error(tr("there are too many players"));
  for (const std::string& id : entry.values())
    ids.push_back(PlayerId{parse_number(id, 0, std::numeric_limits<std::uint64_t>::max())});
}

void read_into(const KeyValue& entry, std::vector<std::filesystem::path>& paths) {
  for (const std::string& path : entry.values()) paths.push_back(os::path_of(path));
  paths.resize(std::min(paths.size(), most_recent_files));
}

/// It changes nothing if it throws Error.
void read_entry(const KeyValue& entry, Preferences& preferences) {
  std::vector<std::string_view> keys;
  each_preference([&](std::string_view key, const auto&... /*rest*/) { keys.push_back(key); });
  const std::string_view wanted = keys[match_keyword(entry.key(), keys, "key")];
  // Up to version 3, "first out" was a value of `length`.
  if (wanted == "length" &&
      match_keyword(entry.value(), StoredWords{"first out", "to the end", "3 min", "5 min", "10 min"},
                    "value") == 0) {
    preferences.first_out = true;
    return;
  }
  Preferences read;
  each_preference([&](std::string_view key, auto field, const auto&... limits) {
    if (key != wanted) return;
    read_into(entry, read.*field, limits...);
    preferences.*field = read.*field;
  });
}

/// Runs `work`, and notes any mistake. After too many it throws, since this is some other kind of file.
void note_any_mistake(Phrases& mistakes, const std::function<void()>& work) {
  constexpr std::size_t most_mistakes = 20;
  try {
    work();
  } catch (const Error& error) {
    if (error.fault() != Fault::invalid || mistakes.size() == most_mistakes) throw;
    mistakes.push_back(error.phrase());
  }
}

/// The parser stops at the first line that is not TOML, so then each line is given to it alone.
std::vector<KeyValue> entries_in(std::string_view bytes, Phrases& mistakes) {
  const std::vector<Line> lines = lines_of(bytes);
  std::vector<KeyValue> entries;
  Phrases of_the_whole;
  note_any_mistake(of_the_whole, [&] { entries = parse_key_values(bytes, preferences_version); });
  if (of_the_whole.empty()) return entries;
  for (const Line& line : lines) {
    if (trimmed(line.text).empty() || line.text.starts_with('#')) continue;
    note_any_mistake(mistakes, [&] {
      // The empty lines keep its number right.
      const std::string alone = std::string(line.number - 1, '\n') + line.text;
      std::ranges::move(parse_key_values(alone, preferences_version), std::back_inserter(entries));
    });
  }
  if (mistakes.empty()) mistakes = of_the_whole;
  return entries;
}

struct ReadPreferences {
  Preferences preferences;
  Phrases mistakes;
};

ReadPreferences read_preferences(std::string_view bytes) {
  ReadPreferences read;
  const std::vector<KeyValue> entries = entries_in(bytes, read.mistakes);
  if (entries.empty() && !read.mistakes.empty()) throw Error(read.mistakes.front());
  for (const KeyValue& entry : entries)
    note_any_mistake(read.mistakes, [&] { entry.on_its_line([&] { read_entry(entry, read.preferences); }); });
  return read;
}

}  // namespace

void note_recent(Preferences& preferences, const std::filesystem::path& path) {
  // TOML can hold only UTF-8.
  if (!is_utf8(path.string())) return;
  auto recent = preferences.recent;
  std::erase(recent, path);
  recent.insert(recent.begin(), path);
  recent.resize(std::min(recent.size(), most_recent_files));
  preferences.recent = std::move(recent);
}

void carry_changes(const Preferences& before, const Preferences& after, Preferences& target) {
  each_preference([&](std::string_view /*key*/, auto field, const auto&... /*limits*/) {
    if (before.*field != after.*field) target.*field = after.*field;
  });
}

std::string encode(const Preferences& preferences) {
  std::string text = fmt::format("version = {}\n", preferences_version);
  each_preference([&](std::string_view key, auto field, const auto&... limits) {
    text += fmt::format("{} = {}\n", key, written(preferences.*field, limits...));
  });
  return text;
}

Preferences decode_preferences(std::string_view bytes) { return read_preferences(bytes).preferences; }

Phrases mistakes_in_preferences(std::string_view bytes) { return read_preferences(bytes).mistakes; }

}  // namespace war
