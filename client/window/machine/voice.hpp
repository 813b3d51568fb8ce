// The system's own speech.
#pragma once

#include <string>

#include "match/interface.hpp"

namespace war {

class Voice : public Interface {
 public:
  enum class State {
    silent,
    speaking,  // It may also be about to start.
    missing,   // there was none for the last words
  };

  /// Returns at once, and cuts short whatever is being said. `language` is as in "pt-BR".
  virtual void say(const std::string& words, std::string_view language) = 0;
  virtual void hush() = 0;
  [[nodiscard]] virtual State state() const = 0;
};

}  // namespace war
