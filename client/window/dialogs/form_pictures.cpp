#include "window/dialogs/form_parts.hpp"

#include "view/lesson_words.hpp"
#include "window/look/mascots.hpp"

namespace war {
namespace {

/// A tick if it was never missed, or else how often it was: the colour only repeats that.
void draw_fact(const Painter& painter, Box cell, const FactRecord& record) {
  painter.fill(cell,
               missed(record) == 0           ? palette::good
               : percent_right(record) >= 60 ? palette::middling
                                             : palette::war_red,
               em(radius::small));
  painter.text(centre_of(cell), missed(record) == 0 ? "✓" : std::to_string(missed(record)),
               {.colour = palette::text, .widest = size_of(cell).x});
  if (is_pointed_at(cell)) painter.outline(cell, palette::ink, em(radius::small), em(0.1F));
}

}  // namespace

void draw_card_sample(const Widgets& widgets, CardTextures& cards, Felt felt) {
  const Box box = reserve({0, em(6.5F)});
  const Painter painter = widgets.painter();
  painter.fill(box, palette::felts.at(static_cast<std::size_t>(felt)), em(radius::medium));
  const Point size = atlas_cell * std::min(em(5.4F) / atlas_cell.y, size_of(box).x / 6 / atlas_cell.x);
  const std::array<std::optional<Card>, 5> faces{
      std::nullopt, Card{Rank::seven, Suit::clubs}, Card{Rank::jack, Suit::diamonds},
      Card{Rank::queen, Suit::hearts}, Card{Rank::ace, Suit::spades}};
  for (int place = -2; const auto& face : faces)
    cards.draw(painter, box_around(centre_of(box) + Point{size.x * 1.15F * as_float(place++), 0}, size),
               face);
}

void draw_picture(const Widgets& widgets, CardTextures& cards, const Portraits& portraits) {
  // A low screen needs its room for the words.
  if (ImGui::GetIO().DisplaySize.y < em(28)) return;
  const Box area = reserve({0, em(6.4F)});
  const Painter painter = widgets.painter();
  const Point size = atlas_cell * (em(4.6F) / atlas_cell.y);
  for (int place = -3; place <= 3; ++place) {
    const auto step = as_float(place);
    const Card card{static_cast<Rank>(static_cast<int>(Rank::jack) + place),
                    static_cast<Suit>((place + 4) % suit_count)};
    cards.draw(painter,
               box_around(centre_of(area) + Point{em(2) * step, em(0.14F) * step * step - em(0.8F)}, size),
               card, {.angle = 0.14F * step});
  }
  const float radius = em(portraits.emblems.size() > 2 ? 1.6F : 2.1F);
  Point at{centre_of(area).x - radius * 1.1F * as_float(portraits.emblems.size() - 1),
           area.high.y - radius - em(0.15F)};
  for (const Emblem emblem : portraits.emblems) {
    painter.list().AddCircleFilled(at, radius + em(0.15F), palette::paper);
    draw_emblem(painter, at, radius, emblem);
    at.x += 2.2F * radius;
  }
}

void draw_picture(const Widgets& widgets, CardTextures& cards, const HandPicture& picture) {
  const Box area = reserve({0, em(5.6F)});
  const Painter painter = widgets.painter();
  const Point size = atlas_cell * (em(3.8F) / atlas_cell.y);
  const float gap = picture.to_beat.empty() ? 0 : em(1);
  const float pitch =
      std::min(size.x * 1.08F,
               (size_of(area).x - size.x - gap - em(0.6F)) /
                   as_float(std::max<std::size_t>(picture.to_beat.size() + picture.hand.size(), 2) - 1));
  Point at = area.low + Point{size.x / 2 + em(0.3F), size.y / 2 + em(0.3F)};
  const auto label = [&](const Phrase& words, Colour colour) {
    painter.text({at.x, area.high.y - em(0.6F)}, words, {.colour = colour, .widest = pitch * 1.1F});
  };
  // Translators: one short word under a card: the one that was led, the one that you played, and the best.
  for (const Card& card : picture.to_beat) {
    cards.draw(painter, box_around(at, size), card);
    if (&card == picture.to_beat.data()) label(tr("Led"), palette::quiet_ink);
    at.x += pitch;
  }
  at.x += gap;
  for (const Card card : picture.hand) {
    const bool is_best = card == picture.better.value_or(picture.played);
    cards.draw(painter, box_around(at, size), card,
               {.dimmed = is_best || card == picture.played ? 0.0F : 1.0F});
    if (is_best) painter.outline(box_around(at, size), palette::gold, em(radius::small), em(0.2F));
    if (is_best || card == picture.played)
      label(card == picture.played ? tr("Yours") : tr("Best"), is_best ? palette::middling : palette::ink);
    at.x += pitch;
  }
}

void draw_picture(const Widgets& widgets, const ProgressBar& bar) {
  const Box box = reserve({0, em(0.8F)});
  widgets.painter().fill(box, palette::paper_shade, em(radius::medium));
  widgets.painter().fill({box.low, {between(box.low, box.high, bar.share).x, box.high.y}}, palette::chosen,
                         em(radius::medium));
}

void draw_picture(const Widgets& widgets, const FactGrid& grid) {
  int highest = 10;
  for (const auto& [fact, entry] : grid.record)
    highest = std::max(highest, fact.skill() == grid.skill ? fact.terms().front() : 0);
  const float side = std::min(ImGui::GetContentRegionAvail().x, em(20));
  const Box area = reserve({side, side});
  const float pitch = side / as_float(highest + 1);
  const auto cell_at = [&](int column, int row) {
    return box_around(area.low + Point{as_float(column) + 0.5F, as_float(row) + 0.5F} * pitch,
                      Point{pitch, pitch} * 0.92F);
  };
  const Painter painter = widgets.painter();
  Phrase reading = " ";
  for (int row = 1; row <= highest; ++row) {
    for (const Box heading : {cell_at(0, row), cell_at(row, 0)})
      painter.text(centre_of(heading), std::to_string(row),
                   {.colour = palette::quiet_ink,
                    .widest = std::max(pitch * 0.8F, painter.least_width_of("00", Face::body))});
    // 3 + 5 and 5 + 3 are one fact, shown in both places; a difference has only one.
    for (int column = 1; column <= (grid.skill == Skill::subtracting ? row : highest); ++column) {
      const auto found = grid.record.find(Fact{grid.skill, {row, column}});
      if (found == grid.record.end()) {
        painter.fill(cell_at(column, row), palette::paper_shade, em(radius::small));
        continue;
      }
      const auto& [fact, record] = *found;
      draw_fact(painter, cell_at(column, row), record);
      if (is_pointed_at(cell_at(column, row)))
        reading =
            labelled(phrase_of(fact), joined({tr("{right} of {asked} right", record.right, record.asked),
                                              tr("{seconds} s", decimal(mean_seconds(record), 1))},
                                             ", "));
    }
  }
  widgets.text(reading);
}

void draw_picture(const Widgets& widgets, const Stars& stars) {
  const Painter painter = widgets.painter();
  const Box row = reserve({0, em(2.4F)});
  const Marks& marks = stars.marks;
  draw_emblem(painter, {row.low.x + em(1.2F), centre_of(row).y}, em(1.2F), stars.emblem);
  const float left = row.low.x + em(2.9F);
  const float name =
      std::min(painter.width_of(stars.name, Face::heading),
               row.high.x - left - em(0.8F) - painter.width_of(marks_text(marks), Face::heading));
  painter.text({left, centre_of(row).y}, stars.name, {Face::heading, palette::ink, Align::left, name});
  painter.text({left + name + em(0.8F), centre_of(row).y}, marks_text(marks),
               {Face::heading, palette::middling, Align::left});
  const float pitch = std::clamp(size_of(row).x / as_float(std::max(marks.asked, 1)), em(0.9F), em(1.7F));
  const int columns = std::max(static_cast<int>(size_of(row).x / pitch + 0.01F), 1);
  const int lines = (marks.asked + columns - 1) / columns;
  const Box area = reserve({0, pitch * as_float(lines)});
  for (int star = 0; star < marks.asked; ++star) {
    const int line = star / columns;
    painter.star(area.low + Point{as_float(star % columns) + 0.5F, as_float(line) + 0.5F} * pitch,
                 pitch * 0.48F, star < marks.right ? palette::gold : palette::paper_line);
  }
}

void draw_picture(const Widgets& widgets, const Cup& cup) {
  const Box box = reserve({0, em(3.6F)});
  const Painter painter = widgets.painter();
  const TextStyle style{Face::bold, palette::ink, Align::left, size_of(box).x - em(4.5F)};
  painter.fill(box, palette::paper_gold, em(radius::medium));
  draw_cup(painter, {box.low.x + em(2.1F), centre_of(box).y}, em(1.5F));
  painter.text({box.low.x + em(4.2F), centre_of(box).y - em(0.6F)}, cup.headline, style);
  painter.text({box.low.x + em(4.2F), centre_of(box).y + em(0.6F)}, cup.detail, style);
}

}  // namespace war
