// What stands in for a system, for a window that nobody sees.
#pragma once

#include <thread>

#include "app/app.hpp"
#include "window/machine/machine.hpp"

namespace war::test {

class NoSurface final : public Surface {
 public:
  NoSurface(Point size, Pointing pointing, float density)
      : size_(size), pointing_(pointing), density_(density) {}

  void resize(Point size) { size_ = size; }

  [[nodiscard]] Point size() const override { return size_; }
  [[nodiscard]] float scale() const override { return density_; }
  [[nodiscard]] Pointing pointing() const override { return pointing_; }
  [[nodiscard]] bool hidden() const override { return false; }
  [[nodiscard]] const std::string& title() const { return title_; }
  void set_title(const std::string& title) override { title_ = title; }
  void set_cursor(Cursor /*cursor*/) override {}
  [[nodiscard]] WindowShape agree_with(WindowShape wanted) override { return wanted; }
  void present() override {}
  [[nodiscard]] std::string clipboard() const override { return clipboard_; }
  void set_clipboard(const std::string& text) override { clipboard_ = text; }

 private:
  Point size_;
  Pointing pointing_;
  float density_;
  std::string title_;
  std::string clipboard_ = "Cy\nDi";
};

class NoGraphics final : public Graphics {
 public:
  void attach() override {}
  void detach() override {}
  void upload_fonts() override { ImGui::GetIO().Fonts->Build(); }
  void begin_frame() override {}
  void render() override {
    // ImGui shows this window to whoever draws outside all others.
    const ImDrawData& drawn = *ImGui::GetDrawData();
    for (int list = 0; list < drawn.CmdListsCount; ++list) {
      if (std::string_view{drawn.CmdLists[list]->_OwnerName}.starts_with("Debug"))
        throw std::runtime_error("ImGui's fallback window is on the screen");
    }
  }
  [[nodiscard]] TextureName upload(std::span<const MipLevel> /*levels*/) override { return TextureName{1}; }
  void release(TextureName /*texture*/) override {}
  void limit_level(TextureName /*texture*/, float /*level*/) override {}
};

class NoSpeaker final : public Speaker {
  void start(Sound /*sound*/, float /*gain*/) override {}
};

/// It goes on speaking until it is told to finish.
class NotedVoice final : public war::Voice {
 public:
  void say(const std::string& words, std::string_view language) override {
    state_ = std::ranges::count(lacked_, language) > 0 ? State::missing : State::speaking;
    if (state_ == State::speaking) said_ += std::string{language} + ": " + words + "\n";
  }
  void hush() override { state_ = State::silent; }
  [[nodiscard]] State state() const override { return state_; }
  [[nodiscard]] bool may_be_remote() const override { return is_remote_; }

  void become(State state) { state_ = state; }
  void be_remote() { is_remote_ = true; }
  void lack(const char* language) { lacked_.emplace_back(language); }
  /// A line for each time, since it was last asked.
  [[nodiscard]] std::string take() { return std::exchange(said_, ""); }

 private:
  State state_ = State::silent;
  std::vector<std::string> lacked_;
  std::string said_;
  bool is_remote_ = false;
};

/// It notes the commands, and lets one window serve one app after another: decoding the cards takes most of a
/// test's time.
class Relay final : public Controller {
 public:
  void connect(App& app) {
    app_ = &app;
    offset_ += 1000;
  }
  [[nodiscard]] std::vector<Command> take_commands() { return std::exchange(commands_, {}); }
  void read_to_everyone() { reads_to_everyone_ = true; }
  void slow_down() { delay_ = std::chrono::milliseconds{20}; }

  void tick(Time now) override { app_->tick(now); }
  [[nodiscard]] Time next_tick() const override { return app_->next_tick(); }
  void note_press() override { app_->note_press(); }
  [[nodiscard]] std::optional<Command> command_for(Shortcut shortcut, bool held) const override {
    return app_->command_for(shortcut, held);
  }
  [[nodiscard]] CommandState state_of(const Command& command) const override {
    return app_->state_of(command);
  }
  [[nodiscard]] std::vector<MenuGroup> contents_of(Menu menu) const override {
    return app_->contents_of(menu);
  }
  [[nodiscard]] DialogId dialog_id() const override { return app_->dialog_id(); }
  [[nodiscard]] bool quitting() const override { return false; }

  void execute(const Command& command) override {
    const bool is_a_press =
        command.action != Action::refresh_rules && command.action != Action::wait_for_voice;
    if (is_a_press && app_->state_of(command).enabled) commands_.push_back(command);
    app_->execute(command);
    std::this_thread::sleep_for(delay_);
  }

  [[nodiscard]] Screen screen() override {
    Screen screen = app_->screen();
    if (screen.form) screen.form->serial += offset_;
    if (screen.game) screen.game->match += offset_;
    screen.reads_aloud = screen.reads_aloud || reads_to_everyone_;
    return screen;
  }

 private:
  App* app_ = nullptr;
  int offset_ = 0;
  bool reads_to_everyone_ = false;
  std::chrono::milliseconds delay_{};
  std::vector<Command> commands_;
};

}  // namespace war::test
