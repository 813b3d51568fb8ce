#include "window/table/result_card.hpp"

#include "window/look/mascots.hpp"
#include "window/look/painted_button.hpp"
#include "window/table/game_graph.hpp"

namespace war {
namespace {

/// A part of the card. Where there is too little room, those of the least `worth` are left out.
struct Row {
  float height = 0;
  int worth = 0;
  std::function<void(Box)> draw;
};

constexpr int most_worth = 6;

float height_of(const std::vector<Row>& rows, float gap) {
  float height = -gap;
  for (const Row& row : rows) height += row.height + gap;
  return height;
}

void fit(std::vector<Row>& rows, float room, float gap) {
  std::erase_if(rows, [](const Row& row) { return row.height <= 0; });
  std::vector<Row> kept;
  for (int worth = most_worth; worth > 0; --worth) {
    const auto row = std::ranges::find(rows, worth, &Row::worth);
    if (row != rows.end() && (kept.empty() || height_of(kept, gap) + gap + row->height <= room))
      kept.push_back(*row);
  }
  std::erase_if(rows, [&](const Row& row) { return std::ranges::count(kept, row.worth, &Row::worth) == 0; });
}

/// They share out any height that is left over.
void draw_rows(const std::vector<Row>& rows, Box box, float gap) {
  const float extra = (size_of(box).y - height_of(rows, gap)) / as_float(rows.size() + 1);
  for (float top = box.low.y + extra; const Row& row : rows) {
    row.draw({{box.low.x, top}, {box.high.x, top + row.height}});
    top += row.height + gap + extra;
  }
}

class ResultCard {
 public:
  ResultCard(const Widgets& widgets, const GameScene& scene, const GameResult& result, bool takes_presses)
      : widgets_(widgets), scene_(scene), result_(result), takes_presses_(takes_presses) {}

  void draw(Box area) const {
    const Point room = size_of(area) - Point{16, 16} * unit_;
    const bool has_columns = room.y < 400 * unit_ && room.x > 540 * unit_;
    const bool is_tight = has_columns || room.x < 440 * unit_;
    const float padding = (is_tight ? 14 : 26) * unit_;
    const float gap = (is_tight ? 8 : 12) * unit_;
    const float width = std::min(room.x, (has_columns ? 760 : 540) * unit_) - 2 * padding;
    const float column = has_columns ? (width - padding) / 2 : width;

    const Row foot = buttons(width, width < 420 * unit_ && room.y > 400 * unit_);
    const float most = room.y - 2 * padding - foot.height - gap;
    // On a wide card the detail joins the remark, if each is one line beside the picture.
    const auto is_short = [&](const Phrase& words) {
      return painter_.width_of(words, Face::caption) <= column * 0.72F;
    };
    const bool has_one_text = !is_tight && is_short(result_.remark) && is_short(result_.detail);
    std::vector<Row> left{header(is_tight, has_one_text), has_one_text ? Row{} : detail(column),
                          standings(column)};
    std::vector<Row> right{figures(), graph(is_tight), news(column)};
    if (!has_columns) std::ranges::move(std::exchange(right, {}), std::back_inserter(left));
    fit(left, most, gap);
    fit(right, most, gap);
    const float height = std::max(height_of(left, gap), height_of(right, gap));
    const Box inside = box_around(centre_of(area), {width, height + gap + foot.height});

    const float rounding = rounding_of(radius::large, unit_);
    painter_.shadow(grown(inside, padding), rounding, 16 * unit_);
    painter_.fill(grown(inside, padding), palette::paper, rounding);
    draw_rows(left, {inside.low, inside.low + Point{column, height}}, gap);
    draw_rows(right, {{inside.high.x - column, inside.low.y}, {inside.high.x, inside.low.y + height}}, gap);
    foot.draw({{inside.low.x, inside.high.y - foot.height}, inside.high});
  }

 private:
  [[nodiscard]] Emblem emblem_at(Seat seat) const { return seated_player_at(scene_.state, seat).emblem; }

  [[nodiscard]] Row header(bool is_tight, bool has_detail) const {
    return {(is_tight ? 80 : 112) * unit_, 6, [this, has_detail](Box box) {
              const Box picture{box.low, box.low + Point{size_of(box).y, size_of(box).y}};
              draw_winner(grown(picture, -4 * unit_));
              draw_headline({{picture.high.x + size_of(box).y * 0.14F, box.low.y}, box.high}, has_detail);
            }};
  }

