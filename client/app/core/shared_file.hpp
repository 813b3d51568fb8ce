// A value in a file that several windows may change. A change is a function. It shows at once in this
// window, and is then applied to whatever the file holds by that time, so no window undoes another's.
#pragma once

#include "app/core/write_queue.hpp"
#include "war/saves/frame.hpp"

namespace war {

/// One that another window has made impossible is reported, and dropped.
template <class Value>
void apply_all(const std::vector<std::function<void(Value&)>>& changes, Value& value, Notices& notices) {
  for (const auto& change : changes) {
    try {
      change(value);
    } catch (const Error& error) {
      notices.problem(tr("A change could not be kept: {reason}.", error.phrase()));
    }
  }
}

/// What a file may have besides its contents.
struct FileOptions {
  /// Where the last good copy is kept, which takes its place if it is damaged or lost.
  std::filesystem::path spare{};
  /// Called before each write. What it returns is asked after that write, in the job: has another window
  /// deleted the file's owner meanwhile? If so the file goes too.
  std::function<std::function<bool()>()> orphan_check{};
};

template <class Value>
class SharedFile {
 public:
  using Decode = Value (*)(std::string_view);
  /// If it throws Error, it must have changed nothing.
  using Change = std::function<void(Value&)>;

  SharedFile(std::filesystem::path path, const Format& format, Decode decoder, WriteQueue& writes,
             FileOptions care = {})
      : path_(std::move(path)), format_(format), decode_(decoder), writes_(writes), care_(std::move(care)) {
    refresh();
    if (care_.spare.empty()) return;
    if (is_stored(writes_.store(), path_) && !is_stored(writes_.store(), care_.spare)) keep_spare();
    // Its owner may yet fail to be made, and no job may then be left with this.
    if (has_unwritten()) writes_.finish();
  }
  SharedFile(const SharedFile&) = delete;
  SharedFile& operator=(const SharedFile&) = delete;
  ~SharedFile() = default;

  [[nodiscard]] const Value& value() const { return value_; }
  [[nodiscard]] Value take() && { return std::move(value_); }
  /// Whether the file has all that this has.
  [[nodiscard]] bool is_settled() const { return !has_unwritten() && !left_alone_; }
  [[nodiscard]] bool has_stored() const { return is_settled() && writes_.store().has_landed(path_); }
  [[nodiscard]] bool has_unwritten() const { return !unwritten_.empty(); }

  /// Takes up other windows' changes, unless a write is under way, which will.
  void refresh() {
    if (left_alone_ || has_unwritten()) return;
    try {
      value_ = decode_(writes_.store().read(path_, format_.largest));
    } catch (const Error& error) {
      const bool is_free = writes_.deal_with_unreadable(path_, error);
      left_alone_ = !is_free && error.fault() == Fault::newer;
      if (is_free && !care_.spare.empty()) use_spare();
    }
  }

  /// Throws what `change` throws.
  void apply(Change change) {
    change(value_);
    if (left_alone_) return;
    unwritten_.push_back(std::move(change));
    writes_.ask(path_, [this] { return write_job(); });
  }

 private:
  struct Merge {
    Value value;  // this window's, until it has been merged with the file's
    std::vector<Change> changes;
    bool decoding = false;
  };

  WriteJob write_job() {
    const auto merge = std::make_shared<Merge>(Merge{value_, unwritten_});
    return {[this, merge, is_orphan = care_.orphan_check ? care_.orphan_check() : nullptr] {
              write(merge);
              if (!care_.spare.empty()) keep_spare();
              if (is_orphan && is_orphan()) writes_.store().remove(path_);
            },
            [this, merge] {
              value_ = merge->value;
              unwritten_.erase(unwritten_.begin(), unwritten_.begin() + std::ssize(merge->changes));
              apply_all(unwritten_, value_, writes_.notices());
            }};
  }

  void use_spare() {
    try {
      value_ = decode_(writes_.store().read(care_.spare, format_.largest));
    } catch (const Error&) {
      return;  // There is no spare copy, or it is no better.
    }
    writes_.notices().problem(
        tr("{file} has been brought back from its last good copy.", path_.filename().string()));
    apply([](Value& /*value*/) {});
  }

  /// It copies the file, and not this window's value, which another window's write may have overtaken.
  void keep_spare() const {
    try {
      writes_.store().update(care_.spare, format_.largest,
                             [&store = writes_.store(), path = path_, format = format_](const auto& /*old*/) {
                               std::string bytes = store.read(path, format.largest);
                               static_cast<void>(unframe(format, bytes));
                               return bytes;
                             });
    } catch (const Error&) {
      // The change itself is safe, and must not be made twice. The next one tries again.
    }
  }

  void write(const std::shared_ptr<Merge>& merge) const {
    const auto edit = [merge, decode = decode_, &notices = writes_.notices()](const auto& bytes) {
      // With the file gone, what is in memory is the best copy that there is.
      if (bytes) {
        merge->value = decode(*bytes);
        apply_all(merge->changes, merge->value, notices);
      }
      merge->decoding = false;
      return encode(merge->value);
    };
    try {
      merge->decoding = true;
      writes_.store().update(path_, format_.largest, edit);
    } catch (const Error& error) {
      if (!merge->decoding || error.fault() == Fault::system || !writes_.deal_with_unreadable(path_, error))
        throw;
      writes_.store().update(path_, format_.largest, edit);
    }
  }

  std::filesystem::path path_;
  Format format_;
  Decode decode_;
  WriteQueue& writes_;
  FileOptions care_;
  Value value_;
  std::vector<Change> unwritten_;
  bool left_alone_ = false;
};

}  // namespace war
