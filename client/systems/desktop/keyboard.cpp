#include "systems/desktop/keyboard.hpp"

#include <GLFW/glfw3.h>

namespace war {
namespace {

struct NamedKey {
  int glfw_key;
  Key key;
  std::optional<ImGuiKey> widget_key;
};

constexpr auto named_keys = std::to_array<NamedKey>({
    {GLFW_KEY_SPACE, Key::space, ImGuiKey_Space},
    {GLFW_KEY_ENTER, Key::enter, ImGuiKey_Enter},
    {GLFW_KEY_KP_ENTER, Key::enter, ImGuiKey_Enter},
    {GLFW_KEY_ESCAPE, Key::escape, ImGuiKey_Escape},
    {GLFW_KEY_BACKSPACE, Key::backspace, ImGuiKey_Backspace},
    {GLFW_KEY_LEFT, Key::left, ImGuiKey_LeftArrow},
    {GLFW_KEY_RIGHT, Key::right, ImGuiKey_RightArrow},
    {GLFW_KEY_HOME, Key::home, ImGuiKey_Home},
    {GLFW_KEY_END, Key::end, ImGuiKey_End},
    {GLFW_KEY_UP, Key::none, ImGuiKey_UpArrow},
    {GLFW_KEY_DOWN, Key::none, ImGuiKey_DownArrow},
    {GLFW_KEY_PAGE_UP, Key::none, ImGuiKey_PageUp},
    {GLFW_KEY_PAGE_DOWN, Key::none, ImGuiKey_PageDown},
    {GLFW_KEY_TAB, Key::none, ImGuiKey_Tab},
    {GLFW_KEY_DELETE, Key::none, ImGuiKey_Delete},
    {GLFW_KEY_F1, Key::f1, {}},
    {GLFW_KEY_F10, Key::f10, {}},
    {GLFW_KEY_F11, Key::f11, {}},
    {GLFW_KEY_KP_ADD, key_of('+'), {}},
    {GLFW_KEY_KP_SUBTRACT, key_of('-'), {}},
});

Key typed_key(int glfw_key, int scancode, bool shift) {
  if (glfw_key >= GLFW_KEY_KP_0 && glfw_key <= GLFW_KEY_KP_9)
    return static_cast<Key>('0' + glfw_key - GLFW_KEY_KP_0);
  const char* const name = glfwGetKeyName(glfw_key, scancode);
  const char typed = name != nullptr && name[0] > ' ' && name[0] <= '~' ? name[0] : '\0';
  const bool digit_row = glfw_key >= GLFW_KEY_0 && glfw_key <= GLFW_KEY_9;
  if (digit_row && (shift || (typed != '-' && typed != '+'))) return static_cast<Key>(glfw_key);
  if (typed >= 'a' && typed <= 'z') return static_cast<Key>(typed - 'a' + 'A');
  if (typed == '+' || typed == '=') return key_of('+');
  if (typed == '-') return key_of('-');
  // A layout with no Latin letters, such as Russian, still needs its shortcuts.
  return typed == '\0' && glfw_key >= GLFW_KEY_A && glfw_key <= GLFW_KEY_Z ? static_cast<Key>(glfw_key)
                                                                           : Key::none;
}

std::optional<ImGuiKey> editing_key(Key key) {
  constexpr std::array<ImGuiKey, 6> keys{ImGuiKey_A, ImGuiKey_C, ImGuiKey_V,
                                         ImGuiKey_X, ImGuiKey_Y, ImGuiKey_Z};
  const auto found = std::string_view{"ACVXYZ"}.find(static_cast<char>(key));
  return found == std::string_view::npos ? std::nullopt : std::optional{keys.at(found)};
}

}  // namespace

KeyPressed translate_key(int glfw_key, int scancode, int modifiers) {
  KeyPressed press{{Key::none, (modifiers & GLFW_MOD_CONTROL) != 0, (modifiers & GLFW_MOD_SHIFT) != 0},
                   {},
                   (modifiers & GLFW_MOD_ALT) != 0};
  if (const auto* const named = std::ranges::find(named_keys, glfw_key, &NamedKey::glfw_key);
      named != named_keys.end()) {
    press.shortcut.key = named->key;
    press.widget_key = named->widget_key;
  } else {
    press.shortcut.key = typed_key(glfw_key, scancode, press.shortcut.shift);
    if (press.shortcut.ctrl) press.widget_key = editing_key(press.shortcut.key);
  }
  return press;
}

}  // namespace war
