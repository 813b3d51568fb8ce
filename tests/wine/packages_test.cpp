// The installer, the zip, and the programs in them.
#include <doctest/doctest.h>

#include <set>
#include <sstream>

#include "war/version.hpp"
#include "windows_pc.hpp"

namespace war::test {
namespace {

bool is_in_registry(const std::string& key) {
  return Process{{"wine", "reg", "query", key}}.exit_status() == 0;
}

std::string in_utf16(std::string_view ascii) {
  std::string bytes;
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

}  // namespace

TEST_CASE("it installs for one user, leaves .war to Java, and uninstalls without touching anyone's games") {
  const WindowsPc pc;
  const std::string entry = R"(HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\War)";
  CHECK(contains(read_bytes(pc.package("setup.exe")), R"(level="asInvoker")"));
  CHECK(exists(pc.shortcut()));
  CHECK(is_in_registry(entry));
  CHECK_FALSE(is_in_registry(R"(HKCR\.war)"));
  CHECK_FALSE(is_in_registry(R"(HKCU\Software\Classes\.war)"));

  write_bytes(pc.installed() / "mine.war", "saved beside the program");
  output_of({"wine", pc.installed() / "uninstall.exe", "/S"});
  CHECK(eventually([&] { return !is_in_registry(entry); }));
  CHECK(eventually([&] { return files_in(pc.installed()) == std::vector{pc.installed() / "mine.war"}; }));
  CHECK_FALSE(exists(pc.shortcut()));
  CHECK(exists(pc.data() / "preferences.toml"));
}

TEST_CASE("the zip runs from anywhere, and needs only what Windows has") {
  const WindowsPc pc;
  const Scratch scratch;
  const auto stick = scratch / "a stick 小明";
  output_of({"python3", "-m", "zipfile", "--extract", pc.package("windows.zip"), stick});
  const auto folder = stick / "War";
  REQUIRE(files_in(folder) == std::vector{folder / "OpenAL32.dll", folder / "licences.txt",
                                          folder / "war-cli.exe", folder / "war-server.exe",
                                          folder / "war-site", folder / "war.exe"});
  for (const char* const library :
       {"Dear ImGui", "GLFW", "GNU LIBRARY GENERAL PUBLIC LICENSE", "winpthreads", "Boost"})
    CHECK_MESSAGE(contains(read_bytes(folder / "licences.txt"), library), library);

  // Wine has some DLLs that Windows has not.
  const std::set<std::string> of_windows{"ADVAPI32", "AVRT",    "COMCTL32", "GDI32",  "IMM32", "KERNEL32",
                                         "SHELL32",  "USER32",  "WINMM",    "msvcrt", "ole32", "IPHLPAPI",
                                         "MSWSOCK",  "WINHTTP", "WS2_32",   "bcrypt"};
  const auto headers = [&](const char* name) {
    return output_of({"x86_64-w64-mingw32-objdump", "-p", folder / name});
  };
  std::set<std::string> needed;
  std::istringstream words{headers("war.exe") + headers("war-cli.exe") + headers("war-server.exe") +
                           headers("OpenAL32.dll")};
  for (std::string word; words >> word;) {
    if (word.ends_with(".dll") && !of_windows.contains(word.substr(0, word.find('.')))) needed.insert(word);
  }
  CHECK(needed == std::set<std::string>{"OpenAL32.dll"});
  CHECK(contains(headers("war.exe"), "(Windows GUI)"));
  CHECK(contains(headers("war-cli.exe"), "(Windows CUI)"));
  for (const std::string& resource :
       {in_utf16("GLFW_ICON"), in_utf16(version()), std::string{"PerMonitorV2"}})
    CHECK(contains(read_bytes(folder / "war.exe"), resource));

  WarWindow window{Launch{{"wine", folder / "war.exe", "--deal", "42"}, {}}};
  window.press("Right");
  window.wait_for_title("deal 42 — round 1");
  window.quit();
}

TEST_CASE("war-cli.exe prints and saves the same bytes as on Linux") {
  const WindowsPc pc;
  const Scratch scratch;
  const std::vector<std::vector<std::string>> cases{
      {"variants", "--json"},
      {"play", "--deal", "18446744073709551615", "--seats", "4", "--name", "Zoë 小明 🎉"},
      {"play", "--deal", "42", "--variant", "addition", "--name", R"(a "b" \)", "--json", "--save",
       scratch / "a.war"},
      {"play", "--deal", "42", "--variant", "strategy", "--player", "hard", "--player", "easy", "--save",
       scratch / "a.war"},
      {"deal", "--deal", "7", "--seats", "3"},
      {"simulate", "--games", "20000", "--json"},
      {"simulate", "--games", "500", "--variant", "trunks", "--seats", "3"},
      {"info", fixture("samples/save-1.war"), "--json"},
  };
  for (const auto& arguments : cases) {
    const auto result_of = [&](std::vector<std::string> command) {
      std::filesystem::remove(scratch / "a.war");
      command.insert(command.end(), arguments.begin(), arguments.end());
      const std::string printed = output_of(command);
      return printed + read_bytes(scratch / "a.war");
    };
    CHECK(result_of({"wine", pc.installed() / "war-cli.exe"}) == result_of({WAR_CLI_PROGRAM}));
  }
}

}  // namespace war::test
