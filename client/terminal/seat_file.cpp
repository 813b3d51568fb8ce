#include "terminal/seat_file.hpp"

#include "war/error.hpp"

namespace war {
namespace {

void make_private(const std::filesystem::path& path) {
  std::error_code failure;
  permissions(path, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write, failure);
  if (failure) throw Error("cannot keep it from other users: " + failure.message(), Fault::system);
}

class PrivateDisk final : public os::Disk {
 protected:
  [[nodiscard]] os::Descriptor create(const std::filesystem::path& path) const override {
    os::Descriptor file = Disk::create(path);
    make_private(path);
    return file;
  }
};

}  // namespace

std::optional<KeptSeat> read_seat_file(const std::filesystem::path& path) {
  if (!os::is_there(path)) return std::nullopt;
  return at_place(path.string(), [&] {
    const std::string bytes = os::read_file(path, largest_kept_seat);
    return bytes.empty() ? std::nullopt : std::optional{decode_kept_seat(bytes)};
  });
}

void write_seat_file(const std::filesystem::path& path, const KeptSeat& seat) {
  at_place(path.string(), [&] {
    // A file that is replaced passes on its mode.
    if (std::error_code ignored; is_regular_file(path, ignored)) make_private(path);
    PrivateDisk{}.replace(path, encode(seat));
  });
}

}  // namespace war
