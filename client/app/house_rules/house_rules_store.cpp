#include "app/house_rules/house_rules_store.hpp"

#include <fmt/core.h>

#include "war/saves/rules_file.hpp"
#include "war/saves/text_file.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

/// Short enough to leave room for a number after it.
std::string shortened(std::string_view text) {
  return to_utf8(code_points(text).substr(0, longest_name - 4));
}

Rules named_after(const std::filesystem::path& file, const Rules& rules) {
  const std::string stem = trimmed(shortened(file.stem().string()));
  return rules.name() ? rules : rules.named(Name{stem.empty() ? verbatim("House rules") : stem});
}

std::string letters_of(std::string_view name) {
  std::string letters = folded(trimmed(name));
  std::erase(letters, ' ');
  return letters;
}

std::string stem_of(const Name& name) {
  return shortened(name.text().substr(0, name.text().find_last_not_of("0123456789 ") + 1));
}

}  // namespace

bool is_entry(const Rules& entry, const Rules& current) {
  Settings settings = current.settings();
  settings.short_hand = entry.settings().short_hand;
  settings.ends = entry.settings().ends;
  return current.with(settings) == entry;
}

HouseRulesStore::HouseRulesStore(std::filesystem::path folder, const Registry& registry, WriteQueue& writes)
    : folder_(std::move(folder)), registry_(registry), writes_(writes) {
  refresh();
}

const HouseRules* HouseRulesStore::find(std::string_view name) const {
  const auto found = std::ranges::find_if(
      shelf_, [&](const HouseRules& house) { return house.rules.name()->text() == name; });
  return found == shelf_.end() ? nullptr : &*found;
}

void HouseRulesStore::refresh() {
  shelf_.clear();
  WriteQueue::PendingWrites files;
  for (const StoredFile& file : files_with_extension(writes_.store(), folder_, ".toml")) files[file.path];
  for (const auto& [path, bytes] : writes_.unwritten()) {
    if (path.parent_path() != folder_) continue;
    if (bytes) {
      files[path] = bytes;
    } else {
      files.erase(path);
    }
  }
  for (const auto& file : files) {
    try {
      const Rules rules = at_place(file.first.string(), [&] {
        return parse_rules(file.second ? *file.second : writes_.store().read(file.first, largest_text_file),
                           registry_);
      });
      shelf_.push_back({file.first, named_after(file.first, rules)});
    } catch (const Error& error) {
      writes_.notices().problem(joined({tr("These house rules are not in the menu."), error.phrase()}, " "));
    }
  }
  std::ranges::sort(shelf_, {}, [](const HouseRules& house) {
    return std::pair{sort_key(house.rules.name() ? house.rules.name()->text() : ""), house.path};
  });
}

std::filesystem::path HouseRulesStore::put(const Rules& named_rules) {
  refresh();
  const std::string& name = named_rules.name().value().text();
  std::filesystem::path path = folder_ / os::path_of(file_stem_for(name) + ".toml");
  const auto has_it = [&](const HouseRules& house) {
    return same_but_for_case(house.path.string(), path.string());
  };
  for (int copy = 2; is_stored(writes_.store(), path) || std::ranges::any_of(shelf_, has_it); ++copy)
    path = folder_ / os::path_of(fmt::format("{}-{}.toml", file_stem_for(name), copy));
  if (const HouseRules* const earlier = find(name)) path = earlier->path;
  writes_.write(path, encode(named_rules));
  refresh();
  return path;
}

bool HouseRulesStore::is_variants_name(std::string_view name, const Language& language) const {
  return std::ranges::any_of(registry_.variants(), [&](const auto& variant) {
    const Phrase title = title_of(Rules{variant});
    return letters_of(name) == letters_of(Language{}(title)) ||
           letters_of(name) == letters_of(language(title));
  });
}

std::vector<Rules> HouseRulesStore::as_kept(std::span<const Rules> named_rules) const {
  std::vector<Rules> taken;
  taken.reserve(shelf_.size() + named_rules.size());
  for (const HouseRules& house : shelf_) taken.push_back(house.rules);
  const auto is_taken = [&](const Name& name) {
    return std::ranges::count(taken, name, &Rules::name) > 0 || is_variants_name(name.text(), Language{});
  };
  for (const Rules& theirs : named_rules) {
    // Rules that come back from a device where their name was taken have a number after it.
    auto own = std::ranges::find_if(taken, [&](const Rules& rules) { return rules == theirs; });
    if (own == taken.end())
      own = std::ranges::find_if(taken, [&](const Rules& rules) {
        return rules.named({}) == theirs.named({}) && stem_of(*rules.name()) == stem_of(*theirs.name());
      });
    Name name = own != taken.end() ? *own->name() : *theirs.name();
    for (int copy = 2; own == taken.end() && is_taken(name); ++copy) name = numbered(*theirs.name(), copy);
    taken.push_back(theirs.named(name));
  }
  return {taken.begin() + std::ssize(shelf_), taken.end()};
}

Rules HouseRulesStore::take_in(const Rules& theirs, const std::filesystem::path& file) {
  refresh();
  Rules rules = as_kept(std::array{named_after(file, theirs)}).front();
  if (find(rules.name()->text()) == nullptr) put(rules);
  return rules;
}

Rules HouseRulesStore::take_in_played(const Rules& theirs) {
  const HouseRules* const own = find(theirs.name().value().text());
  return own != nullptr && is_entry(own->rules, theirs) ? theirs : take_in(theirs, {});
}

void HouseRulesStore::remove(std::string_view name) {
  const HouseRules* const house = find(name);
  if (house == nullptr) return;
  writes_.remove(house->path);
  refresh();
}

}  // namespace war
