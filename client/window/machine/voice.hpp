// The system's own speech.
#pragma once

#include <string>

#include "match/interface.hpp"

namespace war {

class Voice : public Interface {
 public:
  enum class State {
    silent,
    starting,
    speaking,
    missing,  // there was none for the last words
    failed,   // there was one, but it did not say them
  };

  /// Returns at once, and cuts short whatever is being said. `language` is as in "pt-BR".
  virtual void say(const std::string& words, std::string_view language) = 0;
  virtual void hush() = 0;
  [[nodiscard]] virtual State state() const = 0;
  /// Whether it may send its words off the device, and so must be given no name.
  [[nodiscard]] virtual bool may_be_remote() const { return false; }
};

}  // namespace war
