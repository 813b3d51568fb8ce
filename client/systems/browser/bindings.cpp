// What the script may call. page/war.d.ts says the same in its own terms.
#include <emscripten/bind.h>

#include "systems/browser/page.hpp"

namespace war {
namespace {

std::optional<std::string> string_or_nothing(const Js& value) {
  return value.isNull() ? std::nullopt : std::optional{value.as<std::string>()};
}

void found(Page& page, const std::string& path, const Js& bytes, double written) {
  page.store().found(path, string_or_nothing(bytes), written);
}

Js merged(Page& page, const std::string& path, const std::string& stored) {
  return js_bytes(page.store().merged(path, stored));
}

void committed(Page& page, const Js& failure) {
  page.store().committed(string_or_nothing(failure), std::chrono::steady_clock::now());
}

std::size_t largest_file(const std::string& name) { return largest_file_called(name); }

}  // namespace

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): Embind registers through one.
EMSCRIPTEN_BINDINGS(war) {
  emscripten::value_object<PageKey>("Key")
      .field("key", &PageKey::key)
      .field("code", &PageKey::code)
      .field("ctrl", &PageKey::ctrl)
      .field("shift", &PageKey::shift)
      .field("alt", &PageKey::alt)
      .field("repeat", &PageKey::repeat)
      .field("onControl", &PageKey::on_control)
      .field("age", &PageKey::age);
  emscripten::enum_<Touched::Stage>("Stage")
      .value("landed", Touched::Stage::landed)
      .value("moved", Touched::Stage::moved)
      .value("lifted", Touched::Stage::lifted)
      .value("cancelled", Touched::Stage::cancelled);
  emscripten::function("largestFile", &largest_file);
  emscripten::class_<Page>("Page")
      .constructor<const Js&>()
      .function("start", &Page::start)
      .function("step", &Page::step)
      .function("timeToStep", &Page::time_to_step)
      .function("work", &Page::work)
      .function("hasWork", &Page::has_work)
      .function("keepEverything", &Page::keep_everything)
      .function("tell", &Page::tell)
      .function("warn", &Page::warn)
      .function("press", &Page::press)
      .function("moveMouse", &Page::move_mouse)
      .function("leave", &Page::leave)
      .function("setButton", &Page::set_button)
      .function("turnWheel", &Page::turn_wheel)
      .function("touch", &Page::touch)
      .function("paste", &Page::paste)
      .function("receive", &Page::receive)
      .function("open", &Page::open)
      .function("focus", &Page::focus)
      .function("use", &Page::use)
      .function("slide", &Page::slide)
      .function("isTeaching", &Page::is_teaching)
      .function("placeOf", &Page::place_of)
      .function("dialogsOpen", &Page::dialogs_open)
      .function("goBack", &Page::go_back)
      .function("redraw", &Page::redraw)
      .function("setContext", &Page::set_context)
      .function("found", &found)
      .function("merged", &merged)
      .function("committed", &committed);
}

}  // namespace war
