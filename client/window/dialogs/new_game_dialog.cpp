#include <fmt/core.h>

#include "app/narration.hpp"
#include "window/dialogs/dialog.hpp"
#include "window/dialogs/rules_choice.hpp"

namespace war {
namespace {

constexpr float caption_width = 6;

/// Always the same height, so that what is below it stays put.
void draw_line(const Widgets& widgets, std::string_view words, Colour colour) {
  const std::size_t most_lines = widgets.sizing().least_text > 0 && !is_wide() ? 2 : 1;
  if (widgets.sizing().least_text == 0) widgets.caption("", em(caption_width));
  const Box box = reserve({0, em(1.1F) * as_float(most_lines)});
  const Painter painter = widgets.painter();
  auto lines = painter.lines_of(words, Face::body, size_of(box).x);
  for (; lines.size() > most_lines; lines.pop_back()) lines[lines.size() - 2] += " " + lines.back();
  for (float down = em(0.55F); const std::string& line : lines) {
    painter.text(box.low + Point{0, down}, line, {Face::body, colour, Align::left, size_of(box).x});
    down += em(1.1F);
  }
}

class NewGameDialog final : public Dialog {
 public:
  explicit NewGameDialog(App& app) : Dialog(app), rules_(app), estimate_(app.surroundings().jobs) {
    app.household().refresh();
    seats_ = app.usual_seats();
  }

  [[nodiscard]] std::string title() const override { return "New game"; }
  [[nodiscard]] float width() const override { return 36; }
  [[nodiscard]] bool working() const override { return estimate_.running(); }

  void draw(const Widgets& widgets) override {
    widgets.caption("Variant", em(caption_width));
    rules_.draw(widgets);
    const Rules& rules = rules_.chosen();
    const Start start{DealNumber{}, static_cast<int>(seats_.size())};
    estimate_.ask({{rules}, start, 10'000});
    draw_line(widgets, rules.are_house_rules() ? "Your own house rules." : rules.variant().summary(),
              palette::quiet_text);
    draw_line(widgets, usual_length(estimate_.tally(), app().preferences().speed), palette::gold);

    if (Settings settings = rules.settings(); offer_length(widgets, estimate_.tally(), settings))
      rules_.change(settings);

    ImGui::Separator();
    widgets.caption("Players", em(caption_width));
    int extra = start.seats() - fewest_seats;
    if (widgets.choice_row("seats", extra, std::array<std::string_view, 3>{"Two", "Three", "Four"}))
      seats_.resize(extra + fewest_seats, PlayerId::computer);
    for (const Seat seat : all_seats(static_cast<int>(seats_.size()))) draw_seat(widgets, seat);
    if (has_hands(rules.settings())) draw_hand_choices(widgets);
    draw_newcomer(widgets);
    draw_error(widgets);

    const std::string_view pressed = footer(widgets, {"Deal", "Cancel"});
    if (pressed == "Cancel") app().dismiss();
    if (pressed != "Deal") return;
    app().preferences().level = level_;
    app().preferences().open_hands = open_hands_;
    app().start(rules, Start{random_deal(), static_cast<int>(seats_.size())},
                seat_players(seats_, app().household().list(), level_));
  }

 private:
  void draw_hand_choices(const Widgets& widgets) {
    const auto computers = std::ranges::count(seats_, PlayerId::computer);
    if (computers > 0) {
      widgets.caption("Computer", em(caption_width));
      widgets.choice_row("level", level_, level_names);
    }
    if (std::ssize(seats_) - computers > 1) {
      widgets.caption("Hands", em(caption_width));
      widgets.choice_row("hands", open_hands_, std::array<std::string_view, 2>{"Secret", "Open"});
    }
  }

  void draw_seat(const Widgets& widgets, Seat seat) {
    const Scope id = with_id(index_of(seat));
    std::vector<PlayerId> ids{PlayerId::computer};
    std::vector<std::string> names{"The computer"};
    for (const Player& player : app().household().list().players()) {
      ids.push_back(player.id());
      names.push_back(player.name().text());
    }
    PlayerId& sitter = seats_[index_of(seat)];
    int choice = static_cast<int>((std::ranges::find(ids, sitter) - ids.begin()) % std::ssize(ids));
    widgets.caption(fmt::format("Seat {}", number_of(seat)), em(caption_width));
    if (!widgets.combo("##sitter", choice, names)) return;
    // Nobody can sit in two seats, so the two change places.
    if (choice > 0) std::ranges::replace(seats_, ids[choice], PlayerId{sitter});
    sitter = ids[choice];
  }

  void draw_newcomer(const Widgets& widgets) {
    widgets.caption("New name", em(caption_width));
    const bool entered = widgets.text_field("New name", newcomer_, -em(4));
    ImGui::SameLine();
    if (!widgets.button("Add", {-1, 0}) && !entered) return;
    attempt([&] {
      const Player player = app().household().add(Name{newcomer_});
      newcomer_.clear();
      if (const auto free = std::ranges::find(seats_, PlayerId::computer); free != seats_.end())
        *free = player.id();
    });
  }

  RulesChoice rules_;
  LengthEstimate estimate_;
  std::vector<PlayerId> seats_;
  Level level_ = app().preferences().level;
  bool open_hands_ = app().preferences().open_hands;
  std::string newcomer_;
};

}  // namespace

std::unique_ptr<Dialog> new_game_dialog(App& app) { return std::make_unique<NewGameDialog>(app); }

}  // namespace war
