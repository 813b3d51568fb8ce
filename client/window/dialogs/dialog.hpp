// A dialog is made when its Prompt comes up and destroyed when it goes, so it starts afresh each time.
#pragma once

#include <memory>

#include "app/app.hpp"
#include "window/cards/card_textures.hpp"
#include "window/look/grid.hpp"
#include "window/machine/machine.hpp"

namespace war {

class Dialog {
 public:
  explicit Dialog(App& app) : app_(app) {}
  Dialog(const Dialog&) = delete;
  Dialog& operator=(const Dialog&) = delete;
  virtual ~Dialog() = default;

  [[nodiscard]] virtual std::string title() const = 0;
  /// In ems. It gets less in a window that is narrower.
  [[nodiscard]] virtual float width() const = 0;
  /// Whether a job may change what it shows.
  [[nodiscard]] virtual bool working() const { return false; }
  virtual void draw(const Widgets& widgets) = 0;
  /// For Esc. Returns whether there was a page to go back from.
  virtual bool go_back() { return false; }

 protected:
  [[nodiscard]] App& app() const { return app_; }

  /// Runs `work`, and keeps any Error for `draw_error`. Returns whether there was none.
  bool attempt(const std::function<void()>& work);
  void draw_error(const Widgets& widgets);
  void clear_error() { error_.clear(); }

 private:
  App& app_;
  std::string error_;
  bool error_is_new_ = false;
};

/// The buttons at the foot of a dialog, from the right. The first is the usual choice, which Enter presses
/// until the focus is moved. Returns the label of the one that was pressed, or nothing. It is drawn last.
std::string_view footer(const Widgets& widgets, std::initializer_list<std::string_view> labels,
                        Focus focus = Focus::at_first);

/// For a list that scrolls: as many ems as the screen has left after `taken` of them, up to `most`.
[[nodiscard]] inline float list_height(float taken, float most) {
  return std::clamp(ImGui::GetIO().DisplaySize.y - em(taken), em(6), em(most));
}

[[nodiscard]] std::unique_ptr<Dialog> new_game_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> numbered_deal_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> link_dialog(App& app, Surface& surface);
[[nodiscard]] std::unique_ptr<Dialog> file_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> unfinished_games_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> loading_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> unsaved_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> failure_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> players_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> house_rules_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> odds_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> cards_played_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> review_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> preferences_dialog(App& app, CardTextures& cards, Speaker& speaker);
[[nodiscard]] std::unique_ptr<Dialog> how_to_play_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> about_dialog(App& app, const Credits& credits);
[[nodiscard]] std::unique_ptr<Dialog> menu_dialog(App& app);

[[nodiscard]] std::unique_ptr<Dialog> lesson_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> pupil_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> pupil_mode_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> stop_lesson_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> lesson_over_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> classroom_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> class_list_dialog(App& app, Surface& surface);
[[nodiscard]] std::unique_ptr<Dialog> strangers_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> lesson_link_dialog(App& app, Surface& surface);

}  // namespace war
