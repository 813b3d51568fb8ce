#pragma once

#include <string>

namespace war::wire {

/// A file in one of War's binary formats. In JSON it is Base64.
class Packed {
 public:
  explicit Packed(std::string bytes = "") : bytes_(std::move(bytes)) {}

  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  [[nodiscard]] bool empty() const { return bytes_.empty(); }

 private:
  std::string bytes_;
};

}  // namespace war::wire
