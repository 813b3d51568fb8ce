#include "terminal/commands.hpp"

int main(int argc, char** argv) {
  using namespace war;
  return static_cast<int>(run_reporting_errors("war-cli", [&] {
    const TerminalRequest request = parse_terminal_arguments({argv, static_cast<std::size_t>(argc)});
    const Registry registry = built_in_variants();
    Output output;
    std::visit([&](const auto& command) { run(command, registry, output); }, request);
    output.flush();
  }));
}
