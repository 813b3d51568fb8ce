// A bare socket to the real server.
#pragma once

#include <arpa/inet.h>
#include <doctest/doctest.h>
#include <unistd.h>

#include "net/protocol/messages.hpp"
#include "real_server.hpp"

namespace war::test {

/// TCP, for what no proper client would send.
class RawLine {
 public:
  RawLine(const RealServer& server, const std::string& path, const std::string& headers,
          const std::optional<std::string>& host = {}) {
    const sockaddr_in place{AF_INET, htons(server.address().port()), {htonl(INADDR_LOOPBACK)}, {}};
    const timeval patience{60, 0};
    ::setsockopt(socket_.number(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    REQUIRE(::connect(socket_.number(), reinterpret_cast<const sockaddr*>(&place), sizeof place) == 0);
    REQUIRE(send("GET " + path + " HTTP/1.1\r\nHost: " + host.value_or(server.address().authority()) +
                 "\r\n" + headers + "\r\n"));
  }

  [[nodiscard]] bool send(const std::string& bytes) const {
    return ::send(socket_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
  }

  /// As a WebSocket's frame.
  [[nodiscard]] bool say(const wire::Request& request) const {
    const std::string text = wire::encode_request(request);
    const std::string length = text.size() < 126 ? std::string{static_cast<char>(0x80 + text.size())}
                                                 : std::string{'\xFE', static_cast<char>(text.size() >> 8U),
                                                               static_cast<char>(text.size())};
    return send("\x81" + length + std::string(4, '\0') + text);
  }

  /// Or until the server hangs up.
  [[nodiscard]] std::string read_to(std::string_view ending = "") const {
    std::string bytes;
    for (char byte = 0;
         (ending.empty() || !bytes.ends_with(ending)) && ::read(socket_.number(), &byte, 1) == 1;)
      bytes += byte;
    return bytes;
  }

 private:
  os::Descriptor socket_{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
};

inline constexpr const char* upgrade =
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
    "AAAAAAAAAAAAAAAAAAAAAA==\r\n";

/// The whole answer, with its headers.
[[nodiscard]] inline std::string page_at(const RealServer& server, const std::string& path,
                                         const std::string& headers = "",
                                         const std::optional<std::string>& host = {}) {
  return RawLine{server, path, headers + "Connection: close\r\n", host}.read_to();
}

}  // namespace war::test
