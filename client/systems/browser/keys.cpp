#include "systems/browser/keys.hpp"

#include <array>

namespace war {
namespace {

struct NamedKey {
  std::string_view name;
  Key key;
  std::optional<ImGuiKey> widget_key;
};

constexpr auto named_keys = std::to_array<NamedKey>({
    {" ", Key::space, ImGuiKey_Space},
    {"Enter", Key::enter, ImGuiKey_Enter},
    {"Escape", Key::escape, ImGuiKey_Escape},
    {"Backspace", Key::backspace, {}},
    {"ArrowLeft", Key::left, ImGuiKey_LeftArrow},
    {"ArrowRight", Key::right, ImGuiKey_RightArrow},
    {"Home", Key::home, ImGuiKey_Home},
    {"End", Key::end, ImGuiKey_End},
    {"ArrowUp", Key::none, ImGuiKey_UpArrow},
    {"ArrowDown", Key::none, ImGuiKey_DownArrow},
    {"PageUp", Key::none, ImGuiKey_PageUp},
    {"PageDown", Key::none, ImGuiKey_PageDown},
    {"Tab", Key::none, ImGuiKey_Tab},
    {"F1", Key::f1, {}},
    {"F2", Key::f2, {}},
    {"F10", Key::f10, {}},
});

Key typed_key(const PageKey& pressed) {
  const char typed = pressed.key.size() == 1 ? pressed.key[0] : '\0';
  if (typed >= 'a' && typed <= 'z') return static_cast<Key>(typed - 'a' + 'A');
  if ((typed >= 'A' && typed <= 'Z') || (typed >= '0' && typed <= '9') || typed == '+' || typed == '-')
    return key_of(typed);
  if (pressed.code.starts_with("Digit")) return key_of(pressed.code.back());
  if (typed == '=') return key_of('+');
  // A letter's place serves where it types another script. Greek, Hebrew and Bulgarian have a sign on Q, and
  // Hebrew on W, which a page cannot tell from Dvorak's; but AZERTY's comma must not pass for M.
  const bool may_stand_in =
      typed == '\0' || pressed.code == "KeyQ" || (pressed.code == "KeyW" && typed == '\'');
  return pressed.code.starts_with("Key") && may_stand_in ? key_of(pressed.code.back()) : Key::none;
}

}  // namespace

KeyPressed translate_key(const PageKey& pressed) {
  KeyPressed press{{Key::none, pressed.ctrl, pressed.shift, pressed.alt}, {}, pressed.repeat};
  for (const NamedKey& named : named_keys) {
    if (named.name != pressed.key) continue;
    press.shortcut.key = named.key;
    press.widget_key = named.widget_key;
    return press;
  }
  press.shortcut.key = typed_key(pressed);
  return press;
}

}  // namespace war
