#include "window/screen_layout.hpp"

#include <cmath>

#include "window/look/theme.hpp"

namespace war {
namespace {

// In the pixels of an ordinary screen, which are those of CSS.
constexpr Point usual_window{800, 600};
constexpr Point least_unfolded{640, 480};
constexpr float menu_padding = 7.5F;
constexpr float fingertip = 44;
/// ImGui measures from ascender to descender, so this is what CSS calls 14 pixels.
constexpr float least_legible = 16.4F;

void make_room_for_panel(ScreenLayout& screen, Point size, float enlargement) {
  const Sizing& sizing = screen.sizing;
  const float scale = sizing.scale * enlargement;
  if (size.y > size.x) {
    screen.table.high.y -= std::round(std::min((sizing.compact ? 196.0F : 250.0F) * scale, size.y * 0.4F));
    screen.side.low = {0, screen.table.high.y};
  } else {
    screen.table.high.x -= std::round(std::min((sizing.target > 0 ? 260.0F : 236.0F) * scale, size.x * 0.4F));
    screen.side.low = {screen.table.high.x, screen.table.low.y};
  }
}

void make_room_for_hand(ScreenLayout& screen, float density, bool upright) {
  const Point table = size_of(screen.table);
  if (table.y < 400 * density && table.x > 1.5F * table.y) {
    screen.table.high.x -= std::round(table.x * 0.42F);
    screen.hand.low = {screen.table.high.x, screen.table.low.y};
  } else {
    screen.table.high.y -=
        std::round(std::min(table.y * (upright || table.y < 400 * density ? 0.48F : 0.45F), table.x * 0.85F));
    screen.hand.low = {screen.table.low.x, screen.table.high.y};
  }
}

}  // namespace

ScreenLayout lay_out_screen(Point size, float density, const Preferences& preferences, Pointing pointing,
                            ScreenUse use, bool has_questions, float notice_height) {
  // A window manager may ignore the smallest size. Past this, the picture is cut off rather than crushed.
  size = {std::max(size.x, 280 * density), std::max(size.y, 260 * density)};
  const bool upright = size.y > size.x;
  const float roominess = std::min(size.x / usual_window.x, size.y / usual_window.y);
  float text_size = std::array{1.0F, 1.18F, 1.36F}.at(static_cast<std::size_t>(preferences.text_size));

  ScreenLayout screen;
  Sizing& sizing = screen.sizing;
  sizing.pointing = pointing;
  sizing.compact = size.x < least_unfolded.x * density || size.y < least_unfolded.y * density;
  if (sizing.compact || pointing != Pointing::mouse) {
    sizing.target = std::ceil(fingertip * density);
    sizing.least_text = std::ceil(least_legible * density);
  }
  if (sizing.compact) text_size = (1 + text_size) / 2;
  // Menus grow with the window, but more slowly than the cards do.
  const float scale = std::max(std::min(roominess, std::sqrt(roominess * density)), density) * text_size;
  sizing.scale = scale;

  const float bar =
      std::max(std::round(body_text_size * scale) + 2 * std::floor(menu_padding * scale), sizing.target + 1);
  const bool lesson = use == ScreenUse::lesson;
  float timeline = std::round(sizing.compact ? bar + 9 * density : 50 * scale);
  if (sizing.compact && upright) {
    // A hand has a bar of its own, and leaves the timeline only its graph.
    const float graph = std::round(24 * density);
    if (use == ScreenUse::game_with_hand) timeline = graph;
    if (use == ScreenUse::game && size.y >= 540 * density) timeline += graph;
  }
  const float bottom = size.y - (lesson ? 0 : timeline);
  // A phone on its side has no height to spare, so the menu's button joins the timeline.
  const bool menu_below = sizing.compact && !upright && !lesson;
  screen.menu = menu_below ? Box{{0, bottom}, {bar + 10 * density, size.y}} : Box{{}, {size.x, bar}};
  screen.timeline = {{menu_below ? screen.menu.high.x : 0, bottom}, size};
  // A notice must not move a hand, or a card would come to lie under a finger that is tapping a button.
  const bool is_notice_above = sizing.compact && upright && use == ScreenUse::game_with_hand;
  const float wanted = std::ceil(notice_height) - (is_notice_above ? 0 : size.y - bottom);
  const float notice = std::clamp(wanted, 0.0F, size.y / 3);
  screen.table = {{0, menu_below ? 0 : bar}, {size.x, bottom - (is_notice_above ? 0 : notice)}};
  screen.notice = is_notice_above ? Box{screen.table.low, {size.x, screen.table.low.y + notice}}
                                  : Box{screen.timeline.low - Point{0, notice}, size};
  screen.side = {screen.table.high, screen.table.high};
  if (lesson || preferences.show_log || has_questions) make_room_for_panel(screen, size, lesson ? 1.22F : 1);

  // The result has a graph of its own, so it covers the timeline, unless that has something else to show.
  const bool keeps_log = preferences.show_log && !sizing.compact;
  const bool keeps_foot = keeps_log || menu_below || (notice_height > 0 && !is_notice_above);
  screen.result = keeps_log ? screen.table
                            : Box{screen.table.low,
                                  {size.x, keeps_foot ? bottom - (is_notice_above ? 0 : notice) : size.y}};

  // The words keep their size when a notice comes.
  const Point table = size_of(screen.table) + Point{0, is_notice_above ? 0 : notice};
  screen.hand = {screen.table.high, screen.table.high};
  if (use == ScreenUse::game_with_hand && has_questions && sizing.compact && !preferences.show_log) {
    // A hand and a question are never wanted at once, so on a phone they take turns in one place.
    screen.hand = screen.side;
  } else if (use == ScreenUse::game_with_hand) {
    make_room_for_hand(screen, density, upright);
  }
  if (is_notice_above) {
    screen.table.low.y = screen.result.low.y = screen.notice.high.y;
  }
  // A table that shares its room has smaller words, though not as much smaller as it is.
  const float table_roominess =
      (use == ScreenUse::game_with_hand ? 0.9F : 1) *
      (upright ? std::min(table.x, table.y) / 620
               : std::min(std::sqrt(table.x / usual_window.x * roominess), table.y / 505));
  sizing.table_scale =
      sizing.target > 0 ? std::max(table_roominess, density) * text_size : table_roominess * text_size;
  return screen;
}

}  // namespace war
