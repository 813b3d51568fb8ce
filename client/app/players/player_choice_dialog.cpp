// Choosing one player.
#include "app/core/common_parts.hpp"
#include "app/players/dialogs.hpp"

namespace war {

void open_player_choice(AppContext& context, const Phrase& title, PlayerId seated_player,
                        const std::vector<PlayerId>& others, const std::function<void(PlayerId)>& choose) {
  context.dialogs.open(DialogId::player_choice, [=, &context,
                                                 typed = std::string{}](FormBuilder& form) mutable {
    const PlayerList& list = context.household.list();
    const auto press = [&](PlayerId id) {
      choose(id);
      context.dialogs.close(DialogId::player_choice);
    };
    form.title(title, 38);
    add_name_field(form, context.household, typed, seated_player, press);
    add_tiles(
        form, Role::choice,
        player_buttons(list, players_matching(players_in_order(context), typed), {seated_player}, press), 17,
        2.8F);
    for (const PlayerId id : others) {
      const bool is_computer = id == PlayerId::computer;
      form.group(
          Look::buttons, Role::choice,
          {{is_computer ? "computer" : "elsewhere",
            is_computer ? tr("The computer") : tr("Someone on another device"), [press, id] { press(id); },
            seated_player == id, is_computer ? Emblem{Mascot::robot, Hue::blue} : elsewhere_emblem}});
    }
    form.footer({form.close(tr("Back"))});
    form.focus("name");
  });
}

}  // namespace war
