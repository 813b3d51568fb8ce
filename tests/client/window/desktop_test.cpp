// The real program, on desktops that are not the plainest: signals, layouts, sound devices, window managers.
#include <doctest/doctest.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "app/preferences/preference_format.hpp"
#include "desktop/war_window.hpp"
#include "systems/desktop/placement.hpp"

namespace war::test {
namespace {

class KeyboardLayout {
 public:
  explicit KeyboardLayout(const std::string& name) {
    REQUIRE(Process{{"setxkbmap", name}}.exit_status() == 0);
  }
  KeyboardLayout(const KeyboardLayout&) = delete;
  KeyboardLayout& operator=(const KeyboardLayout&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): with the wrong layout left, no later test could be trusted.
  ~KeyboardLayout() { CHECK(Process{{"setxkbmap", "us"}}.exit_status() == 0); }
};

Environment recording_to(const Home& home, const std::filesystem::path& file) {
  write_bytes(home.path() / ".alsoftrc",
              "[general]\nsample-type = int16\n[wave]\nfile = " + file.string() + "\n");
  return {{"ALSOFT_DRIVERS", "wave"}};
}

bool comes_to_be_heard(const WarWindow& window, const std::filesystem::path& recording) {
  return eventually([&] {
    window.press("Home space", std::chrono::milliseconds{100});
    const std::string bytes = is_regular_file(recording) ? read_bytes(recording) : "";
    for (std::size_t high = 101; high < bytes.size(); high += 2) {
      if (static_cast<signed char>(bytes[high]) > 4) return true;
    }
    return false;
  });
}

}  // namespace

TEST_CASE("two requests to close while it is minimised end it, with its last save") {
  const Home home;
  WarWindow window{home, {"--deal", "42"}};
  window.press("Right Right");
  window.wait_for_title("round 2");
  window.minimise();
  window.catch_up();
  window.process().signal(SIGSTOP);
  window.ask_to_close();
  window.ask_to_close();
  window.process().signal(SIGCONT);
  CHECK(window.process().exit_status() == 0);
  CHECK(home.autosaves().at(0).position().rounds == 2);
}

TEST_CASE("TERM, HUP and INT quit with a last save, and give the screen saver back") {
  for (const int signal : {SIGTERM, SIGHUP, SIGINT}) {
    const Home home;
    WarWindow window{home, {"--deal", "42"}};
    const int usual = window.screen_saver_timeout();
    window.press("F11");
    REQUIRE(eventually([&] { return window.screen_saver_timeout() != usual; }));
    window.press("Right Right Right Right Right");
    window.wait_for_title("round 5");
    window.process().signal(signal);
    CHECK(window.process().exit_status() == 0);
    CHECK(home.autosaves().at(0).position().rounds == 5);
    CHECK(window.screen_saver_timeout() == usual);
  }
}

TEST_CASE("it starts after a window manager has come and gone") {
  const Home home;
  leave_traces_of_a_window_manager();
  WarWindow window{home, {"--deal", "42"}};
  window.press("Right");
  window.wait_for_title("round 1");
}

TEST_CASE("it fits a netbook's screen, with room for a title bar") {
  const Home home;
  Process inner{
      {"xvfb-run", "--auto-servernum", "--server-num=170", "--server-args=-screen 0 1024x600x24", "bash",
       "-c",
       R"("$0" & for _ in {1..300}; do grep -q 'height = 5' "$1" && break; sleep 0.1; done; kill $!; wait $!)",
       war_program(), home.config() / "preferences.toml"},
      home.environment()};
  REQUIRE_MESSAGE(inner.exit_status() == 0, inner.out(), inner.err());
  CHECK(decode_preferences(read_bytes(home.config() / "preferences.toml")).window_height == 560);
}

TEST_CASE("full screen takes the monitor that has most of the window") {
  const std::array<Box, 2> monitors{{{{0, 0}, {1920, 1080}}, {{1920, 0}, {3200, 1024}}}};
  CHECK(monitor_under({{1600, 100}, {2400, 700}}, monitors) == 1);
  CHECK(monitor_under({{1400, 100}, {2200, 700}}, monitors) == 0);
  CHECK(monitor_under({{9000, 100}, {9800, 700}}, monitors) == 0);
}

TEST_CASE("letters that a layout lacks are where a US keyboard has them") {
  for (const std::string layout : {"gr", "il", "bg", "ru"}) {
    CAPTURE(layout);
    const KeyboardLayout keyboard{layout};
    const Home home;
    WarWindow window{home, {"--deal", "42"}};
    window.press("#24");  // Q
    window.wait_for_title("round 1");
    window.press("#25");  // W
    window.wait_for_title("round 13");
  }
}

TEST_CASE("a letter that a layout has elsewhere is only there") {
  const KeyboardLayout keyboard{"us(dvorak)"};
  const Home home;
  WarWindow window{home, {"--deal", "42"}};
  window.press("#25 q Right");
  window.wait_for_title("round 2");
}

TEST_CASE("plus is one step faster wherever it needs Shift") {
  for (const std::string layout : {"ch", "hu", "tr", "jp", "us"}) {
    CAPTURE(layout);
    const KeyboardLayout keyboard{layout};
    const Home home;
    WarWindow window{home};
    window.press("shift+plus");
    window.quit();
    CHECK(decode_preferences(read_bytes(home.config() / "preferences.toml")).speed == Speed::quick);
  }
}

TEST_CASE("the keypad has arrows, and digits with Num Lock") {
  const Home home;
  WarWindow window{home, {"--deal", "42"}};
  window.press("KP_Right KP_Right KP_Right KP_Left");
  window.wait_for_title("round 2");
  window.press("Num_Lock ctrl+d KP_4 KP_6 KP_Enter Num_Lock");
  window.wait_for_title("deal 46 — round 0");
}

TEST_CASE("OpenAL, which sets itself up only once, is kept for a sound server that starts late" *
          doctest::skip(std::filesystem::exists("/dev/snd") || std::filesystem::exists("/run/pulse"))) {
  const Home home;
  WarWindow window{home,
                   {"--deal", "1"},
                   {{"ALSOFT_DRIVERS", ""}, {"PULSE_SERVER", ""}, {"XDG_RUNTIME_DIR", home.path()}}};
  window.press("space", std::chrono::milliseconds{500});
  const auto recording = home.path() / "heard.wav";
  write_bytes(home.path() / ".alsoftrc",
              "[general]\ndrivers = wave\nsample-type = int16\n[wave]\nfile = " + recording.string() + "\n");
  write_bytes(home.path() / "pulse/native", "");
  CHECK(comes_to_be_heard(window, recording));
}

TEST_CASE("sound") {
  const Home home;
  const auto recording = home.path() / "device/heard.wav";
  SUBCASE("reaches a device that was missing at first") {
    Environment logged = recording_to(home, recording);
    logged["ALSOFT_LOGLEVEL"] = "2";
    WarWindow window{home, {"--deal", "1"}, logged};
    window.press("space");
    // This also shows that stderr is left open meanwhile.
    REQUIRE(eventually([&] { return contains(window.process().err(), "Could not open"); }));
    create_directory(recording.parent_path());
    CHECK(comes_to_be_heard(window, recording));
  }
  SUBCASE("comes back after its device is lost") {
    create_directory(recording.parent_path());
    REQUIRE(mkfifo(recording.c_str(), 0600) == 0);
    WarWindow window{home, {"--deal", "1"}, recording_to(home, recording)};
    {
      const os::Descriptor listener{open(recording.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
      window.press("space");
      std::array<char, 4096> heard{};
      REQUIRE(eventually([&] { return read(listener.number(), heard.data(), heard.size()) > 1000; }));
      std::filesystem::remove(recording);
    }
    CHECK(comes_to_be_heard(window, recording));
    window.quit();
  }
  SUBCASE("is passed over in silence if there is no device") {
    WarWindow window{home,
                     {"--deal", "1"},
                     {{"ALSOFT_DRIVERS", ""},
                      {"ALSA_CONFIG_PATH", home.path() / "none"},
                      {"XDG_RUNTIME_DIR", home.path()},
                      {"PULSE_SERVER", "unix:/none"}}};
    window.press("space", std::chrono::milliseconds{500});
    window.wait_for_title("round 1");
    window.quit();
  }
}

}  // namespace war::test
