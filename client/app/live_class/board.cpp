#include "app/live_class/board.hpp"

namespace war {
namespace {

Phrase headline_of(const Board& board) {
  const wire::Contest& contest = board.contest;
  if (board.is_paused) return tr("Paused: look at your teacher");
  const int piles = contest.wins + contest.losses;
  // It stays up until a fifth of the next pile has gone.
  if (piles > 0 && contest.left > 4 * (contest.ours + contest.computers))
    return contest.won_last ? tr("The class has won the pile! Here is another")
                            : tr("The computer has won that pile. Here is another");
  return tr("The class against the computer");
}

}  // namespace

void describe_board(FormBuilder& form, const Board& board, LinkCard& link_card) {
  const wire::Contest& contest = board.contest;
  const auto fight = [&] {
    form.add(PileFight{contest.ours, contest.left, contest.computers});
    form.text(tr("A right answer takes a card. A miss gives the computer two."), Tone::bold);
    if (contest.wins + contest.losses > 0)
      form.text(tr("Piles won: the class {wins}, the computer {losses}.", contest.wins, contest.losses),
                Tone::heading);
  };
  const auto invite = [&] {
    const std::string link = board.server.link_to_class(board.code);
    link_card.add_square(form, link, board.code.spaced(), true);
    form.text(tr("Scan it, or open"), Tone::bold);
    form.text(link, Tone::heading);
  };
  form.title(headline_of(board), 200);
  if (board.is_locked || board.code.empty()) {
    fight();
  } else {
    form.columns(0.62F, fight, invite);
  }
  form.say(as_sentences(
      {headline_of(board), tr("Cards: the class {ours}, the computer {computers}, still to be won {left}.",
                              contest.ours, contest.computers, contest.left)}));
}

}  // namespace war
