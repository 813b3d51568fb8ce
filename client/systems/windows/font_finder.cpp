// The font that Windows uses in its own dialogs, and any other installed one for the letters that it lacks.
#include "war/os/windows/calls.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "window/machine/font_files.hpp"

#include "systems/desktop/system.hpp"

namespace war {
namespace {

/// Those that come with Windows and suit its dialogs. Left to the alphabet, a fancy one might come first.
constexpr std::array usual_families{L"Segoe UI",      L"Segoe UI Symbol", L"Microsoft YaHei UI",
                                    L"Yu Gothic UI",  L"Malgun Gothic",   L"Nirmala UI",
                                    L"Leelawadee UI", L"Ebrima"};

/// A font, chosen into a device context so that it can be asked about.
class ChosenFont {
 public:
  ChosenFont(const std::wstring& family, Weight weight)
      : font_(CreateFontW(-16, 0, 0, 0, weight == Weight::bold ? FW_BOLD : FW_NORMAL, 0, 0, 0,
                          DEFAULT_CHARSET, OUT_OUTLINE_PRECIS, 0, 0, 0, family.c_str()),
              DeleteObject) {
    SelectObject(context_.get(), font_.get());
  }

  [[nodiscard]] bool has(char32_t character) const {
    constexpr WORD no_glyph = 0xFFFF;
    const auto unit = static_cast<wchar_t>(character);
    WORD glyph = no_glyph;
    if (unit == character) GetGlyphIndicesW(context_.get(), &unit, 1, &glyph, GGI_MARK_NONEXISTING_GLYPHS);
    return glyph != no_glyph;
  }

  [[nodiscard]] std::unique_ptr<FontFile> read() const {
    constexpr DWORD collection = 0x66637474;  // "ttcf"
    const DWORD own_size = size_of_table(0);
    const DWORD table = size_of_table(collection) != GDI_ERROR ? collection : 0;
    const DWORD size = size_of_table(table);
    if (size > largest_font) return nullptr;
    FontFile file{std::string(size, '\0')};
    if (GetFontData(context_.get(), table, 0, file.bytes.data(), size) != size) return nullptr;
    // Windows tells which of a collection it is only by how much of the file is left from there.
    file.index = font_index_at(file.bytes, size - own_size);
    return if_usable(std::move(file));
  }

 private:
  [[nodiscard]] DWORD size_of_table(DWORD table) const {
    return GetFontData(context_.get(), table, 0, nullptr, 0);
  }

  std::unique_ptr<HFONT__, decltype(&DeleteObject)> font_;
  std::unique_ptr<HDC__, decltype(&DeleteDC)> context_{CreateCompatibleDC(nullptr), DeleteDC};
};

int CALLBACK note_family(const LOGFONTW* font, const TEXTMETRICW* /*metrics*/, DWORD kind, LPARAM families) {
  // "@" marks a font's form for vertical writing.
  if ((kind & RASTER_FONTTYPE) == 0 && font->lfFaceName[0] != '@' && font->lfCharSet != SYMBOL_CHARSET)
    std::bit_cast<std::vector<std::wstring>*>(families)->emplace_back(std::data(font->lfFaceName));
  return TRUE;
}

std::vector<std::wstring> families_by_preference() {
  std::vector<std::wstring> installed;
  const std::unique_ptr<HDC__, decltype(&DeleteDC)> context{CreateCompatibleDC(nullptr), DeleteDC};
  LOGFONTW any{};
  any.lfCharSet = DEFAULT_CHARSET;
  EnumFontFamiliesExW(context.get(), &any, note_family, std::bit_cast<LPARAM>(&installed), 0);
  std::ranges::sort(installed);
  installed.erase(std::unique(installed.begin(), installed.end()), installed.end());

  std::vector<std::wstring> families;
  NONCLIENTMETRICSW metrics{};
  metrics.cbSize = sizeof metrics;
  if (SystemParametersInfoW(SPI_GETNONCLIENTMETRICS, sizeof metrics, &metrics, 0) != FALSE)
    families.emplace_back(std::data(metrics.lfMessageFont.lfFaceName));
  for (const wchar_t* const family : usual_families) {
    if (std::ranges::binary_search(installed, std::wstring{family})) families.emplace_back(family);
  }
  families.insert(families.end(), installed.begin(), installed.end());
  return families;
}

class FontFinder final : public FontSource {
 public:
  [[nodiscard]] FontFile* font_for(char32_t character, Weight weight) override {
    const auto [answer, is_new] = answers_.try_emplace({character, weight});
    if (is_new) answer->second = search(character, weight);
    return answer->second;
  }

 private:
  [[nodiscard]] FontFile* search(char32_t character, Weight weight) {
    for (const std::wstring& family : families_) {
      const ChosenFont font{family, weight};
      if (!font.has(character)) continue;
      const auto [entry, is_new] = files_.try_emplace({family, weight});
      if (is_new) entry->second = font.read();
      if (entry->second) return entry->second.get();
    }
    return nullptr;
  }

  std::vector<std::wstring> families_ = families_by_preference();
  std::map<std::pair<std::wstring, Weight>, std::unique_ptr<FontFile>> files_;  // null if it is unusable
  std::map<std::pair<char32_t, Weight>, FontFile*> answers_;
};

}  // namespace

std::unique_ptr<FontSource> system_fonts() { return std::make_unique<FontFinder>(); }

}  // namespace war
