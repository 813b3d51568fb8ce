// The app at a table on a server.
#include <doctest/doctest.h>

#include "families.hpp"
#include "records/player_list.hpp"

namespace war::test {
namespace {

/// Ann has invited Ben, and let him in.
class TwoHomes {
 public:
  explicit TwoHomes(const Game& game) {
    anns_computer.connect_to(server);
    bens_computer.connect_to(server);
    ann = anns_computer.start(game, {"Ann"});
    ben = bens_computer.start();
    ann->context().preferences.server = LocalServer::address().text();
    if (has_sums(game.rules().settings())) give(*ann, {Action::practice});
    invite(*ann);
    wait();
    knock_at(*ben, client_of(*ann).code(), "Ben");
    wait();
    REQUIRE(contains(words_of(*ben), "Waiting for the host"));
    use(*ann, "let-in/1");
    wait();
  }

  void wait() {
    for (int second = 0; second < 8; ++second) {
      now += Seconds{1};
      for (App* const app : {ann.get(), ben.get()}) {
        if (app != nullptr) app->tick(now);
      }
    }
  }

  /// He closes War, and Ann gives his seat to the computer.
  void hand_bens_seat_over() {
    ben.reset();
    wait();
    give(*ann, {Action::table});
    use(*ann, "hand-over/2");
    dismiss(*ann);
  }

  /// Of a game with hands.
  [[nodiscard]] App& mover() const { return can(*ann, Action::lay) ? *ann : *ben; }

  void play_out() {
    for (int card = 0; card < 200 && !can(*ann, Action::play_again); ++card) {
      press(mover(), "1");
      wait();
    }
  }

