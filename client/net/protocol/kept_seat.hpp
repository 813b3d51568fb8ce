// What a device keeps so that it can come back to its seats.
#pragma once

#include "net/protocol/table_client.hpp"

namespace war {

inline constexpr int kept_seat_version = 1;
inline constexpr std::size_t largest_kept_seat = 16'384;

struct KeptSeat {
  std::string server;
  TableCode code;
  Token token;
  /// Until the device has been let in.
  std::optional<wire::Knock> knock{};
  /// A host's for each seat, or a guest's own.
  std::vector<PlayerId> players{};
  bool is_hosted_here = false;
  bool is_current = false;  // it was on the screen when War was last closed
  // For lists.
  std::string game{};
  std::string names{};

  static void fields(auto& self, auto visit) {
    visit("server", self.server);
    visit("code", self.code);
    visit("token", self.token);
    visit("knock", self.knock);
    visit("players", self.players);
    visit("hosted_here", self.is_hosted_here);
    visit("current", self.is_current);
    visit("game", self.game);
    visit("names", self.names);
  }
};

[[nodiscard]] inline TableClient::Greeting greeting_for(const KeptSeat& seat) {
  return seat.knock ? TableClient::Greeting{*seat.knock} : wire::Return{seat.code, seat.token};
}

[[nodiscard]] inline std::string file_stem_of(const KeptSeat& seat) { return seat.code.text(); }

[[nodiscard]] std::string encode(const KeptSeat& seat);
/// Throws Error.
[[nodiscard]] KeptSeat decode_kept_seat(std::string_view bytes);

}  // namespace war
