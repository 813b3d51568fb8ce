#include "window/cards/card_textures.hpp"

#include <cmath>
#include <numbers>

#include "war/cards/random.hpp"

namespace war {
namespace {

constexpr int weave_side = 128;

/// A tile of near-white noise, in which every other thread is a little darker.
MipLevel woven_tile() {
  MipLevel tile{weave_side, weave_side, {}};
  RandomStream random;
  for (int pixel = 0; pixel < weave_side * weave_side; ++pixel) {
    const unsigned thread = (pixel + pixel / weave_side) % 2;
    const unsigned green = 63 - thread - static_cast<unsigned>(random.below(6));
    tile.pixels.push_back(static_cast<std::uint16_t>((green >> 1U) << 11U | green << 5U | green >> 1U));
  }
  return tile;
}

}  // namespace

DecodingPage start_decoding(Png page, Jobs& jobs) {
  auto levels = std::make_shared<std::vector<MipLevel>>();
  return {page, levels, jobs.start([page, levels] {
            *levels = decode_page(page);
            return Slice::last;
          })};
}

CardTextures::CardTextures(DecodingPage first, Graphics& graphics, Jobs& jobs, const Preferences& preferences)
    : graphics_(graphics),
      jobs_(jobs),
      preferences_(preferences),
      decoding_(std::move(first)),
      weave_(graphics.upload(std::array{woven_tile()})) {}

CardTextures::~CardTextures() {
  while (!pages_.empty()) release(pages_.begin()->first);
  graphics_.release(weave_);
}

void CardTextures::release(Png page) {
  if (const auto found = pages_.extract(page)) graphics_.release(found.mapped().texture);
}

bool CardTextures::load_ahead() {
  const bool arrived = decoding_ && decoding_->job->done();
  const bool changes_picture = arrived && (decoding_->page == Png::backs || pages_.contains(decoding_->page));
  if (arrived) finish_decoding();
  request(Png::backs);
  for (const Suit suit : {Suit::clubs, Suit::diamonds, Suit::hearts, Suit::spades}) {
    const Png page = cell_of(Card{Rank::two, suit}, preferences_.four_colours).page;
    const Png other_colours = cell_of(Card{Rank::two, suit}, !preferences_.four_colours).page;
    if (other_colours != page) release(other_colours);
    request(page);
  }
  return changes_picture;
}

void CardTextures::request(Png page) {
  const auto found = pages_.find(page);
  const bool good_enough = found != pages_.end() && (found->second.full_size || !needs_full_size_);
  if (!decoding_ && !good_enough) decoding_ = start_decoding(page, jobs_);
}

void CardTextures::finish_decoding() {
  decoding_->job->finish();
  upload(decoding_->page, *decoding_->levels);
  decoding_.reset();
}

CardTextures::Page& CardTextures::page_for(Png page) {
  if (!pages_.contains(page) && decoding_ && decoding_->page == page) finish_decoding();
  if (!pages_.contains(page)) upload(page, decode_page(page));
  return pages_.at(page);
}

void CardTextures::upload(Png page, std::span<const MipLevel> levels) {
  release(page);
  pages_[page] = {graphics_.upload(levels.subspan(needs_full_size_ ? 0 : 1)),
                  {as_float(levels[0].width), as_float(levels[0].height)},
                  needs_full_size_};
}

/// Always shrinking from the larger of two levels keeps the indices crisp. WebGL has no bias to do that with.
void CardTextures::choose_levels() {
  for (auto& [png, page] : pages_) {
    if (page.narrowest == 0) continue;
    const float largest = page.full_size ? atlas_cell.x : atlas_cell.x / 2;
    const float level = std::floor(std::log2(largest / std::exchange(page.narrowest, 0)));
    graphics_.limit_level(page.texture, std::max(level, 0.1F));
  }
}

void CardTextures::draw_cell(const Painter& painter, Box box, AtlasCell cell, Colour tint) {
  needs_full_size_ = needs_full_size_ || size_of(box).x > atlas_cell.x / 2;
  // The first frame does not wait for the backs. A face must never be blank, so it does wait for those.
  if (cell.page == Png::backs && pages_.empty() && decoding_ && !decoding_->job->done())
    return painter.fill(box, palette::neutral, card_rounding(box));
  Page& page = page_for(cell.page);
  const float width = std::max(size_of(box).x, 1.0F);
  page.narrowest = page.narrowest > 0 ? std::min(page.narrowest, width) : width;
  const auto share = [&](Point pixel) { return Point{pixel.x / page.size.x, pixel.y / page.size.y}; };
  compat::draw_texture(painter.list(), page.texture, box, {share(cell.pixels.low), share(cell.pixels.high)},
                       tint, card_rounding(box));
  painter.outline(box, faded(palette::black, 0.3F), card_rounding(box), 1);
}

void CardTextures::draw_weave(const Painter& painter, Box box) const {
  constexpr float per_pixel = 1.0F / weave_side;
  compat::draw_texture(painter.list(), weave_, box, {box.low * per_pixel, box.high * per_pixel},
                       palette::white, 0);
}

void CardTextures::draw_court_letters(const Painter& painter, Box box, Card face, Colour tint) const {
  if (face.rank() < Rank::jack || face == joker || painter.language().notation().courts == Notation{}.courts)
    return;
  const auto part = [&](Point low, Point high) {
    const float scale = size_of(box).x / atlas_cell.x;
    return Box{box.low + low * scale, box.low + high * scale};
  };
  for (const float angle : {0.0F, std::numbers::pi_v<float>}) {
    const Transformed turned{painter.list(), centre_of(box), angle};
    painter.fill(part({14, 16}, {96, 119}), tint);
    painter.letter(part({12, 25}, {96, 109}), index_on(face.rank()),
                   ink_of(face.suit(), preferences_.four_colours));
  }
}

void CardTextures::draw(const Painter& painter, Box box, std::optional<Card> face, CardLook look) {
  const float turned = face ? look.turned : 0;
  const float squeeze = std::max(std::abs(std::cos(turned * std::numbers::pi_v<float>)), 0.02F);
  const Transformed placed{painter.list(), centre_of(box), look.angle,
                           Point{squeeze, 1} * (1 + winner_lift * look.height)};
  painter.shadow(box, card_rounding(box), size_of(box).x * (0.03F + 0.06F * look.height));
  if (look.glow > 0) draw_card_glow(painter, box, std::min(look.glow, 1.0F));
  const Colour tint = mixed(palette::white, palette::beaten_card, look.dimmed);
  draw_cell(painter, box,
            turned > 0.5F ? cell_of(*face, preferences_.four_colours) : cell_of(preferences_.card_back),
            tint);
  if (turned > 0.5F) draw_court_letters(painter, box, *face, tint);
}

void draw_card_glow(const Painter& painter, Box card, float strength) {
  const float edge = size_of(card).x * 0.028F;
  painter.glow(card, faded(palette::gold, 0.62F * strength), card_rounding(card), size_of(card).x * 0.22F,
               true);
  painter.fill(grown(card, edge), faded(palette::gold, strength), card_rounding(card) + edge);
}

}  // namespace war
