// Standard output. A reader that has gone away (`| head`) is no error; any other failure throws Error.
#pragma once

#include <string_view>

namespace war {

class Output {
 public:
  void write(std::string_view text);
  void flush();
  /// Whether nobody is reading any more.
  [[nodiscard]] bool closed() const { return closed_; }

 private:
  void check(bool succeeded);

  bool closed_ = false;
};

}  // namespace war
