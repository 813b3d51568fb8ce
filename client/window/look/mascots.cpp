#include "window/look/mascots.hpp"

#include <cmath>
#include <numbers>
#include <vector>

#include "window/imgui/compat.hpp"

namespace war {
namespace {

/// Convex and clockwise, on a disc of radius 100 whose y runs down.
struct Shape {
  std::vector<Point> corners;
  Colour colour;
  bool outlined;  // as part of the silhouette
};

/// Each picture's shapes, from the back.
class Sketch {
 public:
  explicit Sketch(Mood mood = Mood::calm) : mood_(mood) {}

  [[nodiscard]] const std::vector<Shape>& shapes() const { return shapes_; }

  /// What follows is drawn twice, the second time mirrored.
  Sketch& both() { return set(mirrored_, true); }
  Sketch& one() { return set(mirrored_, false); }
  /// What follows lies within the silhouette, and has no outline.
  Sketch& inside() { return set(outlined_, false); }

  Sketch& oval(Colour colour, Point centre, Point radii, float tilt = 0) {
    const int steps = radii.x + radii.y > 40 ? 32 : 14;
    std::vector<Point> corners;
    for (int step = 0; step < steps; ++step) {
      const float angle = 2 * std::numbers::pi_v<float> * as_float(step) / as_float(steps);
      const Point at{radii.x * std::cos(angle), radii.y * std::sin(angle)};
      corners.push_back(centre + Point{at.x * std::cos(tilt) - at.y * std::sin(tilt),
                                       at.x * std::sin(tilt) + at.y * std::cos(tilt)});
    }
    return shape(colour, std::move(corners));
  }
  Sketch& dot(Colour colour, Point centre, float radius) { return oval(colour, centre, {radius, radius}); }
  Sketch& block(Colour colour, Point low, Point high) {
    return shape(colour, {low, {high.x, low.y}, high, {low.x, high.y}});
  }
  Sketch& line(Point from, Point to) {
    const Point along = to - from;
    const Point side = Point{along.y, -along.x} * (2.2F / length_of(along));
    return shape(paint::ink, {from + side, to + side, to - side, from - side});
  }
  /// An arc from left to right through `middle`. Its ends are higher by `rise`, as in a smile.
  Sketch& curve(Point middle, float half_width, float rise) {
    constexpr int steps = 6;
    const auto at = [&](int step) {
      const float across = 2 * as_float(step) / steps - 1;
      return middle + Point{half_width * across, -rise * across * across};
    };
    // Each piece is a little too long, so that no gap shows at a bend.
    for (int step = 0; step < steps; ++step)
      line(between(at(step), at(step + 1), -0.2F), between(at(step), at(step + 1), 1.2F));
    return *this;
  }
  /// It shows the mood: shut with laughter, or under a worried brow.
  Sketch& eye(Point centre, float radius) {
    if (mood_ == Mood::glad) return curve(centre - Point{0, radius / 2}, radius + 2, -radius);
    if (mood_ != Mood::calm) line(centre + Point{-1, -2} * radius, centre + Point{1.4F, -1.3F} * radius);
    return dot(paint::ink, centre, radius).dot(paint::white, centre - Point{0, radius / 3}, radius / 3);
  }
  Sketch& eyes(Point right, float radius = 8) { return both().eye(right, radius); }
  /// It smiles, unless it is worried.
  Sketch& mouth(Point middle, float half_width, float rise) {
    return mood_ == Mood::worried ? curve(middle - Point{0, rise * 0.7F}, half_width * 0.7F, -rise * 0.5F)
                                  : curve(middle, half_width, rise);
  }
  /// The two curves under an animal's nose.
  Sketch& muzzle(float top) {
    if (mood_ >= Mood::tense) return both().oval(paint::ink, {0, top + 12}, {6, 7});
    return both().curve({11, top + 10}, 11, 9);
  }

