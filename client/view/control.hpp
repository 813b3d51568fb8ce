// Anything that can be pressed or typed in: what it is called, what it holds, and the command that it sends.
#pragma once

#include "view/commands.hpp"
#include "war/play/emblem.hpp"

namespace war {

/// A `rest` does nothing but keep the keys from any other control. The last three are words, and no controls.
enum class Role {
  button,
  toggle,
  choice,
  field,
  dropdown,
  slider,
  menu,
  pile,
  card,
  rest,
  heading,
  text,
  alert
};

using Swatch = std::variant<Felt, CardBack, Hue>;

struct Control {
  ControlId id;
  Role role = Role::button;
  Phrase name{};
  std::optional<Command> command{};  // none if it only opens a list or a menu
  bool enabled = true;
  bool on = false;  // ticked, or chosen
  Phrase value{};   // what a field holds, or a list or a slider shows

  // What some looks show besides.
  Phrase detail{};
  Phrase aside{};
  std::optional<Emblem> emblem{};
  Phrases cells{};  // a dropdown's choices, or a row's columns
  int number = 0;   // the index of a choice, a slider's place, or a row's percentage
  bool stands_out = false;
  std::optional<Settings> game{};  // to be pictured
  std::optional<Swatch> swatch{};
};

/// Items of a menu that belong together. With a `title` they are a submenu.
struct MenuGroup {
  ControlId id;
  Phrase title;
  std::vector<Control> items{};  // each with its shortcut as `aside`, and any hint as `detail`
  bool stands_apart = true;
  bool holds_tick = false;  // which its title is to show
};

}  // namespace war
