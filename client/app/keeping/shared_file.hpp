// A value in a file that several windows may change. A change is a function. It shows at once in this
// window, and is then applied to whatever the file holds by that time, so no window undoes another's.
#pragma once

#include "app/keeping/keeper.hpp"
#include "war/storage/frame.hpp"

namespace war {

/// One that another window has made impossible is reported, and dropped.
template <class Value>
void apply_all(const std::vector<std::function<void(Value&)>>& changes, Value& value, Notices& notices) {
  for (const auto& change : changes) {
    try {
      change(value);
    } catch (const Error& error) {
      notices.problem(std::string{"A change could not be kept: "} + error.what() + ".");
    }
  }
}

template <class Value>
class SharedFile {
 public:
  using Decode = Value (*)(std::string_view);
  /// If it throws Error, it must have changed nothing.
  using Change = std::function<void(Value&)>;

  SharedFile(std::filesystem::path path, const Format& format, Decode decoder, Keeper& keeper)
      : path_(std::move(path)), largest_(format.largest), decode_(decoder), keeper_(keeper) {
    refresh();
  }
  SharedFile(const SharedFile&) = delete;
  SharedFile& operator=(const SharedFile&) = delete;
  ~SharedFile() = default;

  [[nodiscard]] const Value& value() const { return value_; }
  [[nodiscard]] Value take() && { return std::move(value_); }
  /// Whether the file has all that this has.
  [[nodiscard]] bool is_settled() const { return !has_unwritten() && !left_alone_; }
  [[nodiscard]] bool has_unwritten() const { return !unwritten_.empty(); }

  /// Takes up other windows' changes, unless a write is under way, which will.
  void refresh() {
    if (left_alone_ || has_unwritten()) return;
    try {
      value_ = decode_(keeper_.store().read(path_, largest_));
    } catch (const Error& error) {
      left_alone_ = !keeper_.deal_with_unreadable(path_, error) && error.fault() == Fault::newer;
    }
  }

  /// Throws what `change` throws.
  void apply(Change change) {
    change(value_);
    if (left_alone_) return;
    unwritten_.push_back(std::move(change));
    keeper_.ask(path_, [this] { return errand(); });
  }

 private:
  struct Merge {
    Value value;  // this window's, until it has been merged with the file's
    std::vector<Change> changes;
    bool decoding = false;
  };

  Errand errand() {
    const auto merge = std::make_shared<Merge>(Merge{value_, unwritten_});
    return {[this, merge] { write(merge); },
            [this, merge] {
              value_ = merge->value;
              unwritten_.erase(unwritten_.begin(), unwritten_.begin() + std::ssize(merge->changes));
              apply_all(unwritten_, value_, keeper_.notices());
            }};
  }

  void write(const std::shared_ptr<Merge>& merge) const {
    const auto edit = [merge, decode = decode_, &notices = keeper_.notices()](const auto& bytes) {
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
      keeper_.store().update(path_, largest_, edit);
    } catch (const Error& error) {
      if (!merge->decoding || error.fault() == Fault::system || !keeper_.deal_with_unreadable(path_, error))
        throw;
      keeper_.store().update(path_, largest_, edit);
    }
  }

  std::filesystem::path path_;
  std::size_t largest_;
  Decode decode_;
  Keeper& keeper_;
  Value value_;
  std::vector<Change> unwritten_;
  bool left_alone_ = false;
};

}  // namespace war
