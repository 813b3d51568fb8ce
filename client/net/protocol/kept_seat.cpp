#include "net/protocol/kept_seat.hpp"

#include "net/protocol/fields.hpp"
#include "war/text/unicode.hpp"

namespace war {

std::string encode(const KeptSeat& seat) { return wire::versioned(seat, kept_seat_version) + "\n"; }

KeptSeat decode_kept_seat(std::string_view bytes) {
  return at_place(tr("it is not a seat's file"), [&] {
    auto seat = wire::from_versioned<KeptSeat>(decode_text(bytes), kept_seat_version);
    seat.server = ServerAddress{seat.server}.text();
    if (seat.code.empty() || seat.token.empty()) throw Error(tr("it has no code or no token"));
    return seat;
  });
}

}  // namespace war
