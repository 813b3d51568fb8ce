// What both yardsticks show, so that the window and the page are measured against the same thing.
#pragma once

#include <imgui.h>

namespace war::test {

inline void lay_out_bare_frame() {
  ImGui::NewFrame();
  ImGui::SetNextWindowSize({200, 100});
  ImGui::Begin("Bare");
  ImGui::TextUnformatted("Hello");
  ImGui::End();
  ImGui::Render();
}

}  // namespace war::test
