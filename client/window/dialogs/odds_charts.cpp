#include "window/dialogs/form_parts.hpp"

#include <cmath>

#include "view/narration.hpp"

namespace war {
namespace {

constexpr float chart_height = 12.5F;  // in ems

Box chart_ground(const Painter& painter) {
  const Box area = reserve({0, em(chart_height)});
  painter.fill(area, palette::paper_shade, em(radius::medium));
  return area;
}

void draw_heading(const Painter& painter, Box area, const Phrase& words, Colour colour) {
  painter.text(area.low + Point{em(0.5F), em(0.9F)}, words,
               {Face::body, colour, Align::left, size_of(area).x - em()});
}

void draw_axis_name(const Painter& painter, Box area, const Phrase& name) {
  painter.text({centre_of(area).x, area.high.y - em(0.8F)}, name,
               {.colour = palette::quiet_ink, .widest = size_of(area).x - em()});
}

Phrase range_of(const HistogramBar& bar, const Phrase& share) {
  if (bar.from == bar.to) return labelled(tr_n("{count} round", "{count} rounds", bar.to), share);
  return tr_n("{from} to {count} round: {share}", "{from} to {count} rounds: {share}", bar.to,
              grouped(bar.from), share);
}

struct Mark {
  int rounds = 0;
  Phrase name;
  Colour ground{};
  Colour ink{};
};

Phrase label_of(const Mark& mark) { return labelled(mark.name, grouped(mark.rounds)); }

class Histogram {
 public:
  Histogram(const Painter& painter, Box area, const Tally& tally)
      : painter_(painter),
        tally_(tally),
        bars_(tally.histogram(32)),
        plot_{area.low + Point{em(3), em(3.5F)}, area.high - Point{em(1.6F), em(2.8F)}},
        // An overflow bar stands a place apart.
        pitch_(size_of(plot_).x / as_float(bars_.size() + (bars_.back().is_overflow ? 1 : 0))) {}

  /// Returns the figures of any bar that is pointed at.
  [[nodiscard]] Phrase draw_bars() const {
    const float top = 2 * std::ceil(percent(std::ranges::max(bars_, {}, &HistogramBar::games)) / 2);
    for (const float share : {0.0F, 0.5F, 1.0F}) {
      const float y = plot_.high.y - share * size_of(plot_).y;
      painter_.list().AddLine({plot_.low.x, y}, {plot_.high.x, y}, palette::paper_line);
      painter_.text({plot_.low.x - em(0.3F), y}, per_cent(share * top),
                    {Face::body, palette::quiet_ink, Align::right});
    }
    Phrase reading;
    for (std::size_t at = 0; at < bars_.size(); ++at) {
      const float left = left_of(at);
      const bool pointed_at = is_pointed_at({{left, plot_.low.y}, {left + pitch_, plot_.high.y}});
      painter_.fill({{left + pitch_ * 0.08F, plot_.high.y - size_of(plot_).y * percent(bars_[at]) / top},
                     {left + pitch_ * 0.92F, plot_.high.y}},
                    pointed_at ? palette::quiet_ink : palette::chosen);
      if (pointed_at) reading = range_of(bars_[at], per_cent(percent(bars_[at]), 1));
    }
    return reading;
  }

  void draw_rounds() const {
    const float y = plot_.high.y + em(0.8F);
    float free_until = plot_.high.x + em(1.4F);
    if (bars_.back().is_overflow) {
      const Phrase label = joined({grouped(bars_.back().from), "+"}, "");
      const float width = painter_.width_of(label, Face::body);
      const float right = std::min(plot_.high.x + (width - pitch_) / 2, free_until);
      painter_.text({right, y}, label, {Face::body, palette::quiet_ink, Align::right});
      free_until = right - width - em(0.5F);
    }
    std::size_t label_every = 1;
    for (const std::size_t step : {1, 2, 5, 10, 20}) {
      label_every = step;
      if (pitch_ * as_float(step) > em(3.2F)) break;
    }
    for (std::size_t at = 0; at < bars_.size() && !bars_[at].is_overflow; at += label_every) {
      const Phrase label = grouped(bars_[at].from - 1);
      if (left_of(at) + painter_.width_of(label, Face::body) / 2 < free_until)
        painter_.text({left_of(at), y}, label, {.colour = palette::quiet_ink});
    }
  }

