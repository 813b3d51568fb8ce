// What is remembered from one start to the next, apart from games and players.
#pragma once

#include <filesystem>
#include <vector>

#include "app/play/pace.hpp"
#include "war/lessons/lesson.hpp"
#include "war/play/player.hpp"

namespace war {

enum class Felt { green, blue, red, grey };
enum class CardBack { blue, red, purple, teal };
enum class TextSize { normal, large, largest };

inline constexpr std::array<std::string_view, 4> felt_names{"Green", "Blue", "Red", "Grey"};
inline constexpr std::array<std::string_view, 4> card_back_names{"Blue", "Red", "Purple", "Teal"};
inline constexpr std::array<std::string_view, 3> text_size_names{"Normal", "Large", "Largest"};

inline constexpr std::array<std::string_view, 3> level_names{"Easy", "Medium", "Hard"};

inline constexpr int smallest_window_width = 320;
inline constexpr int smallest_window_height = 320;
inline constexpr std::size_t most_recent_files = 8;

struct Preferences {
  Felt felt = Felt::green;
  CardBack card_back = CardBack::blue;
  TextSize text_size = TextSize::normal;
  Speed speed = Speed::normal;
  int volume = 70;  // per cent
  int window_width = 1024;
  int window_height = 720;
  bool four_colours = false;
  bool reduced_motion = false;
  bool muted = false;
  bool full_screen = false;
  bool show_log = false;
  bool show_chances = false;
  bool practice = false;
  bool open_hands = false;
  Level level = Level::medium;

  // Lessons.
  int lesson_questions = LessonPlan{}.questions;
  int lesson_minutes = 0;  // if there are any, they set the length instead
  int answer_seconds = usual_answer_time.count();
  bool pupil_mode = false;
  std::string pin;
  std::string page_address;  // for links that are made on a desktop

  // The last game that was set up.
  std::string variant = "classic";
  std::string house_rules;  // their name, if it had any
  std::vector<PlayerId> seats;
  Length length = Length::to_the_end;

  std::vector<std::filesystem::path> recent;  // the latest first

  bool operator==(const Preferences&) const = default;
};

void note_recent(Preferences& preferences, const std::filesystem::path& path);
/// Sets in `target` each preference that differs between `before` and `after`.
void carry_changes(const Preferences& before, const Preferences& after, Preferences& target);

[[nodiscard]] std::string encode(const Preferences& preferences);
/// Throws an Error that names the line.
[[nodiscard]] Preferences decode_preferences(std::string_view bytes);

}  // namespace war
