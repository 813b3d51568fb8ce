#include "window/table/game_graph.hpp"

#include "window/imgui/compat.hpp"
#include "window/look/mascots.hpp"

namespace war {

GameGraph::GameGraph(const GameScene& scene, int last_round, int span, Box box)
    : scene_(scene),
      seats_(scene.state.table.table().size()),
      last_round_(last_round),
      span_(std::max(span, 1)),
      box_(box),
      points_(std::min(static_cast<int>(size_of(box).x / size_of(box).y * 10), last_round)) {
  if (seats_ > 2) return;
  float furthest = 0.12F;
  for (int point = 0; point <= points_; ++point)
    furthest = std::max(furthest, std::abs(share_of(round_of(point), 1) - 0.5F));
  zoom_ = std::max(0.42F / furthest, 1.0F);
}

float GameGraph::x_of(int round) const {
  return box_.low.x + size_of(box_).x * as_float(round) / as_float(span_);
}

int GameGraph::round_at(float x) const {
  const float round = (x - box_.low.x) / size_of(box_).x * as_float(span_);
  return static_cast<int>(std::lround(std::clamp(round, 0.0F, as_float(last_round_))));
}

int GameGraph::round_of(int point) const {
  return static_cast<int>(std::int64_t{last_round_} * point / std::max(points_, 1));
}

float GameGraph::share_of(int round, int seats) const {
  const RoundSummary& summary = (*scene_.rounds)[round];
  int theirs = 0;
  int all = 0;
  for (const Seat seat : all_seats(seats_)) {
    all += summary.owned[seat];
    theirs += index_of(seat) < seats ? summary.owned[seat] : 0;
  }
  return all == 0 ? as_float(seats) / as_float(seats_) : as_float(theirs) / as_float(all);
}

Point GameGraph::top_of(int round, int seats) const {
  const float share = std::clamp(0.5F + (share_of(round, seats) - 0.5F) * zoom_, 0.0F, 1.0F);
  return {x_of(round), box_.high.y - size_of(box_).y * share};
}

/// It fills all below its own top edge, so the seats are drawn from the last.
void GameGraph::draw_seat(const Painter& painter, Seat seat) const {
  const Colour colour = colour_of(seated_player_at(scene_.state, seat).emblem.hue);
  const int seats = index_of(seat) + 1;
  if (seats == seats_) return painter.fill({box_.low, {x_of(last_round_), box_.high.y}}, colour);
  ImDrawList& list = painter.list();
  const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
  list.PrimReserve(6 * points_, 4 * points_);
  Point left = top_of(0, seats);
  list.PathLineTo(left);
  for (int point = 1; point <= points_; ++point) {
    const Point right = top_of(round_of(point), seats);
    list.PrimQuadUV(left, right, {right.x, box_.high.y}, {left.x, box_.high.y}, white, white, white, white,
                    colour);
    list.PathLineTo(right);
    left = right;
  }
  // The dark edge tells two seats apart without their colours.
  compat::stroke_path(list, faded(palette::panel, 0.75F), 1);
}

void GameGraph::draw_wars(const Painter& painter, float unit) const {
  const std::vector<int>& wars = *scene_.war_rounds;
  const float radius = 3.6F * unit;
  // Wars that would crowd each other are skipped, so a long game costs no more than a short one.
  for (auto war = wars.begin(); war != wars.end() && *war <= last_round_;) {
    const std::optional<Seat> taker = (*scene_.rounds)[*war].taker;
    Point dot = top_of(*war, seats_ == 2 || !taker ? 1 : index_of(*taker) + 1);
    dot.y = std::clamp(dot.y, box_.low.y + radius, box_.high.y - radius);
    painter.list().AddCircleFilled(dot, radius, palette::white, 10);
    painter.list().AddCircleFilled(dot, radius * 0.72F, palette::war_red, 10);
    war = std::upper_bound(war + 1, wars.end(),
                           round_at(dot.x + (size_of(box_).y > 50 * unit ? 1 : 3) * radius));
  }
}

void GameGraph::draw_key(const Painter& painter, float unit) const {
  const float band = size_of(box_).y / as_float(seats_);
  const float radius = std::min(band * 0.46F, 12 * unit);
  for (const Seat seat : all_seats(seats_)) {
    const Point centre{box_.low.x + radius + 6 * unit,
                       box_.high.y - band * (as_float(index_of(seat)) + 0.5F)};
    draw_portrait(painter, box_around(centre, Point{2, 2} * radius),
                  seated_player_at(scene_.state, seat).emblem);
  }
}

void GameGraph::draw(const Painter& painter, float unit) const {
  for (int index = seats_ - 1; index >= 0 && last_round_ > 0; --index) draw_seat(painter, seat_at(index));
  const int dashes = seats_ == 2 ? static_cast<int>(size_of(box_).x / (9 * unit)) : 0;
  for (int dash = 0; dash < dashes; ++dash) {
    const Point from{box_.low.x + 9 * unit * as_float(dash), std::floor(centre_of(box_).y)};
    painter.fill({from, from + Point{4 * unit, std::max(std::floor(unit), 1.0F)}},
                 from.x < x_of(last_round_) ? faded(palette::panel, 0.5F) : palette::line);
  }
  draw_wars(painter, unit);
}

}  // namespace war
