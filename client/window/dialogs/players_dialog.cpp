#include <fmt/core.h>

#include "window/dialogs/dialog.hpp"
#include "window/dialogs/joining_page.hpp"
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
    selected_ = listed != seated.end() ? listed->id() : household().first_or_add().id();
  }

  [[nodiscard]] std::string title() const override {
    if (task_ == Task::look) return "Players and records";
    if (task_ == Task::join) return "Who else is " + selected_name() + "?";
    return (task_ == Task::edit ? "Name and picture for " : "Delete ") + selected_name();
  }
  [[nodiscard]] float width() const override { return task_ == Task::look ? 46 : 36; }

  bool go_back() override {
    if (task_ == Task::look) return false;
    turn_to(Task::look);
    return true;
  }

  void draw(const Widgets& widgets) override {
    if (task_ == Task::edit) return draw_editor(widgets);
    if (task_ == Task::remove) return draw_question(widgets);
    if (task_ == Task::join) return draw_joining(widgets);
    stacked_ = !is_wide();
    side_by_side(
        "players", 0.3F, [&] { draw_list(widgets); }, [&] { draw_page(widgets); });
    draw_error(widgets);
    const std::string_view pressed = footer(widgets, {"Close", "Export practice…"}, Focus::elsewhere);
    if (pressed == "Close") app().dismiss();
    if (pressed == "Export practice…") app().ask_for_file(FileUse::export_practice);
  }

 private:
  enum class Task { look, edit, join, remove };
  enum class Page { games, head_to_head, practice };

  [[nodiscard]] Household& household() const { return app().household(); }

  [[nodiscard]] std::string selected_name() const {
    const Player* const player = household().list().find(selected_);
    return player != nullptr ? player->name().text() : "";
  }

  void turn_to(Task task) {
    task_ = task;
    typed_ = task == Task::edit ? selected_name() : "";
    focus_ = Focus::now;
    practice_.reset();
    clear_error();
    if (task == Task::join) joining_.emplace(household(), selected_);
  }

  /// With nothing typed, a mouse alone still gets a player.
  [[nodiscard]] Name new_name() const {
    if (!typed_.empty()) return Name{typed_};
    for (auto number = household().list().players().size() + 1;; ++number) {
      if (Name name{fmt::format("Player {}", number)}; household().list().free_name_like(name) == name)
        return name;
    }
  }

  void add() {
    focus_ = Focus::now;
    attempt([&] {
      // To add Rene beside René is to say that they are two.
      const Name name = new_name();
      selected_ = (household().list().free_name_like(name) == name ? household().add(name)
                                                                   : household().find_or_add(name))
                      .id();
      typed_.clear();
    });
  }

  void draw_list(const Widgets& widgets) {
    widgets.quiet("Find or add a name");
    const bool entered =
        widgets.text_field("Find or add a name", typed_, -em(3.8F), std::exchange(focus_, Focus::elsewhere));
    ImGui::SameLine(0, em(0.25F));
    if (widgets.button("Add", {-1, 0}) || (entered && !typed_.empty())) add();
    if (entered) focus_ = Focus::now;

    const std::vector<Player> found = players_matching(household().list().in_order(), typed_);
    const float height = list_height(widgets.sizing().target > 0 ? 27 : 21, stacked_ ? 9 : 17);
    selected_ = tiles_.draw(widgets, household().list(), found, {selected_}, height, {em(30), em(1.7F)})
                    .value_or(selected_);

    const Scope enabled = enabled_if(household().list().find(selected_) != nullptr);
    ButtonRows rows{2, em(5)};
    rows.next();
    if (widgets.button("Change…", {rows.width(), 0})) turn_to(Task::edit);
    rows.next();
    if (widgets.button("Delete…", {rows.width(), 0})) turn_to(Task::remove);
    if (widgets.button("Join or separate…", {-1, 0})) turn_to(Task::join);
  }

  void draw_page(const Widgets& widgets) {
    widgets.text(selected_name(), Face::bold);
    widgets.choice_row("page", page_, std::array<std::string_view, 3>{"Games", "Head to head", "Practice"});
    if (page_ == Page::games)
      draw_game_records(widgets, household().list().records_of(selected_), app().surroundings().registry);
    if (page_ == Page::head_to_head)
      draw_head_to_head(widgets, household().list(), selected_, app().surroundings().registry);
    if (page_ != Page::practice) return;
    if (!practice_ || practice_->first != selected_)
      practice_ = {selected_, household().workbooks().of_player(selected_).totals()};
    draw_practice_record(widgets, practice_->second, skill_);
  }

  void draw_joining(const Widgets& widgets) {
    const std::optional<PlayerId> parted = joining_->draw(widgets, household().list());
    draw_error(widgets);
    const Player* const other = joining_->picked(household().list());
    const std::string_view pressed =
        other != nullptr ? footer(widgets, {"Join them", "Back"}) : footer(widgets, {"Back"});
    if (parted && attempt([&] { household().separate(*parted); })) selected_ = *parted;
    if (parted == selected_ || pressed == "Back" ||
        (pressed == "Join them" && attempt([&] { household().join(selected_, other->id()); })))
      turn_to(Task::look);
  }

  void draw_editor(const Widgets& widgets) {
    widgets.caption("Name", em(4));
    const bool entered = widgets.text_field("Name", typed_, -1, std::exchange(focus_, Focus::elsewhere));
    Emblem emblem = household().list().profile_of(selected_).emblem;
    if (draw_emblem_choice(widgets, emblem)) attempt([&] { household().set_emblem(selected_, emblem); });
    draw_error(widgets);
    if (footer(widgets, {"Done"}, Focus::elsewhere).empty() && !entered) return;
    focus_ = Focus::now;
    if (attempt([&] { household().rename(selected_, Name{typed_}); })) turn_to(Task::look);
  }

  void draw_question(const Widgets& widgets) {
    widgets.text("All their records and answers go too. This cannot be undone.");
    const std::string_view pressed =
        footer(widgets, {"Keep", "Delete"}, std::exchange(focus_, Focus::elsewhere));
    if (pressed.empty()) return;
    turn_to(Task::look);
    if (pressed == "Keep") return;
    app().remove_player(selected_);
    selected_ = household().first_or_add().id();
  }

  PlayerId selected_{};
  PlayerTiles tiles_;
  std::optional<JoiningPage> joining_;
  std::optional<std::pair<PlayerId, PracticeRecord>> practice_;  // of whoever was last shown
  std::string typed_;
  Task task_ = Task::look;
  Page page_ = Page::games;
  Skill skill_;
  bool stacked_ = false;
  Focus focus_ = Focus::now;
};

}  // namespace

std::unique_ptr<Dialog> players_dialog(App& app) { return std::make_unique<PlayersDialog>(app); }

}  // namespace war
