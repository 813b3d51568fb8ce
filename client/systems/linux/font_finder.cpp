// Finds the system's font files through fontconfig, for any script that it has one for.
#include <fontconfig/fontconfig.h>

#include <array>
#include <future>
#include <map>
#include <span>

#include "systems/desktop/system.hpp"
#include "window/machine/font_files.hpp"

#include "war/error.hpp"
#include "war/os/files.hpp"

namespace war {
namespace {

using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

FontSet fonts_by_preference(FcConfig* config, const char* wanted) {
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern{
      FcNameParse(reinterpret_cast<const FcChar8*>(wanted)), FcPatternDestroy};
  FcConfigSubstitute(config, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  return FontSet{FcFontSort(config, pattern.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
}

std::unique_ptr<FontFile> read_font(const std::string& path, int index) {
  try {
    return if_usable({os::read_file(path, largest_font), index});
  } catch (const Error&) {
    return nullptr;
  }
}

struct Fontconfig {
  std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
  std::array<FontSet, 2> by_weight{fonts_by_preference(config.get(), "DejaVu Sans,sans-serif"),
                                   fonts_by_preference(config.get(), "DejaVu Sans,sans-serif:bold")};
};

class FontFinder final : public FontSource {
 public:
  [[nodiscard]] FontFile* font_for(char32_t character, Weight weight) override;

 private:
  std::shared_future<Fontconfig> fontconfig_ = std::async(std::launch::async, [] { return Fontconfig{}; });
  std::map<std::pair<std::string, int>, std::unique_ptr<FontFile>> files_;  // null for one that is unusable
};

FontFile* FontFinder::font_for(char32_t character, Weight weight) {
  const FontSet& fonts = fontconfig_.get().by_weight.at(static_cast<std::size_t>(weight));
  if (!fonts) return nullptr;
  for (FcPattern* const font : std::span{fonts->fonts, static_cast<std::size_t>(fonts->nfont)}) {
    FcCharSet* characters = nullptr;
    FcChar8* path = nullptr;
    int index = 0;
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcCharSetHasChar(characters, character) == FcFalse ||
        FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch) {
      continue;
    }
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    // The high half names an instance of a variable font.
    const auto [entry, is_new] = files_.try_emplace({reinterpret_cast<const char*>(path), index & 0xFFFF});
    if (is_new) entry->second = read_font(entry->first.first, entry->first.second);
    if (entry->second) return entry->second.get();
  }
  return nullptr;
}

}  // namespace

std::unique_ptr<FontSource> system_fonts() { return std::make_unique<FontFinder>(); }

}  // namespace war
