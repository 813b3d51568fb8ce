// Drawing each kind of part that a form can have.
#pragma once

#include "window/cards/card_textures.hpp"
#include "window/look/widgets.hpp"

namespace war {

/// Of a field, a choice or a row of pictures, so that any of them can take the place of another.
[[nodiscard]] inline float row_height() { return std::max(ImGui::GetFrameHeight(), std::round(em(2.15F))); }

/// For a screen reader.
void tell_of(const Widgets& widgets, const Part& part);

/// For any look but a field or a list. A caption takes `indent`.
void draw_controls(const Widgets& widgets, CardTextures& cards, const Controls& controls, float indent);
// Ways to choose.
void draw_posters(const Widgets& widgets, CardTextures& cards, std::span<const Control> items);
void draw_seats(const Widgets& widgets, std::span<const Control> items);
void draw_segments(const Widgets& widgets, std::span<const Control> items);
void draw_tabs(const Widgets& widgets, std::span<const Control> items);
void draw_pictures(const Widgets& widgets, std::span<const Control> items);
void draw_swatches(const Widgets& widgets, CardTextures& cards, std::span<const Control> items);
/// Of their names.
[[nodiscard]] float widest_of(const Widgets& widgets, std::span<const Control> items);
/// Returns whether Enter or the button beside it was pressed.
bool draw_field(const Widgets& widgets, const Controls& controls, float indent, bool take_keys);
void draw_calendar(const Widgets& widgets, const Controls& calendar);
void draw_ladder(const Widgets& widgets, const Controls& ladder);
/// With its picture and its name.
void draw_player_button(const Widgets& widgets, const Control& control, Point size);
void draw_footer(const Widgets& widgets, const Form& form);

[[nodiscard]] inline bool is_list(Look look) { return look >= Look::tiles; }
/// With `follow`, it scrolls to the last item that is chosen.
void draw_list(const Widgets& widgets, const Controls& list, float height, bool follow);
/// As Look::pupils has them. A row has its columns as `cells`, and the share known as `number`.
void draw_class_table(const Widgets& widgets, std::span<const Control> items, float height);

void draw_sheet(const Widgets& widgets, const Controls& sheet, float height);
/// The box of a row that can be ticked.
void draw_tick_box(const Painter& painter, Point centre, bool is_ticked);

/// As Look::desks has them. They close up so that a whole class is in sight.
void draw_desks(const Widgets& widgets, std::span<const Control> items, float height);

/// Its cards rise from the lower edge of `band`. With no settings, it is a game that has yet to be made up.
void draw_game(const Painter& painter, CardTextures& cards, Box band,
               const std::optional<Settings>& settings);
void draw_picture(const Widgets& widgets, CardTextures& cards, const GameBanner& banner);
void draw_card_sample(const Widgets& widgets, CardTextures& cards, Felt felt);
void draw_picture(const Widgets& widgets, CardTextures& cards, const HandPicture& picture);
void draw_picture(const Widgets& widgets, CardTextures& cards, const Portraits& portraits);
void draw_picture(const Widgets& widgets, CardTextures& cards, const PileFight& fight);
void draw_picture(const Widgets& widgets, CardTextures& cards, const Logo& logo);
/// Where the columns cannot stand side by side, each row becomes a paragraph.
void draw_picture(const Widgets& widgets, const Grid& grid);
/// With the figures of the bar that is pointed at or tapped.
void draw_picture(const Widgets& widgets, const LengthChart& chart);
void draw_picture(const Widgets& widgets, const AceChart& chart);
void draw_picture(const Widgets& widgets, const ProgressBar& bar);
void draw_picture(const Widgets& widgets, const FactGrid& grid);
void draw_picture(const Widgets& widgets, const Stars& stars);
void draw_picture(const Widgets& widgets, const Cup& cup);
/// Nothing, for a finger.
void draw_picture(const Widgets& widgets, const KeyCaps& keys);
void draw_picture(const Widgets& widgets, const Shelf& shelf);
void draw_picture(const Widgets& widgets, const FactMap& map);
void draw_picture(const Widgets& widgets, const LevelPath& path);
void draw_picture(const Widgets& widgets, const QrCode& code);
void draw_picture(const Widgets& widgets, const SeatLine& line);
inline void draw_picture(const Widgets& /*widgets*/, const Rule& /*rule*/) { ImGui::Separator(); }

}  // namespace war
