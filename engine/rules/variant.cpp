#include "war/rules/variant.hpp"

#include <cstdlib>

#include "war/error.hpp"
#include "war/rules/scorer.hpp"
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
  return Ranking{settings}.winners(showdown.fighters, showdown.scores);
}

std::vector<std::string> Variant::explain(const Settings& settings) const { return sentences_for(settings); }

}  // namespace war