  LocalServer server;
  Computer anns_computer;
  Computer bens_computer;
  std::unique_ptr<App> ann;
  std::unique_ptr<App> ben;
  Time now = morning;
};

GameScene scene_of(App& app) { return app.screen().game.value(); }
std::string status_of(App& app) { return scene_of(app).online_status.value().status.english(); }
Game strategy_game() { return deal_of(1, "strategy"); }

}  // namespace

TEST_CASE("at a remote table, Odds and New game are about that table and not the hidden game") {
  const TwoHomes homes{deal_of(1, "trunks", 3)};
  App& ben = *homes.ben;
  give(ben, {Action::new_game});
  CHECK(control_of(ben, "game/2").on);
  CHECK(control_of(ben, "player-at/2").name == "Ben");
  CHECK(control_of(ben, "player-at/3").name == "Computer");
  CHECK(contains(control_of(ben, "deal").name, "Invite"));
  REQUIRE(eventually([&] { return !ben.screen().form->working; }));
  use(ben, "options");
  CHECK(std::ranges::count(controls_of(ben), ControlId{"aces/3"}, &Control::id) == 0);
  dismiss(ben);
  dismiss(ben);

  give(ben, {Action::odds});
  CHECK(contains(words_of(ben), "Odds for Trunks"));
  REQUIRE(eventually([&] {
    use(ben, "shortest");
    return ben.remote_tables().current() == nullptr;
  }));
  CHECK(match_of(ben).rules() == rules_of("trunks"));
  CHECK(match_of(ben).start().seats() == 3);
}

TEST_CASE("the Maths menu offers questions in this game only where they can be switched on") {
  const TwoHomes homes{deal_of(1)};
  App& ann = *homes.ann;
  const auto practice = [&] { return ann.contents_of(Menu::maths).front().items.at(1); };
  REQUIRE(practice().name == "Ask questions in this game");
  CHECK_FALSE(practice().enabled);
  ann.remote_tables().step_away();
  CHECK(practice().enabled);
}

TEST_CASE("open hands are remembered at a remote table too") {
  TwoHomes homes{strategy_game()};
  GameActivity& table = *homes.ann->remote_tables().current_game();
  table.execute({Action::open_hands});
  CHECK(table.state_of({Action::open_hands}).on);
  CHECK(homes.ann->context().preferences.open_hands);
}

TEST_CASE("two devices play to the end, and each records its own player, reviews, saves and plays again") {
  TwoHomes homes{strategy_game()};
  App& ann = *homes.ann;
  App& ben = *homes.ben;
  CHECK(scene_of(ann).hand->seat == Seat::one);
  CHECK(scene_of(ben).hand->seat == Seat::two);
  CHECK(status_of(ben) == "Your turn");
  CHECK(status_of(ann) == "Waiting for Ben");
  for (const Action action : {Action::hint, Action::restart, Action::review, Action::save})
    CHECK_FALSE(can(ben, action));

  homes.play_out();
  CHECK(record_of(ann, "Ann").played == 1);
  CHECK(record_of(ben, "Ben").played == 1);
  CHECK(ann.context().household.list().find(Name{"Ben"}) == nullptr);
  CHECK(record_of(ann, "Ann").against.contains(PlayerId::guest));
  CHECK(can(ben, Action::review));
  give(ben, {Action::save});
  enter(ben, "name", "ours.war");
  CHECK(read_save(homes.bens_computer / "ours.war", built_in_variants()).resume().game().snapshot() ==
        scene_of(ann).state.table);

  homes.ben.reset();
  homes.ben = homes.bens_computer.start();
  give(ann, {Action::play_again});
  homes.wait();
  CHECK(record_of(*homes.ben, "Ben").played == 1);
  CHECK(status_of(*homes.ben) == "Ann wants to play again");
  give(*homes.ben, {Action::play_again});
  homes.wait();
  CHECK(scene_of(ann).state.moment.rounds == 0);
  CHECK(scene_of(*homes.ben).state.moment.rounds == 0);
}

TEST_CASE("people at one table each see their own language") {
  TwoHomes homes{strategy_game()};
  choose_language(*homes.ben, "fr");
  const auto title_at = [](App& app) { return language_of(app.context())(app.screen().title); };
  CHECK(title_at(*homes.ann).starts_with("War — Strategy War"));
  CHECK(title_at(*homes.ben).starts_with("Bataille — "));
  CHECK(contains(spoken_by(*homes.ann), "Waiting for Ben"));
  CHECK(contains(spoken_by(*homes.ben), " de "));
  CHECK_FALSE(contains(spoken_by(*homes.ben), "Your"));
  // The server's own words come in English, and are translated where they arrive.
  const Phrase refusal = wire::explain({wire::Reason{}, "only the host can do that"});
  CHECK_FALSE(contains(language_of(homes.ben->context())(refusal), "host"));
}

TEST_CASE("one's own card is on the table before the server has heard of it") {
  TwoHomes homes{strategy_game()};
  const Card card = scene_of(*homes.ben).hand->cards.at(0);
  homes.server.hold(true);
  press(*homes.ben, "1");
  const GameScene scene = scene_of(*homes.ben);
  CHECK(scene.state.table.seat(Seat::two).laid.at(0).face == card);
  CHECK(std::ranges::count(scene.hand->cards, card) == 0);
  CHECK_FALSE(can(*homes.ben, Action::lay));

  homes.server.stop();
  homes.wait();
  CHECK(status_of(*homes.ben) == "No connection. Trying again…");
  homes.server.hold(false);
  homes.server.restart();
  homes.wait();
  CHECK(scene_of(*homes.ann).state.table.seat(Seat::two).laid.at(0).face == card);
  CHECK(status_of(*homes.ann) == "Your turn");
}

TEST_CASE("a dialog or looking back pauses nobody else, and takes nothing back") {
  TwoHomes homes{deal_of(1)};
  const auto battle = [&] {
    give(*homes.ann, {Action::battle});
    give(*homes.ben, {Action::battle});
    homes.wait();
  };
  while (scene_of(*homes.ann).state.moment.rounds < 2) battle();
  give(*homes.ann, {Action::battle, Action::back});
  CHECK(is_looking_back(scene_of(*homes.ann).state));
  give(*homes.ann, {Action::how_to_play});
  const Snapshot before = scene_of(*homes.ben).state.table;
  give(*homes.ben, {Action::battle});
  homes.wait();
  CHECK(scene_of(*homes.ben).state.table != before);
  CHECK(client_of(*homes.ann).latest()->state().table == scene_of(*homes.ben).state.table);
}

TEST_CASE("a restart comes back to the same hand, and a table that was left waits under Open") {
  TwoHomes homes{strategy_game()};
  const std::vector<Card> hand = scene_of(*homes.ben).hand->cards;
  homes.ben.reset();
  homes.wait();
  CHECK(status_of(*homes.ann) == "Ben is away");
  homes.ben = homes.bens_computer.start();
  homes.wait();
  CHECK(scene_of(*homes.ben).hand->cards == hand);

  const ControlId entry = ControlId{"table"} / client_of(*homes.ben).code().text();
  give(*homes.ben, {Action::table});
  use(*homes.ben, "leave");
  CHECK_FALSE(scene_of(*homes.ben).online_status.has_value());
  homes.server.pass(std::chrono::days{13});
  give(*homes.ben, {Action::open});
  REQUIRE(in_time(*homes.ben, homes.now, [&] { return !homes.ben->screen().form->working; }));
  CHECK(control_of(*homes.ben, entry).aside == "★ Your turn");
  for (int click = 0; click < 2; ++click) use(*homes.ben, entry);
  homes.wait();
  CHECK(scene_of(*homes.ben).hand->cards == hand);
}

TEST_CASE("the computer plays an absent seat until its owner takes it back") {
  TwoHomes homes{strategy_game()};
  homes.hand_bens_seat_over();
  homes.wait();
  CHECK(status_of(*homes.ann) == "Your turn");
  homes.ben = homes.bens_computer.start();
  homes.wait();
  CHECK(status_of(*homes.ben) == "The computer plays for you");
  give(*homes.ben, {Action::take_seat});
  homes.wait();
  CHECK(status_of(*homes.ben) == "Waiting for Ann");
}

TEST_CASE("the review leaves out the cards that the computer chose for someone") {
  TwoHomes homes{strategy_game()};
  homes.hand_bens_seat_over();
  homes.ben = homes.bens_computer.start();
  homes.wait();
  homes.play_out();
  give(*homes.ben, {Action::review});
  REQUIRE(in_time(*homes.ben, homes.now, [&] { return !homes.ben->screen().form.value().working; }));
  CHECK(contains(words_of(*homes.ben), "No choice made any difference."));
}

TEST_CASE("someone who keeps the table waiting is asked if they are there, and any press says so") {
  TwoHomes homes{strategy_game()};
  App& ann = *homes.ann;
  App& ben = *homes.ben;
  const auto let_pass = [&](int seconds) {
    homes.server.pass(std::chrono::seconds{seconds});
    homes.wait();
  };
  give(ben, {Action::table});
  let_pass(45);
  CHECK(ben.dialog_id() == DialogId::still_there);
  CHECK(status_of(ann) == "Waiting for Ben");
  ben.note_press();
  dismiss(ben);
  homes.wait();
  CHECK_FALSE(client_of(ben).is_warned());
  CHECK(ben.dialog_id() == DialogId::table);

  const Emblem own = seated_player_at(scene_of(ben).state, Seat::two).emblem;
  let_pass(45);
  let_pass(15);
  CHECK(status_of(ann) == "Ben is not playing");
  give(ann, {Action::table});
  use(ann, "hand-over/2");
  homes.wait();
  CHECK(status_of(ben) == "The computer plays for you");
  CHECK(ben.dialog_id() == DialogId::table);
  CHECK(seated_player_at(scene_of(ben).state, Seat::two).emblem == own);
}

TEST_CASE("a guest who leads while the host is away is not offered their removal") {
  TwoHomes homes{strategy_game()};
  homes.ann.reset();
  homes.wait();
  give(*homes.ben, {Action::table});
  CHECK(control_of(*homes.ben, "lock").enabled);
  CHECK(std::ranges::count(controls_of(*homes.ben), ControlId{"remove/1"}, &Control::id) == 0);
}

TEST_CASE(
    "someone who was away at the end gets the result and the record once, though the others play again") {
  TwoHomes homes{strategy_game()};
  homes.hand_bens_seat_over();
  homes.wait();
  for (int card = 0; card < 200 && !can(*homes.ann, Action::play_again); ++card) {
    press(*homes.ann, "1");
    homes.wait();
  }
  const int rounds = scene_of(*homes.ann).state.moment.rounds;
  give(*homes.ann, {Action::play_again});
  homes.wait();
  homes.server.restart();
  for (const DialogId shown : {DialogId::missed_game, DialogId::none}) {
    homes.ben.reset();
    homes.ben = homes.bens_computer.start();
    homes.wait();
    CHECK(homes.ben->dialog_id() == shown);
    CHECK(record_of(*homes.ben, "Ben").played == 1);
    CHECK(record_of(*homes.ben, "Ben").longest_game == rounds);
  }
}

TEST_CASE("a wrong code is told before a name is typed, leaves one at one's table, and can be put right") {
  TwoHomes homes{strategy_game()};
  App& ben = *homes.ben;
  const TableCode code = client_of(ben).code();
  const std::string wrong =
      LocalServer::address().link_to(TableCode{code.text() == "BBBBBB" ? "CCCCCC" : "BBBBBB"});
  ben.accept_invitation(wrong);
  homes.wait();
  CHECK(contains(words_of(ben), "There is no table with that code"));
  use(ben, "again");
  enter(ben, "link", wrong);
  homes.wait();
  CHECK(contains(words_of(ben), "There is no table with that code"));
  use(ben, "close");
  CHECK(control_of(ben, "link").value == wrong);
  CHECK(client_of(ben).code() == code);
}

TEST_CASE("a knock at a table that has gone leaves one at one's own") {
  TwoHomes homes{strategy_game()};
  const TableCode code = client_of(*homes.ben).code();
  homes.server.hold(true);
  knock_at(*homes.ben, TableCode{code.text() == "BBBBBB" ? "CCCCCC" : "BBBBBB"}, "Ben");
  homes.server.hold(false);
  homes.wait();
  CHECK(contains(words_of(*homes.ben), "There is no table with that code"));
  CHECK(client_of(*homes.ben).code() == code);
  CHECK_FALSE(has_notice(*homes.ben, "is kept"));
}

TEST_CASE("a sum is asked only on the device of the one who is to answer it") {
  TwoHomes homes{deal_of(42, "addition")};
  give(*homes.ann, {Action::battle});
  give(*homes.ben, {Action::battle});
  homes.wait();
  REQUIRE(is_asking(scene_of(*homes.ben).state));
  CHECK(contains(homes.ben->screen().spoken, "Ann is working it out"));
  for (App* const app : {homes.ann.get(), homes.ben.get()}) {
    press(*app, std::to_string(scene_of(*app).state.quiz->question().answer) + "\n");
    homes.wait();
  }
  // The deal is secret, so the battle may have been a tie.
  CHECK(scene_of(*homes.ben).state.moment != Moment{});
  CHECK(answers_by(*homes.ann, "Ann") == 1);
  CHECK(answers_by(*homes.ben, "Ben") == 1);
}

TEST_CASE("a cheer shows for a moment, and someone who is removed is told so and keeps no seat") {
  TwoHomes homes{deal_of(1)};
  give(*homes.ben, {Action::cheer});
  use(*homes.ben, "cheer/0");
  homes.ann->tick(homes.now);
  CHECK_FALSE(scene_of(*homes.ann).online_status->cheers[Seat::two].empty());
  homes.wait();
  CHECK(scene_of(*homes.ann).online_status->cheers[Seat::two].empty());

  give(*homes.ann, {Action::table});
  for (const char* const id : {"remove/2", "really-remove/2"}) use(*homes.ann, id);
  homes.wait();
  CHECK(contains(words_of(*homes.ben), "You have been removed"));
  CHECK(homes.ben->remote_tables().waiting().empty());
}

TEST_CASE("nothing is sent anywhere until someone has said where") {
  LocalServer server;
  Computer computer;
  computer.connect_to(server);
  const auto app = computer.start(deal_of(42));
  give(*app, {Action::round, Action::open, Action::escape});
  invite(*app);
  CHECK(contains(words_of(*app), "Where are the others?"));
  enter(*app, "server", "not an address");
  CHECK(contains(words_of(*app), "is not a server's address"));
  CHECK(server.connections() == 0);
  enter(*app, "server", "war.example");
  CHECK(server.connections() == 1);
  CHECK(app->context().preferences.server == "https://war.example/");
}

TEST_CASE("a page with no server offers no seat on another device") {
  const Computer computer{std::chrono::hours{}, Host::browser};
  const auto app = computer.start(deal_of(42));
  CHECK_FALSE(can(*app, Action::join));
  give(*app, {Action::new_game});
  use(*app, "player-at/2");
  CHECK(std::ranges::count(controls_of(*app), ControlId{"computer"}, &Control::id) == 1);
  CHECK(std::ranges::count(controls_of(*app), ControlId{"elsewhere"}, &Control::id) == 0);
}

}  // namespace war::test
