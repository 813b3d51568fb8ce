// Exporting everything, and bringing it back.
#include "records/backup.hpp"

#include <doctest/doctest.h>

#include "computer.hpp"

namespace war::test {
namespace {

/// "You" wins a game with two answers, and leaves another unfinished under house rules.
void live_a_little(App& app) {
  start_game(app, rules_of("classic"), game_of("9 K\n8 2").start(), match_of(app).players());
  give(app, {Action::practice});
  press(app, " A A");
  give(app, {Action::practice});
  app.context().preferences.felt = Felt::red;
  const Rules ours = rules_of("classic", "decks=2").named(Name{"Ours"});
  app.context().house_rules.put(ours);
  start_game(app, ours, Start{DealNumber{42}}, match_of(app).players());
  give(app, {Action::round, Action::round});
}

int answers_of_you(App& app) {
  return total_of(app.context()
                      .household.workbooks()
                      .of_player(app.context().household.find_or_add(Name{"You"}).id())
                      .totals(),
                  Skill::comparing)
      .asked;
}

}  // namespace

TEST_CASE("everything comes back on another computer, once however often it is brought") {
  const Computer old;
  const auto file = old / "all.warbackup";
  const auto first = old.start();
  live_a_little(*first);
  first->context().household.add(Name{"Zoë"});
  use_file(*first, FileUse::export_everything, file);

  const Computer fresh;
  auto app = fresh.start();
  for (int time = 0; time < 2; ++time) {
    open_file(*app, file);
    app.reset();
    app = fresh.start();
    CHECK(match_of(*app).game().position() == match_of(*first).game().position());
    CHECK(left_games(*app).empty());
    CHECK(app->context().household.list().players().size() == 2);
    CHECK(record_of(*app, "You").won == 1);
    CHECK(answers_of_you(*app) == 2);
    CHECK(app->context().house_rules.all().size() == 1);
    CHECK(app->context().preferences.felt == Felt::red);
  }
  // The game is played by this computer's "You".
  CHECK(match_of(*app).player(Seat::one).id() == app->context().household.first_or_add().id());
}

TEST_CASE("what two computers did apart adds up, and going back and forth counts nothing twice") {
  const Computer home;
  const Computer school{std::chrono::hours{1}};
  const auto one = home.start();
  const auto other = school.start();
  live_a_little(*one);
  live_a_little(*other);
  for (const auto& [from, to] :
       {std::pair{one.get(), other.get()}, {other.get(), one.get()}, {one.get(), other.get()}}) {
    use_file(*from, FileUse::export_everything, home / "all.warbackup");
    open_file(*to, home / "all.warbackup");
    CHECK(record_of(*to, "You").won == 2);
    CHECK(answers_of_you(*to) == 4);
    CHECK(left_games(*to).size() == 1);
  }
}

TEST_CASE("a backup with a part that cannot be read changes nothing") {
  const Computer computer;
  Backup backup = decode_backup(read_bytes(fixture("samples/backup-1.warbackup")));
  backup.rules.emplace_back("deks = 2");
  write_bytes(computer / "bad.warbackup", encode(backup));
  const auto app = computer.start();
  CHECK(contains(error_from([&] { open_file(*app, computer / "bad.warbackup"); }).what(),
                 "bad.warbackup: line 1"));
  CHECK(app->context().household.list().players().size() == 1);

  open_file(*app, fixture("samples/backup-1.warbackup"));
  CHECK(record_of(*app, "Zoë").won == 1);
  CHECK(match_of(*app).game().at_war());
  CHECK(app->context().house_rules.find("Grandma's rules") != nullptr);
}

TEST_CASE("a backup made just after Play again keeps the table, the cups and the picture of You") {
  const Computer old;
  const auto first = old.start(deal_of(1));
  const Emblem owl{Mascot::owl, Hue::teal};
  first->context().household.set_emblem(first->context().household.first_or_add().id(), owl);
  give(*first, {Action::to_end, Action::play_again});
  use_file(*first, FileUse::export_everything, old / "all.warbackup");

  const Computer fresh;
  const auto app = fresh.start();
  open_file(*app, old / "all.warbackup");
  CHECK(match_of(*app).start() == match_of(*first).start());
  CHECK(match_of(*app).match_info().games_won[Seat::one] == 1);
  CHECK(emblem_at(*app, Seat::one) == owl);
}

TEST_CASE("house rules from a backup or a link are kept, and share no record with one's own of that name") {
  const Rules theirs = rules_of("peace").named(Name{"Ours"});
  const Rules own = rules_of("trunks").named(Name{"Ours"});
  const Computer away;
  const auto visitor = away.start(Game{theirs, Start{DealNumber{1}}});
  CHECK(visitor->context().house_rules.find("Ours")->rules == theirs);
  visitor->saved_games().save_as(away / "a.war");
  give(*visitor, {Action::to_end});
  use_file(*visitor, FileUse::export_everything, away / "all.warbackup");

  const Computer home;
  home.start()->context().house_rules.put(own);
  auto app = home.start();
  SUBCASE("by link") { app = home.start(Game{theirs, Start{DealNumber{1}}}); }
  SUBCASE("in a save") { open_file(*app, away / "a.war"); }
  SUBCASE("in a backup") { open_file(*app, away / "all.warbackup"); }
  give(*app, {Action::to_end});
  CHECK(app->context().house_rules.find("Ours")->rules == own);
  CHECK(app->context().house_rules.find("Ours 2")->rules == theirs.named(Name{"Ours 2"}));
  const Records records =
      app->context().household.list().records_of(app->context().household.first_or_add().id());
  REQUIRE(records.size() == 1);
  CHECK(records.begin()->first.house == "Ours 2");

  use_file(*app, FileUse::export_everything, away / "back.warbackup");
  open_file(*visitor, away / "back.warbackup");
  CHECK(visitor->context().house_rules.all().size() == 2);
}

TEST_CASE("in a browser, a class's answers call for an export until they are in one") {
  const Computer computer{{}, Host::browser};
  const auto app = computer.start();
  app->context().household.add_class(std::array{Name{"Ann"}, Name{"Ben"}});
  for (const FileUse use : {FileUse::export_everything, FileUse::export_results}) {
    CHECK_FALSE(needs_export(app->context()));
    answer_for(*app, app->context().household.find_or_add(Name{"Ann"}).id());
    app->saved_games().keep_everything();
    CHECK(needs_export(app->context()));
    use_file(*app, use, computer / "export");
  }
  CHECK_FALSE(needs_export(app->context()));
}

}  // namespace war::test
