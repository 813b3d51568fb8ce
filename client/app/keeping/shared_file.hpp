// A value in a file that several windows may change. A change is a function, applied under a lock to
// whatever the file holds by then, so no window undoes another's. If it cannot be written, it stays in
// memory and is tried again with the next one.
#pragma once

#include <functional>

#include "app/keeping/keeper.hpp"
#include "war/storage/player_list.hpp"

namespace war {

template <class Value>
class SharedFile {
 public:
  using Decode = Value (*)(std::string_view);
  using Encode = std::string (*)(const Value&);
  using Change = std::function<void(Value&)>;

  SharedFile(std::filesystem::path path, Decode decoder, Encode encoder, Keeper keeper)
      : path_(std::move(path)), decode_(decoder), encode_(encoder), keeper_(keeper) {
    refresh();
  }

  [[nodiscard]] const Value& value() const { return value_; }

  /// Takes up other windows' changes. Returns whether the file may be written.
  bool refresh() {
    if (left_alone_) return false;
    try {
      value_ = decode_(os::read_file(path_, player_list_format.largest));
    } catch (const Error& error) {
      // With the file gone, what is in memory is the best copy that there is.
      const bool free = deal_with_unreadable(path_, error, keeper_.notices);
      left_alone_ = error.fault() == Fault::newer;
      return free;
    }
    std::erase_if(unwritten_, [this](const Change& change) { return !applies(change); });
    return true;
  }

  /// Throws what `change` throws, and nothing changes. A failure to write is only a notice.
  void apply(Change change) {
    std::optional<os::Descriptor> lock;
    const bool locked = reporting([&] {
      at_place(path_.parent_path().string(), [&] {
        os::make_folder(path_.parent_path());
        lock = os::lock(path_.parent_path() / ".lock");
      });
    });
    const bool writable = locked && refresh();
    Value changed = value_;
    change(changed);
    if (changed == value_ && unwritten_.empty()) return;
    value_ = std::move(changed);
    unwritten_.push_back(std::move(change));
    if (writable && reporting([&] { store(keeper_.disk, path_, encode_(value_)); })) unwritten_.clear();
  }

  /// One more try at what could not be written.
  void retry() {
    if (!unwritten_.empty()) apply([](Value&) {});
  }

 private:
  template <class Work>
  bool reporting(Work work) {
    try {
      work();
      return true;
    } catch (const Error& error) {
      keeper_.notices.problem(std::string{"A change could not be kept yet. "} + error.what());
      return false;
    }
  }

  bool applies(const Change& change) {
    return reporting([&] { change(value_); });
  }

  std::filesystem::path path_;
  Decode decode_;
  Encode encode_;
  Keeper keeper_;
  Value value_;
  std::vector<Change> unwritten_;
  bool left_alone_ = false;
};

}  // namespace war