  /// Their labels stand above the bars, and lean apart where there are two.
  void draw_marks(std::vector<Mark> marks) const {
    std::ranges::sort(marks, {}, &Mark::rounds);
    const float gap = em(0.3F);
    const float leftmost = plot_.low.x - em(2.5F);
    const float rightmost = plot_.high.x + em(1.1F);
    const auto width_of = [&](const Mark& mark) {
      return std::min(painter_.width_of(label_of(mark), Face::body) + em(0.7F),
                      (rightmost - leftmost - gap) / 2);
    };
    const float room_for_second = marks.size() > 1 ? width_of(marks.back()) + gap : 0;
    float left = place_of(marks.front().rounds) + 1 - width_of(marks.front());
    left = std::max(leftmost, std::min(left, rightmost - room_for_second - width_of(marks.front())));
    for (const Mark& mark : marks) {
      const float x = place_of(mark.rounds);
      if (&mark != &marks.front()) left = std::max(left, std::min(x - 1, rightmost - width_of(mark)));
      const Box label{{left, plot_.low.y - em(1.8F)}, {left + width_of(mark), plot_.low.y - em(0.5F)}};
      const Point foot{std::clamp(x, label.low.x + 1, label.high.x - 1), label.high.y - 1};
      painter_.list().AddLine(foot, {x, plot_.low.y}, mark.ground, 2);
      painter_.fill({{x - 1, plot_.low.y}, {x + 1, plot_.high.y}}, mark.ground);
      painter_.fill(label, mark.ground, em(radius::small));
      painter_.text(centre_of(label), label_of(mark), {.colour = mark.ink, .widest = size_of(label).x});
      left = label.high.x + gap;
    }
  }

 private:
  [[nodiscard]] float percent(const HistogramBar& bar) const {
    return as_float(100 * share_of(bar.games, tally_.ended()).value);
  }
  [[nodiscard]] float left_of(std::size_t bar) const {
    return plot_.low.x + pitch_ * as_float(bar + (bars_[bar].is_overflow ? 1 : 0));
  }
  [[nodiscard]] float place_of(int rounds) const {
    std::size_t at = 0;
    while (at + 1 < bars_.size() && rounds > bars_[at].to) ++at;
    const HistogramBar& bar = bars_[at];
    const float within = (as_float(rounds - bar.from) + 0.5F) / as_float(bar.to - bar.from + 1);
    return left_of(at) + pitch_ * (bar.is_overflow ? 0.5F : std::min(within, 1.0F));
  }

  const Painter& painter_;
  const Tally& tally_;
  std::vector<HistogramBar> bars_;
  Box plot_;
  float pitch_;
};

}  // namespace

void draw_picture(const Widgets& widgets, const LengthChart& chart) {
  const Painter painter = widgets.painter();
  const Box area = chart_ground(painter);
  if (chart.tally.ended() == 0)
    return painter.text(centre_of(area), tr("No game has ended yet"),
                        {.colour = palette::quiet_ink, .widest = size_of(area).x});
  const Histogram histogram{painter, area, chart.tally};
  const Phrase reading = histogram.draw_bars();
  histogram.draw_rounds();
  // Translators: the length within which half of all games end.
  std::vector<Mark> marks{{chart.tally.median(), tr("Median"), palette::ink, palette::paper}};
  if (chart.this_game > 0) marks.push_back({chart.this_game, tr("This game"), palette::gold, palette::ink});
  histogram.draw_marks(marks);
  draw_axis_name(painter, area, tr("Rounds"));
  draw_heading(painter, area, reading.empty() ? tr("Share of games") : reading,
               reading.empty() ? palette::quiet_ink : palette::ink);
}

void draw_picture(const Widgets& widgets, const AceChart& chart) {
  const Painter painter = widgets.painter();
  const Box area = chart_ground(painter);
  draw_heading(painter, area, tr("Chance to win, by aces dealt"), palette::quiet_ink);
  draw_axis_name(painter, area, tr("Aces dealt"));
  const Box plot{area.low + Point{em(0.6F), em(3)}, area.high - Point{em(0.6F), em(2.8F)}};
  painter.list().AddLine({plot.low.x, plot.high.y}, plot.high, palette::paper_line);
  const float pitch = size_of(plot).x / as_float(std::max<std::size_t>(chart.bars.size(), 1));
  for (float middle = plot.low.x + pitch / 2; const auto& [aces, chance] : chart.bars) {
    const float top = plot.high.y - size_of(plot).y * as_float(chance.value);
    const float half_width = std::min(pitch * 0.36F, em(1.6F));
    painter.fill({{middle - half_width, top}, {middle + half_width, plot.high.y}}, palette::chosen);
    painter.text({middle, top - em(0.7F)}, rough_per_cent(chance),
                 {.colour = palette::ink, .widest = pitch * 0.94F});
    painter.text({middle, plot.high.y + em(0.8F)}, grouped(aces), {.colour = palette::quiet_ink});
    middle += pitch;
  }
}

}  // namespace war
