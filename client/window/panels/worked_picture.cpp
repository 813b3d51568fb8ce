#include "window/panels/worked_picture.hpp"

#include <cmath>
#include <functional>
#include <numeric>
#include <set>

#include "view/worked_method.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

struct Dot {
  Point place;  // in columns and rows
  int group = 0;
  bool crossed_out = false;
  bool is_missing = false;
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

std::vector<Dot> dots_for(const Question& question) {
  const std::vector<int>& terms = question.terms;
  const int biggest = std::ranges::max(terms);
  if (question.skill == Skill::adding) return rows_of(terms, 5);
  if (question.skill == Skill::comparing) return rows_of(terms, biggest);
  if (question.skill == Skill::dividing) return rows_of(std::span{terms}.first(1), terms[1]);
  if (question.skill == Skill::multiplying)
    return rows_of(std::array{std::abs(terms[0] * terms[1])}, std::abs(terms[1]));
  const bool is_gap = has_gap(question.skill);
  std::vector<Dot> dots = rows_of(std::array{is_gap ? biggest : terms[0]}, 5);
  for (Dot& dot : std::span{dots}.last(is_gap ? question.answer : terms[1]))
    (!is_gap || lacks_what_was_taken(question) ? dot.crossed_out : dot.is_missing) = true;
  return dots;
}

void draw_dots(const Painter& painter, const Question& question, Box area) {
  const std::vector<Dot> dots = dots_for(question);
  Point last;
  for (const Dot& dot : dots) last = {std::max(last.x, dot.place.x), std::max(last.y, dot.place.y)};
  const float pitch = std::min({size_of(area).x / (last.x + 1), size_of(area).y / (last.y + 1), em(2)});
  for (const Dot& dot : dots) {
    const Point centre = centre_of(area) + (dot.place - last * 0.5F) * pitch;
    const float radius = pitch * 0.38F;
    painter.list().AddCircleFilled(centre, radius,
                                   dot.crossed_out ? palette::line : palette::hues.at(dot.group));
    if (dot.is_missing) painter.list().AddCircleFilled(centre, radius * 0.75F, palette::panel);
    if (!dot.crossed_out) continue;
    for (const float slope : {-radius, radius})
      painter.list().AddLine(centre - Point{radius, slope}, centre + Point{radius, slope},
                             palette::error_text, pitch * 0.09F);
  }
}

void draw_hop(const Painter& painter, Point from, Point to, std::size_t leg) {
  const Point rise{0, -std::min(std::abs(to.x - from.x), em(1.2F)) * as_float(leg)};
  painter.list().AddBezierCubic(from, from + rise, to + rise, to, palette::hues.at(leg), em(0.11F));
}

/// The stops and zero come first, and others fill what room is left. One that would touch another goes a line
/// lower.
void draw_numbers(const Painter& painter, std::span<const int> stops,
                  const std::function<Point(int)>& place_of, std::span<const int> others) {
  std::array<std::vector<Box>, 2> lines;
  const auto write = [&](int number, Face face, std::size_t most_lines) {
    const std::string text = signed_text(number);
    const Box box = box_around(place_of(number), {painter.width_of(text, face) + em(0.25F), 0});
    const auto touches = [&](Box other) { return box.low.x < other.high.x && other.low.x < box.high.x; };
    for (std::size_t line = 0; line < most_lines; ++line) {
      if (std::ranges::any_of(lines.at(line), touches)) continue;
      lines.at(line).push_back(box);
      return painter.text(place_of(number) + Point{0, em(0.95F * as_float(line + 1))}, text,
                          {face, face == Face::bold ? palette::text : palette::quiet_text});
    }
  };
  for (const int stop : std::set<int>{stops.begin(), stops.end()}) write(stop, Face::bold, lines.size());
  if (std::ranges::count(stops, 0) == 0) write(0, Face::body, lines.size());
  for (const int number : others) write(number, Face::body, 1);
}

void draw_number_line(const Painter& painter, const Question& question, Box area) {
  // A sum hops on from its first term, and a difference from the lower number to the higher.
  std::vector<int> stops = question.terms;
  if (question.skill == Skill::adding) std::partial_sum(stops.begin(), stops.end(), stops.begin());
  if (question.skill == Skill::subtracting) std::ranges::reverse(stops);
  const int lowest = std::min(std::ranges::min(stops), 0) - 1;
  const int highest = std::max(std::ranges::max(stops), 0) + 1;
  const float pitch = size_of(area).x / as_float(highest - lowest + 1);
  const auto place_of = [&](int number) {
    return Point{area.low.x + pitch * (as_float(number - lowest) + 0.5F), centre_of(area).y - em(0.5F)};
  };

  painter.list().AddLine(place_of(lowest), place_of(highest), palette::quiet_text, em(0.08F));
  std::vector<int> others;
  for (int number = lowest; number <= highest; ++number) {
    const Point tick{0, em(number == 0 ? 0.5F : 0.25F)};
    painter.list().AddLine(place_of(number) - tick, place_of(number) + tick, palette::quiet_text, em(0.08F));
    if (pitch > em(1.5F)) others.push_back(number);
  }
  draw_numbers(painter, stops, place_of, others);
  for (std::size_t leg = 1; leg < stops.size() && question.skill != Skill::comparing; ++leg) {
    const int way = stops[leg] > stops[leg - 1] ? 1 : -1;
    for (int from = stops[leg - 1]; from != stops[leg]; from += way)
      draw_hop(painter, place_of(from), place_of(from + way), leg);
  }
  for (const int stop : stops)
    painter.list().AddCircleFilled(place_of(stop), em(0.3F),
                                   stop == stops.back() ? palette::gold : palette::text);
}

void draw_fraction_bars(const Painter& painter, const Question& question, Box area) {
  const Phrases names = choice_phrases(question.skill, question.terms);
  const float pitch = std::min(size_of(area).y / as_float(names.size()), em(2.6F));
  const float left = area.low.x + painter.width_of("00/00", Face::bold) *
                                      (std::ranges::max(question.terms) > 9 ? 1.1F : 0.75F);
  for (std::size_t bar = 0; bar < names.size(); ++bar) {
    const float middle = centre_of(area).y + pitch * (as_float(bar) - as_float(names.size() - 1) / 2);
    painter.text({area.low.x, middle}, names[bar], {Face::bold, palette::text, Align::left});
    const int parts = question.terms[2 * bar + 1];
    const float width = (area.high.x - left) / as_float(parts);
    for (int part = 0; part < parts; ++part) {
      const Box box =
          box_around({left + width * (as_float(part) + 0.5F), middle}, {width - em(0.1F), pitch * 0.75F});
      painter.fill(box, part < question.terms[2 * bar] ? palette::hues.at(bar) : palette::line);
    }
  }
}

void draw_tens_and_ones(const Painter& painter, const Question& question, Box area) {
  if (!fits_tens_and_ones(question))
    return painter.text(centre_of(area), grouped(question.answer),
                        {.face = Face::heading, .widest = size_of(area).x});
  const int tens = question.answer / 10;
  const int ones = question.answer % 10;
  const float width = 1.4F * as_float(tens) + 2;
  const float pitch = std::min(size_of(area).y / 10, size_of(area).x / width);
  const Point corner = centre_of(area) + Point{-width / 2, 5} * pitch;
  const auto block = [&](float across, float up, Colour colour) {
    painter.fill(box_around(corner + Point{across + 0.5F, -up - 0.5F} * pitch, Point{pitch, pitch} * 0.88F),
                 colour);
  };
  for (int rod = 0; rod < tens; ++rod) {
    for (int up = 0; up < 10; ++up) block(1.4F * as_float(rod), as_float(up), palette::hues[0]);
  }
  for (int one = 0; one < ones; ++one) block(width - 1, as_float(one) * 1.1F, palette::hues[1]);
}

}  // namespace

void draw_worked_picture(const Widgets& widgets, const Question& question, Box area) {
  // In the order of Diagram.
  constexpr std::array drawings{draw_dots, draw_number_line, draw_fraction_bars, draw_tens_and_ones};
  const Painter painter = widgets.painter();
  // Beside the answer, as on a phone, it has little width.
  const float caption = em(size_of(area).x < em(12) ? 2.2F : 1.4F);
  const auto draw = drawings.at(static_cast<std::size_t>(diagram_for(question)));
  draw(painter, question, {area.low, area.high - Point{0, caption + em(0.2F)}});
  painter.lines({{area.low.x, area.high.y - caption}, area.high}, method_for(question),
                {.colour = palette::quiet_text});
}

}  // namespace war
