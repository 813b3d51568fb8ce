#include "window/panels/counting_dots.hpp"

#include <fmt/core.h>

namespace war {
namespace {

struct Dot {
  Point place;  // in columns and rows
  int group = 0;
  bool crossed_out = false;
};

struct DotPicture {
  std::vector<Dot> dots;
  std::string caption;
};

/// Each term starts a row of its own.
std::vector<Dot> rows_of(std::span<const int> terms, int columns) {
  std::vector<Dot> dots;
  float top = 0;
  for (int group = 0; const int term : terms) {
    for (int dot = 0; dot < term; ++dot) {
      const int row = dot / columns;
      dots.push_back({{as_float(dot % columns), top + as_float(row)}, group});
    }
    top = dots.back().place.y + 1.5F;
    ++group;
  }
  return dots;
}

DotPicture picture_of(const Question& question) {
  const std::vector<int>& terms = question.terms;
  switch (question.skill) {
    case Skill::adding: return {rows_of(terms, 5), "Count them all"};
    case Skill::comparing: return {rows_of(terms, std::ranges::max(terms)), "Compare the rows"};
    case Skill::subtracting: {
      std::vector<Dot> dots = rows_of(std::span{terms}.first(1), 5);
      for (Dot& dot : std::span{dots}.last(terms[1])) dot.crossed_out = true;
      return {dots, "Count what is left"};
    }
    case Skill::multiplying: break;
  }
  const int product = terms[0] * terms[1];
  const std::string rows = fmt::format("{} {} of {}", terms[0], terms[0] == 1 ? "row" : "rows", terms[1]);
  return {rows_of({&product, 1}, terms[1]),
          terms.size() > 2 ? fmt::format("{} is {}, × {}", rows, product, terms[2]) : rows};
}

}  // namespace

void draw_counting_dots(const Widgets& widgets, const Question& question, Box area) {
  const Painter painter = widgets.painter();
  const DotPicture picture = picture_of(question);
  painter.text({centre_of(area).x, area.high.y - em(0.7F)}, picture.caption,
               {.colour = palette::quiet_text, .widest = size_of(area).x});
  area.high.y -= em(1.6F);

  Point last;
  for (const Dot& dot : picture.dots) last = {std::max(last.x, dot.place.x), std::max(last.y, dot.place.y)};
  const float pitch = std::min({size_of(area).x / (last.x + 1), size_of(area).y / (last.y + 1), em(2)});
  for (const Dot& dot : picture.dots) {
    const Point centre = centre_of(area) + (dot.place - last * 0.5F) * pitch;
    const float radius = pitch * 0.38F;
    painter.list().AddCircleFilled(centre, radius,
                                   dot.crossed_out ? palette::line : palette::hues.at(dot.group));
    if (!dot.crossed_out) continue;
    for (const float slope : {-radius, radius})
      painter.list().AddLine(centre - Point{radius, slope}, centre + Point{radius, slope},
                             palette::error_text, pitch * 0.09F);
  }
}

}  // namespace war
