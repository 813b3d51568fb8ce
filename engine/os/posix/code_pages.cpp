#include "war/os/code_pages.hpp"

#include <iconv.h>

#include <bit>
#include <memory>

#include "war/os/posix/calls.hpp"

namespace war::os {

std::optional<std::string> utf8_from(std::string_view bytes, Encoding encoding) {
  // By their names, iconv takes these for older sets than the ones that Windows saves.
  const EncodingInfo& info = info_of(encoding);
  const std::string name =
      encoding >= Encoding::shift_jis ? fmt::format("CP{}", info.code_page) : std::string{info.name};
  iconv_t opened = ::iconv_open("UTF-8", name.c_str());
  if (std::bit_cast<std::intptr_t>(opened) == -1) fail(tr("cannot read {encoding} text", Phrase{info.name}));
  const std::unique_ptr<void, decltype(&::iconv_close)> owner{opened, ::iconv_close};

  std::string source{bytes};
  std::string text(4 * source.size(), '\0');
  char* from = source.data();
  char* to = text.data();
  std::size_t unread = source.size();
  std::size_t room = text.size();
  ::iconv(opened, &from, &unread, &to, &room);
  // A last letter may have been held back, in case an accent followed.
  ::iconv(opened, nullptr, nullptr, &to, &room);
  text.resize(text.size() - room);
  return unread == 0 ? std::optional{text} : std::nullopt;
}

}  // namespace war::os
