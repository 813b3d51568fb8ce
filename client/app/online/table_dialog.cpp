// Who is at a table on a server, how to invite more, and the cheers.
#include "app/core/common_parts.hpp"
#include "app/online/dialogs.hpp"
#include "app/online/link_card.hpp"
#include "app/online/online_status.hpp"
#include "view/speech.hpp"

namespace war {
namespace {

using wire::TableAction;

class TableDialog final : public Dialog {
 public:
  TableDialog(AppContext& context, RemoteTables& tables)
      : context_(context), tables_(tables), table_(*tables.current()), client_(table_.client()) {}

  void tick() override {
    if (is_lobby_ && table_.has_game()) context_.dialogs.close(DialogId::table);
  }

  bool give_up() override {
    if (!table_.has_game()) tables_.step_away();
    return true;
  }

  void describe(FormBuilder& form) override {
    const Button leave{"leave", client_.table() ? tr("Leave for now") : tr("Cancel"),
                       [this] { tables_.step_away(); }};
    if (!client_.table()) return describe_wait(form, leave);
    const wire::Table& table = *client_.table();
    const bool has_room =
        std::ranges::any_of(table.setup.seats, [](const wire::Place& place) { return !place.name; });
    form.title(title_of(table_.rules()), has_room ? 46 : 36);
    if (client_.troubled_since()) form.text(trying_again(client_.trouble()), Tone::error);
    // What has just come goes where nothing has to be scrolled to see it.
    for (const wire::WaitingGuest& guest : table.knocks) describe_knock(form, guest);
    if (has_room) {
      form.columns(
          0.45F, [&] { describe_invitation(form, table); }, [&] { describe_seats(form, table); });
    } else {
      describe_seats(form, table);
    }
    if (table_.seat().is_hosted_here)
      form.quiet(tr("This computer is the server, so play stops while War is closed here."));
    // A key that was meant for the game must neither leave the table nor let a stranger in.
    if (table_.has_game()) {
      form.footer({form.close(tr("Back to the game")), leave});
    } else {
      form.way_out(leave);
      form.next_step(tr("Please wait"));
    }
    if (!table.knocks.empty()) form.next_step(cue_to_press(tr("Let in")));
    form.say(!table.knocks.empty() ? as_sentences({tr("{name} wants to join", name_of(table.knocks.front()))})
                                   : tr("Table {code}: {names}.", table.code.text(), table_.seat().names));
  }

 private:
  [[nodiscard]] Callback asks(const wire::TableRequest& ask) {
    if (!client_.is_connected()) return nullptr;
    return [this, ask] { client_.ask(ask); };
  }

  void describe_wait(FormBuilder& form, const Button& leave) {
    const Phrase words = client_.is_connected() ? tr("Waiting for the host to let you in…")
                                                : tr("Connecting to {server}…", client_.server().authority());
    form.title(client_.code().empty() ? tr("Opening a table") : tr("Table {code}", client_.code().text()),
               30);
    form.text(words);
    if (client_.troubled_since()) form.text(trying_again(client_.trouble()), Tone::error);
    form.say(words);
    form.next_step(tr("Please wait"));
    form.way_out(leave);
  }

  void describe_knock(FormBuilder& form, const wire::WaitingGuest& guest) {
    const auto number = static_cast<std::uint64_t>(guest.knock);
    const std::vector<Button> answers{
        {ControlId{"let-in"} / number, called_for(tr("Let in"), name_of(guest)),
         asks({TableAction::let_in, guest.knock})},
        {ControlId{"turn-away"} / number, called_for(tr("Not now"), name_of(guest)),
         asks({TableAction::turn_away, guest.knock})}};
    const SeatLine who{Emblem{guest.place.mascot, guest.place.hue}, name_of(guest), tr("wants to join")};
    form.columns(
        0.45F, [&] { form.add(who); },
        [&] { form.group(Look::people, Role::button, answers).items.front().stands_out = true; });
    form.add(Rule{});
  }

  void describe_invitation(FormBuilder& form, const wire::Table& table) {
    if (table.locked) return form.text(tr("The table is locked, so nobody can ask to join."));
    const std::string link = client_.server().link_to(table.code);
    link_card_.add_square(form, link, tr("Code {code}", table.code.text()));
    warn_of_sleep(form, context_);
    if (table_.seat().is_hosted_here) LinkCard::warn_of_no_page(form, context_);
    link_card_.add_link(form, context_, link);
  }

