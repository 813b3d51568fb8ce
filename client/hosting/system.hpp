// What the server needs to know of its computer. Each system's folder defines these.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace war {

[[nodiscard]] std::filesystem::path program_folder();
/// The IPv4 addresses of the networks that are up, as in "192.168.1.20". It sends nothing to find them.
[[nodiscard]] std::vector<std::string> own_addresses();
/// Raises the limit on open files as far as this user may.
void allow_many_connections();

}  // namespace war
