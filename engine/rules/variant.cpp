#include "war/rules/variant.hpp"

#include "war/error.hpp"
#include "war/rules/sentences.hpp"
#include "war/text/name.hpp"
#include "war/text/unicode.hpp"

namespace war {

VariantId::VariantId(std::string text) : text_(std::move(text)) {
  if (text_.empty() || text_.size() > longest_name ||
      text_.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
    throw Error(in_quotes(text_) + " is not a variant id: use 1 to 40 of a-z, 0-9 and -");
  }
}

int Variant::stake(const Settings& settings, Tie /*tie*/) const { return settings.war_down; }

Score Variant::score(const Settings& settings, std::span<const Card> cards) const {
  return score_of(cards, settings);
}

std::vector<std::string> Variant::explain(const Settings& settings) const { return sentences_for(settings); }

}  // namespace war
