#include <fmt/format.h>

#include "app/dialogs/common_parts.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/dialogs/rules_choice.hpp"
#include "app/dialogs/seating_plan.hpp"
#include "app/play/new_games.hpp"
#include "match/seat_emblems.hpp"

namespace war {
namespace {

/// `choose` gets a listed player, or the computer.
void open_sitters(Device& device, Seat seat, PlayerId sitter, const std::function<void(PlayerId)>& choose) {
  device.prompts.open(Prompt::sitter, [=, &device, typed = std::string{}](FormBuilder& form) mutable {
    const PlayerList& list = device.household.list();
    const auto press = [&](PlayerId id) {
      choose(id);
      device.prompts.close(Prompt::sitter);
    };
    form.title(fmt::format("Who sits in seat {}?", number_of(seat)), 38);
    add_name_field(form, device.household, typed, press);
    add_tiles(form, Role::choice,
              player_buttons(list, players_matching(list.in_order(), typed), {sitter}, press), 17, 2.8F);
    form.group(Look::buttons, Role::choice,
               {{"computer", "The computer", [press] { press(PlayerId::computer); },
                 sitter == PlayerId::computer, Emblem{Mascot::robot, Hue::blue}}});
    form.footer({form.close("Back")});
    form.focus("name");
  });
}

/// Those at the table, unless any is a guest.
std::vector<PlayerId> seats_after(Device& device, const Match& last) {
  std::vector<PlayerId> seats;
  for (const Player& player : last.players()) {
    if (!player.is_computer() && device.household.list().find(player.id()) == nullptr)
      return usual_seats(device);
    seats.push_back(player.id());
  }
  return seats;
}

class NewGameDialog final : public Dialog {
 public:
  NewGameDialog(Device& device, Library& library) : device_(device), library_(library) {
    for (const Player& player : library.match().players()) {
      if (player.is_computer() && library.match().has_hands()) level_ = player.level();
    }
  }

  void describe(FormBuilder& form) override {
    form.title("New game", 38);
    describe_rules(form);
    form.add(Rule{});
    describe_seats(form);
    if (has_hands(rules_.chosen().settings())) {
      if (plan_.people() < plan_.size())
        form.choice("level", "Computer", level_, {level_names.begin(), level_names.end()});
      if (plan_.people() > 1) form.choice("hands", "Hands", open_hands_, {"Secret", "Open"});
    }
    // Enter after the last name has nothing left to do but deal.
    form.field(
        "name", "New name", "New name", typed_, [this] { typed_.empty() ? deal() : add(); },
        Button{"add", "Add", [this] { add(); }});
    form.footer({{"deal", "Deal", [this] { deal(); }}, form.close("Cancel")});
  }

 private:
  [[nodiscard]] const PlayerList& list() const { return device_.household.list(); }
  [[nodiscard]] bool asks() const {
    return !shows_sums_ && has_sums(rules_.chosen().settings()) && plan_.people() > 0;
  }

  /// House rules keep their own way of ending.
  [[nodiscard]] Rules rules() const {
    const Rules& chosen = rules_.chosen();
    Settings settings = chosen.settings();
    if (!chosen.are_house_rules()) settings.ends = chosen.variant().settings().ends;
    if (length_ == Length::first_out) settings.ends = Ends::first_out;
    return chosen.with(settings);
  }

  void add() {
    const Player player = device_.household.find_or_add(Name{typed_});
    typed_.clear();
    if (!plan_.welcome(player.id(), list()))
      throw Error(player.name().shown() + " is on the list, but all four seats are taken");
  }

  void deal() {
    if (!trimmed(typed_).empty()) add();
    device_.preferences.level = level_;
    device_.preferences.open_hands = open_hands_;
    device_.preferences.length = length_;
    library_.start(
        new_match(rules(), Start{random_deal(), plan_.size()}, seat_players(plan_.seats(), list(), level_),
                  {.time_limit = time_limit_of(length_), .questions = asks(), .open_hands = open_hands_}));
  }

  void describe_rules(FormBuilder& form) {
    const Rules chosen = rules();
    rules_.describe(form, "Variant");
    form.add(Words{
        .text = chosen.are_house_rules() ? "Your own house rules." : std::string{chosen.variant().summary()},
        .tone = Tone::quiet,
        .steady = true});
    if (has_sums(chosen.settings())) form.choice("sums", "Sums", shows_sums_, {"Ask for them", "Show them"});
    form.choice("length", "Length", length_, {"To the end", "First out", "3 min", "5 min", "10 min"});
    estimate_.ask({{chosen}, Start{DealNumber{}, plan_.size()}, 10'000});
    form.working(estimate_.running());
    const Tally tally = estimate_.tally();
    const Pace pace{device_.preferences.speed, plan_.people(), asks(), time_limit_of(length_)};
    const bool needs_a_length = rarely_ends(tally) && pace.time_limit.count() == 0;
    form.add(
        Words{.text = usual_length(tally, chosen.settings(), pace) + (needs_a_length ? ": pick a time" : ""),
              .tone = Tone::gold,
              .steady = true});
  }

  /// Each is a picture, which opens the pictures, and a name, which opens the players.
  void describe_seats(FormBuilder& form) {
    const auto size = [&](int seats, const char* name) {
      return Button{ControlId{"seats"} / seats, name, [this, seats] { plan_.resize(seats); },
                    plan_.size() == seats};
    };
    form.group(Look::choices, Role::choice, {size(2, "Two"), size(3, "Three"), size(4, "Four")}, "Players");
    const std::vector<Player> players = seat_players(plan_.seats(), list(), level_);
    const PerSeat<Emblem> emblems = seat_emblems(players, list());
    std::vector<Button> buttons;
    for (const Seat seat : all_seats(plan_.size())) {
      const Player& player = players[index_of(seat)];
      const Deed choose = [this, seat, id = player.id()] {
        open_sitters(device_, seat, id, [this, seat](PlayerId chosen) { plan_.put(seat, chosen); });
      };
      const Deed change = [this, player] { open_player_editor(device_, player); };
      buttons.push_back({ControlId{"picture"} / number_of(seat),
                         "Name and picture for " + player.name().text(),
                         player.is_computer() ? choose : change, false, emblems[seat]});
      buttons.push_back({ControlId{"sitter"} / number_of(seat), player.name().text(), choose});
    }
    form.group(Look::seats, Role::button, buttons);
  }

  Device& device_;
  Library& library_;
  RulesChoice rules_{device_, library_.match().rules()};
  LengthEstimate estimate_{device_.surroundings.jobs};
  SeatingPlan plan_{seats_after(device_, library_.match())};
  Length length_ = device_.preferences.length;
  Level level_ = device_.preferences.level;
  bool open_hands_ = device_.preferences.open_hands;
  bool shows_sums_ =
      has_sums(library_.match().rules().settings()) && library_.match().occasion().questions != true;
  std::string typed_;
};

}  // namespace

void open_new_game(Device& device, Library& library) {
  device.household.refresh();
  device.prompts.open(Prompt::new_game, std::make_shared<NewGameDialog>(device, library));
}

}  // namespace war
