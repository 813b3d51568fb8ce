// What the engine throws. Every message is one line that names the cause, fit to show to a player.
#pragma once

#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

#include "war/text/phrase.hpp"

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
      : std::runtime_error(message), phrase_(message), fault_(fault) {}
  template <std::same_as<Phrase> Message>
  explicit Error(const Message& message, Fault fault = Fault::invalid)
      : std::runtime_error(message.english()), phrase_(message), fault_(fault) {}

  /// For any language. `what` is always in English.
  [[nodiscard]] const Phrase& phrase() const { return phrase_; }

  [[nodiscard]] Fault fault() const { return fault_; }

 private:
  Phrase phrase_;
  Fault fault_;
};

/// Runs `work`, and puts `place` (a file, a line, an option) in front of any Error that it throws.
template <std::same_as<Phrase> Place, class Work>
auto at_place(const Place& place, Work&& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(labelled(place, error.phrase()), error.fault());
  }
}

template <class Work>
auto at_place(const std::string& place, Work&& work) {
  return at_place(Phrase{place}, std::forward<Work>(work));
}

/// What the system says of a failure. The commonest causes are translated.
[[nodiscard]] Phrase cause_of(std::error_code failure);

}  // namespace war
