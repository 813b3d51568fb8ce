// Asks before anything that would cost a challenge's cup or star.
#include "app/challenges/dialogs.hpp"

namespace war {
namespace {

struct Wording {
  Phrase question;
  Phrase refusal;
  Phrase consent;
};

Wording wording_for(Action action) {
  switch (action) {
    case Action::hint: return {tr("Take a hint?"), tr("No hint"), tr("Take the hint")};
    case Action::lay: return {tr("Change your move?"), tr("Cancel"), tr("Change it")};
    case Action::restart: return {tr("Start this deal again?"), tr("Carry on"), tr("Start again")};
    default: return {tr("Stop and count the cards?"), tr("Carry on"), tr("Stop")};
  }
}

}  // namespace

bool would_forfeit(const Match& match, const Command& command) {
  // Once a game has ended, its result stands whatever is done.
  if (match.match_info().challenge == Challenge::none || match.help() == Help::had ||
      match.timeline().finished())
    return false;
  switch (command.action) {
    case Action::hint:
    case Action::finish_now: return true;
    case Action::restart: return match.has_begun();
    case Action::lay: return match.would_change_move(std::get<Card>(command.argument));
    default: return false;
  }
}

void ask_to_forfeit(AppContext& context, Challenge challenge, Action action, const Callback& go_ahead) {
  context.dialogs.open(DialogId::forfeit, [&context, challenge, action, go_ahead](FormBuilder& form) {
    const auto take = [&context, go_ahead] {
      context.dialogs.close(DialogId::forfeit);
      go_ahead();
    };
    const auto [question, refusal, consent] = wording_for(action);
    form.question(question, challenge == Challenge::ladder
                                ? tr("This game could then win you no cup in the match.")
                                : tr("This day could then earn no star and no tick."));
    form.footer({form.decline(refusal), {"take", consent, take}});
  });
}

}  // namespace war
