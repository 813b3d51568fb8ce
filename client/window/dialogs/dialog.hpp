// A dialog is made when its Prompt comes up and destroyed when it goes, so it starts afresh each time.
#pragma once

#include <memory>

#include "app/app.hpp"
#include "window/cards/card_textures.hpp"
#include "window/look/widgets.hpp"
#include "window/machine/speaker.hpp"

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

 protected:
  [[nodiscard]] App& app() const { return app_; }

  /// Runs `work`, and keeps any Error for `draw_error`. Returns whether there was none.
  bool attempt(const std::function<void()>& work);
  void draw_error(const Widgets& widgets) const { widgets.error(error_); }

 private:
  App& app_;
  std::string error_;
};

enum class Focus { here, elsewhere };

/// The buttons at the foot of a dialog, from the right. The first is the usual choice, which Enter presses
/// until the focus is moved. Returns the label of the one that was pressed, or nothing.
std::string_view footer(const Widgets& widgets, std::initializer_list<std::string_view> labels,
                        Focus focus = Focus::here);

[[nodiscard]] std::unique_ptr<Dialog> new_game_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> numbered_deal_dialog(App& app);
/// For Prompt::open, save_as and export_practice.
[[nodiscard]] std::unique_ptr<Dialog> file_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> unfinished_games_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> loading_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> unsaved_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> failure_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> players_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> house_rules_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> odds_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> preferences_dialog(App& app, CardTextures& cards, Speaker& speaker);
[[nodiscard]] std::unique_ptr<Dialog> how_to_play_dialog(App& app);
[[nodiscard]] std::unique_ptr<Dialog> about_dialog(App& app);

}  // namespace war
