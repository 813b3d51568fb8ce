#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>

#include "systems/desktop/system.hpp"

namespace war {
namespace {

/// The library stays loaded, so that OpenAL finds this very copy. One that is not installed says nothing
/// anyway.
template <class Handler>
void set_handler(const char* library, const char* setter, Handler handler) {
  void* const loaded = ::dlopen(library, RTLD_LAZY);
  if (void* const set = loaded != nullptr ? ::dlsym(loaded, setter) : nullptr)
    reinterpret_cast<void (*)(Handler)>(set)(handler);
}

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA gives it its type.
void ignore_alsa(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                 const char* /*format*/, ...) {}
void ignore_jack(const char* /*message*/) {}

}  // namespace

bool has_sound_system() {
  const auto is_set = [](const char* variable) { return std::getenv(variable) != nullptr; };
  if (std::ranges::any_of(std::array{"ALSOFT_DRIVERS", "PULSE_SERVER", "PIPEWIRE_REMOTE"}, is_set))
    return true;
  const char* const runtime = std::getenv("XDG_RUNTIME_DIR");
  const std::filesystem::path sockets = runtime != nullptr ? runtime : "/run";
  const std::array<std::filesystem::path, 4> signs{sockets / "pulse/native", sockets / "pipewire-0",
                                                   "/run/pulse/native", "/dev/snd"};
  return std::ranges::any_of(signs, [](const std::filesystem::path& sign) {
    std::error_code unknown;
    return std::filesystem::exists(sign, unknown);
  });
}

void quieten_sound_libraries() {
  set_handler("libasound.so.2", "snd_lib_error_set_handler", ignore_alsa);
  set_handler("libjack.so.0", "jack_set_error_function", ignore_jack);
}

}  // namespace war
