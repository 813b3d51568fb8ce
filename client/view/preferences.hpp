// What is remembered from one start to the next, apart from games and players.
#pragma once

#include <filesystem>

#include "maths/lesson_plan.hpp"
#include "view/speed.hpp"
#include "war/play/player.hpp"

namespace war {

enum class Felt { green, blue, red, grey, purple, night };
enum class CardBack { blue, red, purple, teal, gold, green };
// Translators: the felt is the cloth on the table.
inline constexpr std::array felt_names{msgid("Green felt"), msgid("Blue felt"),   msgid("Red felt"),
                                       msgid("Grey felt"),  msgid("Purple felt"), msgid("Dark blue felt")};
// Translators: these name the colour of the cards' backs.
inline constexpr std::array card_back_names{
    msgid_as("backs", "Blue cards"), msgid_as("backs", "Red cards"),  msgid_as("backs", "Purple cards"),
    msgid_as("backs", "Teal cards"), msgid_as("backs", "Gold cards"), msgid_as("backs", "Green cards")};

[[nodiscard]] inline Phrase name_of(Felt felt) {
  return tr_msgid(felt_names.at(static_cast<std::size_t>(felt)));
}
[[nodiscard]] inline Phrase name_of(CardBack back) {
  return tr_msgid(card_back_names.at(static_cast<std::size_t>(back)), "backs");
}

enum class TextSize { normal, large, largest };
/// The lengths that New game offers.
enum class Length { to_the_end, three_minutes, five_minutes, ten_minutes };

inline constexpr int smallest_window_width = 360;
inline constexpr int smallest_window_height = 390;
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
  bool show_played = true;     // the board of cards, in a game with hands
  bool practice = false;       // for a game that has not settled it
  bool open_hands = false;     // for a new game
  bool knows_turning = false;  // Somebody has turned a few cards, so the hints on how have stopped.
  ComputerLevel level = ComputerLevel::medium;
  std::string language;              // its tag, or none for the system's
  std::vector<PlayerId> read_aloud;  // the players who are read to

  // Lessons.
  int lesson_questions = usual_lesson_questions;
  int lesson_minutes = 0;  // If set, it is used instead of the questions.
  int answer_seconds = usual_answer_time.count();
  std::string group;  // the class that the teacher is looking at, or none for everyone
  bool pupil_mode = false;
  std::string pin;
  std::string page_address;  // for links that are made on a desktop

  std::string server;  // where a desktop opens its tables; with none, it asks

  // The last game that was set up.
  std::string variant = "classic";
  std::string house_rules;  // their name, if it had any
  std::vector<PlayerId> seats;
  Length length = Length::to_the_end;
  bool first_out = false;
  std::string home_game;  // It is the id of the game that a challenge has set aside, if one has.

  std::vector<std::filesystem::path> recent;  // the latest first

  bool operator==(const Preferences&) const = default;
};

/// The preferences that the window itself may change.
struct WindowShape {
  int width = 0;
  int height = 0;
  bool full_screen = false;

  bool operator==(const WindowShape&) const = default;
};

[[nodiscard]] inline WindowShape shape_in(const Preferences& preferences) {
  return {preferences.window_width, preferences.window_height, preferences.full_screen};
}

inline void fit_to(Preferences& preferences, WindowShape shape) {
  preferences.window_width = shape.width;
  preferences.window_height = shape.height;
  preferences.full_screen = shape.full_screen;
}

}  // namespace war
