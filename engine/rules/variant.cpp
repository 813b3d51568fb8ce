#include "war/rules/variant.hpp"

#include <cstdlib>

#include "war/error.hpp"
#include "war/rules/sentences.hpp"
#include "war/text/name.hpp"
#include "war/text/unicode.hpp"

namespace war {

VariantId::VariantId(std::string text) : text_(std::move(text)) {
  if (text_.empty() || text_.size() > longest_name ||
      text_.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
    throw Error(tr("{text} is not a variant id: use 1 to 40 of a-z, 0-9 and -", in_quotes(text_)));
  }
}

int Variant::stake(const Settings& settings, Tie tie) const {
  if (settings.stake == Staking::value && settings.face_up == 1) return std::abs(static_cast<int>(tie.score));
  return settings.war_down + (settings.stake == Staking::growing ? tie.depth - 1 : 0);
}

Score Variant::score(const Settings& settings, std::span<const Card> cards) const {
  return score_of(cards, settings);
}

SeatSet Variant::winners(const Settings& settings, const Showdown& showdown) const {
  constexpr Score ace{static_cast<int>(Rank::ace)};
  const SeatSet best = leaders(showdown.fighters, [&](Seat seat) {
    return static_cast<std::int64_t>(showdown.scores[seat]) * (settings.wins == Wins::high ? 1 : -1);
  });
  const std::optional<Rank> beater = ace_beater(settings);
  if (!beater || showdown.scores[best.first()] != ace) return best;
  SeatSet beaters;
  for (const Seat seat : showdown.fighters)
    beaters.insert_if(showdown.scores[seat] == Score{static_cast<int>(*beater)}, seat);
  return beaters.empty() ? best : beaters;
}

std::vector<std::string> Variant::explain(const Settings& settings) const { return sentences_for(settings); }

}  // namespace war
