#include "shown/advice.hpp"

#include <fmt/format.h>

#include "shown/narration.hpp"

namespace war {
namespace {

std::string the(Card card) { return "the " + rank_in_words(card.rank()); }

std::string ending_in_words(double chance) {
  return chance > 0.5 ? "a win" : chance < 0.5 ? "a loss" : "a draw";
}

}  // namespace

std::string in_words(const Reason& reason) {
  using Kind = Reason::Kind;
  const std::string keeps = reason.stronger ? ", and you keep " + the(*reason.stronger) : "";
  const char* const prize = reason.in_war ? "wins the war" : "wins";
  switch (reason.kind) {
    case Kind::face_down:
      return reason.stronger ? "it will not fight face down" + keeps
                             : "it will not fight face down, and it leaves you a better hand";
    case Kind::opens_set:
      return reason.stronger ? "it costs less" + keeps : "it gives your total the best chance";
    case Kind::leads_unbeaten:
      return reason.in_war ? "no unseen card beats it, and the pot is big" : "no unseen card beats it";
    case Kind::leads_weakest: return "it costs least to lose, and if it does you play second next time";
    case Kind::leads_strongest:
      return fmt::format("{}only {} of the {} unseen cards can beat it",
                         reason.in_war ? "the pot is big, and " : "", reason.beaten_by, reason.unseen);
    case Kind::leads_middling: return "beating it will cost them a good card" + keeps;
    case Kind::wins_cheaply: return fmt::format("it is your cheapest card that {}{}", prize, keeps);
    case Kind::wins:
      return fmt::format("it {}, and leaves your weaker cards for ties and for losing cheaply", prize);
    case Kind::ties:
      return reason.stronger ? "it ties, and you hold " + the(*reason.stronger) + " for the war"
                             : "it ties, and in the war you will see their card before you choose";
    case Kind::cannot_win: return "you cannot win this one, and it is the card that you will miss least";
    case Kind::gives_way: break;
  }
  return "winning would cost too much: you play second again" + keeps;
}

std::pair<std::string, std::string> verdict_on(const KeyMove& move) {
  const bool was_mistake = move.chance_other > move.chance_played;
  const std::string why = in_words(move.reason) + ".";
  const double better = std::max(move.chance_played, move.chance_other);
  const double worse = std::min(move.chance_played, move.chance_other);
  const std::string lesser = with_suit(was_mistake ? move.played : move.other);
  return {was_mistake ? with_suit(move.other) + " was better: " + why : "Well played: " + why,
          move.is_exact ? fmt::format("If nobody slips, it ends in {}, and {} in {}.",
                                      ending_in_words(better), lesser, ending_in_words(worse))
                        : fmt::format("About {:.0f}% to win, against {:.0f}% with {}.", 100 * better,
                                      100 * worse, lesser)};
}

}  // namespace war
