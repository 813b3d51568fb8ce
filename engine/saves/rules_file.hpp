// House rules as a TOML file that can be typed, mailed and read.
#pragma once

#include <filesystem>

#include "war/os/files.hpp"
#include "war/rules/registry.hpp"
#include "war/rules/rules.hpp"

namespace war {

inline constexpr int rules_file_version = 1;

/// Throws an Error that names the line and the cause.
[[nodiscard]] Rules parse_rules(std::string_view bytes, const Registry& registry);
[[nodiscard]] Rules read_rules(const std::filesystem::path& path, const Registry& registry,
                               os::Pipes pipes = os::Pipes::refuse);

/// Spells out every setting, so that the reader needs no manual.
[[nodiscard]] std::string encode(const Rules& rules);

}  // namespace war
