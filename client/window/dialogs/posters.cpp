// Large tiles that can be told apart without reading: each game by its cards.
#include "window/dialogs/form_parts.hpp"
#include "window/table/furniture.hpp"

namespace war {
namespace {

float poster_height() { return em(5.8F); }

/// Draws within a square of felt.
class GamePicture {
 public:
  GamePicture(const Painter& painter, CardTextures& cards, Box box)
      : painter_(painter), cards_(cards), middle_(centre_of(box)), side_(size_of(box).y) {}

  void draw(const Settings& settings) const {
    if (has_hands(settings)) return draw_hand();
    if (has_sums(settings)) return draw_sum(settings);
    if (settings.won_cards == WonCards::trunk) {
      card({0, -0.12F}, Card{Rank::king, Suit::hearts}, 0.15F);
      return draw_trunk(painter_, box_around(middle_ + Point{0, 0.2F} * side_, Point{0.52F, 0.52F} * side_));
    }
    if (settings.wins == Wins::low) {
      card({-0.19F, 0.04F}, Card{Rank::king, Suit::spades}, -0.15F);
      card({0.17F, 0}, Card{Rank::two, Suit::hearts}, 0.1F);
      return draw_star_badge(painter_, middle_ + Point{0.33F, -0.3F} * side_, side_ / 95);
    }
    draw_war(settings);
  }

 private:
  void card(Point at, std::optional<Card> face, float angle = 0) const {
    cards_.draw(painter_, box_around(middle_ + at * side_, atlas_cell * (0.62F * side_ / atlas_cell.y)), face,
                {.angle = angle});
  }

  void draw_hand() const {
    for (int place = -2; const Rank rank : {Rank::three, Rank::seven, Rank::ten, Rank::queen, Rank::ace}) {
      const auto step = as_float(place++);
      card({0.105F * step, 0.015F * step * step}, Card{rank, static_cast<Suit>((place + 2) % suit_count)},
           0.2F * step);
    }
  }

  void draw_sum(const Settings& settings) const {
    const std::array<Phrase, 5> signs{"+", "−", sign_of(Operation::multiply), "½", "73"};
    card({-0.23F, -0.1F}, Card{Rank::seven, Suit::clubs}, -0.06F);
    card({0.23F, -0.1F},
         Card{Rank::three, settings.red_cards == RedCards::minus ? Suit::diamonds : Suit::spades}, 0.06F);
    const Point badge = middle_ + Point{0, 0.24F} * side_;
    painter_.list().AddCircleFilled(badge, 0.23F * side_, palette::gold);
    painter_.text(
        badge,
        settings.red_cards == RedCards::minus ? "±" : signs.at(static_cast<std::size_t>(settings.score)),
        {Face::heading, palette::ink, Align::centre, 0.42F * side_});
  }

  /// The cards that a war costs, and a medal for each war that it takes to win.
  void draw_war(const Settings& settings) const {
    const int down = std::min(settings.war_down, 4);
    for (int place = 0; place <= down; ++place) {
      const float across = down == 0 ? 0 : as_float(place) / as_float(down) - 0.5F;
      const Card top = settings.won_cards == WonCards::reshuffle ? Card{Rank::jack, Suit::diamonds}
                                                                 : Card{Rank::ace, Suit::spades};
      card({0.42F * across, 0}, place == down ? std::optional{top} : std::nullopt, 0.3F * across);
    }
    const int medals = std::min(settings.wars_to_win, 3);
    for (int medal = 0; medal < medals; ++medal)
      draw_star_badge(painter_,
                      middle_ + Point{0.29F * (as_float(medal) - as_float(medals - 1) / 2), 0.32F} * side_,
                      side_ / 100);
  }

  Painter painter_;
  CardTextures& cards_;
  Point middle_;
  float side_;
};

void draw_poster(const Widgets& widgets, CardTextures& cards, const Control& item, Point size) {
  widgets.blank_button(item, size);
  if (!ImGui::IsItemVisible()) return;
  const Painter painter = widgets.painter();
  const Box box = grown(last_item_box(), -em(0.3F));
  const Box picture{box.low, box.low + Point{size_of(box).y, size_of(box).y}};
  if (item.on) painter.outline(last_item_box(), palette::gold, ImGui::GetStyle().FrameRounding, em(0.15F));
  const Settings& game = item.game.value();
  const Felt felt = has_hands(game) ? Felt::red : has_sums(game) ? Felt::blue : Felt::green;
  painter.fill(picture, palette::felts.at(static_cast<std::size_t>(felt)), em(radius::medium));
  GamePicture{painter, cards, picture}.draw(game);

  const float left = picture.high.x + em(0.5F);
  const float widest = box.high.x - left;
  painter.text({left, box.low.y + em(0.55F)}, item.name, {Face::bold, ink_of(item), Align::left, widest});
  const auto most_lines = static_cast<std::size_t>(size_of(box).y / em(1.02F)) - 2;
  for (float down = em(1.65F);
       const std::string& line : painter.even_lines_of(item.detail, Face::body, widest, most_lines)) {
    painter.text({left, box.low.y + down}, line, {Face::body, palette::quiet_ink, Align::left, widest});
    down += em(1.02F);
  }
  painter.text({left, box.high.y - em(0.5F)}, item.aside,
               {Face::body, palette::quiet_ink, Align::left, widest});
}

}  // namespace

void draw_posters(const Widgets& widgets, CardTextures& cards, std::span<const Control> items, bool follow) {
  const float gap = em(0.3F);
  const Scope spacing = with_style(ImGuiStyleVar_ItemSpacing, {gap, gap});
  const float room = ImGui::GetContentRegionAvail().x + gap;
  const int columns = std::max(static_cast<int>(room / em(18.5F)), 1);
  for (int place = 0; const Control& item : items) {
    if (place++ % columns > 0) ImGui::SameLine();
    draw_poster(widgets, cards, item, {std::max(room / as_float(columns) - gap, 1.0F), poster_height()});
    if (item.on && follow) ImGui::SetScrollHereY();
  }
}

float height_of_posters(std::size_t count) {
  const auto columns = std::max<std::size_t>(
      static_cast<std::size_t>((ImGui::GetContentRegionAvail().x - em(1.5F)) / em(18.5F)), 1);
  const std::size_t rows = (count + columns - 1) / columns;
  return as_float(rows) * (poster_height() + em(0.3F)) + 2 * ImGui::GetStyle().WindowPadding.y;
}

}  // namespace war