  void draw_headline(Box box, bool has_detail) const {
    const float widest = size_of(box).x;
    std::vector<std::string> lines = painter_.even_lines_of(result_.remark, Face::caption, widest, 2);
    if (has_detail && !result_.detail.empty()) lines.push_back(painter_.language()(result_.detail));
    const bool is_long = !painter_.fits(result_.headline, Face::headline, widest);
    const float headline =
        is_long ? 2.2F * painter_.height_of(Face::label) : painter_.height_of(Face::headline) * 1.06F;
    const float line = painter_.height_of(Face::caption) * 1.12F;
    float top = centre_of(box).y - (headline + line * as_float(lines.size())) / 2;
    painter_.lines({{box.low.x, top}, {box.high.x, top + headline}}, result_.headline,
                   {is_long ? Face::label : Face::headline, palette::ink, Align::left});
    top += headline;
    for (const std::string& words : lines) {
      painter_.text({box.low.x, top + line / 2}, words,
                    {Face::caption, palette::quiet_ink, Align::left, widest});
      top += line;
    }
  }

  /// With no winner, the first two share the place.
  void draw_winner(Box box) const {
    if (result_.winner) {
      draw_portrait(painter_, box, emblem_at(*result_.winner), Mood::glad);
      return draw_crown(painter_, box);
    }
    const Point size = size_of(box) * 0.64F;
    draw_portrait(painter_, {box.high - size, box.high}, emblem_at(result_.standings[1].seat));
    draw_portrait(painter_, {box.low, box.low + size}, emblem_at(result_.standings[0].seat));
  }

  [[nodiscard]] float height_of_lines(const Phrase& words, float width) const {
    const std::size_t lines = painter_.even_lines_of(words, Face::caption, width, 4).size();
    return as_float(lines) * painter_.height_of(Face::caption) * 1.1F;
  }

  [[nodiscard]] Row detail(float width) const {
    return {height_of_lines(result_.detail, width), 3, [this](Box box) {
              painter_.even_lines(box, result_.detail, {Face::caption, palette::quiet_ink, Align::left});
            }};
  }

  [[nodiscard]] Row standings(float width) const {
    const int seats = static_cast<int>(result_.standings.size());
    const int columns = seats != 3 && width > 400 * unit_ ? 2 : 1;
    const int rows = seats / columns;
    const float gap = (rows > 2 ? 3 : 5) * unit_;
    const Point cell{(width + gap) / as_float(columns), (rows > 2 ? 29 : 38) * unit_ + gap};
    return {
        cell.y * as_float(rows) - gap, 5, [=, this](Box box) {
          for (int index = 0; index < seats; ++index) {
            const int row = index / columns;
            const Point corner = box.low + Point{cell.x * as_float(index % columns), cell.y * as_float(row)};
            draw_standing({corner, corner + cell - Point{gap, gap}}, result_.standings[index]);
          }
        }};
  }

  void draw_standing(Box box, const Standing& standing) const {
    const float height = size_of(box).y;
    painter_.fill(box, standing.seat == result_.winner ? palette::paper_gold : palette::paper_shade,
                  height / 2);
    Point at{box.low.x + 14 * unit_, centre_of(box).y};
    painter_.text(at, std::to_string(standing.place), {Face::caption, palette::quiet_ink});
    at.x += 10 * unit_ + height * 0.4F;
    draw_emblem(painter_, at, height * 0.4F, emblem_at(standing.seat));
    at.x += height * 0.4F + 6 * unit_;
    const float most_width = size_of(box).x * (size_of(box).x > 280 * unit_ ? 0.42F : 0.36F);
    const Phrase cards = painter_.width_of(standing.scores.front(), Face::caption) <= most_width
                             ? standing.scores.front()
                             : standing.scores.back();
    const float cards_width = std::min(painter_.width_of(cards, Face::caption), most_width);
    const float right = box.high.x - 12 * unit_;
    painter_.text({right, at.y}, cards, {Face::caption, palette::ink, Align::right, cards_width});
    const Phrase name = name_of(scene_.state, standing.seat);
    painter_.text(at, name, {Face::label, palette::ink, Align::left, right - cards_width - 7 * unit_ - at.x});
    widgets_.tell(labelled(grouped(standing.place), joined({name, standing.scores.front()}, ", ")));
  }

  [[nodiscard]] Row figures() const {
    constexpr float scale = 0.82F;
    const float number = painter_.height_of(Face::display) * scale;
    return {number + painter_.height_of(Face::caption), 2, [this, number](Box box) {
              std::vector<Figure> shown = result_.figures;
              if (size_of(box).x < 92 * unit_ * as_float(shown.size()) && shown.size() > 3)
                std::erase_if(shown, [](const Figure& figure) { return figure.is_extra; });
              const float width = size_of(box).x / as_float(shown.size());
              const float widest = width - 4 * unit_;
              for (float middle = box.low.x + width / 2; const Figure& figure : shown) {
                painter_.text({middle, box.low.y + number / 2},
                              painter_.first_to_fit(figure.numbers, Face::display, widest * 0.85F),
                              {Face::display, palette::ink, Align::centre, widest, scale});
                painter_.text({middle, box.high.y - painter_.height_of(Face::caption) / 2}, figure.label,
                              {Face::caption, palette::quiet_ink, Align::centre, widest});
                widgets_.tell(labelled(figure.label, figure.numbers.front()));
                middle += width;
              }
            }};
  }

