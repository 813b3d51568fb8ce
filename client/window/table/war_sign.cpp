#include "window/table/war_sign.hpp"

#include "view/beats.hpp"
#include "view/narration.hpp"

namespace war {
namespace {

constexpr float falling_time = 0.14F;

/// Whether this leg's own tie has been reached. Before that, any sign is the last tie's.
bool is_new_tie(const Leg& leg, float time) {
  return leg.to.phase() == Phase::war && time >= leg.told - falling_time;
}

/// From 0 for a first tie to 1 for a third.
float fury_of(int ties) { return as_float(std::min(ties - 1, 2)) / 2; }

/// All that will be on the table when the war's next battle has been laid.
int cards_at_stake(const Snapshot& table, bool is_laid) {
  const Settings& settings = table.settings();
  int cards = table.taker() ? table.taken() : table.pot();
  for (const Seat seat : table.taker() ? SeatSet{} : table.table()) {
    const SeatView& view = table.seat(seat);
    cards += static_cast<int>(view.laid.size());
    const int playable = view.pile + (settings.won_cards == WonCards::reshuffle ? view.won : 0);
    if (!is_laid && view.fighting && !has_turned_after(table, seat, table.ties()))
      cards += std::min(table.stake() + settings.face_up, playable);
  }
  return table.phase() == Phase::nobody ? table.pot() : cards;
}

/// Streaks fly out from the edges as the sign lands.
void draw_sparks(const Painter& painter, Box sign, float share, float fury, float unit) {
  if (share <= 0 || share >= 1) return;
  const int sparks = 18 + static_cast<int>(14 * fury);
  for (int spark = 0; spark < sparks; ++spark) {
    const float angle = 2 * std::numbers::pi_v<float> * (as_float(spark) + 0.5F) / as_float(sparks);
    const Point way{std::cos(angle), std::sin(angle)};
    const Point edge = centre_of(sign) + Point{way.x * size_of(sign).x, way.y * size_of(sign).y} * 0.56F;
    const float reach = (spark % 2 == 0 ? 90 : 55) * (1 + fury) * unit;
    painter.list().AddLine(edge + way * (reach * share * share), edge + way * (reach * std::sqrt(share)),
                           faded(spark % 2 == 0 ? palette::gold : palette::white, 1 - share * share),
                           3.5F * unit);
  }
}

/// The shout and the stakes, side by side or on a narrow table one above the other.
class Sign {
 public:
  Sign(const TableFrame& frame, int ties, int cards)
      : painter_(frame.painter),
        unit_(frame.layout.unit),
        fury_(fury_of(ties)),
        shout_(war_shout(ties)),
        cards_(count_of_cards(cards)) {
    const TableLayout& layout = frame.layout;
    const float freed = shrinking_in_war * layout.card.y * (layout.is_abreast ? 1 : 2);
    const float height =
        std::min(size_of(layout.band).y + freed - 8 * unit_, 88 * unit_) * (1 + 0.2F * fury_);
    const float room = size_of(layout.band).x - 20 * unit_;
    side_face_ = height > 72 * unit_ && room > 560 * unit_ ? Face::display : Face::label;
    side_width_ =
        std::min(std::max(painter_.width_of(cards_, side_face_), painter_.width_of(at_stake_, Face::caption)),
                 room * 0.3F);
    padding_ = std::min(height * 0.28F, room * 0.04F);
    const float natural = painter_.width_of(shout_, Face::huge);
    shout_scale_ = std::min(height * 1.0F / painter_.height_of(Face::huge),
                            (room - side_width_ - 3 * padding_) / natural);
    shout_width_ = natural * shout_scale_;
    box_ = box_around(centre_of(layout.band), {shout_width_ + side_width_ + 3 * padding_, height});
    if (layout.is_abreast) box_ = moved(box_, {0, layout.band.high.y - 6 * unit_ - box_.high.y});
  }

  [[nodiscard]] Box box() const { return box_; }

