// The teacher confirms which word of each pupil's name is the first name.
#include "app/live_class/dialogs.hpp"
#include "records/first_names.hpp"

namespace war {
namespace {

class FirstNamesDialog final : public Dialog {
 public:
  FirstNamesDialog(AppContext& context, const std::vector<Player>& pupils, Callback then)
      : context_(context), pupils_(pupils), then_(std::move(then)) {
    for (const Player& pupil : pupils) {
      const std::string& whole = pupil.name().text();
      const std::optional<Name> confirmed = context.household.list().first_name_of(pupil.id());
      names_[pupil.id()] = confirmed
                               ? confirmed
                               : first_name_in(whole, order_shown_by(whole).value_or(NameOrder::given_first));
    }
  }

  void describe(FormBuilder& form) override {
    form.title(tr("Are these their first names?"), 38);
    form.text(
        tr("Anyone with the class's link sees the names in bold. Press one that is a surname to swap it."));
    std::vector<Button> rows;
    rows.reserve(pupils_.size());
    for (const Player& pupil : pupils_) {
      const std::optional<Name>& first = names_.at(pupil.id());
      rows.push_back(
          {.id = ControlId{"player"} / static_cast<std::uint64_t>(pupil.id()),
           .name = called_for(first ? Phrase{first->text()} : tr("Only the picture"), pupil.name().text()),
           .callback = [this, pupil] { swap(pupil); },
           .aside = pupil.name().text()});
    }
    form.group(Look::entries, Role::button, rows).size = 20;
    form.quiet(tr("To type another first name, change that pupil under Players and badges."));
    form.footer({{"confirm", tr("These are first names"), [this] { confirm(); }},
                 {"swap", tr("Swap them all"),
                  [this] {
                    for (const Player& pupil : pupils_) swap(pupil);
                  }},
                 form.close(tr("Cancel"))});
    // The Enter that opened this must not confirm it too.
    form.focus(std::nullopt);
  }

 private:
  /// A first name that was typed is not either end of the name, and stays.
  void swap(const Player& pupil) {
    const std::optional<Name> front = first_name_in(pupil.name().text(), NameOrder::given_first);
    const std::optional<Name> back = first_name_in(pupil.name().text(), NameOrder::family_first);
    std::optional<Name>& first = names_.at(pupil.id());
    if (first == front) {
      first = back;
    } else if (first == back) {
      first = front;
    }
  }

  void confirm() {
    context_.household.set_first_names(names_);
    context_.dialogs.close(DialogId::first_names);
    then_();
  }

  AppContext& context_;
  std::vector<Player> pupils_;
  Callback then_;
  FirstNames names_;
};

}  // namespace

void open_first_names(AppContext& context, const std::vector<Player>& pupils, const Callback& then) {
  context.dialogs.open(DialogId::first_names, std::make_shared<FirstNamesDialog>(context, pupils, then));
}

}  // namespace war
