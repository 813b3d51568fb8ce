#include "eyes.hpp"

#include "window/cards/card_textures.hpp"
#include "window/cards/picture.hpp"

namespace war::test {
namespace {

using Thumbnail = std::vector<float>;

/// The mean colours of a grid over `box`, from `pixel(x, y)` as 0xRRGGBB. The rounded corners are left out.
Thumbnail thumbnail_of(Box box, const std::function<std::uint32_t(int, int)>& pixel) {
  constexpr int columns = 16;
  constexpr int rows = 22;
  constexpr int samples = 4;
  box = box_around(centre_of(box), size_of(box) * 0.92F);
  Thumbnail thumbnail(std::size_t{columns} * rows * 3);
  for (int y = 0; y < rows * samples; ++y) {
    for (int x = 0; x < columns * samples; ++x) {
      const std::uint32_t colour =
          pixel(static_cast<int>(box.low.x + size_of(box).x * (as_float(x) + 0.5F) / (columns * samples)),
                static_cast<int>(box.low.y + size_of(box).y * (as_float(y) + 0.5F) / (rows * samples)));
      for (unsigned part = 0; part < 3; ++part) {
        thumbnail[(y / samples * columns + x / samples) * 3 + part] +=
            as_float((colour >> (8 * part)) & 0xFFU) / (samples * samples);
      }
    }
  }
  // A beaten card is drawn dimmer.
  const float brightest = std::max(std::ranges::max(thumbnail), 1.0F);
  for (float& part : thumbnail) part *= 255 / brightest;
  return thumbnail;
}

std::map<std::string, Thumbnail> known_cards() {
  std::map<Png, Picture> pages;
  const auto thumbnail = [&](AtlasCell cell) {
    const Picture& page = pages.try_emplace(cell.page, cell.page, 3).first->second;
    return thumbnail_of(cell.pixels, [&](int x, int y) {
      const unsigned char* const colour = page.pixels() + (std::ptrdiff_t{y} * page.width() + x) * 3;
      return static_cast<std::uint32_t>(colour[0] << 16U | colour[1] << 8U | colour[2]);
    });
  };
  std::map<std::string, Thumbnail> cards{{"XX", thumbnail(cell_of(CardBack::blue))}};
  const Pile deck = new_deck(1, Rank::two, 1);
  for (const Card card : deck.cards()) cards[to_string(card)] = thumbnail(cell_of(card, false));
  return cards;
}

}  // namespace

TableLayout layout_for(const Snapshot& table, Point size, float scale) {
  const ScreenLayout screen = lay_out_screen(size, scale, {});
  return lay_out_table(screen.table, screen.sizing.table_scale, table.table(), table.settings(),
                       {.heading = !menu_has_title(screen), .lead = true});
}

std::string card_seen(const Screenshot& shot, Box box) {
  static const std::map<std::string, Thumbnail> cards = known_cards();
  const Thumbnail seen = thumbnail_of(box, [&](int x, int y) { return shot.pixels.at(y * shot.width + x); });
  // Felt is further than this from every card.
  float least = 45.0F * 45 * as_float(seen.size());
  std::string nearest = "nothing";
  for (const auto& [name, thumbnail] : cards) {
    float distance = 0;
    for (std::size_t at = 0; at < seen.size(); ++at)
      distance += (seen[at] - thumbnail[at]) * (seen[at] - thumbnail[at]);
    if (distance < least) std::tie(least, nearest) = std::tie(distance, name);
  }
  return nearest;
}

bool comes_to_show(const WarWindow& window, const Snapshot& table, float scale) {
  return eventually([&] {
    const Screenshot shot = window.screenshot();
    const TableLayout layout = layout_for(table, {as_float(shot.width), as_float(shot.height)}, scale);
    int cards = 0;
    for (const Seat seat : table.table()) {
      const std::vector<Card>& showing = table.seat(seat).showing;
      const std::vector<CardPlace> places = card_places(layout, table, seat);
      const float lift = table.taker() == seat ? 1 + winner_lift : 1;
      for (std::size_t card = 0; card < showing.size(); ++card, ++cards) {
        const Box place = places[places.size() - showing.size() + card].box;
        if (card_seen(shot, box_around(centre_of(place), size_of(place) * lift)) != to_string(showing[card]))
          return false;
      }
    }
    return cards > 0;
  });
}

}  // namespace war::test
