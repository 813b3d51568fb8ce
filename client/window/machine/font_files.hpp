// Looking into font files.
#pragma once

#include <memory>

#include "window/machine/font_source.hpp"

namespace war {

inline constexpr std::size_t largest_font = std::size_t{64} << 20U;

/// Null unless ImGui's rasteriser can read it: it has no other way to say so than to assert.
[[nodiscard]] std::unique_ptr<FontFile> if_usable(FontFile file);
/// Which font of a collection begins at `offset`; 0 if none does.
[[nodiscard]] int font_index_at(const std::string& bytes, std::size_t offset);

}  // namespace war
