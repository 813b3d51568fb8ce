#include "war/text/name.hpp"

#include <fmt/core.h>

#include <ostream>

#include "war/error.hpp"
#include "war/text/unicode.hpp"

namespace war {

Name::Name(std::string_view text) : text_(trimmed(text)) {
  if (!is_utf8(text) || text.find('\0') != std::string_view::npos)
    throw Error(tr("a name must be UTF-8 text"));
  if (text_.empty()) throw Error(tr("a name cannot be empty"));
  if (const auto length = code_points(text_).size(); length > longest_name) {
    throw Error(
        tr("a name can have {limit} characters at most, and this one has {length}", longest_name, length));
  }
}

std::string Name::shown() const { return printable(text_); }

Name numbered(const Name& name, int number) {
  return Name{fmt::format("{} {}", to_utf8(code_points(name.text()).substr(0, longest_name - 4)), number)};
}

std::ostream& operator<<(std::ostream& out, const Name& name) { return out << name.shown(); }

}  // namespace war
