#include "app/app.hpp"
#include "app/core/disk_store.hpp"
#include "app/core/thread_jobs.hpp"
#include "app/preferences/languages.hpp"
#include "net/server/server.hpp"
#include "net/sockets/system_network.hpp"
#include "options/command_line.hpp"
#include "os/terminal.hpp"
#include "systems/desktop/desktop_window.hpp"
#include "systems/desktop/glfw.hpp"
#include "systems/desktop/openal_speaker.hpp"
#include "systems/desktop/system.hpp"
#include "war/text/unicode.hpp"
#include "window/main_window.hpp"

namespace war {
namespace {

Opening opening_for(const WindowRequest& request, const Registry& registry) {
  if (request.file) return open_save(*request.file, registry);
  if (request.game != GameOptions{}) return choose_game(request.game, registry);
  return {};
}

Credits desktop_credits() {
  Credits credits = system_credits();
  credits.libraries.insert(credits.libraries.begin(), {{"GLFW", "zlib"},
                                                       {"glad", verbatim("MIT, CC0, Apache 2.0")},
                                                       {"CLI11", verbatim("BSD 3-clause")},
                                                       {verbatim("JSON for Modern C++"), "MIT"},
                                                       {"Boost.Beast", verbatim("Boost")},
                                                       {"SQLite", tr("public domain")},
                                                       {verbatim("OpenAL Soft"), verbatim("LGPL 2+")},
                                                       {tr("doctest (tests only)"), "MIT"}});
  return credits;
}

void run(const WindowRequest& request) {
  const Registry registry = built_in_variants();
  const os::Disk disk;
  // Bad arguments are refused before a window flashes up, and a missing display before any file is touched.
  Opening opening = opening_for(request, registry);
  Glfw glfw;
  DiskStore store{disk};
  DiskDocuments documents{disk};
  ThreadJobs jobs{[&] { glfw.wake(); }};
  const os::UserFolders folders = os::user_folders();
  const std::unique_ptr<Network> network = system_network([&] { glfw.wake(); });
  const char* const listening_place = std::getenv("WAR_HOME_LISTEN");
  HomeServer home{folders.data / "home-server", registry,
                  listening_place != nullptr ? std::optional<std::string>{listening_place} : std::nullopt};
  BuiltInLanguages languages{system_languages()};
  App app{{.folders = folders,
           .registry = registry,
           .store = store,
           .documents = documents,
           .jobs = jobs,
           .network = network.get(),
           .home = &home,
           .languages = &languages},
          std::move(opening),
          std::chrono::steady_clock::now()};
  if (request.link) app.accept_invitation(*request.link);
  // These two start work on other threads, so they come before the window, which is slow to open.
  const std::unique_ptr<FontSource> fonts = system_fonts();
  DecodingPage first_page = start_decoding(Png::backs, jobs);
  DesktopWindow surface{app.context().preferences, request.scale};
  OpenAlSpeaker speaker;
  DesktopVoice voice{system_synthesiser};
  const auto chooser = system_file_chooser(surface.handle(), [&] { return glfw.asked_to_quit(); });
  const std::unique_ptr<WakeLock> wake_lock = system_wake_lock();
  app.context().services = {&surface, chooser.get(), desktop_credits(), wake_lock.get()};
  const std::unique_ptr<Graphics> graphics = opengl_graphics();
  MainWindow window{app, {surface, *graphics, *fonts, speaker, nullptr, &voice}, jobs, std::move(first_page)};
  const auto step = [&] { window.step(std::chrono::steady_clock::now()); };
  const std::shared_ptr<void> dragging = step_while_dragged(surface.handle(), step);
  while (!app.quitting()) {
    // More input waits with the desktop until this is dealt with, so a resize cannot overtake earlier clicks.
    if (surface.events().empty()) glfw.wait_for_events(window.next_step());
    step();
    // Nobody may be there to answer a question.
    if (glfw.asked_to_quit()) app.quit();
  }
}

}  // namespace
}  // namespace war

int main(int argc, char** argv) {
  using namespace war;
  Phrase failure;
  const auto play = [&] {
    const auto request =
        parse_window_arguments(os::program_arguments({argv, static_cast<std::size_t>(argc)}));
    if (const auto* const information = std::get_if<Information>(&request)) {
      show_information(information->text);
    } else {
      try {
        run(std::get<WindowRequest>(request));
      } catch (const Error& error) {
        failure = error.phrase();
        throw;
      }
    }
  };
  const auto report = [&](const std::string& cause) {
    const Language language = built_in_language(language_among(system_languages()));
    show_failure(cause, language(tr("War cannot go on.")) + "\n\n" +
                            (failure.empty() ? cause : printable(language(failure))));
  };
  return static_cast<int>(run_reporting_errors(play, report));
}
