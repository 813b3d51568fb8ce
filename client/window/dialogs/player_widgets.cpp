#include "window/dialogs/player_widgets.hpp"

#include "war/text/unicode.hpp"
#include "window/look/mascots.hpp"

namespace war {
namespace {

bool blank_button(const Widgets& widgets, Point size, bool selected) {
  ImGui::PushStyleColor(ImGuiCol_Button, selected ? palette::chosen : ImGui::GetColorU32(ImGuiCol_Button));
  const bool pressed = ImGui::Button("##player", size);
  ImGui::PopStyleColor();
  if (selected)
    widgets.painter().outline(last_item_box(), palette::text, ImGui::GetStyle().FrameRounding, em(0.1F));
  return pressed;
}

}  // namespace

bool player_button(const Widgets& widgets, Emblem emblem, std::string_view name, Point size, bool selected) {
  const bool pressed = blank_button(widgets, size, selected);
  if (!ImGui::IsItemVisible()) return pressed;
  const Box box = last_item_box();
  const float height = size_of(box).y;
  draw_emblem(widgets.painter(), box.low + Point{height * 0.56F, height / 2}, height * 0.44F, emblem);
  // On a tall button, a long name takes two lines.
  const TextStyle style{Face::body, palette::text, Align::left, size_of(box).x - height * 1.2F};
  const Point at = box.low + Point{height * 1.12F, height / 2};
  const std::size_t space = name.find(' ');
  if (height < em(2.3F) || space == std::string_view::npos ||
      widgets.painter().width_of(name, Face::body) <= style.widest) {
    widgets.painter().text(at, name, style);
  } else {
    widgets.painter().text(at - Point{0, em(0.55F)}, name.substr(0, space), style);
    widgets.painter().text(at + Point{0, em(0.55F)}, name.substr(space + 1), style);
  }
  return pressed;
}

bool emblem_button(const Widgets& widgets, Emblem emblem, float side, bool selected) {
  const bool pressed = blank_button(widgets, {side, side}, selected);
  draw_emblem(widgets.painter(), centre_of(last_item_box()), side * 0.44F, emblem);
  return pressed;
}

bool draw_emblem_choice(const Widgets& widgets, Emblem& emblem) {
  const Emblem before = emblem;
  const float room = ImGui::GetContentRegionAvail().x;
  const float least = room / (room > 8.5F * std::max(em(3), widgets.sizing().target) ? 9 : 5);
  ButtonRows pictures{static_cast<int>(last_mascot), least};
  for (int number = 1; number <= static_cast<int>(last_mascot); ++number) {
    const Scope id = with_id(number);
    const Emblem offered{static_cast<Mascot>(number), before.hue};
    pictures.next();
    if (emblem_button(widgets, offered, pictures.width(), offered == before)) emblem = offered;
  }
  ButtonRows colours{hue_count, least};
  for (int number = 0; number < hue_count; ++number) {
    const Scope id = with_id(-1 - number);
    const auto hue = static_cast<Hue>(number);
    colours.next();
    if (blank_button(widgets, {colours.width(), std::max(em(2.2F), widgets.sizing().target)},
                     hue == before.hue))
      emblem.hue = hue;
    widgets.painter().fill(grown(last_item_box(), -em(0.25F)), colour_of(hue), em(0.3F));
    if (hue == before.hue)
      widgets.painter().text(centre_of(last_item_box()), "✓", {Face::bold, palette::ink});
  }
  return emblem != before;
}

std::vector<Player> players_matching(std::vector<Player> players, std::string_view part_of_name) {
  const std::string part = folded(trimmed(part_of_name));
  std::erase_if(players, [&](const Player& player) {
    return folded(player.name().text()).find(part) == std::string::npos;
  });
  return players;
}

std::optional<PlayerId> PlayerTiles::draw(const Widgets& widgets, const PlayerList& list,
                                          std::span<const Player> players,
                                          const std::vector<PlayerId>& selected, float height,
                                          Point least_tile) {
  // A list cannot scroll until ImGui has measured it.
  constexpr int frames_to_measure = 3;
  const auto last = selected.empty() ? std::nullopt : std::optional{selected.back()};
  const bool changed = followed_ != last || count_ != players.size();
  frames_to_follow_ = changed ? frames_to_measure : std::max(frames_to_follow_ - 1, 0);
  followed_ = last;
  count_ = players.size();

  const Scope scrolling = scrolling_list("players", {0, height});
  const float gap = em(0.25F);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, Point{gap, gap});
  const Scope spacing{[] { ImGui::PopStyleVar(); }};
  const float room = ImGui::GetContentRegionAvail().x + gap;
  const int columns = std::max(static_cast<int>(room / (least_tile.x + gap)), 1);
  const Point tile{std::max(room / as_float(columns) - gap, 1.0F),
                   std::max(least_tile.y, widgets.sizing().target)};
  std::optional<PlayerId> pressed;
  for (int place = 0; const Player& player : players) {
    if (place % columns > 0) ImGui::SameLine();
    const Scope id = with_id(place++);
    if (player_button(widgets, list.profile_of(player.id()).emblem, player.name().text(), tile,
                      std::ranges::count(selected, player.id()) > 0))
      followed_ = pressed = player.id();
    if (player.id() == last && frames_to_follow_ > 0) ImGui::SetScrollHereY();
  }
  return pressed;
}

}  // namespace war
