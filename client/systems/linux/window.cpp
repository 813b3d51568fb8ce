#include <GLFW/glfw3.h>

#include "systems/desktop/system.hpp"
#include "window/cards/picture.hpp"

namespace war {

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
