// Starting a program in a console that belongs to the tests alone.
#pragma once

#include <vector>

#include "war/os/windows/calls.hpp"

namespace war::test {

[[nodiscard]] os::Descriptor launch(const std::vector<std::string>& command,
                                    const std::filesystem::path& folder, const os::Descriptor& in,
                                    const os::Descriptor& out, const os::Descriptor& err);
/// Empty while it runs.
[[nodiscard]] std::optional<int> status_of(const os::Descriptor& process);

/// `name` is CONIN$ for its keys or CONOUT$ for its screen.
[[nodiscard]] os::Descriptor open_console(const wchar_t* name);
/// For every program in that console. The tests themselves carry on.
void press_ctrl_c();

}  // namespace war::test
