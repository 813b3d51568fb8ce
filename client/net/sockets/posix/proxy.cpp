#include "net/sockets/posix/proxy.hpp"

#include <openssl/evp.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "text/escaping.hpp"
#include "war/error.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

std::string variable(const char* name, const char* in_capitals) {
  const char* value = std::getenv(name);
  if (value == nullptr) value = std::getenv(in_capitals);
  return value != nullptr ? trimmed(value) : "";
}

bool is_this_computer(const std::string& host) {
  const bool is_a_number = host.find_first_not_of("0123456789.") == std::string::npos;
  return host == "localhost" || host == "::1" || (is_a_number && host.starts_with("127."));
}

bool is_exempt(const ServerAddress& server, std::string no_proxy) {
  const std::string& host = server.host();
  std::ranges::replace(no_proxy, ',', ' ');
  std::istringstream entries{folded(no_proxy)};
  for (std::string entry; entries >> entry;) {
    if (entry == "*") return true;
    entry.erase(0, entry.find_first_not_of("*."));
    for (const std::string& name : {host, host + ":" + std::to_string(server.port())}) {
      if (name == entry || name.ends_with("." + entry)) return true;
    }
  }
  return false;
}

std::string in_base64(const std::string& bytes) {
  std::string text((bytes.size() + 2) / 3 * 4 + 1, '\0');
  text.resize(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()),
                              reinterpret_cast<const unsigned char*>(bytes.data()),
                              static_cast<int>(bytes.size())));
  return text;
}

}  // namespace

ProxySettings proxy_settings_from_environment() {
  return {variable("https_proxy", "HTTPS_PROXY"), variable("no_proxy", "NO_PROXY")};
}

std::optional<Proxy> proxy_for(const ServerAddress& server, const ProxySettings& settings) {
  if (settings.https_proxy.empty() || !server.is_secure() || is_this_computer(server.host()) ||
      is_exempt(server, settings.no_proxy))
    return std::nullopt;
  const bool is_bracketed = server.host().find(':') != std::string::npos;
  const std::string target =
      (is_bracketed ? "[" + server.host() + "]" : server.host()) + ":" + std::to_string(server.port());
  std::string request = verbatim("CONNECT ") + target + verbatim(" HTTP/1.1\r\nHost: ") + target + "\r\n";

  constexpr std::string_view scheme = "http://";
  std::string place = settings.https_proxy;
  if (folded(place).starts_with(scheme)) place.erase(0, scheme.size());
  const bool has_other_scheme = place.find("://") != std::string::npos;
  if (const std::size_t at = place.rfind('@'); at != std::string::npos) {
    request +=
        verbatim("Proxy-Authorization: Basic ") + in_base64(percent_decoded(place.substr(0, at))) + "\r\n";
    place.erase(0, at + 1);
  }
  try {
    const ServerAddress proxy{std::string{scheme} + place};
    if (!has_other_scheme) return Proxy{proxy.host(), proxy.port(), request + "\r\n"};
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): its words would quote the setting.
  }
  throw Error(tr("https_proxy must be like http://proxy.example:8080"));
}

void check_tunnel(std::string_view answer) {
  std::istringstream words{std::string{answer}};
  std::string version;
  int status = 0;
  words >> version >> status;
  if (!version.starts_with("HTTP/") || status / 100 != 2)
    throw Error(tr("the proxy has refused, with status {status}", std::to_string(status)));
}

}  // namespace war
