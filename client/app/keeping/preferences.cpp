#include "app/keeping/preferences.hpp"

#include <fmt/format.h>

#include <limits>

#include "war/os/files.hpp"
#include "war/storage/key_values.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

constexpr int preferences_version = 3;

struct Range {
  int lowest;
  int highest;
};
using Words = std::span<const std::string_view>;

/// The one list of keys, for reading and for writing.
template <class Owner, class Visit>
void each_preference(Owner& own, Visit visit) {
  constexpr int largest_window = 16'384;
  visit("felt", own.felt, Words{felt_names});
  visit("card_back", own.card_back, Words{card_back_names});
  visit("text_size", own.text_size, Words{text_size_names});
  visit("speed", own.speed, Words{speed_names});
  visit("volume", own.volume, Range{0, 100});
  visit("window_width", own.window_width, Range{1, largest_window});
  visit("window_height", own.window_height, Range{1, largest_window});
  visit("four_colours", own.four_colours);
  visit("reduced_motion", own.reduced_motion);
  visit("muted", own.muted);
  visit("full_screen", own.full_screen);
  visit("show_log", own.show_log);
  visit("show_chances", own.show_chances);
  visit("practice", own.practice);
  visit("open_hands", own.open_hands);
  visit("level", own.level, Words{level_names});
  visit("lesson_questions", own.lesson_questions, Range{1, most_lesson_questions});
  visit("lesson_minutes", own.lesson_minutes, Range{0, longest_lesson.count()});
  visit("answer_seconds", own.answer_seconds, Range{0, AnswerTime{longest_answer_time}.count()});
  visit("pupil_mode", own.pupil_mode);
  visit("pin", own.pin);
  visit("page_address", own.page_address);
  visit("variant", own.variant);
  visit("house_rules", own.house_rules);
  visit("seats", own.seats);
  visit("length", own.length, Words{length_names});
  visit("recent", own.recent);
}

template <class Choice>
std::string written(Choice choice, Words words) {
  return toml_string(keyword(words[static_cast<std::size_t>(choice)]));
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

template <class Choice>
void read_into(const KeyValue& entry, Choice& choice, Words words) {
  choice = static_cast<Choice>(match_keyword(entry.value(), words, "value"));
}
void read_into(const KeyValue& entry, int& number, Range range) {
  number = static_cast<int>(parse_number(entry.value(), range.lowest, range.highest));
}
void read_into(const KeyValue& entry, bool& flag) {
  flag = match_keyword(entry.value(), std::array<std::string_view, 2>{"false", "true"}, "value") == 1;
}
void read_into(const KeyValue& entry, std::string& text) { text = entry.value(); }

void read_into(const KeyValue& entry, std::vector<PlayerId>& seats) {
  if (entry.values().size() > most_seats) throw Error("there are too many seats");
  for (const std::string& id : entry.values())
    seats.push_back(PlayerId{parse_number(id, 0, std::numeric_limits<std::uint64_t>::max())});
}

void read_into(const KeyValue& entry, std::vector<std::filesystem::path>& paths) {
  for (const std::string& path : entry.values()) paths.push_back(os::path_of(path));
  paths.resize(std::min(paths.size(), most_recent_files));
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

std::string encode(const Preferences& preferences) {
  std::string text = fmt::format("version = {}\n", preferences_version);
  each_preference(preferences, [&](std::string_view key, const auto&... field) {
    text += fmt::format("{} = {}\n", key, written(field...));
  });
  return text;
}

Preferences decode_preferences(std::string_view bytes) {
  Preferences preferences;
  std::vector<std::string_view> keys;
  each_preference(preferences, [&](std::string_view key, const auto&... /*field*/) { keys.push_back(key); });
  for (const KeyValue& entry : parse_key_values(bytes, preferences_version)) {
    entry.on_its_line([&] {
      const std::string_view wanted = keys[match_keyword(entry.key(), keys, "key")];
      each_preference(preferences, [&](std::string_view key, auto&&... field) {
        if (key == wanted) read_into(entry, field...);
      });
    });
  }
  return preferences;
}

}  // namespace war
