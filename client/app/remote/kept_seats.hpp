// This device's seats at tables on servers: a file for each table.
#pragma once

#include "app/keeping/write_queue.hpp"
#include "remote/kept_seat.hpp"

namespace war {

class KeptSeats {
 public:
  KeptSeats(std::filesystem::path folder, WriteQueue& writes) : folder_(std::move(folder)), writes_(writes) {}

  /// The latest comes first.
  [[nodiscard]] std::vector<KeptSeat> all();
  void write(const KeptSeat& seat) { writes_.write(path_for(seat.code), encode(seat)); }
  void remove(const TableCode& code) { writes_.remove(path_for(code)); }

 private:
  [[nodiscard]] std::filesystem::path path_for(const TableCode& code) const {
    return folder_ / os::path_of(code.text() + ".json");
  }

  std::filesystem::path folder_;
  WriteQueue& writes_;
};

}  // namespace war
