// Flat TOML files of words, numbers and lists of words: what rules files and preferences are made of.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "war/error.hpp"

namespace war {

class KeyValue {
 public:
  KeyValue(std::string key, int line, std::vector<std::string> values, bool is_list);

  /// As it was typed.
  [[nodiscard]] const std::string& key() const { return key_; }
  /// The value as text, whatever its type. Throws Error for a list.
  [[nodiscard]] const std::string& value() const;
  [[nodiscard]] const std::vector<std::string>& values() const { return values_; }

  /// Runs `work`, and names this entry's line in any Error.
  template <class Work>
  auto on_its_line(Work work) const {
    return at_place(tr("line {line}", line_), work);
  }

 private:
  std::string key_;
  int line_;
  std::vector<std::string> values_;
  bool is_list_;
};

/// The entries in the order written, less the optional `version`, which must not be past `newest_version`.
/// Throws an Error that names the line, also if two keys differ only in case, or in "-" and "_".
[[nodiscard]] std::vector<KeyValue> parse_key_values(std::string_view bytes, int newest_version);

/// `text` as a TOML string, quotes included.
[[nodiscard]] std::string toml_string(std::string_view text);

}  // namespace war
