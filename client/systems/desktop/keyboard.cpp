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
    {GLFW_KEY_F2, Key::f2, {}},
    {GLFW_KEY_F10, Key::f10, {}},
    {GLFW_KEY_F11, Key::f11, {}},
    {GLFW_KEY_KP_ADD, key_of('+'), {}},
    {GLFW_KEY_KP_SUBTRACT, key_of('-'), {}},
});

/// What the keypad's digits, from 0, stand for without Num Lock.
constexpr std::array keypad_without_lock{
    GLFW_KEY_INSERT,  GLFW_KEY_END,   GLFW_KEY_DOWN, GLFW_KEY_PAGE_DOWN, GLFW_KEY_LEFT,
    GLFW_KEY_UNKNOWN, GLFW_KEY_RIGHT, GLFW_KEY_HOME, GLFW_KEY_UP,        GLFW_KEY_PAGE_UP};

bool is_keypad_digit(int glfw_key) { return glfw_key >= GLFW_KEY_KP_0 && glfw_key <= GLFW_KEY_KP_9; }

int meaning_of(int glfw_key, int modifiers) {
  const bool types_digits = ((modifiers & GLFW_MOD_NUM_LOCK) != 0) != ((modifiers & GLFW_MOD_SHIFT) != 0);
  if (types_digits) return glfw_key;
  if (glfw_key == GLFW_KEY_KP_DECIMAL) return GLFW_KEY_DELETE;
  return is_keypad_digit(glfw_key) ? keypad_without_lock.at(glfw_key - GLFW_KEY_KP_0) : glfw_key;
}

/// What the key types without Shift, letters in upper case; or 0 if that is not ASCII.
char typed_by(int glfw_key, int scancode) {
  const char* const name = glfwGetKeyName(glfw_key, scancode);
  const char typed = name != nullptr && name[0] > ' ' && name[0] <= '~' ? name[0] : '\0';
  return typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
}

bool layout_has(char letter) {
  for (int glfw_key = GLFW_KEY_APOSTROPHE; glfw_key <= GLFW_KEY_GRAVE_ACCENT; ++glfw_key) {
    if (typed_by(glfw_key, 0) == letter) return true;
  }
  return false;
}

Key typed_key(int glfw_key, int scancode, bool shift) {
  if (is_keypad_digit(glfw_key)) return static_cast<Key>('0' + glfw_key - GLFW_KEY_KP_0);
  const char typed = typed_by(glfw_key, scancode);
  const bool digit_row = glfw_key >= GLFW_KEY_0 && glfw_key <= GLFW_KEY_9;
  if (digit_row && (shift || (typed != '-' && typed != '+'))) return static_cast<Key>(glfw_key);
  if (typed == '+' || typed == '=') return key_of('+');
  if (typed == '-' || (typed >= 'A' && typed <= 'Z') || (typed >= '0' && typed <= '9')) return key_of(typed);
  // A letter that the layout lacks, as Greek and Hebrew do, is where a US keyboard has it.
  const bool letter_place = glfw_key >= GLFW_KEY_A && glfw_key <= GLFW_KEY_Z;
  return letter_place && !layout_has(static_cast<char>(glfw_key)) ? static_cast<Key>(glfw_key) : Key::none;
}

std::optional<ImGuiKey> editing_key(Key key) {
  constexpr std::array<ImGuiKey, 6> keys{ImGuiKey_A, ImGuiKey_C, ImGuiKey_V,
                                         ImGuiKey_X, ImGuiKey_Y, ImGuiKey_Z};
  const auto found = std::string_view{"ACVXYZ"}.find(static_cast<char>(key));
  return found == std::string_view::npos ? std::nullopt : std::optional{keys.at(found)};
}

}  // namespace

KeyPressed translate_key(int glfw_key, int scancode, int modifiers) {
  glfw_key = meaning_of(glfw_key, modifiers);
  KeyPressed press{{Key::none, (modifiers & GLFW_MOD_CONTROL) != 0, (modifiers & GLFW_MOD_SHIFT) != 0,
                    (modifiers & GLFW_MOD_ALT) != 0},
                   {}};
  if (const auto* const named = std::ranges::find(named_keys, glfw_key, &NamedKey::glfw_key);
      named != named_keys.end()) {
    press.shortcut.key = named->key;
    press.widget_key = named->widget_key;
  } else {
    press.shortcut.key = typed_key(glfw_key, scancode, press.shortcut.shift);
    // On Windows, AltGr is Ctrl and Alt together: Polish ą must not select everything.
    if (press.shortcut.ctrl && !press.shortcut.alt) press.widget_key = editing_key(press.shortcut.key);
  }
  return press;
}

}  // namespace war
