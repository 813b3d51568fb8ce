#include "war/os/windows/calls.hpp"

#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>
#include <commctrl.h>

#include <algorithm>
#include <bit>

#include "systems/desktop/system.hpp"

namespace war {
namespace {

struct Dragging {
  std::function<void()> step;
  bool held = false;
};

/// From a press on the frame to its release, Windows runs a loop of its own, in which only messages come.
LRESULT CALLBACK watch_for_drags(HWND window, UINT message, WPARAM first, LPARAM second, UINT_PTR timer,
                                 DWORD_PTR data) {
  Dragging& dragging = *std::bit_cast<Dragging*>(data);
  const LRESULT result = DefSubclassProc(window, message, first, second);
  if (message == WM_ENTERSIZEMOVE || message == WM_ENTERMENULOOP) {
    dragging.held = true;
    SetTimer(window, timer, USER_TIMER_MINIMUM, nullptr);
  } else if (message == WM_EXITSIZEMOVE || message == WM_EXITMENULOOP) {
    dragging.held = false;
    KillTimer(window, timer);
  } else if ((message == WM_TIMER || message == WM_SIZE) && dragging.held) {
    dragging.held = false;
    try {
      dragging.step();
      dragging.held = true;
    } catch (const std::exception&) {
      // It cannot pass through Windows. The program's own loop will meet it again.
    }
  }
  return result;
}

}  // namespace

/// The icon comes from the program's resources. Windows placed the window before its size was known.
void dress_window(GLFWwindow* window) {
  HWND handle = glfwGetWin32Window(window);
  MONITORINFO monitor{};
  monitor.cbSize = sizeof monitor;
  RECT frame{};
  if (GetMonitorInfoW(MonitorFromWindow(handle, MONITOR_DEFAULTTONEAREST), &monitor) == FALSE ||
      GetWindowRect(handle, &frame) == FALSE)
    return;
  const RECT& room = monitor.rcWork;
  const LONG width = std::min(frame.right - frame.left, room.right - room.left);
  const LONG height = std::min(frame.bottom - frame.top, room.bottom - room.top);
  MoveWindow(handle, std::clamp(frame.left, room.left, room.right - width),
             std::clamp(frame.top, room.top, room.bottom - height), width, height, FALSE);
}

std::shared_ptr<void> step_while_dragged(GLFWwindow* window, const std::function<void()>& step) {
  constexpr UINT_PTR id = 1;
  HWND handle = glfwGetWin32Window(window);
  const auto dragging = std::make_shared<Dragging>(Dragging{step});
  SetWindowSubclass(handle, watch_for_drags, id, std::bit_cast<DWORD_PTR>(dragging.get()));
  return {nullptr, [handle, dragging](void*) { RemoveWindowSubclass(handle, watch_for_drags, id); }};
}

}  // namespace war
