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

Phrase why_lead(const Reason& reason) {
  const Phrase pot = reason.in_war ? tr("The pot is big.") : "";
  // Translators: from here on, "it" is the card that a hint suggests.
  if (reason.kind == Reason::Kind::leads_unbeaten) return as_sentences({pot, tr("No unseen card beats it.")});
  return as_sentences(
      {pot, tr_n("Only {count} of the {unseen} unseen cards can beat it.",
                 "Only {count} of the {unseen} unseen cards can beat it.", reason.beaten_by, reason.unseen)});
}

}  // namespace

Phrase in_words(const Reason& reason) {
  using Kind = Reason::Kind;
  const auto keeping = [&](const Phrase& why) {
    return as_sentences({why, reason.stronger ? tr("You keep {card}.", name_of(*reason.stronger)) : ""});
  };
  switch (reason.kind) {
    case Kind::face_down:
      return keeping(reason.stronger ? tr("It will not fight face down.")
                                     : tr("It will not fight face down, and it leaves you a better hand."));
    case Kind::opens_set:
      return keeping(reason.stronger ? tr("It costs less.") : tr("It gives your total the best chance."));
    case Kind::leads_unbeaten:
    case Kind::leads_strongest: return why_lead(reason);
    case Kind::leads_weakest: return tr("It costs least to lose, and if it does you play second next time.");
    case Kind::leads_middling: return keeping(tr("Beating it will cost them a good card."));
    case Kind::wins_cheaply:
      return keeping(reason.in_war ? tr("It is your cheapest card that wins the war.")
                                   : tr("It is your cheapest card that wins."));
    case Kind::wins:
      return reason.in_war
                 ? tr("It wins the war, and leaves your weaker cards for ties and for losing cheaply.")
                 : tr("It wins, and leaves your weaker cards for ties and for losing cheaply.");
    case Kind::ties:
      return reason.stronger ? tr("It ties, and you hold {card} for the war.", name_of(*reason.stronger))
                             : tr("It ties, and in the war you will see their card before you choose.");
    case Kind::cannot_win: return tr("You cannot win this one, and it is the card that you will miss least.");
    case Kind::gives_way: break;
  }
  return keeping(tr("Winning would cost too much: you play second again."));
}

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
