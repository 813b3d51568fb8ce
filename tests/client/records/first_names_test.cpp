// Which word of a name is the first name.
#include "records/first_names.hpp"

#include <doctest/doctest.h>

#include "records/player_list.hpp"
#include "support/helpers.hpp"

namespace war::test {
namespace {

std::string text_or_nothing(const std::optional<Name>& name) { return name ? name->text() : ""; }

}  // namespace

TEST_CASE("a first name is found in either order, and is never part of a family name that comes first") {
  for (const char* const whole :
       {"Zoë Adler", "Zoë\u00A0Adler", "Zoë van Dam", "12 Zoë Lee 2", "Zoë.Adler", "Miss Zoë Adler"})
    CHECK(first_name_in(whole, NameOrder::given_first) == Name{"Zoë"});
  for (const char* const whole :
       {"Adler Zoë", "Adler, Zoë Marie", "DE LA TORRE Zoë Marie", "van der Zwaluw Zoë", "Adler Zoë SEN",
        "Zabaleta Orduña Zoë 2", "Вербицька Zoë Тарасівна"})
    CHECK(first_name_in(whole, NameOrder::family_first) == Name{"Zoë"});
  CHECK_FALSE(first_name_in("山田太郎", NameOrder::given_first));
  CHECK(first_name_in("山田 太郎", NameOrder::family_first) == Name{"太郎"});
}

TEST_CASE("only a comma or capitals show the order of a name") {
  CHECK(order_shown_by("Adler, Zoë") == NameOrder::family_first);
  CHECK(order_shown_by("ADLER Zoë") == NameOrder::family_first);
  CHECK(order_shown_by("Zoë ADLER") == NameOrder::given_first);
  for (const char* const whole : {"Nagy Anna", "ZOË ADLER", "AJ Smith", "Sam Lee, Jr.", "Adler,"})
    CHECK_FALSE(order_shown_by(whole));
}

TEST_CASE("a name needs no confirming only if it is plainly one word") {
  for (const auto& [whole, word] : std::map<std::string, std::string>{{"Sam", "Sam"},
                                                                      {"Sam 2", "Sam"},
                                                                      {"Mary-Jo", "Mary-Jo"},
                                                                      {"Sam Lee", ""},
                                                                      {"zoe.adler", ""},
                                                                      {"ZoeAdler", ""},
                                                                      {"山田太郎", ""}})
    CHECK(text_or_nothing(only_word_of(whole)) == word);
}

TEST_CASE("the sample with first names opens whole, and an older list has none confirmed") {
  const PlayerList list = decode_player_list(read_bytes(fixture("samples/players-7.bin")));
  CHECK(list.first_name_of(list.find(Name{"Nagy Anna"})->id()) == Name{"Anna"});
  CHECK_FALSE(list.first_name_of(list.find(Name{"Kovács Bence"})->id()));
  REQUIRE(list.placeholder() != nullptr);
  CHECK(list.placeholder()->name() == Name{"You"});

  const PlayerList older = decode_player_list(read_bytes(fixture("samples/players-6.bin")));
  CHECK_FALSE(older.profile_of(PlayerId{7}).first_name);
  CHECK(older.placeholder() == nullptr);
  CHECK(decode_player_list(encode(older)) == older);
}

}  // namespace war::test
