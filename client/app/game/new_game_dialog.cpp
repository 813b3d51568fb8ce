// New game, on one page: the game, who plays it, and for how long.

#include "app/core/common_parts.hpp"
#include "app/game/dialogs.hpp"
#include "app/game/game_tiles.hpp"
#include "app/game/head_start_choice.hpp"
#include "app/game/new_games.hpp"
#include "app/game/seating_plan.hpp"
#include "app/game/typed_names.hpp"
#include "app/online/dialogs.hpp"
#include "app/players/dialogs.hpp"
#include "match/seat_emblems.hpp"
#include "view/opponents.hpp"

namespace war {
namespace {

/// Those at the table, unless any is a guest.
std::vector<PlayerId> seats_after(AppContext& context, const Match& last) {
  std::vector<PlayerId> seats;
  for (const Player& player : last.players()) {
    if (!player.is_computer() && context.household.list().find(player.id()) == nullptr)
      return usual_seats(context);
    seats.push_back(player.id());
  }
  return seats;
}

/// It is null unless a game on a server is on the screen.
const RemoteTable* remote_game(const RemoteTables& tables) {
  return tables.current() != nullptr && tables.current()->has_game() ? tables.current() : nullptr;
}

class NewGameDialog final : public Dialog {
 public:
  /// It begins as the game on the screen is set up.
  NewGameDialog(AppContext& context, SavedGames& saved_games, RemoteTables& tables, const RemoteTable* remote)
      : context_(context),
        saved_games_(saved_games),
        tables_(tables),
        games_(context, remote != nullptr ? remote->rules() : saved_games.home().rules(),
               [this](const Rules& game) { return terms_for(game); }),
        plan_(remote != nullptr ? remote->players() : seats_after(context, saved_games.home())),
        shows_sums_(!(remote != nullptr ? remote->pace().questions
                                        : saved_games.home().match_info().questions == true)),
        head_start_(context.platform.jobs, saved_games.home()) {
    for (const Player& player : saved_games.home().players()) {
      if (player.is_computer() && saved_games.home().has_hands()) level_ = player.level();
    }
  }

  void describe(FormBuilder& form) override {
    form.title(tr("New game"), 50);
    games_.describe(form, plan_.size());
    form.columns(
        0.53F, [&] { describe_seats(form); }, [&] { describe_length(form); });
    const Phrase verb = plan_.guests() > 0 ? tr("Invite") : tr_as("button", "Deal");
    const HeadStartChoice::Table set_up = table();
    // A phone has no room for the footnote, and a head start must not go unnoticed.
    const Phrase head_start = head_start_.summary(set_up);
    form.footer(
        {{"deal", verb, [this] { deal(); }},
         form.close(tr("Cancel")),
         {"options", head_start.empty() ? tr("More options") : head_start, [this] { open_options(); }}});
    form.footnote(footnote(set_up));
    form.focus(games_.id_of_chosen());
    form.first_step(tr("Pick a game."));
  }

 private:
  [[nodiscard]] const PlayerList& list() const { return context_.household.list(); }
  [[nodiscard]] Rules rules() const { return terms_for(games_.chosen()).rules; }
  [[nodiscard]] bool asks(const Rules& rules) const {
    return !shows_sums_ && has_sums(rules.settings()) && plan_.people() > 0;
  }
  [[nodiscard]] bool has_opponents() const {
    return has_hands(games_.chosen().settings()) && plan_.people() < plan_.size();
  }
  [[nodiscard]] bool shares_hands() const {
    return has_hands(games_.chosen().settings()) && plan_.people() - plan_.guests() > 1;
  }

  /// House rules keep their own way of ending.
  [[nodiscard]] GameTiles::Terms terms_for(const Rules& game) const {
    Settings settings = game.settings();
    if (!game.are_house_rules()) settings.ends = game.variant().settings().ends;
    if (first_out_ && plan_.size() > 2) settings.ends = Ends::first_out;
    return {game.with(settings),
            {context_.preferences.speed, plan_.people(), asks(game), time_limit_of(length_)}};
  }

  [[nodiscard]] HeadStartChoice::Table table() const {
    const auto [rules, pace] = terms_for(games_.chosen());
    const Tally tally = games_.tally_of_chosen();
    return {rules, seated_players(), tally, rounds_in_time_limit(tally, rules.settings(), pace)};
  }

