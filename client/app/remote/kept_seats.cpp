#include "app/remote/kept_seats.hpp"

namespace war {

std::vector<KeptSeat> KeptSeats::all() {
  std::vector<KeptSeat> seats;
  const WriteQueue::Unwritten& waiting = writes_.unwritten();
  for (const auto& [path, bytes] : waiting) {
    if (bytes && path.parent_path() == folder_) seats.push_back(decode_kept_seat(*bytes));
  }
  std::vector<StoredFile> files = files_with_extension(writes_.store(), folder_, ".json");
  std::erase_if(files, [&](const StoredFile& file) { return waiting.contains(file.path); });
  while (!files.empty()) {
    const auto latest = std::ranges::max_element(files, {}, &StoredFile::written);
    try {
      seats.push_back(decode_kept_seat(writes_.store().read(latest->path, largest_kept_seat)));
    } catch (const Error& error) {
      static_cast<void>(writes_.deal_with_unreadable(latest->path, error));
    }
    files.erase(latest);
  }
  return seats;
}

}  // namespace war
