#include "systems/browser/canvas.hpp"

#include <emscripten/html5_webgl.h>

#include "war/error.hpp"

namespace war {

Canvas::Canvas(Js screen) : screen_(std::move(screen)) {
  // The script has made the context already, so as to tell of its lack before anything is fetched.
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.enableExtensionsByDefault = false;
  if (emscripten_webgl_make_context_current(emscripten_webgl_create_context("canvas", &attributes)) !=
      EMSCRIPTEN_RESULT_SUCCESS)
    throw Error(tr("there is no WebGL 2"), Fault::system);
}

Point Canvas::size() const { return {screen_.call<float>("width"), screen_.call<float>("height")}; }

/// The sizes follow what the device has, and so never change under a finger. Only words and tooltips follow
/// use.
Pointing Canvas::pointing() const {
  if (!screen_.call<bool>("hasTouch")) return Pointing::mouse;
  const bool touching = last_used_ ? last_used_ == Pointing::touch : screen_.call<bool>("prefersTouch");
  return touching ? Pointing::touch : Pointing::either;
}

void Canvas::set_cursor(Cursor cursor) {
  screen_.call<void>(
      "setCursor",
      std::string{std::array{"default", "pointer", "text"}.at(static_cast<std::size_t>(cursor))});
}

/// A browser decides for itself, and later, so a change of the preference is only a request.
WindowShape Canvas::agree_with(WindowShape wanted) {
  if (full_screen_ && wanted.full_screen != full_screen_)
    screen_.call<void>("setFullScreen", wanted.full_screen);
  full_screen_ = wanted.full_screen = screen_.call<bool>("isFullScreen");
  return wanted;
}

}  // namespace war
