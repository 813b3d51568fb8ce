#include "app/keeping/rules_shelf.hpp"

#include <fmt/core.h>

#include "war/storage/rules_file.hpp"
#include "war/storage/text_file.hpp"

namespace war {
namespace {

/// Short enough to leave room for a number after it.
std::string shortened(std::string_view text) {
  return to_utf8(code_points(text).substr(0, longest_name - 4));
}

Rules named_after(const std::filesystem::path& file, const Rules& rules) {
  const std::string stem = trimmed(shortened(file.stem().string()));
  return rules.name() ? rules : rules.named(Name{stem.empty() ? "House rules" : stem});
}

}  // namespace

RulesShelf::RulesShelf(std::filesystem::path folder, const Registry& registry, Keeper& keeper)
    : folder_(std::move(folder)), registry_(registry), keeper_(keeper) {
  refresh();
}

const HouseRules* RulesShelf::find(std::string_view name) const {
  const auto found = std::ranges::find_if(
      shelf_, [&](const HouseRules& house) { return house.rules.name()->text() == name; });
  return found == shelf_.end() ? nullptr : &*found;
}

void RulesShelf::refresh() {
  shelf_.clear();
  for (const StoredFile& file : files_with_extension(keeper_.store(), folder_, ".toml")) {
    try {
      const Rules rules = at_place(file.path.string(), [&] {
        return parse_rules(keeper_.store().read(file.path, largest_text_file), registry_);
      });
      shelf_.push_back({file.path, named_after(file.path, rules)});
    } catch (const Error& error) {
      keeper_.notices().problem(std::string{"These house rules are not in the menu. "} + error.what());
    }
  }
  std::ranges::sort(shelf_, {}, [](const HouseRules& house) {
    return std::pair{sort_key(house.rules.title()), house.path};
  });
}

std::filesystem::path RulesShelf::put(const Rules& named_rules) {
  refresh();
  const std::string& name = named_rules.name().value().text();
  std::filesystem::path path = folder_ / os::path_of(file_stem_for(name) + ".toml");
  for (int copy = 2; is_stored(keeper_.store(), path); ++copy)
    path = folder_ / os::path_of(fmt::format("{}-{}.toml", file_stem_for(name), copy));
  if (const HouseRules* const earlier = find(name)) path = earlier->path;
  at_place(path.string(), [&] { keeper_.store().write(path, encode(named_rules)); });
  refresh();
  return path;
}

Rules RulesShelf::take_in(const Rules& theirs, const std::filesystem::path& file) {
  Rules rules = named_after(file, theirs);
  refresh();
  const std::string stem = shortened(rules.name()->text());
  for (int copy = 2; find(rules.name()->text()) != nullptr; ++copy) {
    if (find(rules.name()->text())->rules == rules) return rules;
    rules = rules.named(Name{fmt::format("{} {}", stem, copy)});
  }
  put(rules);
  return rules;
}

void RulesShelf::remove(std::string_view name) {
  const HouseRules* const house = find(name);
  if (house == nullptr) return;
  at_place(house->path.string(), [&] { keeper_.store().remove(house->path); });
  refresh();
}

}  // namespace war
