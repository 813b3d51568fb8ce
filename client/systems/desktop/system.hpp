// What each desktop system does in its own way. Its folder defines these.
#pragma once

#include <memory>

#include "window/machine/font_source.hpp"

namespace war {

/// The installed fonts. It may go on looking for them while the window is being opened.
[[nodiscard]] std::unique_ptr<FontSource> system_fonts();

}  // namespace war
