// Readers who are slow, or have stopped, over real sockets.
#include <list>

#include "net/sockets/system_network.hpp"
#include "raw_line.hpp"
#include "visitors.hpp"
#include "voice.hpp"

namespace war::test {
namespace {

int hits_of(const RealServer& server, const std::string& limit) {
  const std::string metrics = page_at(server, "/metrics");
  return std::stoi(metrics.substr(metrics.find('}', metrics.find('"' + limit + '"')) + 1));
}

/// It reads only when it is told to.
RawLine greet(const RealServer& server, const wire::Request& greeting) {
  RawLine line{server, "/socket", upgrade};
  static_cast<void>(line.read_to("\r\n\r\n"));
  REQUIRE(line.say(greeting));
  return line;
}

int letters_read_by(const RawLine& line, int wanted) {
  int letters = 0;
  while (letters < wanted && line.read_to(R"(."})").ends_with(R"(."})")) ++letters;
  return letters;
}

}  // namespace

TEST_CASE("a teacher gets every letter when a whole school writes at once, and a pupil every reply") {
  const RealServer server;
  const Token key = new_token();
  const ClassCode code = class_code_for(key);
  const RawLine teacher = greet(server, wire::Teach{key});
  static_cast<void>(teacher.read_to("}"));
  std::list<RawLine> pupils;
  Token last;
  for (int pupil = 0; pupil < 250; ++pupil) {
    last = new_token();
    pupils.push_back(greet(server, wire::Attend{code, last}));
    for (int letter = 0; letter < 8; ++letter)
      REQUIRE(pupils.back().say(wire::Post{{}, std::string(1000, 'a') + "."}));
  }
  CHECK(letters_read_by(teacher, 2000) == 2000);

  const wire::Post reply{{last}, std::string(60'000, 'b') + "."};
  const std::jthread writer{[&] {
    for (int letter = 0; letter < 40; ++letter) static_cast<void>(teacher.say(reply));
  }};
  CHECK(letters_read_by(pupils.back(), 40) == 40);
  CHECK(hits_of(server, "unread_news") == 0);
}

TEST_CASE("a stalled reader and an endless message are cut off, while another table plays on") {
  const RealServer server;
  const auto network = system_network([] {});
  const RawLine stalled = greet(server, wire::Open{new_token(), setup_of(rules_of("classic"), "cccc", 1)});
  for (int recall = 0; recall < 150; ++recall) REQUIRE(stalled.say(wire::Recall{}));

  const RawLine endless{server, "/socket", upgrade};
  static_cast<void>(endless.read_to("\r\n\r\n"));
  REQUIRE(endless.send(std::string{'\x81', '\xFF', 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0}));
  CHECK(endless.read_to("\x03\xF1") == "\x88\x02\x03\xF1");  // closed with 1009, "too big"

  Party party{*network, server.address(), setup_of(rules_of("classic", "round_limit=5"), "hg")};
  CHECK(eventually([&] { return party.play_on({}); }));
  CHECK(eventually([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds{100});
    return hits_of(server, "unread_news") == 1;
  }));
  CHECK(eventually([&] { return !stalled.say(wire::Ping{}); }));
}

}  // namespace war::test
