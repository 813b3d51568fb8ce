// Asks who the people in some files are, where that is not beyond doubt.
#include <fmt/format.h>

#include "war/text/words.hpp"
#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

std::string story_of(const Newcomer& person) {
  std::vector<std::string> parts{fmt::to_string(fmt::join(person.files, ", "))};
  if (person.last_day) parts.push_back(readable_date(*person.last_day));
  if (person.answers > 0) parts.push_back(counted(static_cast<std::int64_t>(person.answers), "answer"));
  if (person.games > 0) parts.push_back(counted(person.games, "game"));
  return fmt::to_string(fmt::join(parts, " · "));
}

class StrangersDialog final : public Dialog {
 public:
  explicit StrangersDialog(App& app) : Dialog(app), are_results_(app.intake().has(Origin::results)) {
    const PlayerList& list = app.household().list();
    const std::vector<Newcomer> strangers = app.intake().strangers(list);
    for (const Newcomer& person : strangers) {
      Row& row = rows_.emplace_back(Row{person.id, person.visitor.name.text(), story_of(person)});
      const auto offer = [&](std::string label, Placing placing) {
        row.labels.push_back(std::move(label));
        row.placings.push_back(placing);
      };
      offer(are_results_ ? "A new pupil" : "A new player", {});
      for (const PlayerId id : person.verdict.players)
        offer(list.find(id)->name().text(), {Placing::Kind::same_as, id});
      for (const Newcomer* other = strangers.data(); other != &person; ++other) {
        // Two who came from one device are two children.
        if (folded(other->visitor.name.text()) == folded(row.name) &&
            std::ranges::find_first_of(other->files, person.files) == other->files.end())
          offer(fmt::format("{} in {}", other->visitor.name.text(), other->files.front()),
                {Placing::Kind::same_as, other->id});
      }
      row.likely = static_cast<int>(row.labels.size()) - 1;
      offer("Leave them out", {Placing::Kind::left_out});
      for (const Player& player : list.in_order()) {
        if (std::ranges::count(person.verdict.players, player.id()) == 0)
          offer(player.name().text(), {Placing::Kind::same_as, player.id()});
      }
    }
  }

  [[nodiscard]] std::string title() const override {
    return are_results_ ? "Whose results are these?" : "Who are these players?";
  }
  [[nodiscard]] float width() const override { return 40; }

  void draw(const Widgets& widgets) override {
    widgets.quiet("You are asked only once for each. Players and records can join or separate them later.");
    // A dialog covers the notices.
    for (const Notice& notice : app().notices().all()) {
      if (notice.kind == Notice::Kind::problem) widgets.text(notice.text, Face::bold, palette::error_text);
    }
    for (int place = 0; Row & row : rows_) {
      const Scope id = with_id(place++);
      draw_row(widgets, row);
    }
    draw_error(widgets);
    const std::string_view pressed = footer(widgets, {are_results_ ? "Merge them" : "Go on", "Cancel"});
    if (pressed == "Cancel") return app().dismiss();
    if (pressed.empty()) return;
    Placings placings;
    for (const Row& row : rows_) placings[row.id] = row.placings[row.choice];
    attempt([&] { app().place_strangers(placings); });
  }

 private:
  struct Row {
    PlayerId id{};
    std::string name;
    std::string story;
    std::vector<std::string> labels{};
    std::vector<Placing> placings{};  // one for each label
    int likely = 0;                   // how many of them, after the first, are people whom it may well be
    int choice = 0;
  };

  static void draw_row(const Widgets& widgets, Row& row) {
    ImGui::Separator();
    side_by_side(
        "stranger", 0.52F,
        [&] {
          widgets.text(row.name, Face::bold, palette::gold);
          widgets.quiet(row.story);
        },
        [&] {
          widgets.combo("##who", row.choice, row.labels);
          if (row.likely == 0 || row.choice != 0) return;
          if (row.likely > 1)
            return widgets.text(fmt::format(
                "May be {}", fmt::join(std::span{row.labels}.subspan(1, std::min(row.likely, 3)), " or ")));
          if (widgets.button("Same as " + row.labels[1], {-1, 0})) row.choice = 1;
        });
  }

  bool are_results_;
  std::vector<Row> rows_;
};

}  // namespace

std::unique_ptr<Dialog> strangers_dialog(App& app) { return std::make_unique<StrangersDialog>(app); }

}  // namespace war
