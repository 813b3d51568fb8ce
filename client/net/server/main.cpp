#include "net/server/server.hpp"
#include "net/server/system.hpp"
#include "options/command_line.hpp"
#include "os/process.hpp"
#include "os/terminal.hpp"

namespace war {
namespace {

void report(const std::string& line) { os::write_error("war-server: " + line + "\n"); }

std::filesystem::path data_folder(const ServerRequest& request) {
  return request.data ? *request.data : os::user_folders().data / "server";
}

void serve(const ServerRequest& request) {
  const ListeningPlace place =
      request.listen ? as_usage("--listen", [&] { return parse_listening_place(*request.listen); })
                     : ListeningPlace{};
  const Registry registry = built_in_variants();
  const std::optional<std::filesystem::path> site = request.site ? request.site : usual_site_folder();
  std::stop_source stopping;
  const os::QuitWatch quit{[&] { stopping.request_stop(); }};
  allow_many_connections();
  Server server{place, data_folder(request), site, registry, report};
  const std::stop_callback stop{stopping.get_token(), [&] { server.stop(); }};
  if (!site) report("there is no page to serve, so only the window and war-cli can join; see --site");
  static_cast<void>(os::write_output("Listening on " + server.address().text() + "\n"));
  server.run();
}

}  // namespace
}  // namespace war

int main(int argc, char** argv) {
  using namespace war;
  const auto run = [&] {
    const auto request =
        parse_server_arguments(os::program_arguments({argv, static_cast<std::size_t>(argc)}));
    if (const auto* const information = std::get_if<Information>(&request)) {
      static_cast<void>(os::write_output(information->text));
    } else if (const auto& wanted = std::get<ServerRequest>(request); wanted.backup) {
      back_up_tables(data_folder(wanted), *wanted.backup);
    } else {
      serve(wanted);
    }
  };
  return static_cast<int>(run_reporting_errors(run, report));
}
