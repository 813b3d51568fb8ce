// The ways to a table or a class on a server: choosing where to open one, and joining somebody's.
#include "app/core/common_parts.hpp"
#include "app/online/dialogs.hpp"
#include "app/online/status_query.hpp"
#include "app/online/table_news.hpp"
#include "records/who_is_who.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

// NOLINTNEXTLINE(misc-multiple-inheritance): its page of pictures must keep it alive.
class GuestDialog final : public Dialog, public std::enable_shared_from_this<GuestDialog> {
 public:
  GuestDialog(AppContext& context, RemoteTables& tables, TableLink link)
      : context_(context), tables_(tables), link_(std::move(link)) {
    std::erase_if(known_, [](const Player& player) { return is_placeholder(player.name()); });
    if (known_.size() == 1) choose(known_.front().id());
  }

  void tick() override {
    check_.tick(context_.now);
    if (!check_.finds_no_table()) return;
    context_.dialogs.close(DialogId::guest);
    open_refusal(context_, link_.code, {wire::Reason::unknown}, false);
  }

  void describe(FormBuilder& form) override {
    const PlayerList& list = context_.household.list();
    const Callback join = [this] { knock(); };
    form.title(tr("Join table {code}", link_.code.text()), 36);
    form.field("name", tr("Your name"), tr("Your name"), typed_, join);
    if (known_.size() > 1) {
      const Player* const chosen = trimmed(typed_).empty() ? nullptr : player_called(typed_);
      add_tiles(form, Role::choice,
                player_buttons(list, known_, {chosen != nullptr ? chosen->id() : PlayerId::guest},
                               [this](PlayerId id) { choose(id); }),
                7, 2.8F);
    }
    form.group(Look::people, Role::button,
               {{"picture", tr("Pick a picture…"), [this] { open_pictures(); }, false, emblem_}});
    add_language_button(form, context_);
    form.footer({{"join", tr("Join"), join}, form.close(tr("Cancel"))});
    form.say(tr("Join table {code}", link_.code.text()));
    form.first_step(tr("Give your name, and pick a picture."));
    form.offer_focus("name");
  }

 private:
  /// There are so many that they would push the name off a phone's screen.
  void open_pictures() {
    context_.dialogs.open(DialogId::guests_picture, [self = shared_from_this()](FormBuilder& form) {
      form.title(tr("Your picture"), 46);
      add_emblem_choice(form, self->emblem_, self->badges_);
      form.footer({form.close(tr("Done"))});
      form.first_step(tr("Pick a picture and a colour."));
    });
  }

  [[nodiscard]] const Player* player_called(const std::string& name) const {
    const auto found = std::ranges::find_if(
        known_, [&](const Player& player) { return player.name().text() == trimmed(name); });
    return found != known_.end() ? &*found : nullptr;
  }

  void choose(PlayerId id) {
    typed_ = context_.household.list().find(id)->name().text();
    emblem_ = offered_ = context_.household.list().profile_of(id).emblem;
    badges_ = badges_of(context_.household, id);
  }

  void knock() {
    if (trimmed(typed_).empty()) throw Error(tr("give your name first, so that the host knows who is there"));
    const bool is_new = who_is({Name{typed_}}, context_.household.list()).identity != Identity::same;
    const Player player = context_.household.find_or_add_oneself(Name{typed_});
    // Someone who has only typed their name keeps the picture that they have.
    if (emblem_ != offered_ || is_new) context_.household.set_emblem(player.id(), emblem_);
    tables_.join(link_, player);
  }

  AppContext& context_;
  RemoteTables& tables_;
  TableLink link_;
  /// It finds a wrong code before a name has been typed for it.
  StatusQuery check_{context_, tables_, {link_.server.text(), link_.code, new_token()}};
  std::vector<Player> known_ = players_in_order(context_);
  std::string typed_;
  Emblem offered_ = nth_emblem(1 + static_cast<int>(secret_number() % (hue_count - 1)));
  Emblem emblem_ = offered_;
  std::vector<Badge> badges_ = game_badges({}, PlayerId::guest);
};

}  // namespace

void follow_link(AppContext& context, RemoteTables& tables, School& school, const std::string& typed) {
  if (!can_reach_servers(context))
    throw Error(tr("this copy of War did not come from a War server, so it cannot join a table or a class"));
  const std::optional<ServerAddress> usual = usual_server(context);
  const auto check_site = [&](const ServerAddress& server) {
    if (context.platform.host == Host::browser && server != usual)
      throw Error(tr("that is on another site; open its link in the browser instead"));
  };
  if (const std::optional<ClassLink> link = parse_class_link(trimmed(typed), usual)) {
    check_site(link->server);
    return school.attend(*link);
  }
  const TableLink link = parse_table_link(trimmed(typed), usual);
  check_site(link.server);
  if (school.is_in_class()) return context.notices.news(tr("A table cannot be joined during lessons."));
  if (!tables.carry_on(link.code))
    context.dialogs.open(DialogId::guest, std::make_shared<GuestDialog>(context, tables, link));
}

void open_join(AppContext& context, RemoteTables& tables, School& school) {
  context.household.refresh();
  context.dialogs.open(DialogId::join, [&, typed = std::string{}](FormBuilder& form) mutable {
    const Callback next =
        only_if(!trimmed(typed).empty(), [&] { follow_link(context, tables, school, typed); });
    const bool has_server = context.platform.host == Host::browser || !context.preferences.server.empty();
    form.title(tr("Join a table or a class"), 34);
    form.text(has_server ? tr("Type its code, or paste its link.")
                         : tr("Paste or type the link that you have been given."));
    form.field("link", "", has_server ? tr("The code or the link") : tr("The link"), typed, next);
    form.quiet(
        tr("To open a table of your own, start a new game and give a seat to someone on another device."));
    form.footer({{"next", tr("Next"), next}, form.close(tr("Cancel"))});
    form.first_step(has_server ? tr("Type its code, or paste its link.")
                               : tr("Paste or type the link that you have been given."));
    form.focus("link");
  });
}

void choose_server(AppContext& context, const std::function<void(const std::optional<ServerAddress>&)>& use) {
  HomeHost* const home = context.platform.home;
  // Whoever has agreed to it once is not asked again while the window is open.
  if (const auto server = usual_server(context); server || (home != nullptr && home->address()))
    return use(server);
  context.dialogs.open(DialogId::hosting, [&context, home, use,
                                           typed = std::string{}](FormBuilder& form) mutable {
    const Callback use_typed = only_if(!trimmed(typed).empty(), [&] {
      const ServerAddress server{typed};
      use(server);
      context.preferences.server = server.text();
    });
    form.title(tr("Where are the others?"), 38);
    form.text(tr("In this building"), Tone::heading);
    form.text(
        tr("This computer will take connections from phones and computers on the same Wi-Fi, for as long as "
           "War is open. Your firewall may ask whether to allow that."));
    form.buttons({{"home", tr("Host on this network"), only_if(home != nullptr, [&] { use(std::nullopt); })}})
        .items.front()
        .stands_out = true;
    form.add(Rule{});
    form.text(tr("Somewhere else"), Tone::heading);
    form.text(tr("You need the address of a War server. It is kept in Preferences."));
    form.field("server", "", tr("The server's address"), typed, use_typed,
               Button{"use", tr("Use"), use_typed});
    form.way_out(form.close(tr("Back")));
    form.focus(home != nullptr ? "home" : "server");
  });
}

}  // namespace war
