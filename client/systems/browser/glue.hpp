// Talking to the page's script. page/war.d.ts gives the types of all that passes either way.
#pragma once

#include <emscripten/val.h>

#include <string>
#include <string_view>

namespace war {

using Js = emscripten::val;

/// As a Uint8Array of its own, which outlives the bytes and any growth of the memory.
[[nodiscard]] inline Js js_bytes(std::string_view bytes) {
  return Js{emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data()))}
      .call<Js>("slice");
}

}  // namespace war
