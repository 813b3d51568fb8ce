#include "view/narration.hpp"

#include <algorithm>

#include "view/names.hpp"

namespace war {
namespace {

Phrase ending_in_words(double chance) {
  // Translators: the {better} and the {worse} of "If nobody slips, it ends in {better}, and {card} in
  // {worse}."
  return chance > 0.5   ? tr_as("ends in", "a win")
         : chance < 0.5 ? tr_as("ends in", "a loss")
                        : tr_as("ends in", "a draw");
}

Phrase what_it_keeps(const Reason& reason) {
  // Translators: from here on, "it" is the card that a hint suggests.
  return reason.stronger ? tr("You keep {card}.", name_of(*reason.stronger))
                         : tr("It is your strongest card.");
}

Phrase why_tie(const Reason& reason) {
  if (!reason.war_follows) return tr("It ties.");
  if (reason.keeps_a_high_card)
    return tr("It ties, and you hold {card} for the war.", name_of(*reason.stronger));
  return tr("It ties, and in the war you will see their card before you choose.");
}

Phrases sentences_of(const Reason& reason) {
  using Kind = Reason::Kind;
  const Phrase pot = reason.in_war ? tr("The pot is big.") : "";
  const Phrase keeping = reason.stronger ? what_it_keeps(reason) : "";
  switch (reason.kind) {
    case Kind::only_card: return {tr("It is the only card in your hand.")};
    case Kind::face_down: return {tr("It will not fight face down."), keeping};
    case Kind::opens_set: return {what_it_keeps(reason)};
    case Kind::leads_other:
      return {reason.is_low ? tr("It is a low card, so it risks little.") : "", what_it_keeps(reason)};
    case Kind::leads_unbeaten: return {pot, tr("No unseen card beats it.")};
    case Kind::leads_seldom_beaten:
      return {pot, tr_n("Only {count} of the {unseen} unseen cards can beat it.",
                        "Only {count} of the {unseen} unseen cards can beat it.", reason.beaten_by,
                        reason.unseen)};
    case Kind::leads_weakest:
      return {tr("It is your weakest card."),
              reason.answers_next ? tr("If it loses, you play second next time.") : keeping};
    case Kind::leads_high: return {tr("Beating it will cost them a good card."), keeping};
    case Kind::wins_cheaply:
      return {reason.in_war ? tr("It is your cheapest card that wins the war.")
                            : tr("It is your cheapest card that wins."),
              keeping};
    case Kind::wins:
      return {reason.in_war ? tr("It wins the war.") : tr("It wins, and saves your weaker cards for later."),
              keeping};
    case Kind::goes_ahead: return {tr("It beats the cards so far."), keeping};
    case Kind::ties: return {why_tie(reason)};
    case Kind::cannot_win:
      return {tr("You cannot beat this one."), reason.is_weakest ? tr("It is your weakest card.") : keeping};
    case Kind::gives_way: break;
  }
  return {tr("Give this one up, and save your better cards."),
          reason.answers_next ? tr("If it loses, you play second next time.") : "", keeping};
}

}  // namespace

Phrase in_words(const Reason& reason) { return as_sentences(sentences_of(reason)); }

std::pair<Phrase, Phrase> verdict_on(const KeyMove& move) {
  const bool was_mistake = move.chance_other > move.chance_played;
  const double better = std::max(move.chance_played, move.chance_other);
  const double worse = std::min(move.chance_played, move.chance_other);
  const Phrase lesser = name_of(was_mistake ? move.played : move.other);
  return {as_sentences({was_mistake ? tr("{card} was better.", name_of(move.other)) : tr("Well played."),
                        in_words(move.reason)}),
          move.is_exact ? tr("If nobody slips, it ends in {better}, and {card} in {worse}.",
                             ending_in_words(better), lesser, ending_in_words(worse))
                        : tr("About {better} to win, against {worse} with {card}.", per_cent(100 * better),
                             per_cent(100 * worse), lesser)};
}

}  // namespace war
