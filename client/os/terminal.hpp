// A program's arguments and what it prints, as UTF-8 on every system.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace war::os {

/// From what `main` was given, with the program's name first.
[[nodiscard]] std::vector<std::string> program_arguments(std::span<const char* const> given);

// These keep nothing back, so give them whole characters.
/// To standard output. Returns false if its reader has gone away; any other failure throws Error.
[[nodiscard]] bool write_output(std::string_view text);
/// To standard error, if it will take it.
void write_error(std::string_view text);

}  // namespace war::os