  [[nodiscard]] static Phrase standing_of(const wire::Table& table, Seat seat) {
    const wire::Place& place = table.setup.seats[index_of(seat)];
    // Translators: a line under the name of a seat at a table. It must not show a gender.
    if (!place.name) return table.game == 0 ? tr("waiting for someone") : tr("until someone joins");
    if (place.who == wire::Who::computer) return tr("the computer");
    if (table.handed_over.contains(seat)) return tr("played by the computer");
    return table.yours.contains(seat)       ? tr("on this device")
           : table.idle.contains(seat)      ? tr("no sign for a minute")
           : table.connected.contains(seat) ? tr("connected")
                                            : tr("away");
  }

  void describe_seats(FormBuilder& form, const wire::Table& table) {
    if (table.game == 0)
      form.text(table.leads
                    ? tr("The others scan the square with a camera, or open the link. In War itself, "
                         "they choose Join by code or link. The game begins when you have let them in.")
                    : tr("You are in. The game begins when the seats are full."));
    const std::vector<SeatedPlayer> seated_players =
        players_shown_at(table, has_hands(table_.rules().settings()));
    for (const Seat seat : all_seats(static_cast<int>(seated_players.size()))) {
      const SeatedPlayer& seated_player = seated_players[index_of(seat)];
      const bool is_person = people_at(table).contains(seat);
      form.add(SeatLine{is_person || seated_player.player.is_computer() ? std::optional{seated_player.emblem}
                                                                        : std::nullopt,
                        name_of(seated_player), standing_of(table, seat)});
      if (!is_person || table.yours.contains(seat)) continue;
      std::vector<Button> buttons;
      const bool is_there = table.connected.without(table.idle).contains(seat);
      if (table.game > 0 && !is_there && !table.handed_over.contains(seat))
        buttons.push_back({ControlId{"hand-over"} / number_of(seat),
                           called_for(tr("Computer plays"), name_of(seated_player)),
                           asks({TableAction::hand_over, 0, seat})});
      if (table.leads && table.setup.seats[index_of(seat)].who != wire::Who::host)
        buttons.push_back(removal(seat, name_of(seated_player)));
      if (!buttons.empty()) form.buttons(buttons);
    }
    if (table.leads)
      form.group(Look::ticks, Role::toggle,
                 {{"lock", tr("Lock the table"),
                   asks({table.locked ? TableAction::unlock : TableAction::lock}), table.locked}});
  }

  [[nodiscard]] Button removal(Seat seat, const Phrase& name) {
    if (removing_ != seat)
      return {ControlId{"remove"} / number_of(seat), called_for(tr("Remove"), name),
              [this, seat] { removing_ = seat; }};
    return {ControlId{"really-remove"} / number_of(seat), called_for(tr("Really remove?"), name),
            [this, seat] {
              removing_.reset();
              client_.ask({TableAction::remove, 0, seat});
            }};
  }

  AppContext& context_;
  RemoteTables& tables_;
  RemoteTable& table_;
  TableClient& client_;
  bool is_lobby_ = !table_.has_game();
  LinkCard link_card_;
  std::optional<Seat> removing_;
};

}  // namespace

void open_table(AppContext& context, RemoteTables& tables) {
  tables.current()->dialogs().open(DialogId::table, std::make_shared<TableDialog>(context, tables));
}

void open_cheers(AppContext& context, RemoteTable& table) {
  table.dialogs().open(DialogId::cheer, [&](FormBuilder& form) {
    form.title(tr("Say to the table"), 22);
    for (std::size_t index = 0; index < cheer_words.size(); ++index) {
      form.buttons({{ControlId{"cheer"} / index, tr_msgid(cheer_words.at(index)), [&, index] {
                       table.client().ask({TableAction::cheer, 0, table.keyed_seats().first(),
                                           static_cast<wire::Cheer>(index)});
                       context.dialogs.close(DialogId::cheer);
                     }}});
    }
    form.footer({form.close(tr("Close"))});
    form.next_step(tr("Pick what to say."));
    form.focus("cheer/0");
  });
}

}  // namespace war
