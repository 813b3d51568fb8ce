#include "window/panels/timeline_bar.hpp"

#include <cmath>

#include "view/narration.hpp"
#include "window/imgui/compat.hpp"
#include "window/look/mascots.hpp"

namespace war {
namespace {

void draw_icon(const Painter& painter, Point centre, Action action, const Control& control) {
  const float size = em(0.4F);
  const Colour colour = ink_of(control);
  const float way = action == Action::to_deal || action == Action::back ? -1 : 1;
  const auto bar = [&](float at) {
    painter.fill(box_around(centre + Point{at * size, 0}, {size * 0.45F, size * 2}), colour);
  };
  const auto arrow = [&](float at) {
    const Point base = centre + Point{at * size * way, 0};
    painter.list().AddTriangleFilled(base - Point{0, size * way}, base + Point{1.5F * size * way, 0},
                                     base + Point{0, size * way}, colour);
  };
  if (action == Action::autoplay && control.on) {
    bar(-0.5F);
    bar(0.5F);
  } else if (action == Action::autoplay) {
    arrow(-1.3F);
    arrow(0);
  } else if (action == Action::to_deal || action == Action::to_end) {
    arrow(-1);
    bar(0.8F * way);
  } else {
    arrow(-0.65F);
  }
}

float step_width(const Widgets& widgets) { return std::max(em(2), widgets.sizing().target); }

void draw_steps(const Widgets& widgets, std::span<const Control> steps, float height) {
  for (auto step = steps.begin(); const Action action : step_actions) {
    widgets.blank_button(*step, {step_width(widgets), height});
    draw_icon(widgets.painter(), centre_of(last_item_box()), action, *step);
    if (ImGui::IsItemHovered()) widgets.tooltip(dotted({step->name, step->aside}));
    ImGui::SameLine(0, em(0.2F));
    ++step;
  }
}

class Plot {
 public:
  Plot(const GameScene& scene, int last_round, Box box)
      : scene_(scene),
        state_(scene.state),
        last_round_(last_round),
        span_(as_float(std::max(last_round, 20))),
        box_(box),
        points_(std::clamp(static_cast<int>(size_of(box).x / 3), 0, last_round)) {
    for (const Seat seat : state_.table.table()) {
      for (int point = 0; point <= points_; ++point)
        most_cards_ = std::max(most_cards_, as_float((*scene_.rounds)[round_of(point)].owned[seat]));
    }
  }

  [[nodiscard]] float x_of(int round) const { return box_.low.x + size_of(box_).x * as_float(round) / span_; }
  [[nodiscard]] int round_at(float x) const {
    return static_cast<int>(
        std::lround(std::clamp((x - box_.low.x) / size_of(box_).x * span_, 0.0F, as_float(last_round_))));
  }

  void draw_wars(const Painter& painter) const {
    const std::vector<int>& wars = *scene_.war_rounds;
    const float size = em(0.26F);
    // Wars that would be drawn on top of each other are skipped, so a long game costs no more than a short
    // one.
    for (auto war = wars.begin(); war != wars.end() && *war <= last_round_;) {
      const Point foot{x_of(*war), box_.high.y + size * 1.6F};
      painter.list().AddTriangleFilled(foot - Point{size, 0}, foot - Point{0, size * 1.8F},
                                       foot + Point{size, 0}, palette::war_red);
      war = std::upper_bound(war + 1, wars.end(), round_at(foot.x + size));
    }
  }

  void draw_seat(const Painter& painter, Seat seat) const {
    for (int point = 0; point <= points_ && points_ > 0; ++point)
      painter.list().PathLineTo(place_of(round_of(point), seat));
    compat::stroke_path(painter.list(), colour_of(seated_player_at(state_, seat).emblem.hue), em(0.1F));
  }

  /// Each line ends in its player's picture. Ends that are close step aside for each other.
  void draw_marks(const Painter& painter) const {
    const float radius = em(0.52F);
    std::vector<Point> taken;
    for (const Seat seat : state_.table.table()) {
      Point place = place_of(last_round_, seat) + Point{radius * 1.6F, 0};
      const auto overlaps = [&](Point other) {
        return std::abs(other.y - place.y) < 1.8F * radius && std::abs(other.x - place.x) < radius;
      };
      while (std::ranges::any_of(taken, overlaps)) place.x += 2 * radius;
      taken.push_back(place);
      draw_emblem(painter, place, radius, seated_player_at(state_, seat).emblem);
    }
  }

 private:
  /// A long game is sampled, a point to every few pixels.
  [[nodiscard]] int round_of(int point) const {
    return static_cast<int>(std::int64_t{last_round_} * point / std::max(points_, 1));
  }

  [[nodiscard]] Point place_of(int round, Seat seat) const {
    return {x_of(round),
            box_.high.y - size_of(box_).y * as_float((*scene_.rounds)[round].owned[seat]) / most_cards_};
  }

