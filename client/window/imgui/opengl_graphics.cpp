#include "window/machine/graphics.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <opengl.hpp>

namespace war {
namespace {

class OpenGlGraphics final : public Graphics {
 public:
  void attach() override { ImGui_ImplOpenGL3_Init(opengl::shader_version); }
  void detach() override { ImGui_ImplOpenGL3_Shutdown(); }
  void begin_frame() override { ImGui_ImplOpenGL3_NewFrame(); }

  /// Since 1.92, ImGui uploads glyphs as they are drawn.
  void upload_fonts() override {
#if IMGUI_VERSION_NUM < 19200
    if (ImGui::GetFrameCount() == 0) return;  // the back end uploads the first atlas itself
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
    ImGui::GetIO().Fonts->ClearTexData();
#endif
  }

  void render() override {
    const ImVec2 frame = ImGui::GetIO().DisplaySize;
    glViewport(0, 0, static_cast<int>(frame.x), static_cast<int>(frame.y));
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  }

  [[nodiscard]] TextureName upload(std::span<const MipLevel> levels) override {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, static_cast<int>(levels.size()) - 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 2);
    for (int index = 0; const MipLevel& level : levels) {
      glTexImage2D(GL_TEXTURE_2D, index++, opengl::sixteen_bit_colour, level.width, level.height, 0, GL_RGB,
                   GL_UNSIGNED_SHORT_5_6_5, level.pixels.data());
    }
    return TextureName{name};
  }

  void release(TextureName texture) override {
    const auto name = static_cast<GLuint>(texture);
    glDeleteTextures(1, &name);
  }

  void limit_level(TextureName texture, float level) override {
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(texture));
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_LOD, level);
  }
};

}  // namespace

std::unique_ptr<Graphics> opengl_graphics() { return std::make_unique<OpenGlGraphics>(); }

}  // namespace war
