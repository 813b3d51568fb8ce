// The real war-cli in a console, and at the end of a pipe.
#include "../terminal.hpp"
#include "support/windows/launch.hpp"

namespace war::test {
namespace {

/// A program that has the console for its keys and its screen.
class InConsole {
 public:
  explicit InConsole(std::vector<std::string> arguments) {
    // An old code page, with no Chinese in it.
    SetConsoleOutputCP(437);
    DWORD count = 0;
    FillConsoleOutputCharacterW(os::handle_of(screen_), L' ', cells, {}, &count);
    SetConsoleCursorPosition(os::handle_of(screen_), {});
    arguments.insert(arguments.begin(), WAR_CLI_PROGRAM);
    process_ = launch(arguments, folder_.path(), keys_, screen_, screen_);
  }
  InConsole(const InConsole&) = delete;
  InConsole& operator=(const InConsole&) = delete;
  ~InConsole() { TerminateProcess(os::handle_of(process_), 1); }

  [[nodiscard]] bool comes_to_show(std::string_view text) const {
    return eventually([&] {
      std::wstring shown(cells, L' ');
      DWORD count = 0;
      ReadConsoleOutputCharacterW(os::handle_of(screen_), shown.data(), cells, {}, &count);
      return contains(os::narrow(shown), text);
    });
  }

  void type(std::wstring_view text) const {
    for (const wchar_t letter : text) {
      INPUT_RECORD press{KEY_EVENT, {}};
      press.Event.KeyEvent = {TRUE, 1, letter == '\r' ? WORD{VK_RETURN} : WORD{}, 0, {letter}, 0};
      DWORD count = 0;
      WriteConsoleInputW(os::handle_of(keys_), &press, 1, &count);
    }
  }

  [[nodiscard]] bool ends_well() const {
    return eventually([&] { return status_of(process_).has_value(); }) && status_of(process_) == 0;
  }
  [[nodiscard]] int rounds_saved() const {
    return read_save(folder_ / "a.war", built_in_variants()).position().rounds;
  }

 private:
  static constexpr DWORD cells = 2000;

  Scratch folder_;
  os::Descriptor keys_ = open_console(L"CONIN$");
  os::Descriptor screen_ = open_console(L"CONOUT$");
  os::Descriptor process_{-1};
};

}  // namespace

TEST_CASE("a console shows names in any script, whatever its code page") {
  CHECK(InConsole{{"play", "--deal", "42", "--rounds", "1", "--name", "Zoë 小明", "--name", "Даша"}}
            .comes_to_show("deal 42: Zoë 小明 v Даша"));
  CHECK(InConsole{{"info", "игра.war"}}.comes_to_show("war-cli: игра.war: there is no such file"));
}

TEST_CASE("in a console, Enter plays a round, and each way to stop makes the save") {
  const InConsole console{{"play", "--deal", "1", "--step", "--save", "a.war"}};
  REQUIRE(console.comes_to_show("Enter plays a round"));
  console.type(L"\r\r");
  REQUIRE(console.comes_to_show("Round 2:"));
  SUBCASE("q") { console.type(L"q\r"); }
  SUBCASE("Ctrl+C") { press_ctrl_c(); }
  REQUIRE(console.ends_well());
  CHECK(console.rounds_saved() == 2);
}

TEST_CASE("a pipe whose reader has gone ends it quietly, and the save is still made") {
  const Scratch folder;
  HANDLE reader = nullptr;
  HANDLE writer = nullptr;
  REQUIRE(CreatePipe(&reader, &writer, nullptr, 0));
  CloseHandle(reader);
  const os::Descriptor process =
      launch({WAR_CLI_PROGRAM, "play", "--deal", "42", "--save", "a.war"}, folder.path(),
             open_console(L"CONIN$"), os::owning(writer), open_console(L"CONOUT$"));
  CHECK(eventually([&] { return status_of(process).has_value(); }));
  CHECK(status_of(process) == 0);
  CHECK(read_save(folder / "a.war", built_in_variants()).position().rounds == 127);
}

TEST_CASE("a name that Windows keeps for itself is refused") {
  const Terminal terminal;
  check_error(terminal.run("play --save NUL"), 1, "not an ordinary file");
  check_error(terminal.run("play --save game:1.war"), 1, "may not have");
  check_error(terminal.run("play --save what?.war"), 1, "may not have");
}

}  // namespace war::test
