// The browser's decoder, since iconv would add its tables to the download.
#include "war/os/code_pages.hpp"

#include <emscripten/val.h>

namespace war::os {

std::optional<std::string> utf8_from(std::string_view bytes, Encoding encoding) {
  using emscripten::val;
  const val view{
      emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data()))};
  const auto text = val::global(verbatim("TextDecoder"))
                        .new_(std::string{info_of(encoding).name})
                        .call<std::string>("decode", view);
  // It marks what it cannot read with a character that only Unicode has.
  const bool failed = is_unicode(encoding) ? bytes.size() % 2 == 1 : text.find("\uFFFD") != std::string::npos;
  return failed ? std::nullopt : std::optional{text};
}

}  // namespace war::os
