// The system's own conversion of text. Private to the engine.
#pragma once

#include <optional>

#include "war/text/encoding.hpp"

namespace war::os {

/// From UTF-16 or a code page. Nothing if the bytes are not text in that encoding.
[[nodiscard]] std::optional<std::string> utf8_from(std::string_view bytes, Encoding encoding);

}  // namespace war::os
