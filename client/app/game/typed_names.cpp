#include "app/game/typed_names.hpp"

#include "war/text/unicode.hpp"

namespace war {

std::vector<Name> names_in(const std::string& typed, const PlayerList& list, const Language& language) {
  const auto has_that_name = [&](const Player& player) {
    return folded(player.name().text()) == folded(trimmed(typed));
  };
  if (std::ranges::any_of(list.players(), has_that_name)) return {Name{typed}};
  std::string line = typed + ",";
  // Translators: the word that people type between two names.
  const std::string word = " " + language(tr_as("between names", "and")) + " ";
  for (const std::string& mark : {word, std::string{"&"}, std::string{";"}}) {
    for (std::size_t at = line.find(mark); at != std::string::npos; at = line.find(mark))
      line.replace(at, mark.size(), ",");
  }
  std::vector<Name> names;
  for (std::size_t start = 0; start < line.size();) {
    const std::size_t end = line.find(',', start);
    if (const std::string part = trimmed(line.substr(start, end - start)); !part.empty())
      names.emplace_back(part);
    start = end + 1;
  }
  return names;
}

}  // namespace war
