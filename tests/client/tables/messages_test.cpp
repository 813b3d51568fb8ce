// Addresses, codes, and the form of what is sent and kept.
#include <doctest/doctest.h>

#include "fuzz/checks.hpp"
#include "net/protocol/kept_seat.hpp"
#include "net/server/server.hpp"
#include "support/helpers.hpp"

namespace war::test {

TEST_CASE("a server's address is read as a browser would read it") {
  const std::map<std::string, std::string> cases{
      {"war.example", "https://war.example/"},
      {" HTTPS://War.Example:443/index.html?x=1 ", "https://war.example/"},
      {"192.168.1.5:8053", "http://192.168.1.5:8053/"},
      {"http://[::1]:8052", "http://[::1]:8052/"},
      {"https://school.example/war", "https://school.example/war/"}};
  for (const auto& [typed, meant] : cases) CHECK(ServerAddress{typed}.text() == meant);
  for (const char* const typed :
       {"", "ftp://war.example", "war example", "war.example:0", "war.example:99999", "me@war.example",
        "war.example/\r\nHost: x", "http://"})
    CHECK_THROWS_AS(ServerAddress{typed}, Error);
}

TEST_CASE("a table is found by its link, or by its code as people type it") {
  const ServerAddress usual{"war.example"};
  CHECK(parse_table_link("kxm-trb", usual).code.text() == "KXMTRB");
  CHECK(parse_table_link(" KXM TRB ", usual).server == usual);
  const TableLink link = parse_table_link("http://10.0.0.2:8053/?from=mail&room=kxmtrb#top", usual);
  CHECK(link.server.link_to(link.code) == "http://10.0.0.2:8053/?room=KXMTRB");
  const auto cause = [](const std::string& typed) {
    return std::string{error_from([&] { static_cast<void>(parse_table_link(typed)); }).what()};
  };
  CHECK(contains(cause("KXMTRB"), "give the whole link"));
  CHECK(contains(cause("KXMTRA"), "six letters with no vowel"));
  CHECK(contains(cause("https://war.example/"), "names no table"));
  CHECK(contains(cause(std::string(100'000, 'B')), "too long"));
}

TEST_CASE("a window hosts only at an address that the internet cannot reach") {
  const auto among = [](const std::vector<std::string>& addresses) {
    return home_address_among(addresses).value_or("none");
  };
  CHECK(among({"172.17.0.1", "203.0.113.9", "192.168.1.5"}) == "192.168.1.5");
  CHECK(among({"172.32.0.1", "172.31.0.1"}) == "172.31.0.1");
  CHECK(among({"203.0.113.9", "100.64.0.1"}) == "none");
}

TEST_CASE("a name stays text in a message") {
  const Name name{R"(Zoë "小明" \ </b>)"};
  const std::string text = wire::encode_request(wire::Knock{TableCode{"KXMTRB"}, new_token(), name});
  CHECK(std::get<wire::Knock>(wire::decode_request(text)).name == name);
}

TEST_CASE("a device passes over the keys and the messages that a later release adds") {
  CHECK_FALSE(wire::decode_server_message(R"({"version":1,"type":"weather"})").has_value());
  CHECK(std::get<wire::StatusReply>(
            wire::decode_server_message(R"({"version":1,"type":"glance","over":true,"x":[]})").value())
            .over);
}

TEST_CASE("a kept seat of version 1 opens, however an editor has saved it") {
  const std::string sample = read_bytes(fixture("samples/seat-1.json"));
  for (const std::string& bytes : {sample, "\xEF\xBB\xBF" + sample + "\r\n"}) {
    const KeptSeat seat = decode_kept_seat(bytes);
    CHECK(ServerAddress{seat.server}.link_to(seat.code) == "https://war.example/?room=KXMTRB");
    CHECK(seat.token.text() == "0123456789abcdef0123456789abcdef");
    CHECK(seat.names == "Zoë v Ben");
    CHECK(encode(seat) == sample);
  }
}

TEST_CASE("the messages that fuzzing starts from are taken or refused, as their names say") {
  const auto files = files_in(fixture("fuzz/corpus/message"));
  CHECK(files.size() > 4);
  for (const auto& file : files)
    CHECK_MESSAGE(fuzz::check_message(read_bytes(file)) == file.filename().string().starts_with("good-"),
                  file);
}

}  // namespace war::test
