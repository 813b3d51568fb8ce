// The teacher's screen while a class is open.

#include "app/core/common_parts.hpp"
#include "app/live_class/board.hpp"
#include "app/live_class/desk_words.hpp"
#include "app/live_class/dialogs.hpp"
#include "app/online/online_status.hpp"

namespace war {
namespace {

void open_board(const LiveClass& live) {
  live.dialogs().open(DialogId::board, [&live, link_card = LinkCard{}](FormBuilder& form) mutable {
    const ClassSession& session = live.desks().session();
    describe_board(form, {live.server(), live.kept().code, session.contest, session.locked, session.paused},
                   link_card);
    if (!live.is_open()) form.text(state_of_class(live), Tone::error);
    form.way_out(form.close(tr("Teacher's screen")));
  });
}

void ask_about_work(FormBuilder& form, AppContext& context, LiveClass& live) {
  if (const Phrase settled = live.just_settled(); !settled.empty()) form.text(settled, Tone::bold);
  const std::vector<int> questions = live.work().questions();
  if (questions.empty() || live.is_closing()) return;
  form.offer({"whose-work", tr("Whose work?…"),
              [&context, &live, first = questions.front()] { open_whose_work(context, live, first); }},
             tr_n("{count} lesson may have been done under the wrong name.",
                  "{count} lessons may have been done under the wrong name.", questions.size()));
}

void ask_to_close(AppContext& context, LiveClass& live) {
  live.dialogs().open(DialogId::close_class, [&context, &live](FormBuilder& form) {
    form.title(tr("Close the class?"), 30);
    form.text(live.is_closing() ? tr("Collecting the last answers…")
                                : tr("Every lesson stops, and the pupils' devices forget their names. The "
                                     "link stays the same for next time."));
    if (const int away = devices_away(live.desks()); away > 0 && !live.is_closing())
      form.text(
          tr_n("Answers may be waiting on {count} device. They will arrive when it next joins this class.",
               "Answers may be waiting on {count} devices. They will arrive when those next join this class.",
               away),
          Tone::bold);
    ask_about_work(form, context, live);
    const auto is_doubted = [](const NameUse& use) { return use.owner == Owner::doubted && has_work(use); };
    if (std::ranges::any_of(live.work().uses(), is_doubted))
      form.text(tr("Unless you move it, a stopped lesson stays under the name that was tapped."), Tone::bold);
    Button keep = form.decline(tr("Keep it open"));
    keep.callback = only_if(!live.is_closing(), keep.callback);
    form.footer({keep, {"close-class", tr("Close the class"), only_if(!live.is_closing(), [&live] {
                          live.close();
                        })}});
  });
}

void ask_to_pair(AppContext& context, LiveClass& live) {
  live.dialogs().open(DialogId::pair_everyone, [&context, &live](FormBuilder& form) {
    const std::vector<PlayerId> free = live.desks().free_to_pair();
    const auto pair = [&context, &live, free] {
      for (std::size_t place = 0; place + 1 < free.size(); place += 2)
        live.change().pair(free[place], free[place + 1]);
      context.dialogs.close(DialogId::pair_everyone);
    };
    form.title(tr("Pair everyone?"), 30);
    form.text(free.size() < 2
                  ? tr("A pair needs two pupils who are here, and who have a level.")
                  : tr_n("{count} pair will start a new lesson at once. The answers so far are kept.",
                         "{count} pairs will start a new lesson at once. The answers so far are kept.",
                         free.size() / 2));
    form.footer(
        {{"start-pairs", tr("Start the pairs"), only_if(free.size() > 1, pair)}, form.close(tr("Cancel"))});
  });
}

class LiveClassDialog final : public Dialog {
 public:
  LiveClassDialog(AppContext& context, LiveClass& live) : context_(context), live_(live) {}

  void resume() override { live_.read_roll(); }

  bool give_up() override {
    ask_to_close(context_, live_);
    return false;
  }

  void describe(FormBuilder& form) override {
    const std::optional<Name>& group = live_.kept().group;
    const ClassSession& session = live_.desks().session();
    const Phrase state = labelled(group ? group->text() : "", state_of_class(live_));
    form.unseen_title(tr("The open class"), 80);
    form.text(state, live_.troubled_since() ? Tone::error : Tone::heading);
    form.say(state);
    describe_troubles(form);
    describe_latecomers(form);
    ask_about_work(form, context_, live_);
    form.columns(
        0.76F, [&] { describe_desks(form); }, [&] { form.scroller([&] { describe_side(form); }); });
    form.footer({{"board", tr("Show the board"), [this] { open_board(live_); }},
                 {"pause", session.paused ? tr("Unpause them") : tr("Pause everyone"),
                  [this, to = !session.paused] { live_.change().pause(to); }},
                 form.close(tr("Close the class…"))});
  }

 private:
  /// A dialog covers the notices.
  void describe_troubles(FormBuilder& form) const {
    if (live_.troubled_since()) form.quiet(trying_again(live_.trouble()));
    warn_of_sleep(form, context_);
    if (live_.kept().is_hosted_here) LinkCard::warn_of_no_page(form, context_);
    for (const Notice& notice : context_.notices.all()) {
      if (notice.kind == Notice::Kind::unsaved)
        form.text(tr("Answers cannot be stored here just now, so they are waiting on the pupils' devices."),
                  Tone::error);
      if (notice.kind != Notice::Kind::news) form.text(notice.text, Tone::error);
    }
  }

