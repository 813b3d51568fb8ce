// Choosing one player.
#include "app/core/common_parts.hpp"
#include "app/players/dialogs.hpp"

namespace war {

void open_player_choice(AppContext& context, const Phrase& title, std::optional<PlayerId> seated_player,
                        const std::vector<PlayerId>& others, const std::function<void(PlayerId)>& choose,
                        const std::vector<Button>& extras) {
  context.dialogs.open(
      DialogId::player_choice, [=, &context, typed = std::string{}](FormBuilder& form) mutable {
        const PlayerList& list = context.household.list();
        const auto press = [&](PlayerId id) {
          choose(id);
          context.dialogs.close(DialogId::player_choice);
        };
        form.title(title, 38);
        add_name_field(form, context.household, typed, seated_player.value_or(PlayerId::guest), press);
        add_tiles(form, Role::choice,
                  player_buttons(list, players_matching(players_in_order(context), typed),
                                 {seated_player.value_or(PlayerId::guest)}, press),
                  11, 2.8F);
        std::vector<Button> strangers;
        for (const PlayerId id : others) {
          const bool is_computer = id == PlayerId::computer;
          strangers.push_back({is_computer ? "computer" : "elsewhere",
                               is_computer ? tr("The computer") : tr("Someone on another device"),
                               [press, id] { press(id); }, seated_player == id,
                               is_computer ? Emblem{Mascot::robot, Hue::blue} : elsewhere_emblem});
        }
        if (!strangers.empty()) form.group(Look::buttons, Role::choice, strangers);
        std::vector buttons{form.close(tr("Back"))};
        for (const Button& extra : extras) {
          buttons.push_back({extra.id, extra.name, [&context, work = extra.callback] {
                               context.dialogs.close(DialogId::player_choice);
                               work();
                             }});
        }
        form.footer(buttons);
        form.offer_focus("name");
        form.next_step(tr("Pick a name, or type a new one."));
      });
}

}  // namespace war
