// A queue in which addresses take turns, so that one with much waiting cannot keep another's back.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>

namespace war {

template <class Item>
class FairQueue {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }

  void push(const std::string& address, Item item) {
    lanes_[address].push_back(std::move(item));
    ++size_;
  }

  /// The oldest of the next address, passing over any address for which `may_go` is false.
  [[nodiscard]] std::optional<Item> pop(const auto& may_go) {
    for (std::size_t left = lanes_.size(); left > 0; --left) {
      auto lane = lanes_.upper_bound(last_);
      if (lane == lanes_.end()) lane = lanes_.begin();
      last_ = lane->first;
      if (!may_go(last_)) continue;
      Item item = std::move(lane->second.front());
      lane->second.pop_front();
      if (lane->second.empty()) lanes_.erase(lane);
      --size_;
      return item;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Item> pop() {
    return pop([](const std::string& /*address*/) { return true; });
  }

 private:
  std::map<std::string, std::deque<Item>> lanes_;
  std::string last_;  // This address had the latest turn.
  std::size_t size_ = 0;
};

}  // namespace war
