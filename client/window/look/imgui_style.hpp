#pragma once

#include <imgui.h>

#include "window/look/sizing.hpp"

namespace war {

/// Gives menus and dialogs the game's look.
void style_imgui(const Sizing& sizing);

/// Whatever is drawn while it lives is in a dialog's colours.
class OnPaper {
 public:
  explicit OnPaper(const Sizing& sizing);
  OnPaper(const OnPaper&) = delete;
  OnPaper& operator=(const OnPaper&) = delete;
  ~OnPaper();

 private:
  ImGuiStyle before_;
};

}  // namespace war
