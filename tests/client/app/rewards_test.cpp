// The ladder, the deal of the day, and badges.
#include <doctest/doctest.h>

#include "app/challenges/daily.hpp"
#include "app/challenges/ladder.hpp"
#include "app/core/common_parts.hpp"
#include "computer.hpp"
#include "war/computer/thought.hpp"

namespace war::test {
namespace {

constexpr Day ninth_of_march{std::chrono::year{2026} / 3 / 9};

void let_computer_play(App& app) {
  REQUIRE(eventually([&] {
    if (match_of(app).awaits_computer()) give(app, {Action::battle});
    app.tick(morning);
    return !match_of(app).awaits_computer();
  }));
}

/// The person chooses as that level would.
void play_out_as(App& app, ComputerLevel level) {
  for (let_computer_play(app); !match_of(app).over(); let_computer_play(app))
    app.execute({Action::lay, begin_thought(level, match_of(app).game())->decide()});
}

/// A game of the match on the table, with a deal that Ann wins.
void win_a_rung_game(App& app, std::uint64_t deal, Help help = Help::none) {
  const Match& last = match_of(app);
  MatchInfo match_info = last.next_match_info();
  match_info.challenge = Challenge::ladder;
  start_game(app, last.rules(), Start{DealNumber{deal}}, last.players(), match_info);
  let_computer_play(app);
  if (help == Help::had) {
    give(app, {Action::hint});
    REQUIRE(match_of(app).help() == Help::none);
    use(app, "take");
  }
  play_out_as(app, ComputerLevel::sly);
  REQUIRE(match_of(app).game().result().winner == Seat::one);
}

std::vector<std::string> earned_by(App& app, const char* name) {
  std::vector<std::string> names;
  for (const Badge& badge :
       badges_of(app.context().household, app.context().household.find_or_add(Name{name}).id())) {
    if (badge.medal.is_earned) names.push_back(badge.medal.name.english());
  }
  return names;
}

bool has_badge(App& app, const char* player, const char* badge) {
  return std::ranges::count(earned_by(app, player), badge) > 0;
}

bool offers(App& app, const ControlId& id) {
  return std::ranges::count(controls_of(app), id, &Control::id) > 0;
}

class Board final : public Clipboard {
 public:
  [[nodiscard]] std::string clipboard() const override { return text_; }
  void set_clipboard(const std::string& text) override { text_ = text; }

 private:
  std::string text_;
};

}  // namespace

TEST_CASE("two unaided wins open the next rung, for that player alone, and bring a picture") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann", "Ben"});
  give(*app, {Action::ladder});
  CHECK_FALSE(control_of(*app, "rung/bold").enabled);
  use(*app, "rung/easy");
  CHECK(app->local_game().scene().challenge_title == "Ladder, rung 1 · first to win 2");
  win_a_rung_game(*app, 1);
  win_a_rung_game(*app, 2, Help::had);
  CHECK(contains(spoken_by(*app), "No cup after a hint"));
  CHECK_FALSE(has_badge(*app, "Ann", "Dozy beaten"));
  give(*app, {Action::play_again});
  CHECK(match_of(*app).match_info().games_won[Seat::one] == 1);
  win_a_rung_game(*app, 3);
  CHECK(contains(app->screen().game->record_news.words, "Dozy beaten (Picture: Snail)"));
  CHECK(contains(spoken_by(*app), "Bruno is next"));

  give(*app, {Action::play_again});
  CHECK(control_of(*app, "rung/bold").enabled);
  CHECK_FALSE(control_of(*app, "rung/medium").enabled);
  use(*app, tile_of(*app, "Ben"));
  CHECK_FALSE(control_of(*app, "rung/bold").enabled);
  use(*app, "home");
  give(*app, {Action::new_game});
  const ControlId snail = ControlId{"picture"} / static_cast<int>(Mascot::snail);
  for (const char* const id : {"player-at/1", "picture"}) use(*app, id);
  CHECK(offers(*app, snail));
  for (const char* const id : {"close", "player-at/2", "picture"}) use(*app, id);
  CHECK_FALSE(offers(*app, snail));
  CHECK(offers(*app, ControlId{"picture"} / static_cast<int>(last_free_mascot)));
}

TEST_CASE("the deal of the day is played by each child in turn, and leaves their own game as it was") {
  const Computer computer{ninth_of_march};
  const auto app = computer.start(deal_of(42), {"Ann", "Ben"});
  Board board;
  app->context().services.clipboard = &board;
  start_game(*app, rules_of("peace"), Start{DealNumber{5}}, match_of(*app).players(), {.games_won = [] {
    PerSeat<int> cups;
    cups[Seat::two] = 3;
    return cups;
  }()});
  give(*app, {Action::round});
  const Preferences before = app->context().preferences;

  give(*app, {Action::daily_deal});
  CHECK(match_of(*app).start() == Start{DealNumber{20260309}});
  CHECK(match_of(*app).player(Seat::two).level() == daily_level);
  CHECK(app->local_game().scene().challenge_title.english().starts_with("Deal of the day, 9 Mar · target: "));
  play_out_as(*app, ComputerLevel::expert);
  give(*app, {Action::play_again});
  CHECK(static_cast<DayMark>(control_of(*app, "day/9").number) == DayMark::par);
  CHECK_FALSE(control_of(*app, "day/10").enabled);
  use(*app, "copy");
  CHECK(board.clipboard().starts_with("War, deal of the day for 9 Mar 2026: a "));

  use(*app, "play");
  CHECK(match_of(*app).player(Seat::one).name() == Name{"Ben"});
  CHECK(match_of(*app).help() == Help::none);
  give(*app, {Action::calendar});
  for (const char* const id : {"month/less", "day/28", "play"}) use(*app, id);
  CHECK(match_of(*app).start() == Start{DealNumber{20260228}});

  give(*app, {Action::calendar});
  use(*app, "home");
  CHECK(players_in(match_of(*app).save()) == "Ann v Ben");
  CHECK(std::pair{rounds_of(*app), match_of(*app).match_info().games_won[Seat::two]} == std::pair{1, 3});
  CHECK(app->context().preferences == before);
  CHECK(left_games(*app).empty());
}

