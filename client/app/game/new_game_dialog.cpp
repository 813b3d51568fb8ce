// New game: first a picture of each game, and then who plays it.

#include "app/core/common_parts.hpp"
#include "app/game/dialogs.hpp"
#include "app/game/new_games.hpp"
#include "app/game/seating_plan.hpp"
#include "app/house_rules/rules_groups.hpp"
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

// NOLINTNEXTLINE(misc-multiple-inheritance): its second page must keep it alive while Deal closes both.
class NewGameDialog final : public Dialog, public std::enable_shared_from_this<NewGameDialog> {
 public:
  /// It begins as the game on the screen is set up.
  NewGameDialog(AppContext& context, SavedGames& saved_games, RemoteTables& tables, const RemoteTable* remote)
      : context_(context),
        saved_games_(saved_games),
        tables_(tables),
        rules_(context, remote != nullptr ? remote->rules() : saved_games.home().rules()),
        plan_(remote != nullptr ? remote->players() : seats_after(context, saved_games.home())),
        shows_sums_(!(remote != nullptr ? remote->pace().questions
                                        : saved_games.home().match_info().questions == true)) {
    for (const Player& player : saved_games.home().players()) {
      if (player.is_computer() && saved_games.home().has_hands()) level_ = player.level();
    }
  }

  /// Back has left the page on which it was typed.
  void resume() override { typed_.clear(); }

