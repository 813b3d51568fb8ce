// Exporting everything, and bringing it back.
#include "war/storage/backup.hpp"

#include <doctest/doctest.h>

#include "computer.hpp"

namespace war::test {
namespace {

/// "You" wins a game with two answers, and leaves another unfinished under house rules.
void live_a_little(App& app) {
  app.start(rules_of("classic"), game_of("9 K\n8 2").start(), app.match().players());
  app.preferences().practice = true;
  press(app, " 1 1");
  app.preferences().practice = false;
  app.preferences().felt = Felt::red;
  const Rules ours = rules_of("classic", "decks=2").named(Name{"Ours"});
  app.shelf().put(ours);
  app.start(ours, Start{DealNumber{42}}, app.match().players());
  give(app, {Action::round, Action::round});
}

int answers_of_you(App& app) {
  return total_of(
             app.household().workbooks().of_player(app.household().find_or_add(Name{"You"}).id()).totals(),
             Skill::comparing)
      .asked;
}

}  // namespace

TEST_CASE("everything comes back on another computer, once however often it is brought") {
  const Computer old;
  const auto file = old / "all.warbackup";
  const auto first = old.start();
  live_a_little(*first);
  first->household().add(Name{"Zoë"});
  first->use_file(FileUse::export_everything, file);

  const Computer fresh;
  auto app = fresh.start();
  for (int time = 0; time < 2; ++time) {
    app->open(file);
    app.reset();
    app = fresh.start();
    CHECK(match_of(*app).game().position() == match_of(*first).game().position());
    CHECK(left_games(*app).empty());
    CHECK(app->household().list().players().size() == 2);
    CHECK(record_of(*app, "You").won == 1);
    CHECK(answers_of_you(*app) == 2);
    CHECK(app->shelf().all().size() == 1);
    CHECK(app->preferences().felt == Felt::red);
  }
  // The game is played by this computer's "You".
  CHECK(app->match().player(Seat::one).id() == app->household().first_or_add().id());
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
    from->use_file(FileUse::export_everything, home / "all.warbackup");
    to->open(home / "all.warbackup");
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
  CHECK(contains(error_from([&] { app->open(computer / "bad.warbackup"); }).what(), "bad.warbackup: line 1"));
  CHECK(app->household().list().players().size() == 1);

  app->open(fixture("samples/backup-1.warbackup"));
  CHECK(record_of(*app, "Zoë").won == 1);
  CHECK(match_of(*app).game().at_war());
  CHECK(app->shelf().find("Grandma's rules") != nullptr);
}

TEST_CASE("a backup made just after Play again keeps the table, the cups and the picture of You") {
  const Computer old;
  const auto first = old.start(deal_of(1));
  const Emblem owl{Mascot::owl, Hue::teal};
  first->household().set_emblem(first->household().first_or_add().id(), owl);
  give(*first, {Action::to_end, Action::play_again});
  first->use_file(FileUse::export_everything, old / "all.warbackup");

  const Computer fresh;
  const auto app = fresh.start();
  app->open(old / "all.warbackup");
  CHECK(app->match().start() == first->match().start());
  CHECK(app->match().occasion().games_won[Seat::one] == 1);
  CHECK(app->match().emblem_of(Seat::one) == owl);
}

TEST_CASE("house rules from a backup or a link are kept, and share no record with one's own of that name") {
  const Rules theirs = rules_of("peace").named(Name{"Ours"});
  const Rules own = rules_of("trunks").named(Name{"Ours"});
  const Computer away;
  const auto visitor = away.start(Game{theirs, Start{DealNumber{1}}});
  CHECK(visitor->shelf().find("Ours")->rules == theirs);
  visitor->save_as(away / "a.war");
  give(*visitor, {Action::to_end});
  visitor->use_file(FileUse::export_everything, away / "all.warbackup");

  const Computer home;
  home.start()->shelf().put(own);
  auto app = home.start();
  SUBCASE("by link") { app = home.start(Game{theirs, Start{DealNumber{1}}}); }
  SUBCASE("in a save") { app->open(away / "a.war"); }
  SUBCASE("in a backup") { app->open(away / "all.warbackup"); }
  give(*app, {Action::to_end});
  CHECK(app->shelf().find("Ours")->rules == own);
  CHECK(app->shelf().find("Ours 2")->rules == theirs.named(Name{"Ours 2"}));
  const Records records = app->household().list().records_of(app->household().first_or_add().id());
  REQUIRE(records.size() == 1);
  CHECK(records.begin()->first.house == "Ours 2");

  app->use_file(FileUse::export_everything, away / "back.warbackup");
  visitor->open(away / "back.warbackup");
  CHECK(visitor->shelf().all().size() == 2);
}

TEST_CASE("in a browser, a class's answers call for an export until they are in one") {
  const Computer computer{{}, Host::browser};
  const auto app = computer.start();
  app->household().add_class(std::array{Name{"Ann"}, Name{"Ben"}});
  for (const FileUse use : {FileUse::export_everything, FileUse::export_results}) {
    CHECK_FALSE(app->needs_export());
    answer_for(*app, app->household().find_or_add(Name{"Ann"}).id());
    app->keep_everything();
    CHECK(app->needs_export());
    app->use_file(use, computer / "export");
  }
  CHECK_FALSE(app->needs_export());
}

}  // namespace war::test
