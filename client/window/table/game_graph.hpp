// Each seat's share of the cards, round by round, with a dot for each war.
#pragma once

#include "view/scenes.hpp"
#include "window/look/painter.hpp"

namespace war {

class GameGraph {
 public:
  /// The box stands for `span` rounds, of which those up to `last_round` are drawn.
  GameGraph(const GameScene& scene, int last_round, int span, Box box);

  [[nodiscard]] float x_of(int round) const;
  [[nodiscard]] int round_at(float x) const;
  void draw(const Painter& painter, float unit) const;
  /// Each seat's picture, where its band begins.
  void draw_key(const Painter& painter, float unit) const;

 private:
  /// A long game is sampled, a point to every few pixels.
  [[nodiscard]] int round_of(int point) const;
  /// The share that the first `seats` seats have together.
  [[nodiscard]] float share_of(int round, int seats) const;
  [[nodiscard]] Point top_of(int round, int seats) const;
  void draw_seat(const Painter& painter, Seat seat) const;
  void draw_wars(const Painter& painter, float unit) const;

  const GameScene& scene_;
  int seats_;
  int last_round_;
  int span_;
  Box box_;
  int points_;
  float zoom_ = 1;  // A close game of two is magnified about the half-way line.
};

}  // namespace war
