#include "app/game/dialogs.hpp"

namespace war {

void ask_to_quit(AppContext& context, SavedGames& saved_games, const Callback& quit) {
  const auto cause =
      context.dialogs.top() == DialogId::unsaved ? std::nullopt : saved_games.keep_everything();
  if (!cause) return quit();
  context.dialogs.open(DialogId::unsaved, [&saved_games, cause, quit](FormBuilder& form) {
    const auto try_again = [&] {
      if (!saved_games.keep_everything()) quit();
    };
    form.title(tr("Not everything is saved"), 34);
    form.text(
        tr("Quitting now would lose what was played since saving failed. Make room and try again, or save "
           "this game somewhere else."));
    form.quiet(*cause);
    form.footer({{"try-again", tr("Try again"), try_again},
                 form.sends("save-as", tr("Save as…"), {Action::save_as}),
                 {"quit", tr("Quit anyway"), quit},
                 form.close(tr("Cancel"))});
  });
}

}  // namespace war
