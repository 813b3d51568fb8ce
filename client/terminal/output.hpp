// Standard output. A reader that has gone away (`| head`) is no error; any other failure throws Error.
#pragma once

#include <string>
#include <string_view>

namespace war {

class Output {
 public:
  Output() = default;
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  /// Writes what is left, so that it comes before the report of whatever went wrong.
  ~Output();

  void write(std::string_view text);
  void flush();
  /// Whether nobody is reading any more.
  [[nodiscard]] bool closed() const { return closed_; }

 private:
  std::string waiting_;
  bool closed_ = false;
};

}  // namespace war
