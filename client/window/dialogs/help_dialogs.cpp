// How to play, and About.
#include <fmt/format.h>

#include "war/version.hpp"
#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

class HowToPlayDialog final : public Dialog {
 public:
  using Dialog::Dialog;

  [[nodiscard]] std::string title() const override { return "How to play " + app().match().rules().title(); }
  [[nodiscard]] float width() const override { return 44; }

  void draw(const Widgets& widgets) override {
    widgets.choice_row("page", page_, std::array<std::string_view, 2>{"The rules", "The keys"});
    if (page_ == Page::rules) {
      const Rules& rules = app().match().rules();
      for (int step = 0; const std::string& sentence : rules.variant().explain(rules.settings())) {
        widgets.text(std::to_string(++step), Face::bold, palette::gold);
        ImGui::SameLine(0, em(0.8F));
        widgets.text(sentence);
      }
      widgets.quiet(how_to_move(widgets));
    } else {
      side_by_side(
          "keys", 0.5F, [&] { draw_keys(widgets, true); }, [&] { draw_keys(widgets, false); });
    }
    if (!footer(widgets, {"Close"}).empty()) app().dismiss();
  }

 private:
  enum class Page { rules, keys };

  [[nodiscard]] std::string how_to_move(const Widgets& widgets) const {
    if (app().match().has_hands())
      return widgets.touch() ? "To play a card, tap it or drag it to the table."
                             : "To play a card, click it, drag it to the table, or press its number.";
    return widgets.touch() ? "To turn your cards, tap your pile."
                           : fmt::format("To turn your cards, click your pile or press {}.",
                                         to_string(info_of(Action::battle).shortcut));
  }

  void draw_keys(const Widgets& widgets, bool for_play) const {
    GridRows rows;
    std::vector<std::string> seat_keys;
    for (const Seat seat : app().match().shown().table()) seat_keys.push_back(to_string(seat_key(seat)));
    const bool hands = app().match().has_hands();
    if (for_play && hands) rows = {{"Play a card", "1 to 9, 0"}, {"Select, and play", "Arrows, Enter"}};
    if (for_play && !hands)
      rows.push_back({"Turn your own cards", fmt::format("{}", fmt::join(seat_keys, ", "))});
    for (CommandInfo info : all_commands(app().surroundings().host)) {
      if (const Shortcut now = app().shortcut_for(info); std::exchange(info.shortcut, now) != now)
        info.alternative = {};
      if (info.shortcut.key == Key::none || !app().offers(info) ||
          (info.menu == Menu::play || info.menu == Menu::help || info.menu == Menu::none) != for_play)
        continue;
      rows.push_back({std::string{info.label},
                      to_string(info.shortcut) +
                          (info.alternative.key == Key::none ? "" : ", " + to_string(info.alternative))});
    }
    draw_grid(widgets, for_play ? "play" : "rest",
              std::to_array<Column>({{for_play ? "Playing" : "Everything else", 1.7F}, {"Key"}}), rows);
  }

  Page page_ = Page::rules;
};

class AboutDialog final : public Dialog {
 public:
  AboutDialog(App& app, const Credits& credits) : Dialog(app), credits_(credits) {}

  [[nodiscard]] std::string title() const override { return fmt::format("War {}", version()); }
  [[nodiscard]] float width() const override { return 34; }

  void draw(const Widgets& widgets) override {
    widgets.text("The card game, by the War project's contributors.");
    if (!credits_.remark.empty()) widgets.quiet(credits_.remark);
    GridRows libraries{{"Dear ImGui", "MIT"},        {"stb_image, stb_truetype", "MIT or public domain"},
                       {"cereal", "BSD 3-clause"},   {"fmt, toml++", "MIT"},
                       {"utf8proc", "MIT, Unicode"}, {"zlib", "zlib"},
                       {"ProggyClean font", "MIT"}};
    for (const auto& [name, licence] : credits_.libraries) libraries.push_back({name, licence});
    draw_grid(widgets, "libraries", std::to_array<Column>({{"Built with", 1.2F}, {"Licence"}}), libraries);
    if (!footer(widgets, {"Close"}).empty()) app().dismiss();
  }

 private:
  const Credits& credits_;
};

}  // namespace

std::unique_ptr<Dialog> how_to_play_dialog(App& app) { return std::make_unique<HowToPlayDialog>(app); }

std::unique_ptr<Dialog> about_dialog(App& app, const Credits& credits) {
  return std::make_unique<AboutDialog>(app, credits);
}

}  // namespace war
