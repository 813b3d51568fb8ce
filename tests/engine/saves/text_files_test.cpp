#include <doctest/doctest.h>

#include <map>

#include "support/helpers.hpp"
#include "war/saves/hands_file.hpp"
#include "war/saves/rules_file.hpp"
#include "war/text/unicode.hpp"

namespace war::test {
namespace {

std::string as_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  for (const char32_t point : U"\uFEFF" + code_points(text)) {
    for (const unsigned shift : {big_endian ? 8U : 0U, big_endian ? 0U : 8U})
      bytes += static_cast<char>(point >> shift);
  }
  return bytes;
}

/// The same lines as different editors would save them.
std::vector<std::string> savings_of(const std::vector<std::string>& lines) {
  std::vector<std::string> files;
  for (const char* const ending : {"\n", "\r\n", "\r", " \t\r\n\r\n"}) {
    std::string text;
    for (const std::string& line : lines) text += line + ending;
    files.insert(files.end(), {text, "\xEF\xBB\xBF" + text, as_utf16(text, false), as_utf16(text, true),
                               as_utf16(text, false).substr(2)});
  }
  return files;
}

std::string rules_error(std::string_view text) {
  return error_from([&] { (void)parse_rules(text, built_in_variants()); }).what();
}
std::string hands_error(std::string_view text) {
  return error_from([&] { (void)parse_hands(text); }).what();
}

}  // namespace

TEST_CASE("a rules file reads the same however it was typed") {
  const Rules expected = rules_of("two-card", "war_down=3 short_hand=last-card").named(Name{"Zoë's"});
  for (const std::string& file : savings_of(
           {"WAR-DOWN = 3 # ours", "Short_Hand = 'Last_Card'", "name = \"Zoë's\"", "Variant=\"TWO_CARD\""})) {
    CHECK(parse_rules(file, built_in_variants()) == expected);
  }
  CHECK(parse_rules("name = 'Zo\xEB\x92s \x80'", built_in_variants()).name() == Name{"Zoë’s €"});
  const Rules awkward = expected.named(Name{"a\"b\\c\x1b[2J\n%s 小明"});
  CHECK(parse_rules(encode(awkward), built_in_variants()) == awkward);
  CHECK(read_rules(fixture("samples/rules-1.toml"), built_in_variants()) ==
        rules_of("classic", "war_down=3 short_hand=last-card").named(Name{"Grandma's rules"}));
}

TEST_CASE("a mistake in a rules file gets its line, its cause and the nearest right word") {
  const std::map<std::string, std::string> cases{
      {"decks = 2\nwar_dwon = 3", R"(line 2: unknown key "war_dwon"; did you mean "war_down"?)"},
      {"\n\nshort_hand = 'lastcard'",
       R"(line 3: short_hand: unknown value "lastcard"; did you mean "last-card"?)"},
      {"aces = true", R"(line 1: aces: unknown value "true" (one of: in, out))"},
      {"variant = 'adition'", R"(line 1: unknown variant "adition"; did you mean "addition"?)"},
      {"war_down = 11", "line 1: war_down: \"11\" is not a whole number from 0 to 10"},
      {"war_down = 1\nWar-Down = 2", "line 2: \"War-Down\" was already given on line 1"},
      {"war_down = 2.5", "line 1: \"war_down\" must be a whole number"},
      {"war_down = [1]", "line 1: \"war_down\" takes one value"},
      {"[rules]\ndecks = 2", "line 1: \"rules\" starts a section"},
      {"decks = 1\nwins = low", R"(line 2: words go in straight quotes, as in wins = "low")"},
      {"wins = “low” # not high", R"(line 1: words go in straight quotes, as in wins = "low" ()"},
      {"decks\u00A0= 2", "line 1: there is a no-break space"},
      {"decks: 2", "line 1: write each line as key = value"},
      {"# Zoë's\nname = 'Zo\xEB'", "line 2: this is not UTF-8"},
      {"decks = 1\nname = '\xC4\xE0\xF8\xE0'", "line 2: this is not UTF-8"},
      {"# nothing", "there are no rules in the file"},
      {"version = 2\nnovelty = 1.5", "the file is from a newer version"},
  };
  for (const auto& [text, start] : cases) CHECK(rules_error(text).substr(0, start.size()) == start);
}

TEST_CASE("a hands file reads the same however it was typed") {
  const GivenHands expected = parse_hands("Zoë: AS 10H 7D JK\nKC 2D");
  REQUIRE(text_of(expected.hands.at(0)) == "AS 10H 7D JK");
  REQUIRE(expected.names == std::vector<std::optional<Name>>{Name{"Zoë"}, {}});
  for (const std::string& file :
       savings_of({"# a puzzle", " Zoë : a♠,th;\t7♦\uFE0F, Joker # top first", "kc\u00A02d,"}))
    CHECK(parse_hands(file) == expected);
  CHECK(text_of(gather(parse_hands("A K A 10\nA t").hands)) == "AC KC AD 10C AH 10D");
}

