#include "window/look/fonts.hpp"

#include <cmath>

#include "view/narration.hpp"
#include "war/text/unicode.hpp"
#include "window/imgui/compat.hpp"

namespace war {

namespace {

Weight weight_of(Typeface typeface) { return typeface == Typeface::text ? Weight::regular : Weight::bold; }

bool is_for_dialogs(Face face) { return face >= Face::title && face <= Face::small; }

/// They are made ready beforehand, so that no frame of a war has to wait for them.
std::set<char32_t> huge_characters_of(const Language& language) {
  std::string text = " 0123456789−";
  for (const std::string& letter : language.notation().courts) text += letter;
  for (int ties = 1; ties <= 4; ++ties) text += language(war_shout(ties));
  const std::u32string characters = code_points(text);
  return {characters.begin(), characters.end()};
}

}  // namespace

Fonts::Fonts(FontSource& source) : source_(source) {
  for (char32_t character = ' '; character <= '~'; ++character) characters_.insert(character);
  for (const char32_t character : std::u32string_view{U"…—–−×·♣♦♥♠✓\u200B\uFFFD"})
    characters_.insert(character);
}

bool Fonts::prepare(const Sizing& sizing, const Language& language) {
  if (language_ != language.info().tag) {
    language_ = language.info().tag;
    huge_characters_ = huge_characters_of(language);
    stale_ = true;
  }
  std::array<float, face_count> sizes{};
  for (std::size_t face = 0; face < face_count; ++face) {
    const FaceStyle& style = face_styles.at(face);
    sizes.at(face) = (sizing.compact ? style.compact_size : style.size) *
                     (static_cast<Face>(face) < Face::caption ? sizing.scale : sizing.table_scale);
  }
  least_size_ = sizing.least_text;
  for (float& size : sizes) size = std::clamp(std::max(std::round(size), least_size_), 6.0F, 260.0F);
  if (!pieces_.tidy() && !stale_ && sizes == sizes_) return false;
  sizes_ = sizes;
  stale_ = false;
  ImGui::GetIO().Fonts->Clear();
  ranges_.clear();
  for (std::size_t face = 0; face < face_count; ++face) {
    fonts_.at(face) =
        add_face(sizes.at(face), face_styles.at(face).typeface, characters_of(static_cast<Face>(face)));
  }
  if (TextRasteriser* const rasteriser = source_.rasteriser()) add_pieces(*rasteriser);
  return true;
}

void Fonts::add_pieces(TextRasteriser& rasteriser) {
  std::vector<compat::PictureGlyph> pictures;
  for (const auto& [piece, glyph] : pieces_.glyphs()) {
    pictures.push_back(
        {fonts_.at(piece.face), glyph.code,
         rasteriser.letter(piece.text, sizes_.at(piece.face), weight_of(face_styles.at(piece.face).typeface),
                           compat::widest_picture_glyph)});
  }
  compat::add_picture_glyphs(pictures);
}

std::set<char32_t>& Fonts::characters_of(Face face) {
  if (is_for_dialogs(face) && !has_dialog_faces_) return no_characters_;
  if (face == Face::headline) return headline_characters_;
  return face == Face::huge ? huge_characters_ : characters_;
}

FontFile* Fonts::font_for(char32_t character, Typeface typeface) {
  FontFile* const own = typefaces_.font_for(character, typeface);
  return own != nullptr ? own : source_.font_for(character, weight_of(typeface));
}

ImFont* Fonts::add_face(float size, Typeface typeface, const std::set<char32_t>& characters) {
  // In the order met, so that the font that has the space sets the baseline.
  std::vector<std::pair<FontFile*, std::vector<ImWchar>*>> sources;
  for (const char32_t character : characters) {
    FontFile* const file = font_for(character, typeface);
    if (file == nullptr) continue;
    auto source = std::ranges::find_if(sources, [&](const auto& known) { return known.first == file; });
    if (source == sources.end()) source = sources.emplace(source, file, &ranges_.emplace_back());
    source->second->insert(source->second->end(), 2, static_cast<ImWchar>(character));
  }

  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = size;
  config.FontDataOwnedByAtlas = false;
  // Whole pixels are crisper, and half the work. But they would space small letters unevenly.
  constexpr float least_to_snap = 24;
  config.PixelSnapH = typeface == Typeface::slab || size >= least_to_snap;
  config.OversampleH = config.PixelSnapH ? 1 : 2;
  const auto add = [&](FontFile& file, float pixels, const ImWchar* ranges) {
    config.FontNo = file.index;
    return atlas.AddFontFromMemoryTTF(file.bytes.data(), static_cast<int>(file.bytes.size()), pixels, &config,
                                      ranges);
  };
  // The first size given is the line's, so it goes with one character that is seldom seen.
  ImFont* const font =
      add(*sources.front().first, size, ranges_.emplace_back(std::vector<ImWchar>{'`', '`', 0}).data());
  config.MergeMode = true;
  for (const auto& [file, ranges] : sources) {
    ranges->push_back(0);
    add(*file, size * file->enlargement, ranges->data());
  }
  return font;
}

std::string Fonts::show(std::string_view text, Face face) {
  // Enough for any household's names. Past it the atlas could outgrow the largest texture.
  constexpr std::size_t most_characters = 1500;
  if (is_for_dialogs(face) && !has_dialog_faces_) has_dialog_faces_ = stale_ = true;
  std::set<char32_t>& characters = characters_of(face);
  if (face < Face::headline &&
      std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; }))
    return std::string{text};
  std::string shown = composed(printable(text));
  if (source_.rasteriser() != nullptr) {
    shown = pieces_.replace(shown, static_cast<std::size_t>(face), [this](char32_t character) {
      return font_for(character, Typeface::text) != nullptr;
    });
  }
  for (const char32_t character : code_points(shown)) {
    if (!pieces_.is_code(character) && character <= IM_UNICODE_CODEPOINT_MAX &&
        characters.size() < most_characters && characters.insert(character).second)
      stale_ = true;
  }
  return shown;
}

}  // namespace war