  Sketch& shape(Colour colour, std::vector<Point> corners) {
    shapes_.push_back({corners, colour, outlined_});
    if (!mirrored_) return *this;
    std::ranges::reverse(corners);
    for (Point& corner : corners) corner.x = -corner.x;
    shapes_.push_back({std::move(corners), colour, outlined_});
    return *this;
  }

 private:
  Sketch& set(bool& flag, bool on) {
    flag = on;
    return *this;
  }

  Mood mood_;
  std::vector<Shape> shapes_;
  bool mirrored_ = false;
  bool outlined_ = true;
};

void sketch_petals(Sketch& sketch, Colour colour, int count, float reach, float radius) {
  for (int petal = 0; petal < count; ++petal) {
    const float angle = 2 * std::numbers::pi_v<float> * as_float(petal) / as_float(count);
    sketch.dot(colour, Point{std::sin(angle), -std::cos(angle)} * reach, radius);
  }
}

Sketch sketch_of(Mascot mascot, Mood mood) {
  using namespace paint;
  Sketch s{mood};
  // clang-format off
  switch (mascot) {
    case Mascot::robot:
      s.block(grey, {-4, -68}, {4, -40}).dot(red, {0, -70}, 10).block(grey, {-70, -8}, {70, 28}).block(steel, {-56, -42}, {56, 56});
      s.inside();
      if (mood == Mood::tense) s.oval(ink, {0, 33}, {12, 11});
      if (mood == Mood::worried) s.shape(ink, {{-10, 25}, {10, 25}, {21, 32}, {25, 43}, {-25, 43}, {-21, 32}});
      if (mood < Mood::tense) s.shape(ink, {{-30, 20}, {30, 20}, {24, 35}, {10, 44}, {-10, 44}, {-24, 35}}).block(white, {-23, 23}, {23, 30});
      s.both().dot(ink, {25, -10}, 19).dot(yellow, {25, -10}, 15.5F).eyes({25, -9});
      break;
    case Mascot::cat:
      s.both().shape(ginger, {{56, -68}, {62, 0}, {8, -36}}).one().oval(ginger, {0, 12}, {64, 54});
      s.inside().oval(white, {0, 36}, {33, 24}).shape(deep_rose, {{-9, 14}, {9, 14}, {0, 27}}).shape(brown, {{-5, -41}, {5, -41}, {0, -18}});
      s.both().shape(rose, {{50, -52}, {51, -26}, {30, -36}}).shape(brown, {{12, -40}, {21, -38}, {13, -22}});
      s.eyes({26, -1}, 9).line({42, 22}, {78, 14}).line({42, 32}, {74, 38}).muzzle(27);
      break;
    case Mascot::frog:
      s.both().dot(green, {34, -34}, 27).one().oval(green, {0, 18}, {72, 48});
      s.inside().oval(ink, {0, 26}, {44, 20}).oval(green, {0, 16}, {50, 18}).both().dot(white, {34, -34}, 18).eyes({34, -33}, 10);
      break;
    case Mascot::rabbit:
      s.both().oval(white, {24, -42}, {16, 42}, 0.15F).one().oval(white, {0, 34}, {50, 44});
      s.inside().oval(deep_rose, {0, 42}, {8, 6}).both().oval(rose, {25, -46}, {7, 28}, 0.15F).eyes({20, 24}).muzzle(47);
      break;
    case Mascot::owl:
      s.both().shape(brown, {{54, -66}, {56, -10}, {8, -48}}).one().oval(brown, {0, 10}, {60, 66});
      s.inside().oval(tan, {0, 46}, {34, 26}).both().dot(white, {26, -12}, 25).eyes({24, -11}, 12);
      s.one().shape(orange, {{-11, 6}, {11, 6}, {0, 30}});
      break;
    case Mascot::dog:
      s.oval(tan, {0, 4}, {50, 58}).both().oval(brown, {56, -4}, {19, 44}, -0.25F).one().oval(deep_rose, {0, 58}, {12, 17});
      s.inside().oval(white, {0, 30}, {28, 22}).oval(ink, {0, 21}, {13, 9}).eyes({20, -12}).muzzle(30);
      break;
    case Mascot::fish:
      s.shape(orange, {{24, 0}, {76, -38}, {76, 38}}).shape(orange, {{-30, -32}, {12, -62}, {14, -24}}).oval(orange, {-16, 2}, {58, 40});
      s.inside().oval(white, {-4, 2}, {9, 39}).dot(white, {-44, -6}, 12).dot(ink, {-45, -6}, 7).curve({-56, 20}, 11, 6);
      break;
    case Mascot::fox:
      s.both().shape(orange, {{54, -72}, {60, -10}, {10, -36}}).one().shape(orange, {{-46, -38}, {46, -38}, {76, 12}, {0, 72}, {-76, 12}});
      s.inside().both().shape(white, {{30, 14}, {74, 12}, {0, 70}, {8, 44}}).shape(ink, {{49, -58}, {51, -36}, {33, -42}});
      s.eyes({26, -2}).one().dot(ink, {0, 28}, 9).mouth({0, 50}, 14, 9);
      break;
    case Mascot::panda:
      s.both().dot(ink, {48, -42}, 22).one().oval(white, {0, 10}, {66, 58});
      s.inside().oval(ink, {0, 30}, {11, 8}).both().oval(ink, {28, 2}, {15, 20}, -0.5F).dot(white, {25, -2}, 6).muzzle(38);
      break;
    case Mascot::pig:
      s.both().shape(deep_rose, {{62, -60}, {60, -8}, {16, -44}}).one().oval(rose, {0, 10}, {64, 58});
      s.inside().oval(deep_rose, {0, 26}, {28, 20}).eyes({27, -10}).oval(ink, {10, 26}, {4.5F, 8}).one().mouth({0, 57}, 17, 7);
      break;
    case Mascot::penguin:
      s.both().oval(orange, {22, 70}, {18, 9}).oval(ink, {50, 18}, {12, 36}, -0.4F).one().oval(ink, {0, 0}, {48, 72});
      s.inside().oval(white, {0, 24}, {34, 42}).both().dot(white, {16, -28}, 19).eyes({16, -30}, 7);
      s.one().shape(orange, {{-13, -16}, {13, -16}, {0, 2}});
      break;
    case Mascot::lion:
      sketch_petals(s, brown, 10, 56, 22);
      s.inside().dot(yellow, {0, 2}, 50).shape(ink, {{-12, 10}, {12, 10}, {0, 24}}).eyes({20, -10}, 7).muzzle(24);
      break;
    case Mascot::ladybird:
      s.both().line({10, -56}, {28, -80}).one().dot(ink, {0, -40}, 30).dot(red, {0, 16}, 60);
      s.inside().line({0, -44}, {0, 76}).both().dot(ink, {26, -12}, 11).dot(ink, {40, 22}, 10).dot(ink, {20, 48}, 10).dot(white, {12, -55}, 5);
      break;
    case Mascot::rocket:
      s.shape(orange, {{-16, 44}, {16, 44}, {0, 86}}).both().shape(red, {{22, 4}, {52, 42}, {52, 62}, {18, 42}});
      s.one().shape(red, {{0, -84}, {24, -44}, {-24, -44}}).shape(white, {{-24, -44}, {24, -44}, {31, -4}, {22, 48}, {-22, 48}, {-31, -4}});
      s.inside().dot(ink, {0, -12}, 17).dot(blue, {0, -12}, 12);
      break;
    case Mascot::flower:
      sketch_petals(s, white, 6, 48, 27);
      s.inside().dot(ink, {}, 31).dot(yellow, {}, 27);
      break;
    case Mascot::boat:
      s.shape(white, {{4, -78}, {60, 20}, {4, 20}}).shape(red, {{-8, -52}, {-8, 20}, {-54, 20}});
      s.shape(brown, {{-70, 32}, {70, 32}, {44, 64}, {-44, 64}}).inside().line({-2, -78}, {-2, 32});
      break;
    case Mascot::apple:
      s.block(brown, {-4, -66}, {4, -30}).oval(green, {24, -58}, {22, 10}, -0.5F).both().oval(red, {20, 14}, {43, 54}, 0.2F);
      s.inside().one().oval(rose, {-34, -6}, {7, 16}, 0.4F);
      break;
    case Mascot::snail:
      s.line({44, -14}, {34, -52}).line({58, -14}, {68, -50}).oval(tan, {-4, 46}, {72, 16}).oval(tan, {52, 12}, {19, 40}).dot(orange, {-18, 0}, 48);
      s.inside().dot(brown, {-18, 0}, 35).dot(orange, {-13, 4}, 25).dot(brown, {-17, 6}, 12).dot(white, {34, -54}, 12).dot(white, {66, -52}, 12).eye({34, -54}, 7).eye({66, -52}, 7).mouth({54, 8}, 11, 8);
      break;
    case Mascot::bull:
      s.both().shape(white, {{72, -72}, {70, -30}, {34, -22}, {34, -44}}).oval(brown, {60, -8}, {20, 11}).one().oval(brown, {0, 2}, {48, 54}).oval(rose, {0, 42}, {42, 27});
      s.inside().eyes({21, -10}).oval(ink, {16, 34}, {5, 7}).one().mouth({0, 58}, 20, 9);
      break;
    case Mascot::tortoise:
      s.both().oval(tan, {52, 52}, {20, 14}, 0.5F).one().oval(pine, {0, -4}, {76, 60}).oval(tan, {0, 18}, {46, 48});
      s.inside().shape(green, {{-16, -60}, {16, -60}, {22, -44}, {12, -34}, {-12, -34}, {-22, -44}}).mouth({0, 46}, 18, 10);
      s.both().shape(green, {{26, -54}, {48, -46}, {58, -26}, {42, -14}, {28, -34}}).shape(green, {{62, -18}, {71, 2}, {62, 24}, {52, 14}, {48, -6}});
      s.eyes({18, 10}).dot(brown, {5, 28}, 2.5F);
      break;
    case Mascot::parrot:
      s.oval(yellow, {-34, -54}, {10, 26}, -0.7F).oval(yellow, {-14, -62}, {10, 24}, -0.25F).oval(red, {-12, 8}, {50, 64});
      s.shape(ink, {{26, 6}, {52, 14}, {28, 36}}).shape(yellow, {{24, -30}, {56, -24}, {74, 2}, {68, 34}, {22, 8}});
      s.inside().oval(blue, {-34, 38}, {20, 28}, -0.4F).dot(white, {-2, -16}, 20).eye({1, -15}, 8);
      break;
    case Mascot::wolf:
      s.both().shape(grey, {{46, -80}, {60, -14}, {10, -38}}).one().shape(grey, {{-44, -40}, {44, -40}, {72, 20}, {20, 72}, {-20, 72}, {-72, 20}});
      s.inside().shape(white, {{-14, 8}, {14, 8}, {30, 56}, {18, 70}, {-18, 70}, {-30, 56}}).oval(ink, {0, 42}, {14, 10});
      s.muzzle(50).dot(yellow, {29, -7}, 13).eyes({28, -6}, 7);
      break;
    case Mascot::dragon:
      s.both().shape(yellow, {{52, -78}, {44, -26}, {16, -42}}).shape(red, {{84, -18}, {52, 26}, {42, -14}}).one().oval(green, {0, -2}, {52, 48}).oval(green, {0, 38}, {40, 32});
      s.inside().shape(red, {{0, -62}, {10, -30}, {-10, -30}}).mouth({0, 54}, 30, 12).both().dot(yellow, {24, -8}, 14).eyes({24, -7}, 7);
      s.dot(ink, {13, 30}, 5).shape(white, {{10, 52}, {24, 52}, {17, 66}});
      break;
    case Mascot::crown:
      s.both().shape(yellow, {{66, -40}, {52, 36}, {10, 20}}).dot(red, {66, -44}, 10).one().shape(yellow, {{0, -58}, {38, 30}, {-38, 30}}).dot(red, {0, -62}, 11);
      s.block(orange, {-54, 24}, {54, 54}).inside().dot(blue, {0, 39}, 9).both().dot(red, {32, 39}, 7);
      break;
    case Mascot::star:
      for (int ray = 0; ray < 5; ++ray) {
        const auto at = [&](float turn, float reach) { return Point{std::sin(1.2566F * (as_float(ray) + turn)), -std::cos(1.2566F * (as_float(ray) + turn))} * reach; };
        s.shape(yellow, {at(0, 86), at(0.5F, 44), at(2.5F, 10), at(-0.5F, 44)});
      }
      s.inside().eyes({14, -6}, 7).one().curve({0, 22}, 14, 9);
      break;
    case Mascot::sun:
      for (int ray = 0; ray < 10; ++ray) {
        const auto at = [&](float turn, float reach) { return Point{std::sin(0.6283F * (as_float(ray) + turn)), -std::cos(0.6283F * (as_float(ray) + turn))} * reach; };
        s.shape(orange, {at(0, 88), at(0.45F, 44), at(-0.45F, 44)});
      }
      s.dot(yellow, {}, 50).inside().block(ink, {-44, -18}, {44, -11}).both().oval(ink, {20, -6}, {17, 13}).one().curve({0, 30}, 20, 11);
      break;
    case Mascot::moon:
      s.dot(night, {}, 76).inside().dot(yellow, {-6, 0}, 58).dot(night, {20, -12}, 48).dot(white, {30, -22}, 7).dot(white, {48, 14}, 5).dot(white, {10, 6}, 4);
      break;
    case Mascot::tree:
      s.block(brown, {-11, 40}, {11, 80}).shape(pine, {{0, -30}, {62, 48}, {-62, 48}}).shape(pine, {{0, -58}, {50, 10}, {-50, 10}}).shape(pine, {{0, -86}, {36, -28}, {-36, -28}});
      break;
    case Mascot::house:
      s.block(brown, {26, -64}, {44, -24}).block(white, {-50, -10}, {50, 64}).shape(red, {{0, -74}, {72, -6}, {-72, -6}});
      s.inside().block(brown, {-36, 14}, {-8, 64}).block(blue, {8, 12}, {38, 40});
      break;
    case Mascot::car:
      s.shape(red, {{-34, -44}, {28, -44}, {52, -4}, {-54, -4}}).block(red, {-80, -6}, {80, 36}).both().dot(ink, {44, 38}, 20);
      s.inside().dot(steel, {44, 38}, 8).shape(white, {{3, -34}, {24, -34}, {38, -8}, {3, -8}}).one().dot(yellow, {72, 8}, 7);
      break;
    case Mascot::train:
      s.dot(white, {30, -66}, 13).block(ink, {30, -46}, {52, -4}).block(blue, {-66, -48}, {-10, 36}).block(green, {-10, -10}, {70, 36}).block(red, {-72, -56}, {-4, -44});
      s.dot(red, {-38, 42}, 25).dot(red, {12, 50}, 16).dot(red, {50, 50}, 16).inside().block(white, {-54, -34}, {-22, -6}).dot(ink, {-38, 42}, 8);
      break;
    case Mascot::balloon:
      s.shape(red, {{0, 28}, {12, 48}, {-12, 48}}).oval(red, {0, -24}, {48, 58}).inside().oval(white, {-22, -42}, {7, 17}, 0.5F).line({0, 48}, {10, 68}).line({10, 68}, {-4, 92});
      break;
    case Mascot::ice_cream:
      s.shape(tan, {{-36, -2}, {36, -2}, {0, 88}}).both().dot(white, {20, -14}, 27).one().dot(deep_rose, {0, -46}, 30).dot(red, {0, -78}, 9);
      s.inside().line({-22, 20}, {12, 50}).line({22, 20}, {-12, 50});
      break;
    case Mascot::butterfly:
      s.both().oval(blue, {40, -24}, {40, 30}, -0.7F).oval(deep_rose, {32, 34}, {30, 23}, 0.7F).one().oval(ink, {0, 4}, {9, 48});
      s.inside().both().dot(yellow, {44, -28}, 13).dot(white, {34, 36}, 8).line({2, -40}, {16, -74});
      break;
    case Mascot::bee:
      s.oval(white, {-14, -42}, {19, 32}, -0.4F).oval(white, {20, -44}, {17, 30}, 0.4F).shape(ink, {{56, 8}, {88, 18}, {56, 28}}).oval(yellow, {-4, 18}, {66, 42});
      s.inside().oval(ink, {-8, 18}, {10, 42}).oval(ink, {28, 18}, {9, 36}).dot(ink, {-44, 8}, 8).curve({-48, 35}, 11, 6);
      break;
    case Mascot::duck:
      s.shape(orange, {{-44, -42}, {-44, -16}, {-80, -24}}).shape(yellow, {{76, -8}, {62, 44}, {30, 10}}).oval(yellow, {6, 32}, {60, 36}).dot(yellow, {-20, -32}, 33);
      s.inside().oval(orange, {16, 30}, {28, 13}, -0.3F).dot(ink, {-28, -40}, 7);
      break;
    case Mascot::elephant:
      s.both().oval(grey, {52, -12}, {32, 44}).one().block(steel, {-13, 10}, {13, 70}).oval(steel, {10, 70}, {24, 12}).dot(steel, {0, -14}, 42);
      s.inside().eyes({18, -20}, 7).oval(rose, {60, -12}, {15, 27}).shape(white, {{16, 16}, {28, 12}, {34, 50}});
      break;
    case Mascot::whale:
      s.oval(white, {-36, -54}, {8, 20}, -0.6F).oval(white, {-10, -54}, {8, 20}, 0.6F).shape(blue, {{44, -38}, {84, -30}, {60, 32}}).oval(blue, {-8, 18}, {70, 44});
      s.inside().oval(white, {-16, 44}, {44, 15}).dot(white, {-40, 4}, 10).dot(ink, {-41, 4}, 6);
      break;
    case Mascot::mushroom:
      s.oval(white, {0, 34}, {25, 42}).shape(red, {{-76, 8}, {-66, -30}, {-36, -60}, {0, -68}, {36, -60}, {66, -30}, {76, 8}});
      s.inside().dot(white, {0, -40}, 14).both().dot(white, {42, -16}, 12);
      break;
    case Mascot::umbrella:
      s.block(brown, {-4, -80}, {4, 66}).block(brown, {-28, 62}, {4, 72}).block(brown, {-28, 46}, {-20, 70});
      s.shape(blue, {{-78, 2}, {-64, -36}, {-34, -60}, {0, -68}, {34, -60}, {64, -36}, {78, 2}}).inside().shape(white, {{0, -68}, {22, -38}, {28, 2}, {-28, 2}, {-22, -38}});
      break;
    case Mascot::ball:
      s.dot(white, {}, 70).inside().shape(ink, {{0, -26}, {25, -8}, {15, 21}, {-15, 21}, {-25, -8}}).line({0, -26}, {0, -56}).oval(ink, {0, -60}, {19, 10});
      s.both().line({25, -8}, {54, -18}).oval(ink, {57, -19}, {10, 19}, -0.3F).line({15, 21}, {33, 46}).oval(ink, {35, 49}, {19, 10}, -0.6F);
      break;
    case Mascot::snowman:
      s.dot(white, {0, 40}, 44).dot(white, {0, -20}, 32).block(ink, {-20, -82}, {20, -46}).block(ink, {-34, -52}, {34, -42});
      s.inside().block(red, {-28, 4}, {28, 16}).shape(orange, {{-2, -22}, {34, -13}, {-2, -10}}).dot(ink, {0, 34}, 6).dot(ink, {0, 56}, 6).both().dot(ink, {12, -29}, 5);
      break;
    case Mascot::key:
      s.block(yellow, {-14, -10}, {80, 10}).block(yellow, {62, 8}, {78, 40}).block(yellow, {32, 8}, {48, 32}).dot(yellow, {-42, 0}, 40).inside().dot(ink, {-46, 0}, 16);
      break;
    case Mascot::heart:
      s.both().dot(red, {32, -22}, 38).one().shape(red, {{-60, 4}, {0, -20}, {60, 4}, {0, 74}}).inside().oval(rose, {-42, -30}, {8, 15}, 0.6F);
      break;
    case Mascot::carrot:
      s.oval(green, {0, -60}, {10, 26}).both().oval(green, {22, -54}, {9, 25}, 0.7F).one().shape(orange, {{-24, -38}, {24, -38}, {34, -18}, {5, 86}, {-5, 86}, {-34, -18}});
      s.inside().line({-28, -6}, {-6, -4}).line({4, 16}, {23, 14}).line({-16, 40}, {0, 42});
      break;
  }
  // clang-format on
  if (mood == Mood::worried)
    s.one().inside().dot(blue, {70, -44}, 13).shape(blue, {{70, -74}, {82, -49}, {58, -49}});
  return s;
}

void draw_sketch(const Painter& painter, Point centre, float radius, const Sketch& sketch) {
  const auto trace = [&](const Shape& shape) {
    for (const Point corner : shape.corners) painter.list().PathLineTo(centre + corner * (radius / 100));
  };
  for (const Shape& shape : sketch.shapes()) {
    if (!shape.outlined) continue;
    trace(shape);
    compat::stroke_loop(painter.list(), paint::ink, radius * 0.08F);
  }
  for (const Shape& shape : sketch.shapes()) {
    trace(shape);
    painter.list().PathFillConvex(shape.colour);
  }
}

}  // namespace

void draw_emblem(const Painter& painter, Point centre, float radius, Emblem emblem) {
  painter.list().AddCircleFilled(centre, radius, colour_of(emblem.hue));
  draw_sketch(painter, centre, radius * 0.95F, sketch_of(emblem.mascot, Mood::calm));
}

void draw_portrait(const Painter& painter, Box box, Emblem emblem, Mood mood) {
  const Point centre = centre_of(box);
  const float radius = size_of(box).x / 2;
  painter.shadow(box, radius, std::min(radius * 0.08F, 3.0F));
  // Left to itself, ImGui gives no circle more than 48 sides, and those show on a large one.
  const int sides = radius > 60 ? 96 : 0;
  painter.list().AddCircleFilled(centre, radius, colour_of(emblem.hue), sides);
  painter.list().AddCircleFilled(centre, radius * 0.89F, mixed(colour_of(emblem.hue), palette::white, 0.68F),
                                 sides);
  draw_sketch(painter, centre, radius * 0.84F, sketch_of(emblem.mascot, mood));
}

void draw_crown(const Painter& painter, Box portrait) {
  const float radius = size_of(portrait).x * 0.27F;
  const Point centre = centre_of(portrait) + Point{-0.95F, -1.75F} * radius;
  const Transformed tilted{painter.list(), centre, -0.5F};
  draw_sketch(painter, centre, radius, sketch_of(Mascot::crown, Mood::calm));
}

void draw_cup(const Painter& painter, Point centre, float radius) {
  Sketch cup;
  cup.both().shape(palette::middling, {{40, -66}, {88, -66}, {80, -24}, {36, 4}}).one();
  cup.shape(palette::gold, {{-56, -88}, {56, -88}, {50, -20}, {20, 22}, {-20, 22}, {-50, -20}});
  cup.block(palette::gold, {-11, 20}, {11, 60})
      .shape(palette::gold, {{-32, 58}, {32, 58}, {46, 88}, {-46, 88}});
  cup.inside().oval(palette::pale_gold, {-26, -46}, {8, 28});
  draw_sketch(painter, centre, radius, cup);
}

}  // namespace war
