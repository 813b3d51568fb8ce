// The file of --seat-file. Whoever can read it can take the seat.
#pragma once

#include "net/protocol/kept_seat.hpp"

namespace war {

// Their errors name the file.
/// Nothing if the file is missing or empty.
[[nodiscard]] std::optional<KeptSeat> read_seat_file(const std::filesystem::path& path);
/// For its owner alone.
void write_seat_file(const std::filesystem::path& path, const KeptSeat& seat);

}  // namespace war
