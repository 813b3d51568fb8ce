// A teacher on Windows.
#include <doctest/doctest.h>

#include "../client/tables/real_server.hpp"
#include "app/live_class/kept_class.hpp"
#include "maths/practice_format.hpp"
#include "net/protocol/class_client.hpp"
#include "net/sockets/system_network.hpp"
#include "net/sockets/wake_signal.hpp"
#include "records/player_list.hpp"
#include "windows_pc.hpp"

namespace war::test {

TEST_CASE(
    "the Windows window goes back to its class, which has the same code on war-server.exe, and stores an "
    "answer") {
  const WindowsPc pc;
  const Process server{{"wine", pc.installed() / "war-server.exe", "--listen", "127.0.0.1:0"}};
  KeptClass kept = decode_kept_class(read_bytes(fixture("samples/class-1.json")));
  PupilSession session{address_told_by(server).text(), std::exchange(kept.code, {}), new_token()};
  kept.server = session.server;
  kept.is_current = true;
  kept.session = ClassSession{wall_time_now(), wall_time_now()};
  PlayerList list;
  list.add({PlayerId{0xABC}, Name{"Zoë"}});
  create_directories(pc.data() / "classes");
  write_bytes(pc.data() / "classes" / (kept.id.text() + ".json"), encode(kept));
  write_bytes(pc.data() / "players.bin", encode(list));

  WarWindow window{pc.war()};
  window.wait_for_title(session.code.spaced());
  const auto network = system_network([] {});
  ClassClient pupil{*network, session, wall_time_now, time_now()};
  const auto until = [&](const std::function<bool()>& condition) {
    return eventually([&] {
      pupil.tick(time_now());
      pupil.report();
      return condition();
    });
  };
  REQUIRE(until([&] { return pupil.teacher_state().has_value(); }));
  CHECK(pupil.teacher_state()->roll.at(0).name == Name{"Zoë"});
  pupil.pick(1);
  REQUIRE(until([&] { return pupil.has_past(); }));
  pupil.give({{}, Fact{Skill::adding, {7, 5}}, 11, false, std::chrono::seconds{2}, AnswerId{1}});
  REQUIRE(until([&] { return session.answers.empty(); }));
  CHECK(decode_workbook(read_bytes(pc.data() / "practice/abc.bin")).entries().at(0).typed == 11);
  keep_screenshot(window, "live-class");
  window.quit();
}

}  // namespace war::test