  const GameScene& scene_;
  const SeatState& state_;
  int last_round_;
  float span_;
  Box box_;
  int points_;
  float most_cards_ = 1;
};

void draw_plot(const Widgets& widgets, const GameScene& scene, int last_round, Point size) {
  const SeatState& state = scene.state;
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const Box box{corner, corner + size};
  widgets.area({.id = "plot",
                .role = Role::slider,
                .name = tr("Round"),
                .value = std::to_string(state.moment.rounds),
                .number = state.moment.rounds},
               box);
  const Painter painter = widgets.painter();
  const SeatSet table = state.table.table();
  const bool has_marks = size.x > em(10);
  const Plot plot{scene,
                  last_round,
                  {box.low + Point{em(0.5F), em(0.55F)},
                   box.high - Point{em(0.6F + (has_marks ? 1.05F * as_float(table.size()) : 0)), em(0.5F)}}};
  const bool is_pointed = ImGui::IsItemActive() || (ImGui::IsItemHovered() && !widgets.touch());
  painter.fill(box, palette::well, em(radius::medium));
  plot.draw_wars(painter);
  for (const Seat seat : table) plot.draw_seat(painter, seat);
  if (has_marks) plot.draw_marks(painter);
  const float cursor = plot.x_of(std::min(state.moment.rounds, last_round));
  painter.fill({{cursor - em(0.07F), box.low.y}, {cursor + em(0.07F), box.high.y}}, palette::white);
  // Until it is wanted, it lies under a veil that says what it is.
  if (!is_pointed && !is_looking_back(state) && !is_over(state)) {
    painter.fill(box, faded(palette::panel, 0.82F), em(radius::medium));
    const Phrases labels{tr("Each player's cards, round by round. Drag to look back"),
                         tr("Drag to look back"), tr("Look back")};
    const Phrase label = painter.first_to_fit(labels, Face::body, size.x * 0.9F);
    const float width = std::min(painter.width_of(label, Face::body) + em(), size.x);
    painter.fill(box_around(centre_of(box), {width, size_of(box).y}), palette::panel);
    painter.lines(box, label, {.colour = palette::quiet_text});
  }

  if (!is_pointed) return;
  const int round = plot.round_at(ImGui::GetMousePos().x);
  const RoundSummary& summary = (*scene.rounds)[round];
  Phrases counts;
  for (const Seat seat : table) counts.emplace_back(std::to_string(summary.owned[seat]));
  widgets.tooltip(dotted({round == 0 ? tr("The deal") : round_text(round),
                          summary.ties > 0 ? tr_as("a tie", "War") : "", joined(counts, " – ")}));
  if (ImGui::IsItemActive() && state.moment != Moment{round, 0})
    widgets.send({Action::go_to, Moment{round, 0}});
}

}  // namespace

int last_round_told(const SeatState& state, const Snapshot& told) {
  return is_looking_back(state) ? state.furthest.rounds
                                : std::min(told.result().rounds, state.furthest.rounds);
}

float width_of_steps(const Widgets& widgets) {
  return as_float(step_actions.size()) * (step_width(widgets) + em(0.2F)) + em(0.6F);
}

void draw_timeline_bar(const Widgets& widgets, const GameScene& scene, Speed speed, int last_round,
                       Box area) {
  if (size_of(area).x < width_of_steps(widgets) - 1) return;
  const Scope window =
      fixed_window("timeline", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const SeatState& state = scene.state;
  const float height = std::max(size_of(area).y - em(0.7F), widgets.sizing().target);
  // On an upright phone, the round is told at the top.
  const bool has_words = size_of(area).x > em(29);
  const float words_width = has_words ? em(widgets.sizing().least_text > 0 ? 8.5F : 7.5F) : em(0.4F);
  ImGui::SetCursorScreenPos({area.low.x + em(0.4F), centre_of(area).y - height / 2});
  draw_steps(widgets, scene.steps, height);
  if (size_of(area).x < width_of_steps(widgets) + 1) return;
  ImGui::SameLine(0, em(0.3F));
  const float plot_width = std::max(area.high.x - ImGui::GetCursorScreenPos().x - words_width, em(2));
  draw_plot(widgets, scene, last_round, {plot_width, height});
  if (!has_words) return;

  const Point words{area.high.x - words_width / 2, centre_of(area).y};
  const Painter painter = widgets.painter();
  painter.text(words - Point{0, em(0.6F)},
               state.table.round() == 0 ? tr("The deal") : round_text(state.table.round()),
               {.face = Face::bold, .widest = words_width - em()});
  const Phrase status = is_looking_back(state) ? tr("Looking back") : time_left(state);
  painter.text(
      words + Point{0, em(0.6F)},
      status.empty()
          ? labelled(tr("Speed"), tr_msgid(speed_names.at(static_cast<std::size_t>(speed)), "speed"))
          : status,
      {.colour = status.empty() ? palette::quiet_text : palette::gold, .widest = words_width - em()});
}

}  // namespace war
