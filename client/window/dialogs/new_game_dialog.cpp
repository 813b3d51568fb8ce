#include <fmt/core.h>

#include "app/play/seat_emblems.hpp"
#include "app/seating_plan.hpp"
#include "window/dialogs/dialog.hpp"
#include "window/dialogs/player_widgets.hpp"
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
    plan_ = SeatingPlan{app.usual_seats()};
  }

  [[nodiscard]] std::string title() const override {
    if (page_ == Page::game) return "New game";
    return page_ == Page::sitter ? fmt::format("Who sits in seat {}?", number_of(seat_))
                                 : "Pick a picture and a colour";
  }
  [[nodiscard]] float width() const override { return 38; }
  [[nodiscard]] bool working() const override { return estimate_.running(); }

  bool go_back() override {
    if (page_ == Page::game) return false;
    turn_to(Page::game);
    return true;
  }

  void draw(const Widgets& widgets) override {
    // Taken first, so that a page that is turned to below gets its own.
    const Focus focus = std::exchange(page_focus_, Focus::at_first);
    if (page_ == Page::sitter) return draw_sitters(widgets, focus);
    if (page_ == Page::picture) return draw_pictures(widgets, focus);
    draw_rules(widgets);
    ImGui::Separator();
    draw_seats(widgets);
    if (has_hands(rules_.chosen().settings())) draw_hand_choices(widgets);
    draw_newcomer(widgets);
    draw_error(widgets);
    const std::string_view pressed = footer(widgets, {"Deal", "Cancel"}, focus);
    if (pressed == "Cancel") app().dismiss();
    if (pressed == "Deal" || std::exchange(deal_now_, false)) deal();
  }

 private:
  enum class Page { game, sitter, picture };

  [[nodiscard]] const PlayerList& list() const { return app().household().list(); }
  [[nodiscard]] bool asks() const {
    return questions_ && has_sums(rules_.chosen().settings()) && plan_.people() > 0;
  }

  /// House rules keep their own way of ending.
  [[nodiscard]] Rules rules() const {
    const Rules& chosen = rules_.chosen();
    Settings settings = chosen.settings();
    if (!chosen.are_house_rules()) settings.ends = chosen.variant().settings().ends;
    if (length_ == Length::first_out) settings.ends = Ends::first_out;
    return chosen.with(settings);
  }

  void turn_to(Page page, Seat seat = {}) {
    page_ = page;
    seat_ = seat;
    typed_.clear();
    tiles_ = {};
    page_focus_ = Focus::now;
  }

  void deal() {
    Preferences& preferences = app().preferences();
    preferences.level = level_;
    preferences.open_hands = open_hands_;
    preferences.length = length_;
    app().start(rules(), Start{random_deal(), plan_.size()}, seat_players(plan_.seats(), list(), level_),
                Occasion{.time_limit = time_limit_of(length_), .questions = asks()});
  }

  void draw_rules(const Widgets& widgets) {
    widgets.caption("Variant", em(caption_width));
    rules_.draw(widgets);
    const Rules chosen = rules();
    draw_line(widgets, chosen.are_house_rules() ? "Your own house rules." : chosen.variant().summary(),
              palette::quiet_text);
    if (has_sums(chosen.settings())) {
      widgets.caption("Sums", em(caption_width));
      bool tells = !questions_;
      widgets.choice_row("questions", tells, std::array<std::string_view, 2>{"Ask for them", "Show them"});
      questions_ = !tells;
    }
    if (is_wide()) widgets.caption("Length", em(caption_width));
    widgets.choice_row("length", length_, length_names);
    estimate_.ask({{chosen}, Start{DealNumber{}, plan_.size()}, 10'000});
    const Pace pace{app().preferences().speed, plan_.people(), asks(), time_limit_of(length_)};
    const bool needs_a_length = rarely_ends(estimate_.tally()) && pace.time_limit.count() == 0;
    draw_line(
        widgets,
        usual_length(estimate_.tally(), chosen.settings(), pace) + (needs_a_length ? ": pick a time" : ""),
        palette::gold);
  }

  void draw_hand_choices(const Widgets& widgets) {
    if (plan_.people() < plan_.size()) {
      widgets.caption("Computer", em(caption_width));
      widgets.choice_row("level", level_, level_names);
    }
    if (plan_.people() > 1) {
      widgets.caption("Hands", em(caption_width));
      widgets.choice_row("hands", open_hands_, std::array<std::string_view, 2>{"Secret", "Open"});
    }
  }

  /// Each is a picture, which opens the pictures, and a name, which opens the players.
  void draw_seats(const Widgets& widgets) {
    widgets.caption("Players", em(caption_width));
    int extra = plan_.size() - fewest_seats;
    if (widgets.choice_row("seats", extra, std::array<std::string_view, 3>{"Two", "Three", "Four"}))
      plan_.resize(extra + fewest_seats);

    const std::vector<Player> players = seat_players(plan_.seats(), list(), level_);
    const PerSeat<Emblem> emblems = seat_emblems(players, list());
    const float side = std::max(em(2.6F), widgets.sizing().target);
    const float gap = em(0.2F);
    const float half = (ImGui::GetContentRegionAvail().x - 2 * gap) / 2;
    for (const Seat seat : all_seats(plan_.size())) {
      const Scope id = with_id(index_of(seat));
      const Player& player = players[index_of(seat)];
      if (index_of(seat) % 2 == 1) ImGui::SameLine(0, 2 * gap);
      if (emblem_button(widgets, emblems[seat], side))
        turn_to(player.is_computer() ? Page::sitter : Page::picture, seat);
      ImGui::SameLine(0, gap);
      if (ImGui::Button("##sitter", {std::max(half - side - gap, 1.0F), side})) turn_to(Page::sitter, seat);
      const Box box = grown(last_item_box(), -em(0.35F));
      widgets.painter().text(centre_of(box), player.name().text(), {.widest = size_of(box).x});
    }
  }

  void draw_newcomer(const Widgets& widgets) {
    widgets.caption("New name", em(caption_width));
    const bool entered =
        widgets.text_field("New name", typed_, -em(4), std::exchange(field_focus_, Focus::elsewhere));
    ImGui::SameLine();
    if (!widgets.button("Add", {-1, 0}) && !entered) return;
    // Enter after the last name has nothing left to do but deal.
    deal_now_ = entered && typed_.empty();
    if (deal_now_) return;
    field_focus_ = Focus::now;
    attempt([&] {
      const Player player = app().household().find_or_add(Name{typed_});
      typed_.clear();
      if (!plan_.welcome(player.id(), list()))
        throw Error(player.name().shown() + " is on the list, but all four seats are taken");
    });
  }

  void draw_sitters(const Widgets& widgets, Focus focus) {
    // A keyboard on the screen would cover the pictures.
    if (widgets.sizing().pointing != Pointing::mouse) focus = Focus::elsewhere;
    widgets.caption("Find or add", em(caption_width + 1));
    const bool entered = widgets.text_field("Find or add a name", typed_, -1, focus);
    const std::vector<Player> found = players_matching(list().in_order(), typed_);
    const PlayerId sitter = plan_.seats()[index_of(seat_)];
    std::optional<PlayerId> chosen =
        tiles_.draw(widgets, list(), found, {sitter}, list_height(16, 17), {em(10), em(2.8F)});
    if (player_button(widgets, {Mascot::robot, Hue::blue}, "The computer",
                      {-1, std::max(em(2.4F), widgets.sizing().target)}, sitter == PlayerId::computer))
      chosen = PlayerId::computer;
    if (entered && !typed_.empty())
      attempt([&] {
        chosen = found.size() == 1 ? found.front().id() : app().household().find_or_add(Name{typed_}).id();
      });
    draw_error(widgets);
    if (chosen) plan_.put(seat_, *chosen);
    if (!footer(widgets, {"Back"}, Focus::elsewhere).empty() || chosen) turn_to(Page::game);
  }

  void draw_pictures(const Widgets& widgets, Focus focus) {
    const PlayerId id = plan_.seats()[index_of(seat_)];
    Emblem emblem = list().profile_of(id).emblem;
    if (draw_emblem_choice(widgets, emblem)) attempt([&] { app().household().set_emblem(id, emblem); });
    draw_error(widgets);
    if (!footer(widgets, {"Done"}, focus).empty()) turn_to(Page::game);
  }

  RulesChoice rules_;
  LengthEstimate estimate_;
  SeatingPlan plan_{{}};
  Length length_ = app().preferences().length;
  Level level_ = app().preferences().level;
  bool open_hands_ = app().preferences().open_hands;
  bool questions_ = true;

  Page page_ = Page::game;
  Seat seat_{};  // that the page is about
  PlayerTiles tiles_;
  std::string typed_;
  Focus field_focus_ = Focus::elsewhere;
  Focus page_focus_ = Focus::at_first;
  bool deal_now_ = false;
};

}  // namespace

std::unique_ptr<Dialog> new_game_dialog(App& app) { return std::make_unique<NewGameDialog>(app); }

}  // namespace war
