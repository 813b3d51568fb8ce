// Choosing a language, and what follows from it outside the window.
#include <doctest/doctest.h>

#include "pupils.hpp"

namespace war::test {
namespace {

std::string_view tag_of(App& app) { return language_of(app.context()).info().tag; }

/// As a page has them.
class FetchedLanguages final : public LanguageSource {
 public:
  enum class Line { slow, down, up };

  void set(Line line) { line_ = line; }
  [[nodiscard]] std::vector<std::string> preferred() const override { return {"en-GB"}; }
  [[nodiscard]] std::optional<Language> fetch(const LanguageInfo& info) override {
    if (line_ == Line::down) throw Error("the line is down");
    return line_ == Line::up ? std::optional{built_in_language(info)} : std::nullopt;
  }

 private:
  Line line_ = Line::slow;
};

}  // namespace

TEST_CASE("it follows the system until a language is chosen, and that is kept") {
  BuiltInLanguages system{{"ja_JP.UTF-8", "pl_PL.UTF-8"}};
  Computer computer;
  computer.take_languages_from(system);
  auto app = computer.start(deal_of(42));
  CHECK(tag_of(*app) == "pl");
  CHECK(language_of(app->context())(app->screen().title).starts_with("Wojna — "));
  choose_language(*app, "en");
  app.reset();
  app = computer.start();
  CHECK(tag_of(*app) == "en");
  choose_language(*app, "system");
  CHECK(tag_of(*app) == "pl");
}

TEST_CASE("a language in the preferences is known however its tag is typed") {
  for (const auto& [typed, tag] :
       {std::pair{"DE", "de"}, {"de_AT", "de"}, {"pt-br", "pt-BR"}, {"ja", "en"}}) {
    const Computer computer;
    const auto app = computer.start(deal_of(42));
    app->context().preferences.language = typed;
    app->tick(morning);
    CHECK(tag_of(*app) == tag);
  }
}

TEST_CASE("a notice and an error that are on show change with the language") {
  const Computer computer;
  const auto app = computer.start(deal_of(42));
  app->execute({Action::open_files, Paths{computer / "none.war"}});
  CHECK(contains(words_of(*app), "there is no such file"));
  choose_language(*app, "fr");
  CHECK(app->dialog_id() == DialogId::failure);
  CHECK(contains(words_of(*app), "none.war"));
  CHECK(contains(words_of(*app), "fichier"));
  CHECK_FALSE(contains(words_of(*app), "there is"));
}

TEST_CASE("a language that is slow to come or cannot be had leaves the last one in force") {
  FetchedLanguages source;
  Computer computer;
  computer.take_languages_from(source);
  const auto app = computer.start(deal_of(42));
  choose_language(*app, "es");
  CHECK(tag_of(*app) == "en");
  source.set(FetchedLanguages::Line::down);
  app->tick(morning);
  CHECK(has_notice(*app, "Español: the line is down"));
  source.set(FetchedLanguages::Line::up);
  app->tick(morning);
  CHECK(tag_of(*app) == "en");
  choose_language(*app, "es");
  CHECK(tag_of(*app) == "es");
}

TEST_CASE("the report is in the language, and what programs read is not") {
  const Computer computer;
  const auto app = computer.start(deal_of(42));
  Household& household = app->context().household;
  for (const char* const name : {"Zofia", "Łucja", "Lwów", "Maja"})
    household.note(household.find_or_add(Name{name}).id(),
                   {Seat::one, Fact{Skill::dividing, {56, 8}}, 6, false, Seconds{1.5}});
  const auto exported = [&](FileUse use) {
    use_file(*app, use, computer / "out");
    REQUIRE(in_time(*app, morning, [&] { return app->dialog_id() == DialogId::none; }));
    return os::read_file(computer / "out", largest_stored_file);
  };
  const std::array english{exported(FileUse::export_answers), exported(FileUse::export_practice),
                           encode(match_of(*app).save())};
  choose_language(*app, "pl");
  CHECK(english == std::array{exported(FileUse::export_answers), exported(FileUse::export_practice),
                              encode(match_of(*app).save())});

  give(*app, {Action::transfer});
  use(*app, "report");
  CHECK(control_of(*app, "name").value.english().starts_with("raport-klasy-"));
  use(*app, "close");
  const std::string report = exported(FileUse::report);
  CHECK(contains(report, "<html lang=\"pl\">"));
  CHECK(contains(report, "56 : 8"));
  for (const char* const word : {"Pupil", "Level", "lesson", "÷"}) CHECK_FALSE(contains(report, word));
  CHECK(report.find("Lwów") < report.find("Łucja"));
  CHECK(report.find("Łucja") < report.find("Maja"));
}

TEST_CASE("house rules, files and the strangers in a merge are in the language's order") {
  const std::vector<std::string> in_order{"Ігор", "Йосип", "Катя"};  // by their code points, І is last
  const Computer tablet;
  const auto sender = tablet.start();
  const Computer computer;
  const auto app = computer.start(deal_of(42));
  choose_language(*app, "uk");
  for (const std::string& name : in_order) {
    app->context().house_rules.put(rules_of("peace").named(Name{name}));
    write_bytes(app->context().platform.folders.home / os::path_of(name + ".war"), "");
    answer_for(*sender, sender->context().household.find_or_add(Name{name}).id());
  }
  const auto names_on_show = [&] {
    std::vector<std::string> found;
    for (const Control& control : controls_of(*app)) {
      std::ranges::copy_if(in_order, std::back_inserter(found),
                           [&](const std::string& name) { return contains(control.name.english(), name); });
    }
    return found;
  };
  SUBCASE("house rules") {
    give(*app, {Action::new_game});
    use(*app, "games/house");
  }
  SUBCASE("files") { give(*app, {Action::save_as}); }
  SUBCASE("strangers") {
    use_file(*sender, FileUse::export_results, tablet / "class.warresults");
    open_file(*app, tablet / "class.warresults");
  }
  CHECK(names_on_show() == in_order);
}

TEST_CASE("names that War gave are translated on the screen, and stay as they are in the records") {
  const Computer computer;
  const auto app = computer.start(deal_of(42));
  choose_language(*app, "de");
  give(*app, {Action::players});
  use(*app, "change");
  CHECK(control_of(*app, "name").value == "Du");
  use(*app, "done");
  CHECK(app->context().household.list().players().at(0).name() == Name{"You"});
}

TEST_CASE("the calendar's week begins on the language's own day") {
  const Computer computer{Day{std::chrono::year{2026} / 12 / 15}};  // the first was a Tuesday
  const auto app = computer.start(deal_of(42));
  give(*app, {Action::calendar});
  const auto blank_days = [&] {
    for (const Form form = app->screen().form.value(); const Part& part : form.parts) {
      if (const auto* const days = std::get_if<Controls>(&part);
          days != nullptr && days->look == Look::calendar)
        return days->range.first;
    }
    return -1;
  };
  CHECK(blank_days() == 1);
  choose_language(*app, "pt-BR");
  CHECK(blank_days() == 2);
}

TEST_CASE("a pupil who comes by a lesson's link can be read to, and the yellow button leads on") {
  const Computer computer{{}, Host::browser};
  const auto app = computer.start(deal_of(42));
  app->school().offer_lesson(LessonPlan{.levels = {MathsLevel{Topic::add_5}}, .questions = 2});
  app->tick(morning);
  use(*app, "read-aloud");
  enter(*app, "name", "Ann");
  REQUIRE(app->screen().lesson);
  CHECK(app->screen().reads_aloud);
  Pupils{*app}.finish();
  const auto yellow = [&] { return app->screen().form.value().footer.front().id; };
  CHECK(yellow() == "save");
  use(*app, "save");
  use(*app, "accept");
  CHECK(in_time(*app, morning,
                [&] { return app->dialog_id() == DialogId::lesson_over && yellow() == "again"; }));
}

TEST_CASE("the class screen says who is read to") {
  const Computer computer;
  const auto app = computer.start(deal_of(42), {"Ann"});
  give(*app, {Action::read_aloud});
  static_cast<void>(app->context().household.find_or_add(Name{"Ben"}));
  give(*app, {Action::classroom});
  CHECK(contains(words_of(*app), "Read aloud is on for Ann."));
  use(*app, "tick-all");
  CHECK(contains(words_of(*app), "Read aloud is on for Ann."));
  use(*app, "read-aloud");
  use(*app, "tick-none");
  CHECK(contains(words_of(*app), "Read aloud is on for Ann, Ben."));
}

TEST_CASE("Read aloud is kept for each player, and follows one who is joined to another") {
  const Computer computer;
  auto app = computer.start(deal_of(42), {"Ann"});
  give(*app, {Action::read_aloud});
  app.reset();
  app = computer.start(deal_of(42), {"Annie"});
  CHECK_FALSE(app->screen().reads_aloud);
  Household& household = app->context().household;
  household.join(household.find_or_add(Name{"Annie"}).id(), household.find_or_add(Name{"Ann"}).id());
  CHECK(app->screen().reads_aloud);
  give(*app, {Action::read_aloud});
  CHECK(app->context().preferences.read_aloud.empty());
}

}  // namespace war::test