  /// The one thing that most needs saying about what has been chosen.
  [[nodiscard]] Phrase footnote(const HeadStartChoice::Table& set_up) const {
    for (const SeatedPlayer& seated : plan_.guests() > 0 ? set_up.players : std::vector<SeatedPlayer>{}) {
      if (is_listed(seated.player.id()) && is_placeholder(seated.player.name()))
        return tr("Your guests will see you as {name}. Type your name to change that.",
                  title_of(seated.emblem.mascot));
    }
    Phrase options = dotted({first_out_ && plan_.size() > 2 ? tr("Stop when the first is out") : "",
                             open_hands_ && shares_hands() ? tr("Open hands") : "",
                             deal_ ? tr("Deal {number}", to_string(*deal_)) : ""});
    if (!options.empty()) return options;
    if (!has_opponents()) {
      const bool may_want_head_start = plan_.people() > 1 && !head_start_.chosen_at(set_up) &&
                                       head_start_.is_offered(set_up, head_start_aces.front());
      return may_want_head_start ? labelled(tr("More options"), tr("Head start")) : Phrase{};
    }
    const Opponent& chosen = opponent_at(level_);
    return labelled(joined({name_of(chosen), " (", title_of(level_), ")"}, ""), style_of(chosen));
  }

  void add_typed() {
    const std::vector<Name> names = names_in(typed_, list(), language_of(context_));
    typed_.clear();
    for (const Name& name : names) add(name);
  }

  void add(const Name& name) {
    Household& household = context_.household;
    const PlayerId gives_way = plan_.first_to_give_way(list());
    const Player player = household.find_or_add(name, gives_way);
    // A picture that was chosen here for "You" was meant for whoever takes that seat.
    if (const auto before = pictures_before_.extract(gives_way); before && player.id() != gives_way) {
      if (const Emblem chosen = list().profile_of(gives_way).emblem; chosen != before.mapped()) {
        household.set_emblem(player.id(), chosen);
        household.set_emblem(gives_way, before.mapped());
      }
    }
    if (!plan_.welcome(player.id(), list()))
      throw Error(tr("{name} is on the list, but all four seats are taken", player.name().shown()));
  }

  void deal() {
    if (!trimmed(typed_).empty()) add_typed();
    Preferences& preferences = context_.preferences;
    std::tie(preferences.level, preferences.open_hands, preferences.length, preferences.first_out) =
        std::tie(level_, open_hands_, length_, first_out_);
    if (plan_.guests() > 0)
      return choose_server(context_, [&tables = tables_, setup = setup(), seats = plan_.seats()](
                                         const auto& server) { tables.host(server, setup, seats); });
    Match match = new_match(rules(), Start{deal_.value_or(random_deal()), plan_.size()},
                            seat_players(plan_.seats(), list(), level_),
                            {.time_limit = time_limit_of(length_),
                             .questions = asks(games_.chosen()),
                             .open_hands = open_hands_});
    if (const auto head_start = head_start_.chosen_at(table())) match = with_head_start(match, *head_start);
    saved_games_.start(std::move(match));
  }

  [[nodiscard]] std::vector<SeatedPlayer> seated_players() const {
    const std::vector<Player> players = seat_players(plan_.seats(), list(), level_);
    return seated_players_of(players, seat_emblems(players, list()));
  }

  [[nodiscard]] wire::Setup setup() const {
    wire::Setup setup{.rules = wire::as_message(rules()),
                      .deal = deal_,
                      .minutes = static_cast<int>(time_limit_of(length_).count()),
                      .questions = asks(games_.chosen())};
    std::ranges::transform(seated_players(), std::back_inserter(setup.seats), place_for);
    return setup;
  }

  void open_options() {
    context_.dialogs.open(DialogId::game_options, [this](FormBuilder& form) {
      const auto ask_number = [this] {
        open_deal_number(context_, [this](DealNumber number) {
          deal_ = number;
          head_start_.forget();
        });
      };
      form.title(tr("More options"), 32);
      form.group(Look::choices, Role::choice,
                 {{"shuffle", tr("Shuffled"), [this] { deal_.reset(); }, !deal_},
                  {"number", deal_ ? tr("Deal {number}", to_string(*deal_)) : tr("By number…"), ask_number,
                   deal_.has_value()}},
                 tr("Cards"));
      form.quiet(tr("The same number and rules give the same game, on any computer."));
      if (shares_hands())
        form.choice("hands", tr("Hands"), open_hands_, {tr_as("hands", "Secret"), tr_as("hands", "Open")});
      if (plan_.size() > 2)
        form.group(Look::ticks, Role::toggle,
                   {FormBuilder::toggle("first-out", tr("Stop when the first is out"), first_out_)});
      head_start_.describe(form, table(), [this] { deal_.reset(); });
      form.footer({form.close(tr("Done"))});
    });
  }

