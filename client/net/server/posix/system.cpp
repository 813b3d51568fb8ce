#include "net/server/system.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <openssl/evp.h>
#include <sys/resource.h>

#include <array>
#include <fstream>
#include <memory>

#include "net/server/posix/default_route.hpp"
#include "war/error.hpp"

namespace war {

std::filesystem::path program_folder() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

std::vector<std::string> own_addresses() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list{first, ::freeifaddrs};
  std::vector<NetworkAddress> networks;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    // A VPN's tunnel cannot broadcast, and a bridge with nothing on it is not running.
    constexpr unsigned wanted = IFF_RUNNING | IFF_BROADCAST;
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
        (entry->ifa_flags & wanted) != wanted)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    networks.push_back({entry->ifa_name,
                        ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr,
                                    text.data(), text.size())});
  }
  std::ifstream routes{"/proc/net/route"};
  return addresses_on_default_route(networks, routes);
}

void allow_many_connections() {
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

std::array<unsigned char, 8> pbkdf2_sha256(std::string secret, std::string salt, int rounds) {
  std::array<unsigned char, 8> bytes{};
  if (PKCS5_PBKDF2_HMAC(secret.data(), static_cast<int>(secret.size()),
                        reinterpret_cast<unsigned char*>(salt.data()), static_cast<int>(salt.size()), rounds,
                        EVP_sha256(), static_cast<int>(bytes.size()), bytes.data()) != 1)
    throw Error(tr("this computer's OpenSSL has no PBKDF2"), Fault::system);
  return bytes;
}

}  // namespace war
