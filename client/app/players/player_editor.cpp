// A player's name, first name and picture. None is changed until Done.
#include "app/core/common_parts.hpp"
#include "app/players/dialogs.hpp"
#include "app/preferences/read_aloud.hpp"
#include "records/first_names.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

class PlayerEditor final : public Dialog {
 public:
  PlayerEditor(AppContext& context, Player player) : context_(context), player_(std::move(player)) {}

  void describe(FormBuilder& form) override {
    const auto done = [this] { keep(); };
    form.title(tr("Name and picture for {name}", name_of(player_)), 42);
    form.field("name", tr_as("of a person", "Name"), tr_as("of a person", "Name"), name_, done);
    // A name of one word needs none.
    if ((!only_word_of(name_) && !trimmed(name_).empty()) || before_.first_name)
      form.field("first-name", tr("First name"), tr("First name"), first_name_, done).notes = {
          tr("A live class shows only this.")};
    add_read_aloud(form, context_, {player_.id()});
    add_emblem_choice(form, emblem_, badges_);
    form.footer({{"done", tr("Done"), done}, form.close(tr("Cancel"))});
    form.first_step(tr("Pick a picture and a colour."));
    form.offer_focus("name");
  }

 private:
  void keep() {
    Household& household = context_.household;
    const std::optional<Name> first =
        trimmed(first_name_).empty() ? std::nullopt : std::optional{Name{first_name_}};
    household.rename(player_.id(), name_ == name_shown_ ? player_.name() : Name{name_});
    if (first != before_.first_name) household.set_first_names({{player_.id(), first}});
    if (emblem_ != before_.emblem) household.set_emblem(player_.id(), emblem_);
    context_.dialogs.close(DialogId::edit_player);
  }

  AppContext& context_;
  Player player_;
  Profile before_ = context_.household.list().profile_of(player_.id());
  std::vector<Badge> badges_ = badges_of(context_.household, player_.id());
  std::string name_shown_ =
      is_placeholder(player_.name()) ? language_of(context_)(name_of(player_)) : player_.name().text();
  std::string name_ = name_shown_;
  std::string first_name_ = before_.first_name ? before_.first_name->text() : "";
  Emblem emblem_ = before_.emblem;
};

}  // namespace

void add_emblem_choice(FormBuilder& form, Emblem& emblem, std::span<const Badge> badges) {
  const auto button = [&](const ControlId& id, const Phrase& name, Emblem offered) {
    return Button{id, name, [&emblem, offered] { emblem = offered; }, offered == emblem, offered};
  };
  std::vector<Button> pictures;
  for (int number = 1; number <= static_cast<int>(last_mascot); ++number) {
    const auto mascot = static_cast<Mascot>(number);
    if (mascot == emblem.mascot || !is_locked(mascot, badges))
      pictures.push_back(button(ControlId{"picture"} / number, title_of(mascot), {mascot, emblem.hue}));
  }
  std::vector<Button> colours(hue_count);
  for (std::size_t number = 0; number < colours.size(); ++number) {
    const auto hue = static_cast<Hue>(number);
    colours[number] = button(ControlId{"colour"} / number, name_of(hue), {emblem.mascot, hue});
    colours[number].swatch = hue;
  }
  form.group(Look::pictures, Role::choice, pictures);
  form.group(Look::swatches, Role::choice, colours);
}

void open_player_editor(AppContext& context, const Player& player) {
  context.dialogs.open(DialogId::edit_player, std::make_shared<PlayerEditor>(context, player));
}

}  // namespace war
