// The parts of system.hpp that take Linux only a few lines.
#include <cstdlib>
#include <sstream>

#include <GLFW/glfw3.h>
#include "os/terminal.hpp"
#include "systems/desktop/system.hpp"
#include "window/cards/picture.hpp"

namespace war {

/// It reads the environment as gettext does.
std::vector<std::string> system_languages() {
  const auto value_of = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string{value != nullptr ? value : ""};
  };
  std::string locale;
  for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = value_of(name);
  }
  if (locale == "C" || locale == "POSIX") return {};
  std::vector<std::string> wanted;
  std::istringstream list{value_of("LANGUAGE")};
  for (std::string one; std::getline(list, one, ':');) wanted.push_back(one);
  wanted.push_back(locale);
  return wanted;
}

void show_information(const std::string& text) { static_cast<void>(os::write_output(text)); }

void show_failure(const std::string& cause, const std::string& /*for_people*/) {
  os::write_error(verbatim("war: ") + cause + "\n");
}

Credits system_credits() {
  return {{{verbatim("Highway"), verbatim("Apache 2.0")},
           {"OpenSSL", verbatim("Apache 2.0")},
           {verbatim("Fontconfig, Xlib"), "MIT-style"},
           {verbatim("Speech Dispatcher"), verbatim("LGPL 2.1+")},
           {"libdbus", verbatim("AFL 2.1")}},
          ""};
}

void dress_window(GLFWwindow* window) {
  const Picture icon{Png::icon, 4};
  const GLFWimage image{icon.width(), icon.height(), icon.pixels()};
  glfwSetWindowIcon(window, 1, &image);
}

/// No dialog is common to all desktops.
std::unique_ptr<FileChooser> system_file_chooser(GLFWwindow* /*window*/,
                                                 const std::function<bool()>& /*called_off*/) {
  return nullptr;
}

/// The window manager does the dragging, in a process of its own.
std::shared_ptr<void> step_while_dragged(GLFWwindow* /*window*/, const std::function<void()>& /*step*/) {
  return nullptr;
}

}  // namespace war
