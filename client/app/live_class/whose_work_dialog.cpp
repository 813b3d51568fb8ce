// The teacher keeps, moves or discards what a device did under a pupil's name.
#include "app/live_class/dialogs.hpp"

namespace war {
namespace {

class WhoseWorkDialog final : public Dialog {
 public:
  WhoseWorkDialog(AppContext& context, LiveClass& live, int use_number, Callback first)
      : context_(context), live_(live), number_(use_number), first_(std::move(first)) {
    const NameUse* const use = live.work().find(use_number);
    if (const Player* const next = use != nullptr ? next_pupil_after(*use) : nullptr) other_ = next->id();
  }

  void describe(FormBuilder& form) override {
    const NameUse* const use = live_.work().find(number_);
    const Player* const named = use != nullptr ? context_.household.list().known_as(use->pupil) : nullptr;
    form.title(named != nullptr ? tr("Whose work is this?") : tr("They have left the class"), 40);
    form.footer({form.close(tr("Cancel"))});
    if (named == nullptr) return;
    const std::string name = named->name().text();
    const Phrase work = use->answers == 0
                            ? tr("A level was found under the name {name}.", name)
                            : tr_n("{count} answer was given under the name {name}, from {time}.",
                                   "{count} answers were given under the name {name}, from {time}.",
                                   use->answers, name, time_phrase(use->began));
    form.text(as_sentences({work, use->level ? tr("Level: {level}", title_of(*use->level)) : "",
                            tr("Any answers that are still on that device will go the same way.")}));
    if (const Player* const next = next_pupil_after(*use))
      form.text(tr("That device then took the name {name}.", next->name().text()), Tone::bold);
    const Player* const moved_to = context_.household.list().known_as(holder_of(*use));
    const Player& holder = moved_to != nullptr ? *moved_to : *named;
    form.buttons({{"keep", tr("Keep it for {name}", holder.name().text()),
                   [this, pupil = holder.id()] { settle(pupil); }}});
    describe_moving(form, holder.id());
    form.buttons({is_discarding_
                      ? Button{"really-discard", tr("Really discard it?"), [this] { settle(std::nullopt); }}
                      : Button{"discard", tr("Discard it"), [this] { is_discarding_ = true; }}});
  }

 private:
  /// A child who has tapped the wrong name usually taps their own next. It is null if none has.
  [[nodiscard]] const Player* next_pupil_after(const NameUse& use) const {
    for (const NameUse& later : live_.work().uses()) {
      if (later.device != use.device || later.number <= use.number || later.pupil == use.pupil) continue;
      // That name may have turned out to be wrong too.
      return later.owner > Owner::doubted ? nullptr : context_.household.list().known_as(later.pupil);
    }
    return nullptr;
  }

  void describe_moving(FormBuilder& form, PlayerId holder) {
    std::vector<std::optional<PlayerId>> ids{std::nullopt};
    Phrases names{tr("Another pupil")};
    int chosen = 0;
    for (const RollEntry& pupil : live_.desks().roll()) {
      if (pupil.player.id() == holder) continue;
      if (pupil.player.id() == other_) chosen = static_cast<int>(ids.size());
      ids.emplace_back(pupil.player.id());
      names.emplace_back(pupil.player.name().text());
    }
    form.add(Rule{});
    form.dropdown("other", "", names, chosen, [this, ids](int index) { other_ = ids[index]; }).items[0].name =
        names.front();
    form.buttons({{"move", chosen > 0 ? tr("Move it to {name}", names[chosen]) : tr("Move it"),
                   only_if(chosen > 0, [this] { settle(other_); })}});
    form.add(Rule{});
  }

  void settle(std::optional<PlayerId> pupil) {
    if (first_) first_();
    live_.settle_work(number_, pupil);
    context_.dialogs.close(DialogId::whose_work);
  }

  AppContext& context_;
  LiveClass& live_;
  int number_;
  Callback first_;
  std::optional<PlayerId> other_;
  bool is_discarding_ = false;
};

}  // namespace

void open_whose_work(AppContext& context, LiveClass& live, int use_number, const Callback& first) {
  live.dialogs().open(DialogId::whose_work,
                      std::make_shared<WhoseWorkDialog>(context, live, use_number, first));
}

}  // namespace war
