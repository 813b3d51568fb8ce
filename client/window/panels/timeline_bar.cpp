#include "window/panels/timeline_bar.hpp"

#include "view/narration.hpp"
#include "window/table/game_graph.hpp"

namespace war {
namespace {

/// As on any player of music or films: a triangle plays, a bar beside it steps, and two triangles go all the
/// way.
void draw_icon(const Painter& painter, Point centre, Action action, const Control& control) {
  const float size = em(0.36F);
  const Colour colour = ink_of(control);
  const float way = action == Action::to_deal || action == Action::back ? -1 : 1;
  const auto bar = [&](float at) {
    painter.fill(box_around(centre + Point{at * size * way, 0}, {size * 0.45F, size * 2}), colour);
  };
  const auto arrow = [&](float at, float length) {
    const Point base = centre + Point{at * size * way, 0};
    painter.list().AddTriangleFilled(base - Point{0, size * way}, base + Point{length * size * way, 0},
                                     base + Point{0, size * way}, colour);
  };
  if (action == Action::autoplay && control.on) {
    bar(-0.5F);
    bar(0.5F);
  } else if (action == Action::autoplay) {
    arrow(-0.7F, 1.75F);
  } else if (action == Action::to_deal || action == Action::to_end) {
    arrow(-1.5F, 1.3F);
    arrow(-0.25F, 1.3F);
    bar(1.25F);
  } else {
    arrow(-1, 1.5F);
    bar(0.75F);
  }
}

float step_width(const Widgets& widgets) { return std::max(em(2.2F), widgets.sizing().target); }
float step_gap(const Widgets& widgets) { return em(widgets.sizing().compact ? 0.2F : 0.35F); }

void draw_graph(const Widgets& widgets, const GameScene& scene, int last_round, Box box) {
  constexpr int least_span = 30;
  const SeatState& state = scene.state;
  widgets.area({.id = "plot",
                .role = Role::slider,
                .name = tr("Round"),
                .value = std::to_string(state.moment.rounds),
                .number = state.moment.rounds},
               box);
  const Painter painter = widgets.painter();
  const float unit = widgets.sizing().scale;
  const float rounding = std::min(rounding_of(radius::medium, unit), size_of(box).y / 4);
  const GameGraph graph{scene, last_round, std::max(last_round, least_span), box};
  painter.fill(box, palette::control);
  graph.draw(painter, unit);
  // The bar is drawn over its corners, to round them.
  painter.outline(grown(box, rounding * 0.3F), palette::panel, rounding * 1.3F, rounding * 0.75F);
  const float cursor = std::clamp(graph.x_of(std::min(state.moment.rounds, last_round)), box.low.x + 2 * unit,
                                  box.high.x - 2 * unit);
  if (is_looking_back(state))
    painter.fill({{cursor, box.low.y}, {graph.x_of(last_round), box.high.y}}, faded(palette::panel, 0.45F));
  painter.fill(box_around({cursor, centre_of(box).y}, {4 * unit, size_of(box).y + 4 * unit}), palette::white,
               unit * 2);

  const bool is_pointed_at = ImGui::IsItemActive() || (ImGui::IsItemHovered() && !widgets.touch());
  if (!is_pointed_at) return;
  const int round = graph.round_at(ImGui::GetMousePos().x);
  const RoundSummary& summary = (*scene.rounds)[round];
  Phrases counts;
  for (const Seat seat : state.table.table()) counts.emplace_back(std::to_string(summary.owned[seat]));
  widgets.tooltip(dotted({round == 0 ? tr("The deal") : round_text(round),
                          summary.ties > 0 ? tr_as("a tie", "War") : "", joined(counts, " – ")}));
  if (ImGui::IsItemActive() && state.moment != Moment{round, 0})
    widgets.send({Action::go_to, Moment{round, 0}});
}

void draw_speed(const Widgets& widgets, Speed speed, Box box) {
  Control list{
      .id = "speed-list", .role = Role::dropdown, .name = tr("Speed"), .number = static_cast<int>(speed)};
  for (const char* const name : speed_names) list.cells.push_back(tr_msgid(name, "speed"));
  list.value = list.cells.at(list.number);
  widgets.list_button(list, box, [](int index) {
    return Command{Action::set_speed, static_cast<Speed>(index)};
  });
  if (ImGui::IsItemHovered()) widgets.tooltip(list.name);
}

/// The least width at which the bar shows anything: its buttons alone.
float width_of_steps(const Widgets& widgets) {
  return as_float(step_actions.size()) * (step_width(widgets) + step_gap(widgets)) + em(0.6F);
}

}  // namespace

void draw_step_button(const Widgets& widgets, const GameScene& scene, Action action, Box box) {
  const Control& step = scene.steps.at(std::ranges::find(step_actions, action) - step_actions.begin());
  const Scope no_border = without_borders();
  ImGui::SetCursorScreenPos(box.low);
  widgets.blank_button(step, size_of(box));
  draw_icon(widgets.painter(), centre_of(box), action, step);
  if (ImGui::IsItemHovered()) widgets.tooltip(dotted({step.name, step.aside}));
}

void draw_timeline_bar(const Widgets& widgets, const GameScene& scene, Speed speed, int last_round,
                       Box area) {
  if (size_of(area).x < width_of_steps(widgets) - 1) return;
  const Scope window =
      fixed_window("timeline", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const Scope no_border = without_borders();
  const float target = widgets.sizing().target;
  if (size_of(area).y < target)
    return draw_graph(widgets, scene, last_round,
                      {area.low + Point{em(0.5F), 2}, area.high - Point{em(0.5F), em(0.3F)}});
  const bool has_two_rows = widgets.sizing().compact && size_of(area).y > 1.5F * target;
  const float height = has_two_rows ? target : std::max(size_of(area).y - em(0.8F), target);
  const float top = has_two_rows ? area.high.y - height - em(0.25F) : centre_of(area).y - height / 2;
  const Box row{{area.low.x + em(0.5F), top}, {area.high.x - em(0.5F), top + height}};
  for (Point corner = row.low; const Action action : step_actions) {
    draw_step_button(widgets, scene, action, {corner, corner + Point{step_width(widgets), height}});
    corner.x += step_width(widgets) + step_gap(widgets);
  }

  const float left = area.low.x + width_of_steps(widgets);
  if (row.high.x - left < target + 1) return;
  const float speed_width = std::min(em(6.2F), row.high.x - left);
  const Box graph = has_two_rows
                        ? Box{{row.low.x, area.low.y + em(0.3F)}, {row.high.x, top - em(0.3F)}}
                        : Box{{left + em(0.2F), top}, {row.high.x - speed_width - em(0.7F), row.high.y}};
  if (size_of(graph).x > em(2)) draw_graph(widgets, scene, last_round, graph);
  draw_speed(widgets, speed, {{row.high.x - speed_width, top}, row.high});
}

}  // namespace war
