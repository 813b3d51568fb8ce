// Choosing a language. Each is named in itself, for someone who cannot read the present one.
#include "app/core/common_parts.hpp"
#include "app/preferences/dialogs.hpp"

namespace war {

void add_language_button(FormBuilder& form, const AppContext& context) {
  const Phrase name{context.languages.current().info().name};
  form.group(Look::language, Role::button,
             {form.sends("language", said_as(name, labelled(tr("Language"), name)), {Action::language})});
}

void open_languages(AppContext& context) {
  context.dialogs.open(DialogId::language, [&context](FormBuilder& form) {
    const auto choose = [&context](std::string_view tag) {
      return [&context, tag] {
        context.preferences.language = tag;
        context.languages.try_again();
        context.dialogs.close(DialogId::language);
      };
    };
    std::vector<Button> buttons;
    for (const LanguageInfo& info : all_languages())
      buttons.push_back({ControlId{"language"} / info.tag, Phrase{info.name}, choose(info.tag),
                         &info == &context.languages.current().info()});
    form.title(tr("Language"), 32);
    form.next_step(tr("Pick a language."));
    form.group(Look::menu, Role::choice, buttons);
    if (!context.preferences.language.empty())
      form.buttons(
          {{"language/system",
            tr("As this device is set ({language})", Phrase{context.languages.systems().name}), choose("")}});
    form.quiet(tr("The translations were made by a language model, and no native speaker has read them."));
    form.footer({form.close(tr("Close"))});
  });
}

}  // namespace war
