// A game as a picture of its cards.
#include "window/dialogs/form_parts.hpp"
#include "window/table/furniture.hpp"

namespace war {
namespace {

/// Draws on a band of felt, from whose lower edge the cards rise. Its measures are in the band's heights.
class GamePicture {
 public:
  GamePicture(const Painter& painter, CardTextures& cards, Box band)
      : painter_(painter), cards_(cards), foot_{centre_of(band).x, band.high.y}, side_(size_of(band).y) {}

  void draw(const std::optional<Settings>& settings) const {
    if (!settings) return fan({std::nullopt, std::nullopt}, 0.5F);
    if (has_hands(*settings))
      return fan(
          {Card{Rank::two, Suit::clubs}, Card{Rank::seven, Suit::hearts}, Card{Rank::ten, Suit::spades},
           Card{Rank::queen, Suit::diamonds}, Card{Rank::ace, Suit::hearts}},
          0.27F);
    if (has_sums(*settings)) return draw_sum(*settings);
    if (settings->won_cards == WonCards::trunk) {
      fan({Card{Rank::queen, Suit::diamonds}, Card{Rank::king, Suit::clubs}}, 0.42F, -0.25F);
      return draw_trunk(painter_, box_around(at({0.52F, -0.34F}), Point{0.72F, 0.72F} * side_));
    }
    if (const std::optional<Rank> beater = ace_beater(*settings); beater || settings->wins == Wins::low) {
      fan({Card{beater ? Rank::ace : Rank::king, Suit::spades},
           Card{beater.value_or(Rank::two), Suit::hearts}},
          0.5F);
      return draw_star_badge(painter_, at({0.66F, -0.66F}), side_ / 95);
    }
    draw_war(*settings);
  }

 private:
  [[nodiscard]] Point at(Point place) const { return foot_ + place * side_; }

  void fan(const std::vector<std::optional<Card>>& faces, float pitch, float middle = 0) const {
    for (float step = -as_float(faces.size() - 1) / 2; const std::optional<Card>& face : faces) {
      const Point centre = at({middle + pitch * step, 0.022F * step * step - 0.24F});
      cards_.draw(painter_, box_around(centre, atlas_cell * (1.06F * side_ / atlas_cell.y)), face,
                  {.angle = 0.13F * step});
      ++step;
    }
  }

  void draw_sum(const Settings& settings) const {
    const std::array<Phrase, 5> signs{"+", "−", sign_of(Operation::multiply), "½", "73"};
    const bool has_minus = settings.red_cards == RedCards::minus;
    fan({Card{Rank::seven, Suit::spades}, Card{Rank::three, has_minus ? Suit::diamonds : Suit::clubs}},
        0.98F);
    const Point badge = at({0, -0.4F});
    painter_.list().AddCircleFilled(badge, 0.24F * side_, palette::gold);
    painter_.text(badge, has_minus ? "±" : signs.at(static_cast<std::size_t>(settings.score)),
                  {Face::title, palette::ink, Align::centre, 0.4F * side_, std::min(side_ / em(4.9F), 1.0F)});
  }

  /// The cards that a war costs, and a medal for each war that it takes to win.
  void draw_war(const Settings& settings) const {
    const int medals = std::min(settings.wars_to_win, 3);
    std::vector<std::optional<Card>> faces(std::min(settings.war_down, 4));
    const bool is_plain = settings.won_cards != WonCards::reshuffle && medals == 0;
    faces.emplace_back(is_plain ? Card{Rank::ace, Suit::spades} : Card{Rank::king, Suit::hearts});
    fan(faces, faces.size() > 3 ? 0.3F : 0.42F, medals > 0 ? -0.15F : 0);
    for (int medal = 0; medal < medals; ++medal)
      draw_star_badge(painter_, at({0.68F, -0.18F - 0.27F * as_float(medal)}), side_ / 115);
  }

  Painter painter_;
  CardTextures& cards_;
  Point foot_;
  float side_;
};

}  // namespace

void draw_game(const Painter& painter, CardTextures& cards, Box band,
               const std::optional<Settings>& settings) {
  GamePicture{painter, cards, band}.draw(settings);
}

void draw_picture(const Widgets& widgets, CardTextures& cards, const GameBanner& banner) {
  // A small screen needs its room for the words.
  if (widgets.sizing().compact) return;
  const Box band = reserve({0, std::min(em(6.5F), ImGui::GetContentRegionAvail().x * 0.45F)});
  const Painter painter = widgets.painter();
  painter.fill(band, palette::felts.at(static_cast<std::size_t>(banner.felt)), em(0.7F));
  painter.list().PushClipRect(band.low, band.high, true);
  draw_game(painter, cards, band, banner.settings);
  painter.list().PopClipRect();
}

}  // namespace war
