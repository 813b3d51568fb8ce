#include "window/panels/timeline_bar.hpp"

#include <fmt/format.h>

#include <cmath>

#include "app/narration.hpp"
#include "war/text/words.hpp"
#include "window/imgui/compat.hpp"
#include "window/look/mascots.hpp"

namespace war {
namespace {

void draw_icon(const Painter& painter, Point centre, Action action, bool on) {
  const float size = em(0.4F);
  const Colour colour = ImGui::GetColorU32(ImGuiCol_Text);
  const float way = action == Action::to_deal || action == Action::back ? -1 : 1;
  const auto bar = [&](float at) {
    painter.fill(box_around(centre + Point{at * size, 0}, {size * 0.45F, size * 2}), colour);
  };
  const auto arrow = [&](float at) {
    const Point base = centre + Point{at * size * way, 0};
    painter.list().AddTriangleFilled(base - Point{0, size * way}, base + Point{1.5F * size * way, 0},
                                     base + Point{0, size * way}, colour);
  };
  if (action == Action::autoplay && on) {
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

std::string tip_for(const App& app, Action action) {
  if (action == Action::go_to) return "Back to the latest round";
  const std::string key = to_string(app.shortcut_for(info_of(action)));
  return std::string{info_of(action).label} + (key.empty() ? "" : " (" + key + ")");
}

std::optional<Command> draw_buttons(const Widgets& widgets, const App& app, float height) {
  std::optional<Command> command;
  for (const Action action :
       {Action::to_deal, Action::back, Action::round, Action::to_end, Action::autoplay}) {
    const Scope id = with_id(static_cast<int>(action));
    const Command pressed = app.as_pressed(action);
    const Scope enabled = enabled_if(pressed.action != Action::stray && app.can(pressed.action));
    if (ImGui::Button("##step", {std::max(em(2), widgets.sizing().target), height})) command = pressed;
    draw_icon(widgets.painter(), centre_of(last_item_box()), action, app.is_on(action));
    if (pressed.action != Action::stray && ImGui::IsItemHovered())
      widgets.tooltip(tip_for(app, pressed.action));
    ImGui::SameLine(0, em(0.2F));
  }
  return command;
}

class Plot {
 public:
  Plot(const MatchView& match, int last_round, Box box)
      : match_(match),
        last_round_(last_round),
        span_(as_float(std::max(last_round, 20))),
        box_(box),
        points_(std::clamp(static_cast<int>(size_of(box).x / 3), 0, last_round)) {
    for (const Seat seat : match_.shown().table()) {
      for (int point = 0; point <= points_; ++point)
        most_cards_ = std::max(most_cards_, as_float(match_.rounds()[round_of(point)].owned[seat]));
    }
  }

  [[nodiscard]] float x_of(int round) const { return box_.low.x + size_of(box_).x * as_float(round) / span_; }
  [[nodiscard]] int round_at(float x) const {
    return static_cast<int>(
        std::lround(std::clamp((x - box_.low.x) / size_of(box_).x * span_, 0.0F, as_float(last_round_))));
  }

  void draw_wars(const Painter& painter) const {
    const std::vector<int>& wars = match_.war_rounds();
    const float size = em(0.26F);
    // Wars that would be drawn on top of each other are skipped, so a long game costs no more than a short
    // one.
    for (auto war = wars.begin(); war != wars.end() && *war <= last_round_;) {
      const Point foot{x_of(*war), box_.high.y + size * 1.6F};
      painter.list().AddTriangleFilled(foot - Point{size, 0}, foot - Point{0, size * 1.8F},
                                       foot + Point{size, 0}, rgb(0xFF6B5E));
      war = std::upper_bound(war + 1, wars.end(), round_at(foot.x + size));
    }
  }

  void draw_seat(const Painter& painter, Seat seat) const {
    for (int point = 0; point <= points_ && points_ > 0; ++point)
      painter.list().PathLineTo(place_of(round_of(point), seat));
    compat::stroke_path(painter.list(), colour_of(match_.emblem_of(seat).hue), em(0.1F));
  }

  /// Each line ends in its player's picture. Ends that are close step aside for each other.
  void draw_marks(const Painter& painter) const {
    const float radius = em(0.52F);
    std::vector<Point> taken;
    for (const Seat seat : match_.shown().table()) {
      Point place = place_of(last_round_, seat) + Point{radius * 1.6F, 0};
      const auto overlaps = [&](Point other) {
        return std::abs(other.y - place.y) < 1.8F * radius && std::abs(other.x - place.x) < radius;
      };
      while (std::ranges::any_of(taken, overlaps)) place.x += 2 * radius;
      taken.push_back(place);
      draw_emblem(painter, place, radius, match_.emblem_of(seat));
    }
  }

 private:
  /// A long game is sampled, a point to every few pixels.
  [[nodiscard]] int round_of(int point) const {
    return static_cast<int>(std::int64_t{last_round_} * point / std::max(points_, 1));
  }

  [[nodiscard]] Point place_of(int round, Seat seat) const {
    return {x_of(round),
            box_.high.y - size_of(box_).y * as_float(match_.rounds()[round].owned[seat]) / most_cards_};
  }

  const MatchView& match_;
  int last_round_;
  float span_;
  Box box_;
  int points_;
  float most_cards_ = 1;
};

std::optional<Command> draw_plot(const Widgets& widgets, const MatchView& match, int last_round, Point size) {
  ImGui::InvisibleButton("plot", size);
  const Box box = last_item_box();
  const Painter painter = widgets.painter();
  const SeatSet table = match.shown().table();
  const bool has_marks = size.x > em(10);
  const Plot plot{match,
                  last_round,
                  {box.low + Point{em(0.5F), em(0.55F)},
                   box.high - Point{em(0.6F + (has_marks ? 1.05F * as_float(table.size()) : 0)), em(0.5F)}}};
  painter.fill(box, palette::well, em(0.35F));
  plot.draw_wars(painter);
  for (const Seat seat : table) plot.draw_seat(painter, seat);
  if (has_marks) plot.draw_marks(painter);
  const float cursor = plot.x_of(std::min(match.moment().rounds, last_round));
  painter.fill({{cursor - em(0.07F), box.low.y}, {cursor + em(0.07F), box.high.y}}, palette::white);

  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return std::nullopt;
  const int round = plot.round_at(ImGui::GetMousePos().x);
  const RoundSummary& summary = match.rounds()[round];
  std::vector<int> counts;
  for (const Seat seat : table) counts.push_back(summary.owned[seat]);
  widgets.tooltip(fmt::format("{}{}: {} cards", round == 0 ? "The deal" : "Round " + with_commas(round),
                              summary.ties > 0 ? ", a war" : "", fmt::join(counts, " – ")));
  if (!ImGui::IsItemActive() || match.moment() == Moment{round, 0}) return std::nullopt;
  return Command{Action::go_to, Moment{round, 0}};
}

}  // namespace

int last_round_told(const MatchView& match, const Snapshot& told) {
  return match.looking_back() ? match.furthest().rounds
                              : std::min(told.result().rounds, match.furthest().rounds);
}

std::optional<Command> draw_timeline_bar(const Widgets& widgets, const App& app, const Snapshot& told,
                                         Box area) {
  const Scope window =
      fixed_window("timeline", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const MatchView& match = app.match();
  const float height = std::max(size_of(area).y - em(0.7F), widgets.sizing().target);
  // On an upright phone, the round is told at the top.
  const bool has_words = size_of(area).x > em(29);
  const float words_width = has_words ? em(widgets.sizing().least_text > 0 ? 8.5F : 7.5F) : em(0.4F);
  ImGui::SetCursorScreenPos({area.low.x + em(0.4F), centre_of(area).y - height / 2});
  auto command = draw_buttons(widgets, app, height);
  ImGui::SameLine(0, em(0.3F));
  const float plot_width = std::max(area.high.x - ImGui::GetCursorScreenPos().x - words_width, em(2));
  if (auto jump = draw_plot(widgets, match, last_round_told(match, told), {plot_width, height}))
    command = jump;
  if (!has_words) return command;

  const Point words{area.high.x - words_width / 2, centre_of(area).y};
  const std::string round = with_commas(match.shown().round());
  const Painter painter = widgets.painter();
  painter.text(words - Point{0, em(0.6F)}, match.shown().round() == 0 ? "The deal" : "Round " + round,
               {.face = Face::bold, .widest = words_width - em()});
  const std::string news = match.looking_back() ? "Looking back" : time_left(match);
  painter.text(words + Point{0, em(0.6F)},
               news.empty() ? fmt::format("Speed: {}",
                                          speed_names.at(static_cast<std::size_t>(app.preferences().speed)))
                            : news,
               {.colour = news.empty() ? palette::quiet_text : palette::gold, .widest = words_width - em()});
  return command;
}

}  // namespace war
