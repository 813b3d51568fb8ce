// What the server needs to know of its computer. Each system's folder defines these.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

namespace war {

[[nodiscard]] std::filesystem::path program_folder();
/// Its IPv4 addresses on the network that has the router, as in "192.168.1.20". It sends nothing to find
/// them.
[[nodiscard]] std::vector<std::string> own_addresses();
/// Raises the limit on open files as far as this user may.
void allow_many_connections();
/// Its first eight bytes, from the system's own library. Throws Error.
[[nodiscard]] std::array<unsigned char, 8> pbkdf2_sha256(std::string secret, std::string salt, int rounds);

}  // namespace war
