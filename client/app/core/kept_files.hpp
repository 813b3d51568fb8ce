// A folder with a JSON file for each value. A value has an `encode`, and a `file_stem_of`.
#pragma once

#include "app/core/write_queue.hpp"

namespace war {

template <class Value>
class KeptFiles {
 public:
  using Decode = Value (*)(std::string_view);

  KeptFiles(std::filesystem::path folder, Decode decode, std::size_t largest, WriteQueue& writes)
      : folder_(std::move(folder)), decode_(decode), largest_(largest), writes_(writes) {}

  /// The latest comes first.
  [[nodiscard]] std::vector<Value> all() const {
    std::vector<Value> values;
    const WriteQueue::PendingWrites& waiting = writes_.unwritten();
    for (const auto& [path, bytes] : waiting) {
      if (bytes && path.parent_path() == folder_) values.push_back(decode_(*bytes));
    }
    std::vector<StoredFile> files = files_with_extension(writes_.store(), folder_, ".json");
    std::erase_if(files, [&](const StoredFile& file) { return waiting.contains(file.path); });
    while (!files.empty()) {
      const auto latest = std::ranges::max_element(files, {}, &StoredFile::written);
      try {
        values.push_back(decode_(writes_.store().read(latest->path, largest_)));
      } catch (const Error& error) {
        static_cast<void>(writes_.deal_with_unreadable(latest->path, error));
      }
      files.erase(latest);
    }
    return values;
  }

  void write(const Value& value) { writes_.write(path_for(value), encode(value)); }
  void remove(const Value& value) { writes_.remove(path_for(value)); }

  /// Whether what was last written of it would outlast a crash.
  [[nodiscard]] bool has_stored(const Value& value) const {
    return !writes_.unwritten().contains(path_for(value)) && writes_.store().has_landed(path_for(value));
  }

  /// By another window.
  [[nodiscard]] bool is_claimed(const Value& value) const {
    return writes_.store().is_claimed(path_for(value));
  }
  /// Null if the store fails, as the next write then will, and report it.
  [[nodiscard]] std::unique_ptr<Claim> claim(const Value& value) {
    try {
      return writes_.store().claim(path_for(value));
    } catch (const Error&) {
      return nullptr;
    }
  }

 private:
  [[nodiscard]] std::filesystem::path path_for(const Value& value) const {
    return folder_ / os::path_of(file_stem_of(value) + ".json");
  }

  std::filesystem::path folder_;
  Decode decode_;
  std::size_t largest_;
  WriteQueue& writes_;
};

}  // namespace war
