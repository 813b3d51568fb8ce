#include <fmt/core.h>

#include "window/dialogs/dialog.hpp"
#include "window/dialogs/record_pages.hpp"

namespace war {
namespace {

class PlayersDialog final : public Dialog {
 public:
  explicit PlayersDialog(App& app) : Dialog(app), skill_(skill_for(app.match().rules().settings())) {
    app.household().refresh();
    const auto& seated = app.match().players();
    const auto listed = std::ranges::find_if(
        seated, [&](const Player& player) { return household().list().find(player.id()) != nullptr; });
    select(listed != seated.end() ? *listed : household().anyone());
  }

  [[nodiscard]] std::string title() const override { return "Players and records"; }
  [[nodiscard]] float width() const override { return 46; }

  void draw(const Widgets& widgets) override {
    if (deleting_) return draw_question(widgets);
    stacked_ = !is_wide();
    side_by_side(
        "players", 0.25F, [&] { draw_list(widgets); }, [&] { draw_page(widgets); });
    draw_error(widgets);
    const std::string_view pressed =
        footer(widgets, {"Close", "Export practice…"}, std::exchange(focus_, Focus::at_first));
    if (pressed == "Close") app().dismiss();
    if (pressed == "Export practice…") app().ask_for_file(FileUse::export_practice);
  }

 private:
  enum class Page { games, head_to_head, practice };

  [[nodiscard]] Household& household() const { return app().household(); }

  void select(const Player& player) {
    selected_ = player.id();
    name_ = player.name().text();
  }

  /// With nothing new typed, a mouse alone still gets a player.
  [[nodiscard]] Name new_name() const {
    const Player* const selected = household().list().find(selected_);
    if (!name_.empty() && (selected == nullptr || selected->name().text() != name_)) return Name{name_};
    for (auto number = household().list().players().size() + 1;; ++number) {
      if (Name name{fmt::format("Player {}", number)}; household().list().find(name) == nullptr) return name;
    }
  }

  void draw_list(const Widgets& widgets) {
    {
      const Scope list =
          scrolling_list("names", {0, list_height(widgets.sizing().target > 0 ? 24 : 19, stacked_ ? 9 : 17)});
      for (int row = 0; const Player& player : household().list().players()) {
        const Scope id = with_id(row++);
        if (widgets.selectable(player.name().text(), player.id() == selected_)) select(player);
      }
    }
    widgets.text_field("Name", name_);
    ButtonRows rows{3, em(6.2F)};
    const auto button = [&](std::string_view label) {
      rows.next();
      return widgets.button(label, {rows.width(), 0});
    };
    if (button("Add as new")) attempt([&] { select(household().add(new_name())); });
    const Scope enabled = enabled_if(household().list().find(selected_) != nullptr);
    if (button("Rename")) attempt([&] { household().rename(selected_, Name{name_}); });
    if (button("Delete…")) deleting_ = true;
  }

  void draw_page(const Widgets& widgets) {
    widgets.choice_row("page", page_, std::array<std::string_view, 3>{"Games", "Head to head", "Practice"});
    if (page_ == Page::games)
      draw_game_records(widgets, household().list().records_of(selected_), app().surroundings().registry);
    if (page_ == Page::head_to_head)
      draw_head_to_head(widgets, household().list(), selected_, app().surroundings().registry);
    if (page_ == Page::practice) draw_practice_record(widgets, household().practice_of(selected_), skill_);
  }

  void draw_question(const Widgets& widgets) {
    const Player* const player = household().list().find(selected_);
    widgets.text(fmt::format("Delete {}, with all their records and practice? This cannot be undone.",
                             player != nullptr ? player->name().text() : name_));
    const std::string_view pressed =
        footer(widgets, {"Keep", "Delete"}, std::exchange(asked_, true) ? Focus::elsewhere : Focus::now);
    if (pressed.empty()) return;
    deleting_ = asked_ = false;
    focus_ = Focus::now;
    if (pressed == "Keep") return;
    household().remove(selected_);
    select(household().anyone());
  }

  PlayerId selected_{};
  std::string name_;
  Page page_ = Page::games;
  Skill skill_;
  bool deleting_ = false;
  bool asked_ = false;
  bool stacked_ = false;
  Focus focus_ = Focus::at_first;
};

}  // namespace

std::unique_ptr<Dialog> players_dialog(App& app) { return std::make_unique<PlayersDialog>(app); }

}  // namespace war