TEST_CASE("a deal is not tried until a person has laid a card") {
  const Computer computer{ninth_of_march};
  const auto app = computer.start(deal_of(42), {"Ann"});
  const auto come_back = [&] {
    change_rules(*app, rules_of("classic"));
    give(*app, {Action::daily_deal});
    let_computer_play(*app);
    return match_of(*app).help();
  };
  CHECK(come_back() == Help::none);
  CHECK(come_back() == Help::none);
  press(*app, "1");
  CHECK(match_of(*app).help() == Help::none);
  const Moves laid = match_of(*app).timeline().moves();
  CHECK(come_back() == Help::none);
  CHECK(std::ranges::equal(laid, std::span{match_of(*app).timeline().moves()}.first(laid.size())));
  give(*app, {Action::restart});
  use(*app, "take");
  CHECK(match_of(*app).help() == Help::had);
}

TEST_CASE("par can be made even on a day that the expert loses") {
  const Computer computer{Day{std::chrono::year{2026} / 12 / 4}};
  const auto app = computer.start(deal_of(42), {"Ann"});
  give(*app, {Action::daily_deal});
  play_out_as(*app, ComputerLevel::expert);
  REQUIRE(match_of(*app).game().result().winner == Seat::two);
  give(*app, {Action::calendar});
  CHECK(static_cast<DayMark>(control_of(*app, "day/4").number) == DayMark::par);
}

TEST_CASE("cups outlast an interruption and a restart, at home and on the ladder") {
  const Computer computer;
  {
    const auto app = computer.start(deal_of(42), {"Ann", "Ben"});
    change_rules(*app, rules_of("two-card"));
    give(*app, {Action::to_end});
    REQUIRE(in_time(*app, morning, [&] { return match_of(*app).over(); }));
    give(*app, {Action::ladder});
    use(*app, "rung/easy");
    win_a_rung_game(*app, 1);
    give(*app, {Action::daily_deal});
  }
  const auto app = computer.start();
  const auto cups = [&] { return match_of(*app).match_info().games_won; };
  give(*app, {Action::ladder});
  use(*app, "rung/easy");
  CHECK(cups()[Seat::one] == 1);
  give(*app, {Action::ladder});
  use(*app, "home");
  CHECK(players_in(match_of(*app).save()) == "Ann v Ben");
  CHECK(cups()[Seat::one] + cups()[Seat::two] == 1);
}

TEST_CASE("a challenge is carried on after a restart") {
  const Computer computer{ninth_of_march};
  {
    const auto app = computer.start(deal_of(42), {"Ann", "Ben"});
    change_rules(*app, rules_of("peace"));
    give(*app, {Action::daily_deal});
    let_computer_play(*app);
    press(*app, "1");
  }
  const auto app = computer.start();
  CHECK(match_of(*app).match_info().par == par_for(built_in_variants(), ninth_of_march));
  give(*app, {Action::calendar});
  use(*app, "home");
  CHECK(players_in(match_of(*app).save()) == "Ann v Ben");
  CHECK(match_of(*app).rules() == rules_of("peace"));
}

TEST_CASE("badges come from deep wars, comebacks and wins, open a felt, and travel in a backup") {
  const Computer computer;
  const auto app = computer.start(
      game_of("2C 2D 2H 2S 3C 5C 5D AC AD AH AS KC\n3D 3H 3S 4C 4D 5H 5S 4H 4S 6C 6D 6H", "", "trunks"),
      {"Ann", "Ben"});
  give(*app, {Action::to_end});
  CHECK(earned_by(*app, "Ann") == std::vector<std::string>{"First win", "Double war", "Comeback"});
  CHECK(earned_by(*app, "Ben").empty());
  CHECK(contains(app->screen().game->record_news.words, "Ann earns badges"));
  CHECK(app->screen().game->record_news.medals.size() == 3);
  const auto offers_purple = [&] {
    give(*app, {Action::preferences});
    const bool is_offered = offers(*app, "felt/4");
    CHECK(offers(*app, "felt/3"));
    dismiss(*app);
    return is_offered;
  };
  for (int wins = 1; wins < 10; ++wins) {
    CHECK_FALSE(offers_purple());
    start_game(*app, match_of(*app).rules(), match_of(*app).start(), match_of(*app).players());
    give(*app, {Action::to_end});
  }
  CHECK(offers_purple());
  for (int answer = 0; answer < 20; ++answer) answer_for(*app, match_of(*app).player(Seat::two).id());
  CHECK(earned_by(*app, "Ben") == std::vector<std::string>{"Good start"});

  use_file(*app, FileUse::export_everything, computer / "all.warbackup");
  REQUIRE(in_time(*app, morning, [&] { return exists(computer / "all.warbackup"); }));
  const Computer other;
  const auto elsewhere = other.start();
  open_file(*elsewhere, computer / "all.warbackup");
  for (const char* const name : {"Ann", "Ben"}) CHECK(earned_by(*elsewhere, name) == earned_by(*app, name));
}

}  // namespace war::test
