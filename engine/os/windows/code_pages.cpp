#include "war/os/code_pages.hpp"

#include "war/os/windows/calls.hpp"

namespace war::os {

std::optional<std::string> utf8_from(std::string_view bytes, Encoding encoding) {
  std::wstring units(bytes.size(), L'\0');
  if (is_unicode(encoding)) {
    // Windows' own text is UTF-16, so this needs only its bytes put in order.
    if (bytes.size() % 2 == 1) return std::nullopt;
    const std::size_t high = encoding == Encoding::utf_16le ? 1 : 0;
    for (std::size_t at = 0; at < bytes.size(); at += 2)
      units[at / 2] = MAKEWORD(bytes[at + 1 - high], bytes[at + high]);
    units.resize(bytes.size() / 2);
  } else {
    const int size = static_cast<int>(bytes.size());
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): `size` is its length
    units.resize(MultiByteToWideChar(info_of(encoding).code_page, MB_ERR_INVALID_CHARS, bytes.data(), size,
                                     units.data(), size));
  }
  const std::string text = narrow(units);
  return units.empty() == bytes.empty() && wide(text) == units ? std::optional{text} : std::nullopt;
}

}  // namespace war::os
