// The options that choose a game, shared by both programs.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <vector>

#include "war/error.hpp"
#include "war/play/player.hpp"
#include "war/play/result.hpp"
#include "war/play/start.hpp"
#include "war/rules/registry.hpp"
#include "war/rules/rules.hpp"

namespace war {

/// The arguments were wrong, as opposed to a file or the system.
class UsageError : public std::runtime_error {
 public:
  explicit UsageError(const Phrase& message) : std::runtime_error(message.english()), phrase_(message) {}

  [[nodiscard]] const Phrase& phrase() const { return phrase_; }

 private:
  Phrase phrase_;
};

/// Runs `work`, and blames any Error on `option`.
template <class Work>
auto as_usage(const std::string& option, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    throw UsageError(labelled(option, error.phrase()));
  }
}

/// Who chooses a seat's cards: a computer of that level, or else a person.
struct Chooser {
  std::optional<ComputerLevel> level;

  bool operator==(const Chooser&) const = default;
};

/// "person", or a level. Throws Error.
[[nodiscard]] Chooser parse_chooser(std::string_view word);

struct GameOptions {
  std::optional<std::string> variant;
  std::optional<std::filesystem::path> rules_file;
  std::vector<std::string> changes;  // each KEY=VALUE
  std::optional<DealNumber> deal;
  std::optional<int> seats;
  std::optional<std::filesystem::path> hands_file;
  std::vector<Name> names;
  std::vector<Chooser> choosers;

  bool operator==(const GameOptions&) const = default;
};

struct ChosenGame {
  Rules rules;
  Start start;
  std::vector<std::optional<Name>> names;  // one for each seat
  std::vector<Chooser> choosers{};         // for as many seats as were given one
};

/// A number below a thousand million, short enough to tell a friend.
[[nodiscard]] DealNumber random_deal();

/// Without `usual_deal` or --deal, it is a random deal, or 0 for given hands.
/// Throws UsageError for a bad option, and Error for a bad file.
[[nodiscard]] ChosenGame choose_game(const GameOptions& options, const Registry& registry,
                                     std::optional<DealNumber> usual_deal = {});

}  // namespace war