  [[nodiscard]] Row graph(bool is_tight) const {
    const int rounds = scene_.state.table.result().rounds;
    return {rounds == 0 ? 0 : (is_tight ? 58 : 66) * unit_, 1, [this, rounds](Box box) {
              const GameGraph graph{scene_, rounds, rounds, box};
              graph.draw(painter_, unit_);
              graph.draw_key(painter_, unit_);
              // The paper is drawn over its corners, to round them.
              const float rounding = rounding_of(radius::medium, unit_);
              painter_.outline(grown(box, rounding * 0.3F), palette::paper, rounding * 1.3F,
                               rounding * 0.75F);
            }};
  }

  [[nodiscard]] Row news(float width) const {
    constexpr std::size_t most_medals = 2;
    const RecordNews& news = scene_.record_news;
    const std::span medals = std::span{news.medals}.last(std::min(news.medals.size(), most_medals));
    const float pitch = 44 * unit_;
    const float indent = pitch * as_float(medals.size()) + 12 * unit_;
    const float text = height_of_lines(news.words, width - indent - 8 * unit_);
    return {
        text > 0 ? std::max(text + 12 * unit_, 52 * unit_) : 0, 4, [=, this](Box box) {
          painter_.fill(box, palette::paper_gold, rounding_of(radius::medium, unit_));
          for (Point at{box.low.x + 6 * unit_ + pitch / 2, centre_of(box).y}; const Medal& medal : medals) {
            draw_medal(painter_, at, 17 * unit_, medal);
            at.x += pitch;
          }
          painter_.even_lines({box.low + Point{indent, 0}, box.high - Point{8 * unit_, 0}},
                              scene_.record_news.words, {Face::caption, palette::ink, Align::left});
        }};
  }

  /// The last is the main one.
  [[nodiscard]] std::vector<Control> controls() const {
    std::vector<Control> all{widgets_.control("look-back", tr("Look back"), {Action::hide_result})};
    if (const Control review = widgets_.control("review", tr_as("button", "Review"), {Action::review});
        review.enabled)
      all.push_back(review);
    all.push_back(widgets_.control("another-game", tr("Another game"), {Action::new_game}));
    all.push_back(widgets_.control("play-again", what_next(scene_.state), {Action::play_again}));
    all.back().stands_out = true;
    return all;
  }

  /// With two rows, the main one has the second to itself.
  [[nodiscard]] Row buttons(float width, bool has_two_rows) const {
    const float height = std::max(42 * unit_, widgets_.sizing().target);
    const float gap = 8 * unit_;

    return {has_two_rows ? 2 * height + gap : height, most_worth, [=, this](Box box) {
              const std::vector<Control> all = controls();
              const std::span first_row = std::span{all}.first(all.size() - (has_two_rows ? 1 : 0));
              float wanted = 0;
              for (const Control& control : first_row) wanted += width_of_button(widgets_, control);
              const float stretch = (width - gap * as_float(first_row.size() - 1)) / wanted;
              for (Point corner = box.low; const Control& control : first_row) {
                const Point size{width_of_button(widgets_, control) * stretch, height};
                draw_button({corner, corner + size}, control);
                corner.x += size.x + gap;
              }
              if (has_two_rows) draw_button({{box.low.x, box.high.y - height}, box.high}, all.back());
            }};
  }

  void draw_button(Box box, const Control& control) const {
    if (takes_presses_) return button_in(widgets_, box, control, Ground::paper);
    paint_button(painter_, box, control, Ground::paper, unit_);
  }

  const Widgets& widgets_;
  const GameScene& scene_;
  const GameResult& result_;
  bool takes_presses_;
  Painter painter_ = widgets_.painter();
  float unit_ = widgets_.sizing().table_scale;
};

}  // namespace

void draw_result_card(const Widgets& widgets, Box area, const GameScene& scene, const GameResult& result,
                      float risen) {
  const float to_go = (1 - risen) * (1 - risen) * (1 - risen);
  const Fading appearing{widgets.painter().list(), std::min(risen * 3, 1.0F)};
  ResultCard{widgets, scene, result, risen >= 1}.draw(moved(area, {0, to_go * size_of(area).y * 0.5F}));
}

}  // namespace war