TEST_CASE("hands are read as spreadsheets and scripts save them") {
  const auto told = [](std::string_view bytes) {
    const GivenHands given = parse_hands(bytes);
    std::string text;
    for (std::size_t seat = 0; seat < given.hands.size(); ++seat) {
      text += given.names[seat] ? given.names[seat]->text() + ":" : "";
      for (const Card card : given.hands[seat].cards()) text.append(" ").append(to_string(card.rank()));
      text += "/";
    }
    return text;
  };
  const auto input = [](const char* name) { return read_bytes(fixture("inputs") / os::path_of(name)); };
  const std::string unnamed = " K 10 4/ 9 J 4 2/";
  const std::string named = "Ann: K 10 4/Ben: 9 J 4 2/";
  const std::map<std::string, std::string> cases{
      {input("hands-lists.txt"), unnamed},
      {input("hands-quoted.csv"), unnamed},
      {input("hands-name-column.csv"), named},
      {input("hands-windows-1252.txt"), "Zoë: K 10 4/Ben: 9 J 4 2/"},
      {input("hands-in-columns.csv"), " K 10 4/ 9 J 4/"},
      {"Card;Seat A;Seat B\n1;K;9\n2;10;J\n3;4;4\n4;;2", unnamed},
      {"Player 2,Player 1,Note\n9,K,top\nJ,10\n4,4\n2", unnamed},
      {",Ann,Ben\n,KS,9C\n,10D,JH\n,4H,4S\n,,2D", named},
      {"Player,Hand\nAnn,KS 10D 4H\nBen,9C JH 4S 2D", named},
      {"hands = [[13, 10, 4], [9, 11, 4, 2]]", unnamed},
      {"[\n [\n  13,\n  10, 4\n ],\n [9, \"11H\", 4, 2]\n]", unnamed},
      {R"({"Ann": ["KS", "10D", "4H"], "Ben": [9, 11, 4, 2]})", named},
      {"{\n \"Ann\": [13, 10, 4],\n \"Ben\": [9, 11, 4, 2]\n}", named},
      {"sep=;\nName;Card 1;Card 2\n;;\n;Ann;KS;10D;4H;\n;\"Ben\";\"9C JH 4S 2D\"", named},
      {"\"Ann: KS, 10D, 4H\",,\n“Ben”: “9”, “J”, “4”, “2”", named},
      {"Ann,\"[13, 10, 4]\"\nBen,\"['9', 'J', 4, 2]\"", named},
      {"Ann = [13, 10, 4]\nBen\t['9', 'J', 4, 2]", named},
      {"\"Lie, \"\"B\"\" #1\",14\nO'Neil,12d", "Lie, \"B\" #1: A/O'Neil: Q/"},
      {"Lie, B [red]: A\n'Ace' O'Neil: Q # it's", "Lie, B [red]: A/'Ace' O'Neil: Q/"},
  };
  for (const auto& [bytes, expected] : cases) CHECK(told(bytes) == expected);
}

TEST_CASE("a mistake in a hands file gets its line and its cause") {
  CHECK(hands_error("KX,2C\nAS,3C").starts_with("line 1: \"KX\" is not a card"));
  CHECK(contains(hands_error("Ann,2C\nJ,3C"), "If it is a name, put a colon after it"));
  CHECK(hands_error("Puzzle,,\nAnn,2C\nBen,3C").starts_with("line 1: \"Puzzle\" is not a card"));
  CHECK(hands_error("SK S10\nAS\nKS").starts_with("line 1: \"SK\" is not a card"));
  CHECK(hands_error("[2, 3]\n[15]").starts_with("line 2: \"15\" is not a card"));
  CHECK(hands_error("[2, 3]\n[4,\n5") == "line 2: a [ has no ] to close it");
  CHECK(hands_error("AS\n\n2C 1H").starts_with("line 3: \"1H\" is not a card"));
  CHECK(hands_error("Ann:\nAS\nKS").starts_with("line 1: \"Ann\" has no cards"));
  CHECK(hands_error("2\n3\n4\n5\n6").starts_with("line 5: a game has 4 hands at most"));
  CHECK(hands_error("Player 1,Player 2\nKS,9C\nKX,2C").starts_with("hand 1: \"KX\" is not a card"));
  CHECK(hands_error("Player 1,Player 2\nKS,\nQS,").starts_with("line 1: each player has a column"));
  CHECK(hands_error("SK,S10\nAS,KS").starts_with("line 1: \"SK\" is not a card"));
  CHECK(hands_error("AS KS").starts_with("the file has 1 hand"));
  std::string full = "A\n";
  for (int card = 1; card < most_cards; ++card) full += "2 ";
  CHECK(gather(parse_hands(full).hands).size() == most_cards);
  CHECK(hands_error(full + "3") == "line 2: the hands are over the limit of 216 cards in all");

  const Scratch scratch;
  write_bytes(scratch / "long.txt", "A\nK\n#" + std::string(65'536, '-'));
  CHECK(contains(error_from([&] { (void)read_hands(scratch / "long.txt"); }).what(),
                 "long.txt: the file is over the limit of 64 KB"));
}

}  // namespace war::test