  void describe_opponents(FormBuilder& form) {
    std::vector<Button> pictures;
    pictures.reserve(all_levels.size());
    for (const ComputerLevel level : all_levels) {
      const Opponent& opponent = opponent_at(level);
      pictures.push_back({ControlId{"level"} / std::string{to_string(level)},
                          joined({name_of(opponent), title_of(level)}, ", "),
                          [this, level] { level_ = level; }, level == level_, opponent.emblem});
    }
    form.group(Look::pictures, Role::choice, pictures);
  }

  /// Under the lengths is one more row, whatever the game, so that nothing moves when another is chosen.
  void describe_length(FormBuilder& form) {
    const auto minutes = [](Length length) {
      return tr_n("{count} min", "{count} min", time_limit_of(length).count());
    };
    form.choice("length", "", length_,
                {tr("To the end"), minutes(Length::three_minutes), minutes(Length::five_minutes),
                 minutes(Length::ten_minutes)});
    if (has_opponents()) return describe_opponents(form);
    if (has_sums(games_.chosen().settings()) && plan_.people() > 0)
      return form.choice("sums", "", shows_sums_, {tr("Ask the sums"), tr("Show the sums")});
    const auto [rules, pace] = terms_for(games_.chosen());
    const Tally tally = games_.tally_of_chosen();
    const bool needs_a_length = rarely_ends(tally) && pace.time_limit.count() == 0;
    form.add(Words{
        .text = joined(
            {usual_length(tally, rules.settings(), pace), needs_a_length ? tr("Pick a time.") : ""}, ". "),
        .tone = needs_a_length ? Tone::note : Tone::quiet,
        .steady = true});
  }

  [[nodiscard]] std::vector<PlayerId> others() const {
    std::vector others{PlayerId::computer};
    if (can_reach_servers(context_)) others.push_back(PlayerId::guest);
    return others;
  }

  void open_seat(Seat seat, const Player& player) {
    const Callback change = [this, player] {
      pictures_before_.try_emplace(player.id(), list().profile_of(player.id()).emblem);
      open_player_editor(context_, player);
    };
    std::vector<Button> extras;
    if (plan_.size() > fewest_seats)
      extras.push_back({"remove", tr("Remove this seat"), [this, seat] { plan_.remove(seat); }});
    if (is_listed(player.id())) extras.push_back({"picture", tr("Name and picture…"), change});
    open_player_choice(
        context_, tr("Who sits in seat {seat}?", number_of(seat)), player.id(), others(),
        [this, seat](PlayerId chosen) { plan_.put(seat, chosen); }, extras);
  }

  void describe_seats(FormBuilder& form) {
    const std::vector<SeatedPlayer> seated =
        has_hands(games_.chosen().settings()) ? with_opponents(seated_players()) : seated_players();
    std::vector<Button> buttons;
    for (const Seat seat : all_seats(plan_.size())) {
      const Player& player = seated[index_of(seat)].player;
      const Phrase name = own_name_of(seated[index_of(seat)]);
      buttons.push_back({ControlId{"player-at"} / number_of(seat),
                         said_as(name, labelled(tr("Seat {seat}", number_of(seat)), name)),
                         [this, seat, player] { open_seat(seat, player); }, false,
                         player.id() == PlayerId::guest ? elsewhere_emblem : seated[index_of(seat)].emblem});
    }
    const auto add_player = [this] {
      open_player_choice(context_, tr("Add a player"), std::nullopt, others(),
                         [this](PlayerId id) { plan_.add(id, list()); });
    };
    if (plan_.size() < most_seats) buttons.push_back({"add-player", tr("Add a player"), add_player});
    form.group(Look::seats, Role::button, buttons);
    // Enter after the last name has nothing left to do but deal.
    form.field("name", "", tr("New name"), typed_, [this] { typed_.empty() ? deal() : add_typed(); })
        .items.front()
        .detail = tr("Or type names, with commas between");
  }

  AppContext& context_;
  SavedGames& saved_games_;
  RemoteTables& tables_;
  GameTiles games_;
  SeatingPlan plan_;
  Length length_ = context_.preferences.length;
  bool first_out_ = context_.preferences.first_out;
  ComputerLevel level_ = context_.preferences.level;
  bool open_hands_ = context_.preferences.open_hands;
  bool shows_sums_;
  HeadStartChoice head_start_;
  std::optional<DealNumber> deal_;
  std::string typed_;
  std::map<PlayerId, Emblem> pictures_before_;
};

}  // namespace

void open_new_game(AppContext& context, SavedGames& saved_games, RemoteTables& tables) {
  context.household.refresh();
  context.dialogs.open(DialogId::new_game,
                       std::make_shared<NewGameDialog>(context, saved_games, tables, remote_game(tables)));
}

}  // namespace war
