// The people whom files bring: results, backups and saves. Where it is not plain who they are, it asks.
#pragma once

#include "app/game/library.hpp"

namespace war {

/// Files that wait for it to be said who is who. They go with the dialog that asks.
struct Delivery {
  Intake intake{};
  std::optional<Unpacked> backup{};  // the rest of one whose people are in `intake`
};

/// Its functions throw Error.
class Arrivals {
 public:
  Arrivals(AppContext& context, LocalTable& table, Library& library)
      : context_(context), table_(table), library_(library) {}

  /// They join any results that wait. Anything else takes the place of what does.
  void receive_results(std::vector<Parcel> parcels);
  void receive_backup(Unpacked backup);
  /// Of the save that has just come to the table. It throws nothing.
  void welcome_players(const std::string& file, const Save& save);

  /// Null if no files do.
  [[nodiscard]] std::shared_ptr<const Delivery> waiting() const { return waiting_.lock(); }
  void take_in(const Delivery& delivery, const Placings& placings);
  void undo_merge();

 private:
  void consider(const std::shared_ptr<Delivery>& delivery);

  AppContext& context_;
  LocalTable& table_;
  Library& library_;
  std::weak_ptr<Delivery> waiting_;
};

}  // namespace war
