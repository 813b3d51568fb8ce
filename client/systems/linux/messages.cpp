#include "os/terminal.hpp"
#include "systems/desktop/system.hpp"

namespace war {

void show_information(const std::string& text) { static_cast<void>(os::write_output(text)); }

void show_failure(const std::string& cause, const std::string& /*for_people*/) {
  os::write_error(verbatim("war: ") + cause + "\n");
}

Credits system_credits() {
  return {{{verbatim("Highway"), verbatim("Apache 2.0")},
           {"OpenSSL", verbatim("Apache 2.0")},
           {verbatim("Fontconfig, Xlib"), "MIT-style"},
           {verbatim("Speech Dispatcher"), verbatim("LGPL 2.1+")},
           {"libdbus", verbatim("AFL 2.1")},
           {verbatim("DejaVu fonts"), verbatim("Bitstream Vera; Arev")}},
          ""};
}

}  // namespace war
