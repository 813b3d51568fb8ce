#include "war/saves/rules_file.hpp"

#include <fmt/core.h>

#include "war/rules/setting_table.hpp"
#include "war/saves/key_values.hpp"
#include "war/saves/text_file.hpp"
#include "war/text/words.hpp"

namespace war {

Rules parse_rules(std::string_view bytes, const Registry& registry) {
  const std::vector<KeyValue> entries = parse_key_values(bytes, rules_file_version);
  if (entries.empty()) throw Error(tr("there are no rules in the file"), Fault::empty);
  std::vector<std::string_view> keys{"name", "variant"};
  for (const SettingInfo& info : all_settings()) keys.push_back(info.key);

  // The variant comes first, wherever it was written, because the settings change it.
  std::shared_ptr<const Variant> variant;
  std::optional<Name> name;
  std::vector<KeyValue> changes;
  for (const KeyValue& entry : entries) {
    entry.on_its_line([&] {
      const std::string_view key = keys[match_keyword(entry.key(), keys, "key")];
      if (key == "name") {
        name = Name{entry.value()};
      } else if (key == "variant") {
        variant = registry.match(entry.value());
      } else {
        changes.push_back(entry);
      }
    });
  }
  if (!variant) variant = registry.match("classic");
  Settings settings = variant->settings();
  for (const KeyValue& entry : changes) {
    entry.on_its_line([&] { set_from_text(settings, find_setting(entry.key()), entry.value()); });
  }
  return {variant, settings, name};
}

Rules read_rules(const std::filesystem::path& path, const Registry& registry, os::Pipes pipes) {
  return read_text_file(path, pipes, [&](std::string_view bytes) { return parse_rules(bytes, registry); });
}

std::string encode(const Rules& rules) {
  std::string text = fmt::format(
      fmt::runtime(
          verbatim("# House rules for War. Drop this file on the window to play them.\nversion = {}\n")),
      rules_file_version);
  if (rules.name()) text += fmt::format("name = {}\n", toml_string(rules.name()->text()));
  text += fmt::format("variant = {}\n", toml_string(rules.variant().id().text()));
  for (const SettingInfo& info : all_settings()) {
    // Left out unless they are needed, so that the first release can read the file too.
    if (info.setting > Setting::jokers && info.get(rules.settings()) == info.get(rules.variant().settings()))
      continue;
    const std::string value = value_text(rules.settings(), info);
    text += fmt::format("{} = {}\n", info.key, info.choices.empty() ? value : toml_string(value));
  }
  return text;
}

}  // namespace war
