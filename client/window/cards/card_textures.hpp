// The atlas as OpenGL textures. Pages are decoded one at a time in a job, the backs first.
#pragma once

#include "view/jobs.hpp"
#include "window/cards/atlas.hpp"
#include "window/imgui/compat.hpp"
#include "window/look/painter.hpp"

namespace war {

/// A page that is being decoded. It needs no OpenGL, so it can start before there is a window.
struct DecodingPage {
  Png page{};
  std::shared_ptr<std::vector<MipLevel>> levels;  // the job's, until it is done
  std::unique_ptr<Job> job;
};

[[nodiscard]] DecodingPage start_decoding(Png page, Jobs& jobs);

/// How much larger a card looks at its full height above the table, as a winning one is.
inline constexpr float winner_lift = 0.05F;

struct CardLook {
  float turned = 1;  // 0 shows the back, 1 the face, and a half the edge
  float angle = 0;
  float height = 0;  // above the table, from 0 to 1
  // These two are from 0 to 1 as well.
  float dimmed = 0;
  float glow = 0;
};

class CardTextures {
 public:
  /// `preferences` say which back and colours to draw.
  CardTextures(DecodingPage first, Graphics& graphics, Jobs& jobs, const Preferences& preferences);
  CardTextures(const CardTextures&) = delete;
  CardTextures& operator=(const CardTextures&) = delete;
  ~CardTextures();

  /// Uploads a page that is ready and starts on the next. Returns whether the last frame could now look
  /// better.
  bool load_ahead();

  /// Call it between building a frame and drawing it.
  void choose_levels();

  /// Without a `face`, it is always the back.
  void draw(const Painter& painter, Box box, std::optional<Card> face, CardLook look = {});
  void draw_back(const Painter& painter, Box box) {
    draw_cell(painter, box, cell_of(preferences_.card_back));
  }
  /// The cloth of the felt, in white.
  void draw_weave(const Painter& painter, Box box) const;
  /// Just the picture, with no shadow.
  void draw_cell(const Painter& painter, Box box, AtlasCell cell, Colour tint = palette::white);

 private:
  struct Page {
    TextureName texture{};
    Point size;
    bool full_size = false;
    float narrowest = 0;  // Its narrowest card in this frame, or 0.
  };

  /// The atlas has the English ones.
  void draw_court_letters(const Painter& painter, Box box, Card face, Colour tint) const;
  Page& page_for(Png page);
  void upload(Png page, std::span<const MipLevel> levels);
  void request(Png page);
  void finish_decoding();
  void release(Png page);

  Graphics& graphics_;
  Jobs& jobs_;
  const Preferences& preferences_;
  std::optional<DecodingPage> decoding_;
  std::map<Png, Page> pages_;
  TextureName weave_;
  /// The largest level is three quarters of the memory, so it is left out until a card is drawn that large.
  bool needs_full_size_ = false;
};

[[nodiscard]] inline float card_rounding(Box card) { return size_of(card).x * radius::card; }
/// The gold edge and light of the card to look at. Draw it before the card.
void draw_card_glow(const Painter& painter, Box card, float strength);

}  // namespace war
