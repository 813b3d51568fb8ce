#include "records/default_names.hpp"

#include <algorithm>

#include "war/text/unicode.hpp"

namespace war {
namespace {

// Translators: these stand where a player's name would. "You" is whoever has not given a name, and a
// stand-in is the computer in a seat that nobody has taken.
constexpr std::array texts{
    msgid_as("name", "You"),     msgid_as("name", "Computer"), msgid_as("name", "Player"),
    msgid_as("name", "Guest"),   msgid_as("name", "A guest"),  msgid_as("name", "Pupil"),
    msgid_as("name", "Partner"), msgid_as("name", "Stand-in"), msgid_as("name", "Free seat")};

constexpr const char* text_of(DefaultName name) { return texts.at(static_cast<std::size_t>(name)); }

}  // namespace

std::string_view without_number(std::string_view text) {
  const std::size_t space = text.find_last_not_of("0123456789");
  if (space == std::string_view::npos || text[space] != ' ') return text;
  return text.substr(0, text.find_last_not_of(' ', space) + 1);
}

Name stored_name(DefaultName name) { return Name{text_of(name)}; }

bool is_placeholder(const Name& name) { return name.text() == text_of(DefaultName::you); }

bool is_computers_name(std::string_view name) {
  return without_number(folded(name)) == folded(text_of(DefaultName::computer));
}

Phrase name_of(const Name& name) {
  const std::string_view text = name.text();
  const std::string_view stem = without_number(text);
  if (std::ranges::find(texts, stem) == texts.end()) return name.shown();
  return joined({tr_msgid(stem, "name"), Phrase{text.substr(stem.size())}}, "");
}

}  // namespace war
