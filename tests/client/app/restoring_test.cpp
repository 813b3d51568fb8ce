// After any play, a backup that is restored into an empty profile gives the same screens.
#include "pupils.hpp"

namespace war::test {
namespace {

/// A family that does things at random.
class Family {
 public:
  Family(App& app, int seed) : app_(app), random_(DealNumber{} + seed) {}

  void do_something() {
    switch (random_.below(10)) {
      case 0: return change_a_player();
      case 1: return deal();
      case 2: return give(app_, {Action::daily_deal});
      case 3: return climb();
      case 4: return begin_a_lesson();
      case 5: return change_preferences();
      case 6: return give(app_, {Action::play_again});
      case 7: return play(3);
      default: return play(60);
    }
  }

 private:
  Name any_name() { return Name{std::array{"Ann", "Ben Roy", "Zoë"}.at(random_.below(3))}; }

  void change_a_player() {
    Household& household = app_.context().household;
    const PlayerId id = household.first_or_add().id();
    household.set_emblem(id, nth_emblem(static_cast<int>(random_.below(8))));
    const Name name = any_name();
    if (random_.below(2) == 0 && household.list().find(name) == nullptr) household.rename(id, name);
  }

  void deal() {
    give(app_, {Action::new_game});
    use(app_, ControlId{"game"} / random_.below(4));
    if (random_.below(2) == 0) use(app_, "name", any_name().text());
    use(app_, "deal");
  }

  void climb() {
    give(app_, {Action::ladder});
    use(app_, "play");
  }

  void begin_a_lesson() {
    app_.school().begin(std::array{app_.context().household.find_or_add(any_name()).id()},
                        LessonPlan{.levels = {MathsLevel{}}, .questions = 5});
    press(app_, " ");
    press(app_, keys_to_answer(app_));
    app_.school().stop_lesson();
    app_.tick(app_.context().now);
    dismiss(app_);
  }

  void change_preferences() {
    app_.context().preferences.felt = static_cast<Felt>(random_.below(4));
    app_.context().house_rules.put(rules_of("classic", "decks=2").named(any_name()));
  }

  void play(int moves) {
    if (!match_of(app_).has_hands()) return give(app_, {moves > 3 ? Action::to_end : Action::round});
    for (; moves > 0 && !match_of(app_).over(); --moves) {
      REQUIRE(eventually([&] {
        app_.tick(app_.context().now + Seconds{100});
        if (can(app_, Action::uncover)) give(app_, {Action::uncover});
        return can(app_, Action::lay) || match_of(app_).over();
      }));
      press(app_, "1");
    }
  }

  App& app_;
  RandomStream random_;
};

/// The words and the controls of the dialog on top, in no order: files that were written together may be in
/// any.
std::string dialog_on(App& app) {
  REQUIRE(in_time(app, app.context().now, [&] { return !app.screen().form.value().working; }));
  std::multiset<std::string> lines{words_of(app)};
  for (const Control& control : controls_of(app)) {
    // The time at which a file was written is not in a backup.
    const Phrase aside = app.dialog_id() == DialogId::open ? "" : control.aside;
    lines.insert(joined({control.name, control.value, control.detail, aside, control.on ? "on" : "",
                         control.emblem ? title_of(control.emblem->mascot) : ""},
                        " / ")
                     .english());
  }
  std::string all;
  for (const std::string& line : lines) all += line + "\n";
  return all;
}

std::string table_on(App& app) {
  const SeatState state = match_of(app).state_for(Seat::one);
  std::string all = app.screen().title.english() + " " + app.local_game().scene().challenge_title.english();
  for (const Seat seat : all_seats(match_of(app).start().seats())) {
    const SeatedPlayer& seated_player = seated_player_at(state, seat);
    all += " " + name_of(seated_player).english() + title_of(seated_player.emblem.mascot).english() +
           std::to_string(state.match_info.games_won[seat]);
  }
  return all;
}

std::vector<std::string> screens_of(App& app) {
  for (const Notice& notice : app.context().notices.all()) app.context().notices.dismiss(notice);
  app.context().writes.finish();
  std::vector<std::string> screens{table_on(app), std::to_string(app.context().lessons.all().size())};
  for (const Action action : {Action::players, Action::ladder, Action::calendar, Action::open, Action::lesson,
                              Action::preferences, Action::house_rules}) {
    give(app, {action});
    screens.push_back(dialog_on(app));
    dismiss(app);
  }
  for (const PupilProgress& pupil : report_of(app).pupils)
    screens.push_back(pupil.pupil.name().text() + level_text(pupil).english() +
                      last_score_text(pupil).english());
  if (app.saved_games().is_away()) {
    app.saved_games().go_home();
    app.local_game().follow();
    screens.push_back(table_on(app));
  }
  return screens;
}

}  // namespace

TEST_CASE("after any play, a backup that is restored into an empty profile gives the same screens") {
  for (int seed = 0; seed < from_environment("WAR_BACKUP_SEEDS", 6); ++seed) {
    CAPTURE(seed);
    const Computer old;
    const auto first = old.start();
    Family family{*first, seed};
    for (int step = 0; step < 3 + seed % 10 * 2; ++step) {
      family.do_something();
      first->context().dialogs.clear();
      first->table().stop_autoplay();
      first->tick(first->context().now);
    }
    // The computer must not move between the export and the look.
    REQUIRE(eventually([&] {
      first->tick(first->context().now + Seconds{100});
      return !match_of(*first).awaits_computer();
    }));
    use_file(*first, FileUse::export_everything, old / "all.warbackup");

    const Computer fresh;
    const auto app = fresh.start();
    open_file(*app, old / "all.warbackup");
    const std::vector<std::string> expected = screens_of(*first);
    const std::vector<std::string> restored = screens_of(*app);
    REQUIRE(restored.size() == expected.size());
    for (std::size_t screen = 0; screen < expected.size(); ++screen)
      CHECK(restored[screen] == expected[screen]);
  }
}

TEST_CASE("a backup keeps the cups of a game that a challenge has set aside between deals") {
  const Computer old;
  const auto first = old.start(deal_of(1));
  give(*first, {Action::to_end, Action::daily_deal});
  use_file(*first, FileUse::export_everything, old / "all.warbackup");
  const Computer fresh;
  const auto app = fresh.start();
  open_file(*app, old / "all.warbackup");
  give(*app, {Action::calendar});
  use(*app, "home");
  CHECK(match_of(*app).match_info().games_won[Seat::one] == 1);
}

TEST_CASE("the sample backup with a class's key and a lesson opens whole") {
  const Computer computer;
  const auto app = computer.start();
  open_file(*app, fixture("samples/backup-2.warbackup"));
  app->context().writes.finish();
  const KeptClass sample = decode_kept_class(read_bytes(fixture("samples/class-2.json")));
  CHECK(app->teaching().kept(sample.code).value().key == sample.key);
  CHECK(decode_kept_lesson(decode_backup(read_bytes(fixture("samples/backup-2.warbackup"))).lessons.at(0)) ==
        decode_kept_lesson(read_bytes(fixture("samples/lesson-1.bin"))));
  CHECK(record_of(*app, "Zoë").won == 1);
}

}  // namespace war::test