  void describe(FormBuilder& form) override {
    const std::vector<Rules>& games = rules_.all();
    every_game_length_.ask({games, Start{DealNumber{}, plan_.size()}, 10'000});
    form.title(tr("New game"), 60);
    form.working(every_game_length_.running());
    std::vector<Button> tiles;
    tiles.reserve(games.size());
    for (int index = 0; const Rules& game : games) {
      const auto choose = [this, index] {
        rules_.choose(index);
        open_seating();
      };
      const Tally tally = every_game_length_.tally(index);
      const Pace pace{context_.preferences.speed, plan_.people(), asks(game)};
      tiles.push_back({ControlId{"game"} / index, title_of(game), choose, index == rules_.index(),
                       std::nullopt,
                       game.are_house_rules() ? tr("Your own house rules.") : summary_of(game.variant()),
                       tally.totals().games == 0 ? ""
                       : rarely_ends(tally)      ? tr("seldom ends")
                                                 : about(typical_time(tally, game.settings(), pace))});
      ++index;
    }
    Controls& posters = form.group(Look::posters, Role::button, tiles);
    posters.size = 60;
    for (std::size_t index = 0; index < games.size(); ++index)
      posters.items[index].game = games[index].settings();
    form.quiet(summary());
    form.footer(
        {deal_button(), {"players", tr("Who plays…"), [this] { open_seating(); }}, form.close(tr("Cancel"))});
  }

 private:
  [[nodiscard]] const PlayerList& list() const { return context_.household.list(); }
  [[nodiscard]] bool asks(const Rules& rules) const {
    return !shows_sums_ && has_sums(rules.settings()) && plan_.people() > 0;
  }
  /// What Deal will use from the page that is not on show.
  [[nodiscard]] Phrase summary() const {
    Phrases names;
    for (const Player& player : seat_players(plan_.seats(), list(), level_)) names.push_back(name_of(player));
    return dotted({one_against_another(names),
                   length_ != Length::to_the_end ? tr_n("stops after {count} min", "stops after {count} min",
                                                        time_limit_of(length_).count())
                                                 : "",
                   first_out_ && plan_.size() > 2 ? tr("until the first is out") : "",
                   deal_ ? tr("deal {number}", to_string(*deal_)) : ""});
  }
  [[nodiscard]] Button deal_button() {
    return {"deal",
            plan_.guests() > 0 ? with_sign("▶", tr("Invite")) : with_sign("▶", tr_as("button", "Deal")),
            [this] { deal(); }};
  }

  /// House rules keep their own way of ending.
  [[nodiscard]] Rules rules() const {
    const Rules& chosen = rules_.chosen();
    Settings settings = chosen.settings();
    if (!chosen.are_house_rules()) settings.ends = chosen.variant().settings().ends;
    if (first_out_ && plan_.size() > 2) settings.ends = Ends::first_out;
    return chosen.with(settings);
  }

  void add() {
    Household& household = context_.household;
    const PlayerId gives_way = plan_.first_to_give_way(list());
    const Player player = household.find_or_add(Name{typed_}, gives_way);
    // A picture that was chosen here for "You" was meant for whoever takes that seat.
    if (const auto before = pictures_before_.extract(gives_way); before && player.id() != gives_way) {
      if (const Emblem chosen = list().profile_of(gives_way).emblem; chosen != before.mapped()) {
        household.set_emblem(player.id(), chosen);
        household.set_emblem(gives_way, before.mapped());
      }
    }
    typed_.clear();
    if (!plan_.welcome(player.id(), list()))
      throw Error(tr("{name} is on the list, but all four seats are taken", player.name().shown()));
  }

  void deal() {
    if (!trimmed(typed_).empty()) add();
    Preferences& preferences = context_.preferences;
    std::tie(preferences.level, preferences.open_hands, preferences.length, preferences.first_out) =
        std::tie(level_, open_hands_, length_, first_out_);
    if (plan_.guests() > 0)
      return choose_server(context_, [&tables = tables_, setup = setup(), seats = plan_.seats()](
                                         const auto& server) { tables.host(server, setup, seats); });
    saved_games_.start(new_match(rules(), Start{deal_.value_or(random_deal()), plan_.size()},
                                 seat_players(plan_.seats(), list(), level_),
                                 {.time_limit = time_limit_of(length_),
                                  .questions = asks(rules_.chosen()),
                                  .open_hands = open_hands_}));
  }

  [[nodiscard]] std::vector<SeatedPlayer> seated_players() const {
    const std::vector<Player> players = seat_players(plan_.seats(), list(), level_);
    return seated_players_of(players, seat_emblems(players, list()));
  }

  [[nodiscard]] wire::Setup setup() const {
    wire::Setup setup{.rules = wire::as_message(rules()),
                      .deal = deal_,
                      .minutes = static_cast<int>(time_limit_of(length_).count()),
                      .questions = asks(rules_.chosen())};
    std::ranges::transform(seated_players(), std::back_inserter(setup.seats), place_for);
    return setup;
  }

  void open_seating() {
    context_.dialogs.open(DialogId::seating,
                          [self = shared_from_this()](FormBuilder& form) { self->describe_seating(form); });
  }

  void describe_seating(FormBuilder& form) {
    const Settings& settings = rules_.chosen().settings();
    form.title(tr("Who plays {game}?", title_of(rules_.chosen())), 40);
    describe_seats(form);
    // Enter after the last name has nothing left to do but deal.
    form.field(
        "name", tr("New name"), tr("New name"), typed_, [this] { typed_.empty() ? deal() : add(); },
        Button{"add", tr("Add"), [this] { add(); }});
    if (can_reach_servers(context_)) describe_inviting(form);
    if (has_hands(settings) && plan_.people() < plan_.size()) describe_opponents(form);
    if (has_hands(settings) && plan_.people() - plan_.guests() > 1)
      form.choice("hands", tr("Hands"), open_hands_, {tr_as("hands", "Secret"), tr_as("hands", "Open")});
    form.add(Rule{});
    if (has_sums(settings))
      form.choice("sums", tr("Sums"), shows_sums_, {tr("Ask for them"), tr("Show them")});
    describe_length(form);
    const auto ask_number = [this] {
      open_deal_number(context_, [this](DealNumber number) { deal_ = number; });
    };
    form.group(Look::choices, Role::choice,
               {{"shuffle", tr("Shuffled"), [this] { deal_.reset(); }, !deal_},
                {"number", deal_ ? tr("Deal {number}", to_string(*deal_)) : tr("By number…"), ask_number,
                 deal_.has_value()}},
               tr("Cards"));
    form.footer({deal_button(), form.close(tr("Back"))});
    form.offer_focus("name");
  }

  void describe_inviting(FormBuilder& form) const {
    if (plan_.guests() == 0)
      return form.quiet(tr("To invite someone on another device, press a seat's name."));
    for (const SeatedPlayer& seated_player : seated_players()) {
      if (is_listed(seated_player.player.id()) && is_placeholder(seated_player.player.name()))
        form.text(tr("Your guests will see you as {name}. Type your name to change that.",
                     title_of(seated_player.emblem.mascot)),
                  Tone::note);
    }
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
    form.group(Look::pictures, Role::choice, pictures, tr_as("name", "Computer"));
    const Opponent& chosen = opponent_at(level_);
    form.add(
        Words{.text = labelled(joined({name_of(chosen), " (", title_of(level_), ")"}, ""), style_of(chosen)),
              .tone = Tone::quiet,
              .steady = true});
  }

  void describe_length(FormBuilder& form) {
    const auto length = [&](Length value) {
      const auto choose = [this, value] { length_ = value; };
      return Button{ControlId{"length"} / static_cast<int>(value),
                    value == Length::to_the_end
                        ? tr("To the end")
                        : tr_n("{count} min", "{count} min", time_limit_of(value).count()),
                    choose, length_ == value};
    };
    form.group(Look::choices, Role::choice,
               {length(Length::to_the_end), length(Length::three_minutes), length(Length::five_minutes),
                length(Length::ten_minutes)},
               tr("Length"));
    if (plan_.size() > 2)
      form.group(Look::ticks, Role::toggle,
                 {FormBuilder::toggle("first-out", tr("Stop when the first is out"), first_out_)});
    const Rules chosen = rules();
    chosen_game_length_.ask({{chosen}, Start{DealNumber{}, plan_.size()}, 10'000});
    form.working(chosen_game_length_.running());
    const Tally tally = chosen_game_length_.tally();
    const Pace pace{context_.preferences.speed, plan_.people(), asks(chosen), time_limit_of(length_)};
    const bool needs_a_length = rarely_ends(tally) && pace.time_limit.count() == 0;
    form.add(Words{
        .text = joined(
            {usual_length(tally, chosen.settings(), pace), needs_a_length ? tr("Pick a time.") : ""}, ". "),
        .tone = Tone::note,
        .steady = true});
  }

  /// Each is a picture, which opens the pictures, and a name, which opens the players.
  void describe_seats(FormBuilder& form) {
    const auto size = [&](int seats, const char* name) {
      return Button{ControlId{"seats"} / seats, name, [this, seats] { plan_.resize(seats); },
                    plan_.size() == seats};
    };
    form.group(Look::choices, Role::choice, {size(2, "2"), size(3, "3"), size(4, "4")}, tr("Players"));
    const std::vector<SeatedPlayer> seated =
        has_hands(rules_.chosen().settings()) ? with_opponents(seated_players()) : seated_players();
    std::vector<Button> buttons;
    for (const Seat seat : all_seats(plan_.size())) {
      const Player& player = seated[index_of(seat)].player;
      const Phrase name = own_name_of(seated[index_of(seat)]);
      const Callback choose = [this, seat, id = player.id()] {
        std::vector others{PlayerId::computer};
        if (can_reach_servers(context_)) others.push_back(PlayerId::guest);
        open_player_choice(context_, tr("Who sits in seat {seat}?", number_of(seat)), id, others,
                           [this, seat](PlayerId chosen) { plan_.put(seat, chosen); });
      };
      const Callback change = [this, player] {
        pictures_before_.try_emplace(player.id(), list().profile_of(player.id()).emblem);
        open_player_editor(context_, player);
      };
      buttons.push_back({ControlId{"picture"} / number_of(seat), tr("Name and picture for {name}", name),
                         is_listed(player.id()) ? change : choose, false,
                         player.id() == PlayerId::guest ? elsewhere_emblem : seated[index_of(seat)].emblem});
      buttons.push_back({ControlId{"player-at"} / number_of(seat), name, choose});
    }
    form.group(Look::seats, Role::button, buttons);
  }

  AppContext& context_;
  SavedGames& saved_games_;
  RemoteTables& tables_;
  RulesChoice rules_;
  LengthEstimate every_game_length_{context_.platform.jobs};  // of every game
  LengthEstimate chosen_game_length_{context_.platform.jobs};
  SeatingPlan plan_;
  Length length_ = context_.preferences.length;
  bool first_out_ = context_.preferences.first_out;
  ComputerLevel level_ = context_.preferences.level;
  bool open_hands_ = context_.preferences.open_hands;
  bool shows_sums_;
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
