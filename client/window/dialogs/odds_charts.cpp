#include "window/dialogs/form_parts.hpp"

#include <cmath>

namespace war {
namespace {

Phrase reading_of(const HistogramBar& bar, const Phrase& share) {
  if (bar.from == bar.to) return labelled(tr_n("{count} round", "{count} rounds", bar.to), share);
  return tr_n("{from} to {count} round: {share}", "{from} to {count} rounds: {share}", bar.to,
              grouped(bar.from), share);
}

}  // namespace

void draw_picture(const Widgets& widgets, const Tally& tally) {
  const Box area = reserve({0, em(11.5F)});
  const Painter painter = widgets.painter();
  painter.fill(area, palette::paper_shade, em(radius::medium));
  const std::vector<HistogramBar> bars = tally.histogram(32);
  if (bars.empty())
    return painter.text(centre_of(area), tr("No game has ended yet"),
                        {.colour = palette::quiet_ink, .widest = size_of(area).x});
  const Box plot{area.low + Point{em(3), em(2.1F)}, area.high - Point{em(1.2F), em(2.8F)}};
  const auto percent = [&](const HistogramBar& bar) {
    return as_float(100 * share_of(bar.games, tally.ended()).value);
  };
  const float top = 2 * std::ceil(percent(std::ranges::max(bars, {}, &HistogramBar::games)) / 2);
  Phrase reading;
  painter.text({centre_of(plot).x, area.high.y - em(0.8F)}, tr("Rounds"), {.colour = palette::quiet_ink});
  for (const float share : {0.0F, 0.5F, 1.0F}) {
    const float y = plot.high.y - share * size_of(plot).y;
    painter.list().AddLine({plot.low.x, y}, {plot.high.x, y}, palette::paper_line);
    painter.text({plot.low.x - em(0.3F), y}, per_cent(share * top),
                 {Face::body, palette::quiet_ink, Align::right});
  }

  const float pitch = size_of(plot).x / as_float(bars.size());
  std::size_t label_every = 1;
  for (const std::size_t step : {1, 2, 5, 10, 20}) {
    label_every = step;
    if (pitch * as_float(step) > em(3.2F)) break;
  }
  for (std::size_t at = 0; at < bars.size(); ++at) {
    const HistogramBar& bar = bars[at];
    const float left = plot.low.x + pitch * as_float(at);
    const bool pointed_at = is_pointed_at({{left, plot.low.y}, {left + pitch, plot.high.y}});
    painter.fill({{left + pitch * 0.08F, plot.high.y - size_of(plot).y * percent(bar) / top},
                  {left + pitch * 0.92F, plot.high.y}},
                 pointed_at ? palette::gold : palette::chosen);
    if (at % label_every == 0)
      painter.text({left, plot.high.y + em(0.8F)}, grouped(bar.from - 1), {.colour = palette::quiet_ink});
    if (pointed_at) reading = reading_of(bar, per_cent(percent(bar), 1));
  }
  painter.text(
      area.low + Point{em(0.5F), em(0.9F)}, reading.empty() ? tr("Share of games") : reading,
      {Face::body, reading.empty() ? palette::quiet_ink : palette::ink, Align::left, size_of(area).x - em()});
}

}  // namespace war
