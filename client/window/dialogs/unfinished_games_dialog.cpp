#include <set>

#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

class UnfinishedGamesDialog final : public Dialog {
 public:
  explicit UnfinishedGamesDialog(App& app) : Dialog(app), games_(app.unfinished_games()) {}

  [[nodiscard]] std::string title() const override { return "Unfinished games"; }
  [[nodiscard]] float width() const override { return 32; }
  [[nodiscard]] bool working() const override { return games_.searching(); }

  void draw(const Widgets& widgets) override {
    std::vector<LeftGame> games = games_.found();
    std::erase_if(games, [&](const LeftGame& game) { return deleted_.contains(game.path); });
    selected_ = std::max(std::min(selected_, static_cast<int>(games.size()) - 1), 0);
    const bool chosen = draw_list(widgets, games);
    draw_error(widgets);
    const std::string_view delete_label = sure_ ? "Really delete?" : "Delete";
    const std::string_view pressed = footer(widgets, {"Carry on", delete_label, "Close"});
    if (pressed == "Close" || (pressed == "Carry on" && games.empty() && !working())) return app().dismiss();
    if (games.empty()) return;
    const std::filesystem::path& path = games[selected_].path;
    if (chosen || pressed == "Carry on") attempt([&] { app().carry_on(path); });
    if (pressed == delete_label && std::exchange(sure_, !sure_) &&
        attempt([&] { app().autosave().remove(path); }))
      deleted_.insert(path);
  }

 private:
  /// Returns whether the selected game was clicked once more.
  bool draw_list(const Widgets& widgets, std::span<const LeftGame> games) {
    const Scope list = scrolling_list("games", {0, list_height(10, widgets.sizing().compact ? 60 : 15)});
    if (games.empty())
      widgets.quiet(working() ? "Looking…"
                              : "There are none. A game that you leave before its end is kept here.");
    bool chosen = false;
    for (int row = 0; row < std::ssize(games); ++row) {
      const Scope id = with_id(row);
      const LeftGame& game = games[row];
      const std::string date = game.written ? readable_date(day_of(wall_time_of(*game.written))) : "";
      if (!widgets.two_line_choice(game.players, game.game, row == selected_, date)) continue;
      selected_ = row;
      sure_ = false;
      chosen = std::exchange(clicked_, games[row].path) == games[row].path;
    }
    return chosen;
  }

  UnfinishedGames games_;
  std::set<std::filesystem::path> deleted_;
  std::filesystem::path clicked_;
  int selected_ = 0;
  bool sure_ = false;
};

}  // namespace

std::unique_ptr<Dialog> unfinished_games_dialog(App& app) {
  return std::make_unique<UnfinishedGamesDialog>(app);
}

}  // namespace war
