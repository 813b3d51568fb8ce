// What each desktop system does in its own way. Its folder defines these.
#pragma once

#include <functional>
#include <memory>

#include "systems/desktop/desktop_voice.hpp"
#include "view/window_services.hpp"
#include "window/machine/machine.hpp"

struct GLFWwindow;

namespace war {

// For when there is no window: before it opens, or because it cannot.
void show_information(const std::string& text);
/// `cause` is for a script, and `for_people` is in their language.
void show_failure(const std::string& cause, const std::string& for_people);

/// The best first, as in "de-AT" or "de_AT.UTF-8".
[[nodiscard]] std::vector<std::string> system_languages();
[[nodiscard]] std::unique_ptr<Synthesiser> system_synthesiser();

[[nodiscard]] std::unique_ptr<WakeLock> system_wake_lock();

/// Whether its settings ask for less animation. It may take a moment, and any thread may call it.
[[nodiscard]] bool system_reduces_motion();

/// Beyond those of every desktop.
[[nodiscard]] Credits system_credits();

/// The installed fonts. It may go on looking for them while the window is being opened.
[[nodiscard]] std::unique_ptr<FontSource> system_fonts();

/// Makes the system fit for GLFW and OpenAL to start on. Call it before there is any other thread, and keep
/// what it returns until GLFW has started, and no longer.
[[nodiscard]] std::shared_ptr<void> prepare_system();

/// The last touches to a new window, before it is shown.
void dress_window(GLFWwindow* window);
/// Null if the system has none. A dialog closes by itself once `called_off` is true.
[[nodiscard]] std::unique_ptr<FileChooser> system_file_chooser(GLFWwindow* window,
                                                               const std::function<bool()>& called_off);
/// Where the system keeps the thread while the window is moved or resized, calls `step` meanwhile, for as
/// long as the result is kept.
[[nodiscard]] std::shared_ptr<void> step_while_dragged(GLFWwindow* window, const std::function<void()>& step);

/// Whether there is a sound server or a sound card. OpenAL chooses between them once, at its first use, so it
/// must not be used before then.
[[nodiscard]] bool has_sound_system();
/// Keeps the sound libraries' complaints off stderr. The thread that opens the device calls it first.
void quieten_sound_libraries();

}  // namespace war