  void draw() const {
    const float rounding = rounding_of(radius::medium, unit_) * 1.4F;
    painter_.shadow(box_, rounding, 5 * unit_);
    painter_.fill(moved(box_, {0, 4 * unit_}), palette::deep_red, rounding);
    painter_.fill(box_, palette::war_red, rounding);
    painter_.outline(grown(box_, -5 * unit_), faded(palette::pale_gold, fury_ > 0 ? 1 : 0.45F),
                     rounding * 0.65F, (1.2F + 2 * fury_) * unit_);

    const Point left{box_.low.x + padding_, centre_of(box_).y};
    painter_.text_with_shadow(left, shout_,
                              {Face::huge, palette::white, Align::left, shout_width_ + 1, shout_scale_},
                              palette::deep_red);
    const Point side = left + Point{shout_width_ + padding_, 0};
    const float small_line = painter_.height_of(Face::caption);
    painter_.text(side - Point{0, small_line / 2}, cards_,
                  {side_face_, palette::pale_gold, Align::left, side_width_});
    painter_.text(side + Point{0, painter_.height_of(side_face_) / 2}, at_stake_,
                  {Face::caption, palette::white, Align::left, side_width_});
  }

 private:
  Painter painter_;
  float unit_;
  float fury_;
  Phrase shout_;
  Phrase cards_;
  // Translators: under a number of cards, which the winner of the war will take.
  Phrase at_stake_ = tr("at stake");
  Face side_face_ = Face::label;
  float side_width_ = 0;
  float padding_ = 0;
  float shout_scale_ = 1;
  float shout_width_ = 0;
  Box box_;
};

}  // namespace

bool shows_war_sign(const TableFrame& frame) {
  const Leg& leg = frame.leg;
  const GameScene& scene = frame.scene;
  // A hint or a question needs the band.
  if (is_told(frame) && (is_asking(scene.state) || (scene.hand && scene.hand->hinted))) return false;
  if (is_new_tie(leg, frame.time)) return true;
  return counts_out_stakes(leg.to) && (frame.time < leg.landed || leg.to.phase() == Phase::turning);
}

void draw_war_light(const TableFrame& frame) {
  if (frame.instant.war <= 0) return;
  const Box band = frame.layout.band;
  const float reach = std::min(size_of(band).x * 0.2F, size_of(frame.layout.area).y * 0.26F);
  const float strength = frame.instant.war * (0.7F + 0.3F * fury_of(frame.leg.to.ties()));
  frame.painter.glow(box_around(centre_of(band), {size_of(band).x * 0.36F, size_of(band).y}),
                     faded(palette::war_red, strength), size_of(band).y / 2, reach);
}

void draw_war_sign(const TableFrame& frame) {
  const Leg& leg = frame.leg;
  const bool is_new = is_new_tie(leg, frame.time);
  const bool is_last_ties = !is_new && leg.to.phase() == Phase::war;
  const int ties = leg.to.ties() - (is_last_ties ? 1 : 0);
  const Sign sign{frame, ties, cards_at_stake(leg.to, !is_new && leg.to.phase() != Phase::turning)};

  const float fallen = is_new ? share_between(frame.time, leg.told - falling_time, leg.told) : 1;
  const float since = is_new ? share_between(frame.time, leg.told, leg.told + beat::tie - cue::slam) : 1;
  draw_sparks(frame.painter, sign.box(), since, fury_of(ties), frame.layout.unit);
  const float scale = 1 + 1.4F * (1 - fallen * fallen) - 0.05F * arc(std::min(since * 2, 1.0F));
  const Fading appearing{frame.painter.list(), fallen};
  const Transformed slammed{
      frame.painter.list(), centre_of(sign.box()), ties % 2 == 1 ? -0.03F : 0.03F, {scale, scale}};
  sign.draw();
}

Point shake_of(const Leg& leg, float time, float unit) {
  const float share = share_between(time, leg.told, leg.told + beat::tie - cue::slam);
  if (leg.to.phase() != Phase::war || share <= 0 || share >= 1) return {};
  const float reach = 5 * (1 + fury_of(leg.to.ties())) * (1 - share) * unit;
  return Point{std::sin(share * 23), std::cos(share * 17)} * reach;
}

}  // namespace war
