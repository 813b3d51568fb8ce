// What the engine throws. Every message is one line that names the cause, fit to show to a player.
#pragma once

#include <stdexcept>
#include <string>

namespace war {

enum class Fault {
  invalid,     // well formed, but it makes no sense
  missing,     // no such file
  empty,       // a file of no bytes
  cut_short,   // the end of the file is gone
  altered,     // the checksum does not match
  wrong_kind,  // some other kind of file
  newer,       // written by a later release
  too_large,   // past a stated limit
  system,      // the operating system refused
};

class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, Fault fault = Fault::invalid)
      : std::runtime_error(message), fault_(fault) {}

  [[nodiscard]] Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

/// Runs `work`, and puts `place` (a file, a line, an option) in front of any Error that it throws.
template <class Work>
auto at_place(const std::string& place, Work&& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(place + ": " + error.what(), error.fault());
  }
}

}  // namespace war
