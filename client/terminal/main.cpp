#include "os/terminal.hpp"
#include "terminal/commands.hpp"

namespace war {
namespace {

void report(const std::string& cause) { os::write_error("war-cli: " + cause + "\n"); }

}  // namespace
}  // namespace war

int main(int argc, char** argv) {
  using namespace war;
  return static_cast<int>(run_reporting_errors(
      [&] {
        const TerminalRequest request =
            parse_terminal_arguments(os::program_arguments({argv, static_cast<std::size_t>(argc)}));
        const Registry registry = built_in_variants();
        Output output;
        std::visit([&](const auto& command) { run(command, registry, output); }, request);
        output.flush();
      },
      report));
}
