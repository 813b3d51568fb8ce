#include "systems/desktop/system.hpp"
#include "war/os/terminal.hpp"

namespace war {

void show_information(const std::string& text) { static_cast<void>(os::write_output(text)); }

void show_failure(const std::string& cause) { os::write_error("war: " + cause + "\n"); }

Credits system_credits() {
  return {{{"Highway", "Apache 2.0"},
           {"OpenSSL", "Apache 2.0"},
           {"Fontconfig, Xlib", "MIT-style"},
           {"DejaVu fonts", "Bitstream Vera; Arev"}},
          ""};
}

}  // namespace war
