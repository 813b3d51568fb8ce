#include "app/game/dialogs.hpp"
#include "app/game/new_games.hpp"
#include "war/text/words.hpp"

namespace war {

void open_deal_number(AppContext& context, const std::function<void(DealNumber)>& take) {
  context.dialogs.open(
      DialogId::numbered_deal, [&context, take, typed = std::string{}](FormBuilder& form) mutable {
        const auto deal = [&] {
          take(DealNumber{parse_number(typed, 0, std::numeric_limits<std::uint64_t>::max())});
          context.dialogs.close(DialogId::numbered_deal);
        };
        // For someone who has no keyboard.
        std::vector<Button> keys(10);
        for (std::size_t place = 0; place < keys.size(); ++place) {
          const std::string digit = std::to_string((place + 1) % 10);
          keys[place] = {ControlId{"key"} / digit, digit, [&typed, digit] { typed += digit; }};
        }
        keys.push_back({"key/back", said_as("⌫", tr("Rub out")), [&] {
                          typed.resize(typed.find_first_not_of("0123456789") == std::string::npos &&
                                               !typed.empty()
                                           ? typed.size() - 1
                                           : 0);
                        }});
        form.title(tr("New numbered deal"), 27);
        form.quiet(tr("The same number and rules give the same game, on any computer."));
        form.field("number", "", tr("Deal number"), typed, deal);
        form.group(Look::keys, Role::button, keys);
        form.footer({{"deal", tr_as("button", "Deal"), deal}, form.close(tr("Cancel"))});
        form.focus("number");
      });
}

void open_numbered_deal(AppContext& context, SavedGames& saved_games) {
  open_deal_number(context, [&saved_games](DealNumber number) {
    const Match& last = saved_games.home();
    saved_games.start(match_after(last, last.rules(), Start{number, last.start().seats()}));
  });
}

}  // namespace war
