#include "terminal/typing.hpp"

#include "os/terminal.hpp"
#include "war/error.hpp"
#include "war/saves/hands_file.hpp"
#include "war/text/words.hpp"

namespace war {

bool says_to_stop(const std::optional<std::string>& line, bool wants_card) {
  return !line || keyword(*line) == "quit" || (!wants_card && keyword(*line) == "q");
}

std::optional<Card> card_typed(const std::string& line, const View& view) {
  try {
    return find_in_hand(line, view.hand());
  } catch (const Error& error) {
    os::write_error(std::string{"war-cli: "} + error.what() + "\n");
    return std::nullopt;
  }
}

void tell_what_to_type(std::string_view step, bool asks_for_cards) {
  if (!os::is_terminal(stdin)) return;
  if (!step.empty()) os::write_error("Enter " + std::string{step} + "; q then Enter stops.\n");
  if (asks_for_cards) os::write_error("Type a card, as in 10H, or just its rank; quit stops.\n");
}

}  // namespace war
