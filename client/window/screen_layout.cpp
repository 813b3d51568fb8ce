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

float roominess_of(Point size) { return std::min(size.x / usual_window.x, size.y / usual_window.y); }

float enlargement_of(const Preferences& preferences, bool is_compact) {
  const float enlargement =
      std::array{1.0F, 1.18F, 1.36F}.at(static_cast<std::size_t>(preferences.text_size));
  return is_compact ? (1 + enlargement) / 2 : enlargement;
}

/// All but the table's scale, which depends on what shares the window.
Sizing sizing_for(Point size, float density, const Preferences& preferences, Pointing pointing) {
  Sizing sizing;
  sizing.pointing = pointing;
  sizing.compact = size.x < least_unfolded.x * density || size.y < least_unfolded.y * density;
  if (sizing.compact || pointing != Pointing::mouse) {
    sizing.target = std::ceil(fingertip * density);
    sizing.least_text = std::ceil(least_legible * density);
  }
  // Menus grow with the window, but more slowly than the cards do.
  const float roominess = roominess_of(size);
  sizing.scale = std::max(std::min(roominess, std::sqrt(roominess * density)), density) *
                 enlargement_of(preferences, sizing.compact);
  return sizing;
}

float height_of_timeline(const Sizing& sizing, Point size, float density, ScreenUse use, float bar) {
  if (use == ScreenUse::lesson) return 0;
  if (!sizing.compact) return std::round(50 * sizing.scale);
  const float buttons = std::round(bar + 9 * density);
  if (size.y <= size.x) return buttons;
  // A hand has a bar of its own, and leaves the timeline only its graph.
  const float graph = std::round(24 * density);
  if (use == ScreenUse::game_with_hand) return graph;
  return size.y >= 540 * density ? buttons + graph : buttons;
}

/// Places the menu and the timeline, and gives the table the rest.
void place_bars(ScreenLayout& screen, Point size, float density, ScreenUse use) {
  const Sizing& sizing = screen.sizing;
  const float bar =
      std::max(std::round(body_text_size * sizing.scale) + 2 * std::floor(menu_padding * sizing.scale),
               sizing.target + 1);
  const float bottom = size.y - height_of_timeline(sizing, size, density, use, bar);
  // A phone on its side has no height to spare, so the menu's button joins the timeline.
  if (sizing.compact && size.y <= size.x && use != ScreenUse::lesson) {
    screen.menu = {{0, bottom}, {bar + 10 * density, size.y}};
    screen.timeline = {{screen.menu.high.x, bottom}, size};
    screen.table = {{}, {size.x, bottom}};
  } else {
    screen.menu = {{}, {size.x, bar}};
    screen.timeline = {{0, bottom}, size};
    screen.table = {{0, bar}, {size.x, bottom}};
  }
}

/// A table that shares its room has smaller words, though not as much smaller as it is.
float roominess_of_table(Point table, Point size, ScreenUse use) {
  const float roominess =
      size.y > size.x ? std::min(table.x, table.y) / 620
                      : std::min(std::sqrt(table.x / usual_window.x * roominess_of(size)), table.y / 505);
  return use == ScreenUse::game_with_hand ? 0.9F * roominess : roominess;
}

}  // namespace

ScreenLayout lay_out_screen(Point size, float density, const Preferences& preferences, Pointing pointing,
                            ScreenUse use, bool has_questions, float notice_height) {
  // A window manager may ignore the smallest size. Past this, the picture is cut off rather than crushed.
  size = {std::max(size.x, 280 * density), std::max(size.y, 260 * density)};
  const bool upright = size.y > size.x;
  const bool lesson = use == ScreenUse::lesson;
  const bool has_hand = use == ScreenUse::game_with_hand;

  ScreenLayout screen;
  Sizing& sizing = screen.sizing;
  sizing = sizing_for(size, density, preferences, pointing);
  place_bars(screen, size, density, use);

  const float notice = std::clamp(std::ceil(notice_height), 0.0F, size.y / 3);
  screen.result = screen.table;
  screen.side = {screen.table.high, screen.table.high};
  if (lesson || preferences.show_log || has_questions) make_room_for_panel(screen, size, lesson ? 1.22F : 1);

  // The result has a graph of its own, so it covers the timeline, unless that has something else to show.
  const bool is_menu_below = screen.menu.low.y > 0;
  if (preferences.show_log && !sizing.compact) {
    screen.result = screen.table;
  } else if (!is_menu_below) {
    screen.result.high = size;
  }
  screen.result.low.y += notice;

  // The words keep their size when a notice comes.
  const float roominess = roominess_of_table(size_of(screen.table), size, use);
  sizing.table_scale = (sizing.target > 0 ? std::max(roominess, density) : roominess) *
                       enlargement_of(preferences, sizing.compact);

  screen.hand = {screen.table.high, screen.table.high};
  if (has_hand && has_questions && sizing.compact && !preferences.show_log) {
    // A hand and a question are never wanted at once, so on a phone they take turns in one place.
    screen.hand = screen.side;
  } else if (has_hand) {
    make_room_for_hand(screen, density, upright);
  }
  // Only the table makes room, or a card or a key would come to lie under a finger that is tapping another.
  screen.notice = {screen.table.low, {screen.table.high.x, screen.table.low.y + notice}};
  screen.table.low.y += notice;
  return screen;
}

}  // namespace war
