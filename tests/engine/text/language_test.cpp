#include "war/text/language.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "maths/fact.hpp"
#include "maths/maths_level.hpp"
#include "text/dates.hpp"
#include "war/error.hpp"
#include "war/rules/registry.hpp"
#include "war/rules/rules.hpp"
#include "war/text/words.hpp"

namespace war::test {
namespace {

Language language_called(const std::string& tag) { return built_in_language(language_among({&tag, 1})); }

std::vector<std::string> sorted_in(const char* tag, std::vector<std::string> names) {
  const Language language = language_called(tag);
  std::ranges::reverse(names);
  std::ranges::sort(names, {}, [&](const std::string& name) { return language.sort_key(name); });
  return names;
}

}  // namespace

TEST_CASE("each language has its own name for the game, its own signs, and its own court cards") {
  struct Expected {
    const char* tag;
    const char* game;
    const char* product;
    const char* division;
    const char* courts;
    const char* number;
  };
  for (const Expected& own : {Expected{"en", "War", "8 × 7", "56 ÷ 8", "JQKA", "12,345 2.5"},
                              {"es", "Guerra", "8 × 7", "56 ÷ 8", "JQKA", "12.345 2,5"},
                              {"fr", "Bataille", "8 × 7", "56 ÷ 8", "VDRA", "12\u00A0345 2,5"},
                              {"de", "Krieg", "8 · 7", "56 : 8", "BDKA", "12.345 2,5"},
                              {"pt-BR", "Guerra", "8 × 7", "56 ÷ 8", "JQKA", "12.345 2,5"},
                              {"pl", "Wojna", "8 · 7", "56 : 8", "WDKA", "12\u00A0345 2,5"},
                              {"uk", "Війна", "8 · 7", "56 : 8", "ВДКТ", "12\u00A0345 2,5"}}) {
    const Language language = language_called(own.tag);
    CHECK(language.info().tag == own.tag);
    CHECK(language(tr_as("the game", "War")) == own.game);
    CHECK(language(phrase_of(Fact{Skill::multiplying, {7, 8}})) == own.product);
    CHECK(language(phrase_of(Fact{Skill::dividing, {56, 8}})) == own.division);
    CHECK(language(
              joined({index_on(Rank::jack), index_on(Rank::queen), index_on(Rank::king), index_on(Rank::ace)},
                     "")) == own.courts);
    CHECK(language(joined({grouped(12'345), decimal(2.5, 1)}, " ")) == own.number);
  }
}

TEST_CASE("any language's signs are ones that schools use, and its four letters differ") {
  for (const LanguageInfo& info : all_languages()) {
    CAPTURE(std::string{info.tag});
    Notation notation = built_in_language(info).notation();
    CHECK((notation.times == "×" || notation.times == "·"));
    CHECK((notation.divide == "÷" || notation.divide == ":" || notation.divide == "/"));
    CHECK(notation.thousands != notation.point);
    std::ranges::sort(notation.courts);
    CHECK(!notation.courts.front().empty());
    CHECK(std::ranges::adjacent_find(notation.courts) == notation.courts.end());
  }
}

TEST_CASE("numbers and the week follow the region") {
  using std::chrono::Monday, std::chrono::Saturday, std::chrono::Sunday;
  struct Expected {
    const char* tag;
    std::vector<std::string> locales;
    const char* number;
    std::chrono::weekday first;
  };
  for (const auto& [tag, locales, number, first] : {Expected{"es", {"es-MX"}, "12,345 2.5", Sunday},
                                                    {"es", {"es", "es_MX.UTF-8"}, "12,345 2.5", Sunday},
                                                    {"es", {"en-US", "es-ES"}, "12.345 2,5", Monday},
                                                    {"es", {"en-US"}, "12,345 2.5", Sunday},
                                                    {"en", {"en-US"}, "12,345 2.5", Sunday},
                                                    {"en", {"en_GB"}, "12,345 2.5", Monday},
                                                    {"en", {"zh-Hant-TW"}, "12,345 2.5", Sunday},
                                                    {"de", {"de_CH@euro"}, "12’345 2.5", Monday},
                                                    {"fr", {"fr-DZ"}, "12\u00A0345 2,5", Saturday},
                                                    {"pt-BR", {"C", "pt"}, "12.345 2,5", Sunday}}) {
    const std::string last = locales.back();
    CAPTURE(last);
    const Language language = language_called(tag).in_region(locales);
    CHECK(language(joined({grouped(12'345), decimal(2.5, 1)}, " ")) == number);
    CHECK(language.notation().first_weekday == first);
  }
}

TEST_CASE("a phrase fits the device, and can be said without anybody's name") {
  const Phrase phrase = as_sentences({by_device(tr("Click your pile, or press Space"), tr("Tap your pile")),
                                      tr("{name} wins!", name_or(std::string{"Ann"}, tr("Fox"))),
                                      std::string{"Ben"}, std::to_string(12)});
  CHECK(Language{}(phrase) == "Click your pile, or press Space. Ann wins! Ben. 12.");
  CHECK(Language{}.by_touch().without_names()(phrase) == "Tap your pile. Fox wins! 12.");
}

TEST_CASE("plurals follow each language's own rule") {
  const auto cards = [](const char* tag) {
    Phrases counts;
    for (const int count : {0, 1, 2, 5, 12, 21, 22, 111})
      counts.push_back(tr_n("{count} card", "{count} cards", count));
    return language_called(tag)(joined(counts, ", "));
  };
  CHECK(cards("en") == "0 cards, 1 card, 2 cards, 5 cards, 12 cards, 21 cards, 22 cards, 111 cards");
  CHECK(cards("fr") == "0 carte, 1 carte, 2 cartes, 5 cartes, 12 cartes, 21 cartes, 22 cartes, 111 cartes");
  CHECK(cards("pl") == "0 kart, 1 karta, 2 karty, 5 kart, 12 kart, 21 kart, 22 karty, 111 kart");
  CHECK(cards("uk") == "0 карт, 1 карта, 2 карти, 5 карт, 12 карт, 21 карта, 22 карти, 111 карт");
}

TEST_CASE("a small word changes with the name or the number that follows it") {
  const Language spanish = language_called("es");
  for (const char* const name : {"Inés", "Íñigo", "Hilda"})
    CHECK(spanish(all_of({"Ana", name})) == std::string{"Ana e "} + name);
  for (const char* const name : {"Hierro", "Luis"})
    CHECK(spanish(all_of({"Ana", name})) == std::string{"Ana y "} + name);
  for (const char* const last : {"8", "11", "84", "Óscar"})
    CHECK(spanish(one_of({"7", last})) == std::string{"7 u "} + last);
  for (const char* const last : {"18", "110"})
    CHECK(spanish(one_of({"7", last})) == std::string{"7 o "} + last);
  const auto part_of = [](const Phrase& file) {
    return language_called("fr")(tr("Part of {file} was left out: {reason}.", file, Phrase{"?"}));
  };
  CHECK(part_of("Émile").starts_with("Une partie d’Émile"));
  CHECK(part_of("Léa").starts_with("Une partie de Léa"));
}

TEST_CASE("a list of times tables is in the plural, and a single table is not") {
  const auto title = [](const char* tag, Tables tables) {
    return language_called(tag)(title_of(MathsLevel{Topic::tables, tables}));
  };
  CHECK(title("fr", tables_of({2})) == "Table de 2");
  CHECK(title("fr", tables_of({2, 5})) == "Tables de 2, 5");
  CHECK(title("es", tables_of({2, 5, 10})) == "Tablas del 2, 5, 10");
}

TEST_CASE("names sort as each language's readers expect") {
  for (const auto& [tag, names] : std::vector<std::pair<const char*, std::vector<std::string>>>{
           {"en", {"Łucja", "Lwów", "Table 9", "table 10"}},
           {"es", {"Álvaro", "ana", "Nuria", "Ñaki", "Óscar", "Pablo"}},
           {"de", {"Ädem", "Anna", "Özge", "Paul", "Straße", "Strasse 2"}},
           {"pl",
            {"Celina", "Ćwik", "Lwów", "Łucja", "Stół 9", "stół 10", "Szymon", "Śnieżka", "Zuzia", "Źdźbło",
             "Żaneta", "Іван"}},
           {"uk",
            {"Гриць", "Ґандзя", "Дарина", "Євген", "Жанна", "Зоя", "Іван", "Їжак", "Йосип", "Яна", "Ann"}}})
    CHECK(sorted_in(tag, names) == names);
}

TEST_CASE("dates are in each language's order and words") {
  const Day day{std::chrono::year{2026} / 10 / 7};
  CHECK(date_phrase(day).english() == "7 Oct 2026");
  CHECK(language_called("de")(date_phrase(day)).starts_with("7. Okt"));
  CHECK(language_called("pl")(date_phrase(day)).starts_with("7 paź"));
}

TEST_CASE("the system's first language that War has is taken, whatever its region") {
  const auto among = [](const std::vector<std::string>& wanted) { return language_among(wanted).tag; };
  CHECK(among({}) == "en");
  CHECK(among({"de_AT.UTF-8"}) == "de");
  CHECK(among({"fr_FR@euro"}) == "fr");
  CHECK(among({"pt-PT"}) == "pt-BR");
  CHECK(among({"ja", "", "UK-ua", "en"}) == "uk");
  CHECK(among({"en-US", "es"}) == "en");
  CHECK(among({"C.UTF-8"}) == "en");
}

TEST_CASE("what people typed is never read as a message or an argument") {
  const Phrase name = std::string{"{count} {name} Cancel }{"};
  CHECK(tr_n("{name} takes {count} card", "{name} takes {count} cards", 2, name).english() ==
        "{count} {name} Cancel }{ takes 2 cards");
  CHECK(language_called("de")(Phrase{"Cancel"}) == "Cancel");
}

TEST_CASE("the engine speaks English unless it is given a language") {
  const Language german = language_called("de");
  const Rules rules{built_in_variants().variants().front()};
  CHECK(rules.title() == "Classic War");
  CHECK(german(title_of(rules)).find("Krieg") != std::string::npos);
  for (const Phrase& sentence : explanation_of(rules.variant(), rules.settings()))
    CHECK(german(sentence) != sentence.english());
  try {
    static_cast<void>(at_place("rules.toml", [] { return parse_number("x", 1, 4); }));
    FAIL("it was taken");
  } catch (const Error& error) {
    CHECK(std::string{error.what()} == "rules.toml: \"x\" is not a whole number from 1 to 4");
    CHECK(german(error.phrase()).starts_with("rules.toml: "));
    CHECK(german(error.phrase()).find("Zahl") != std::string::npos);
  }
}

TEST_CASE("a voice gets words for signs") {
  const Language voice = Language{}.aloud();
  CHECK(voice(phrase_of(Fact{Skill::adding, {5, -3}})) == "5 plus minus 3");
  CHECK(voice(phrase_of(Fact{Skill::dividing, {56, 8}})) == "56 divided by 8");
  CHECK(voice(phrase_of(Fact{Skill::fractions, {1, 2, 3, 4}})) == "1 half or 3 quarters");
  CHECK(voice(phrase_of(Fact{Skill::bonds, {10, 7}})) == "7 plus what equals 10");
}

TEST_CASE("a damaged catalogue is refused") {
  using namespace std::string_literals;
  for (const std::string& bytes : {""s, "<html>"s, "\xDE\x12\x04\x95"s,
                                   "\xDE\x12\x04\x95\0\0\0\0\xFF\xFF\xFF\xFF\0\0\0\0\xF0\xFF\xFF\xFF"s,
                                   "\xDE\x12\x04\x95"s + std::string(24, '\0')})
    CHECK_THROWS_AS((Language{all_languages().back(), bytes}), Error);
}

}  // namespace war::test
