#include "app/dialogs/dialogs.hpp"

namespace war {

void ask_for_hint(Device& device, CardTable& table) {
  const Challenge challenge = table.match().occasion().challenge;
  if (challenge == Challenge::none || table.match().help() == Help::had) return table.execute({Action::hint});
  device.prompts.open(Prompt::forfeit, [&device, &table, challenge](FormBuilder& form) {
    const auto take = [&] {
      device.prompts.close(Prompt::forfeit);
      if (table.state_of({Action::hint}).enabled) table.execute({Action::hint});
    };
    form.title(tr("Take a hint?"), 26);
    form.text(challenge == Challenge::ladder ? tr("A game with a hint cannot win you a cup in this match.")
                                             : tr("With a hint, this day cannot earn a star or a tick."));
    form.footer({form.close(tr("No hint")), {"take", tr("Take the hint"), take}});
  });
}

}  // namespace war
