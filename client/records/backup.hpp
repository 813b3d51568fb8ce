// All that a household keeps, as one file. Each part is a whole file of its own format, with its own version.
#pragma once

#include <map>
#include <vector>

#include "war/play/player.hpp"
#include "war/saves/frame.hpp"

namespace war {

inline constexpr Format backup_format{"\x89WARPACK", 2, msgid_as("kind of file", "backup"),
                                      std::size_t{300} << 20U};

struct Backup {
  std::string players;
  std::map<PlayerId, std::string> practice;
  std::vector<std::string> games;  // the one on the table first
  std::vector<std::string> rules;
  std::string preferences;
  std::vector<std::string> classes{};  // Each has the key of a live class.
  std::vector<std::string> lessons{};

  bool operator==(const Backup&) const = default;
};

[[nodiscard]] std::string encode(const Backup& backup);
[[nodiscard]] Backup decode_backup(std::string_view bytes);

}  // namespace war
