#include "systems/desktop/glfw.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include "war/error.hpp"

namespace war {

void fail_to_open(const Phrase& cause) {
  const char* detail = nullptr;
  glfwGetError(&detail);
  throw Error(tr("{cause}; \"war-cli play\" plays in a terminal",
                 joined({cause, detail != nullptr ? fmt::format("({})", detail) : ""}, " ")),
              Fault::system);
}

bool is_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
  return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
  // Before 3.4, a library is built for one or the other.
  return std::string_view{glfwGetVersionString()}.find(verbatim("Wayland")) != std::string_view::npos;
#endif
}

Glfw::Glfw() {
  if (glfwInit() == GLFW_FALSE) fail_to_open(tr("there is no display to open a window on"));
  preparation_.reset();
  const std::scoped_lock lock{mutex_};
  running_ = true;
}

Glfw::~Glfw() {
  const std::scoped_lock lock{mutex_};
  running_ = false;
  glfwTerminate();
}

void Glfw::wake() {
  const std::scoped_lock lock{mutex_};
  if (running_) glfwPostEmptyEvent();
}

void Glfw::wait_for_events(Time until) const {
  if (until == never && !asked_to_quit()) return glfwWaitEvents();
  const Seconds left = until - Time{std::chrono::steady_clock::now()};
  if (left.count() > 0 && !asked_to_quit()) return glfwWaitEventsTimeout(left.count());
  glfwPollEvents();
}

}  // namespace war
