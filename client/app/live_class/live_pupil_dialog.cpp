// What the teacher can do for one pupil of an open class.
#include "app/lessons/lesson_parts.hpp"
#include "app/live_class/desk_words.hpp"
#include "app/live_class/dialogs.hpp"
#include "app/preferences/read_aloud.hpp"

namespace war {
namespace {

class LivePupilDialog final : public Dialog {
 public:
  LivePupilDialog(AppContext& context, LiveClass& live, PlayerId id)
      : context_(context), live_(live), id_(id) {}

  void describe(FormBuilder& form) override {
    const RollEntry* const pupil = live_.desks().enrolled(id_);
    form.title(pupil != nullptr ? pupil->player.name().text() : tr("They have left the class"), 38);
    form.footer({form.close(tr("Done"))});
    if (pupil == nullptr) return;
    const Desk& desk = live_.desks().desk_of(id_);
    form.add(SeatLine{emblem_on(pupil->tag), status_of_desk(live_, id_).words, marks_so_far(desk.progress)});
    if (!desk.device.empty()) describe_device(form);
    describe_earlier_work(form, desk);
    const auto set_level = [this](const std::optional<MathsLevel>& level) {
      if (level) context_.household.set_level({&id_, 1}, *level);
      live_.read_roll();
    };
    // These come last, since they can grow while the pupil works.
    if (pupil->level) {
      add_level_choice(form, tr("Level"), *pupil->level, set_level);
    } else {
      add_level_or_placing(form, "level", "", std::nullopt, set_level);
    }
    add_read_aloud(form, context_, {id_}, [this] { live_.read_roll(); });
    describe_partner(form);
    FactMap missed;
    for (const wire::Sum& sum : desk.progress.missed)
      missed.facts.push_back({phrase_of(wire::fact_in(sum)), Mastery::missed});
    if (!missed.facts.empty()) form.add(missed);
  }

 private:
  /// The work that the device has done is asked about first. If none has come yet, any that does is held.
  void take_name_back(void (ClassRegister::*callback)(PlayerId)) {
    const Callback take_back = [&context = context_, &live = live_, id = id_, callback] {
      (live.change().*callback)(id);
      context.dialogs.close(DialogId::live_pupil);
    };
    const NameUse* const use = live_.work().latest_of(id_);
    if (use != nullptr && has_work(*use)) return open_whose_work(context_, live_, use->number, take_back);
    take_back();
    if (use != nullptr) live_.hold_work(use->number);
  }

  void describe_earlier_work(FormBuilder& form, const Desk& desk) {
    for (const NameUse& use : live_.work().uses()) {
      const bool goes_on = !desk.device.empty() && &use == live_.work().latest_of(id_);
      if (holder_of(use) != id_ || use.owner == Owner::nobody || !has_work(use) || goes_on) continue;
      form.offer({ControlId{"whose-work"} / use.number, tr("Whose work?…"),
                  [this, number = use.number] { open_whose_work(context_, live_, number); }},
                 dotted({time_phrase(use.began), tr_n("{count} answer", "{count} answers", use.answers)}));
    }
  }

  void describe_device(FormBuilder& form) {
    const auto then_close = [this](void (ClassRegister::*callback)(PlayerId)) {
      return [this, callback] { take_name_back(callback); };
    };
    form.offer({"free", tr("Free the name"), then_close(&ClassRegister::free_name)},
               tr("That device goes back to the names."));
    form.offer(is_removing_
                   ? Button{"really-remove", tr("Really remove?"), then_close(&ClassRegister::remove_device)}
                   : Button{"remove", tr("Remove the device"), [this] { is_removing_ = true; }},
               tr("It is shut out until you let it back."));
    form.add(Rule{});
  }

  void describe_partner(FormBuilder& form) {
    const ClassRegister& desks = live_.desks();
    const Desk* const playmate = desks.playmate_of(desks.desk_of(id_));
    const std::vector<PlayerId> free = desks.free_to_pair();
    if (playmate == nullptr && std::ranges::count(free, id_) == 0) return;
    std::vector<PlayerId> ids{PlayerId::computer};
    Phrases names{tr("The computer")};
    int chosen = 0;
    for (const RollEntry& other : desks.roll()) {
      const PlayerId id = other.player.id();
      const bool is_playmate = playmate != nullptr && playmate->pupil == id;
      if (id == id_ || (!is_playmate && std::ranges::count(free, id) == 0)) continue;
      if (is_playmate) chosen = static_cast<int>(ids.size());
      ids.push_back(id);
      names.emplace_back(other.player.name().text());
    }
    form.dropdown("partner", tr("Plays against"), names, chosen, [this, ids](int index) {
      if (index == 0) {
        live_.change().unpair(id_);
      } else {
        live_.change().pair(id_, ids[index]);
      }
    });
  }

  AppContext& context_;
  LiveClass& live_;
  PlayerId id_;
  bool is_removing_ = false;
};

}  // namespace

void open_live_pupil(AppContext& context, LiveClass& live, PlayerId pupil) {
  live.dialogs().open(DialogId::live_pupil, std::make_shared<LivePupilDialog>(context, live, pupil));
}

}  // namespace war