  void describe_latecomers(FormBuilder& form) {
    constexpr std::size_t most_buttons = 4;
    const std::vector<ClassRegister::Ticket> tickets = live_.desks().latecomers();
    std::vector<Button> buttons;
    for (const ClassRegister::Ticket& ticket :
         std::span{tickets}.first(std::min(tickets.size(), most_buttons)))
      buttons.push_back({ControlId{"let-in"} / ticket.number, tr("Let in number {number}", ticket.number),
                         [this, ticket] { live_.change().let_in(ticket.device); }});
    if (tickets.size() > 1)
      buttons.push_back({"let-all-in", tr("Let them all in"), [this, tickets] {
                           for (const auto& ticket : tickets) live_.change().let_in(ticket.device);
                         }});
    if (!buttons.empty()) form.buttons(buttons);
  }

  void describe_desks(FormBuilder& form) {
    std::vector<Button> buttons;
    std::vector<DeskStatus> statuses;
    for (const RollEntry& pupil : live_.desks().roll()) {
      const PlayerId id = pupil.player.id();
      const DeskStatus& own = statuses.emplace_back(status_of_desk(live_, id));
      const wire::LessonProgress& progress = live_.desks().desk_of(id).progress;
      buttons.push_back({ControlId{"player"} / static_cast<std::uint64_t>(id), pupil.player.name().text(),
                         [this, id] { open_live_pupil(context_, live_, id); },
                         progress.over || progress.finished > 0, emblem_on(pupil.tag), own.words,
                         own.state < DeskStatus::State::working ? tr("not here") : ""});
    }
    Controls& desks = form.group(Look::desks, Role::button, buttons);
    desks.size = 60;
    for (auto desk = desks.items.begin(); const DeskStatus& own : statuses) {
      desk->number = own.percent;
      (desk++)->stands_out = own.state == DeskStatus::State::stuck;
    }
  }

  void describe_side(FormBuilder& form) {
    constexpr std::size_t most_facts = 6;
    const ClassCode& code = live_.kept().code;
    const bool is_locked = live_.desks().session().locked;
    form.buttons({{"lock", is_locked ? tr("Unlock") : tr("Lock"),
                   [this, is_locked] { live_.change().lock(!is_locked); }},
                  pairing_button()});
    form.buttons({{"links", tr("Links…"), only_if(!code.empty(), [this] { open_links(); })},
                  form.sends("classroom", tr("Records…"), {Action::classroom})});
    if (const std::vector<Player> pupils = unconfirmed_on(live_.desks().roll()); !pupils.empty())
      form.buttons({{"first-names", tr("First names…"),
                     [this, pupils] { open_first_names(context_, pupils, [] {}); }}});
    if (const int removed = live_.desks().devices_removed(); removed > 0)
      form.buttons({{"readmit", tr_n("Let {count} device back in", "Let {count} devices back in", removed),
                     [this] { live_.change().readmit_devices(); }}});
    if (is_locked) {
      form.text(tr("The class is locked. Nobody else can join, or see the names."), Tone::bold);
    } else if (!code.empty()) {
      link_card_.add_square(form, live_.server().link_to_class(code), code.spaced());
    }
    if (const Phrase changes = level_changes_in(live_); !changes.empty()) {
      form.text(tr("Levels that pupils have changed"), Tone::heading);
      form.text(changes);
    }
    const FactMap missing = missing_now(live_.desks(), most_facts);
    form.text(tr("Being missed now"), Tone::heading);
    form.quiet(missing.facts.empty() ? tr("Nothing yet") : tr("In brackets, by how many pupils"));
    if (!missing.facts.empty()) form.add(missing);
  }

  [[nodiscard]] Button pairing_button() {
    const ClassRegister& desks = live_.desks();
    const auto unpair = [this] {
      for (const RollEntry& pupil : live_.desks().roll()) live_.change().unpair(pupil.player.id());
    };
    if (std::ranges::any_of(desks.session().desks,
                            [&](const Desk& desk) { return desks.playmate_of(desk) != nullptr; }))
      return {"unpair", tr("End pairs"), unpair};
    return {"pair", tr("Pair…"), [this] { ask_to_pair(context_, live_); }};
  }

  void open_links() {
    live_.dialogs().open(DialogId::class_links, [&context = context_, &live = live_, link_card = LinkCard{},
                                                 is_board = false](FormBuilder& form) mutable {
      const ClassCode& code = live.kept().code;
      form.title(tr("Links"), 40);
      form.tabs(is_board, {tr("For the pupils"), tr("For a second screen")});
      form.text(
          is_board
              ? tr("It shows the board on another computer or in another window, while this one stays yours.")
              : tr("It stays the same, so it can be bookmarked for the year."));
      link_card.add_link(form, context,
                         is_board ? live.server().link_to_board(code) : live.server().link_to_class(code));
      form.footer({form.close(tr("Done"))});
    });
  }

  AppContext& context_;
  LiveClass& live_;
  LinkCard link_card_;
};

}  // namespace

void open_live_class(AppContext& context, LiveClass& live) {
  live.dialogs().open(DialogId::live_class, std::make_shared<LiveClassDialog>(context, live));
}

}  // namespace war
