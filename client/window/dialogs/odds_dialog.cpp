#include <fmt/core.h>

#include "app/narration.hpp"
#include "war/text/words.hpp"
#include "window/dialogs/dialog.hpp"
#include "window/dialogs/histogram.hpp"
#include "window/dialogs/rules_choice.hpp"

namespace war {
namespace {

std::string percent_of(std::uint64_t part, std::uint64_t whole) {
  const double percent = 100 * share_of(part, whole).value;
  return part == 0 ? "0%" : percent < 0.05 ? "<0.1%" : fmt::format("{:.1f}%", percent);
}

class OddsDialog final : public Dialog {
 public:
  explicit OddsDialog(App& app)
      : Dialog(app), rules_(app), current_(app.surroundings().jobs), compared_(app.surroundings().jobs) {
    const Start start{DealNumber{}, app.match().start().seats()};
    current_.ask({{rules_.chosen()}, start, 100'000});
    compared_.ask({rules_.all(), start, 5000});
  }

  [[nodiscard]] std::string title() const override { return "Odds for " + rules_.chosen().title(); }
  [[nodiscard]] float width() const override { return 46; }
  [[nodiscard]] bool working() const override { return current_.running() || compared_.running(); }

  void draw(const Widgets& widgets) override {
    const Tally tally = current_.tally();
    side_by_side(
        "odds", 0.56F,
        [&] {
          draw_histogram(widgets, tally, reserve({0, em(13)}));
        },
        [&] { draw_figures(widgets, tally); });
    draw_comparison(widgets, tally);

    const std::string_view pressed =
        working() ? footer(widgets, {"Close", "Play the longest", "Play the shortest", "Stop counting"})
                  : footer(widgets, {"Close", "Play the longest", "Play the shortest"});
    if (pressed == "Close") app().dismiss();
    if (pressed == "Play the longest") play(tally.totals().longest);
    if (pressed == "Play the shortest") play(tally.totals().shortest);
    if (pressed == "Stop counting") {
      current_.cancel();
      compared_.cancel();
    }
  }

 private:
  void play(const std::optional<NotableDeal>& found) {
    if (found)
      app().start(rules_.chosen(), Start{found->deal, app().match().start().seats()},
                  app().match().players());
  }

  [[nodiscard]] Pace pace_under(const Rules& rules) const {
    Pace pace = app().pace();
    pace.questions = pace.questions && (has_sums(rules.settings()) || rules == rules_.chosen());
    return pace;
  }

  void draw_figures(const Widgets& widgets, const Tally& tally) const {
    const Totals& totals = tally.totals();
    GridRows rows{{"A draw", percent_of(totals.draws, totals.games)},
                  {"Never ends", percent_of(totals.endless, totals.games)}};
    if (totals.unfinished > 0)
      rows.push_back({"Gave up waiting", percent_of(totals.unfinished, totals.games)});
    if (totals.shortest && totals.longest) {
      rows.insert(rows.begin(),
                  {{"Typical length", counted(tally.median(), "round")},
                   {"At this table", about(typical_time(tally, rules_.chosen().settings(), app().pace()))},
                   {"Wars a game", fmt::format("{:.1f}", tally.mean_wars())}});
      rows.push_back({"Shortest found", counted(totals.shortest->figure, "round")});
      rows.push_back({"Longest found", counted(totals.longest->figure, "round")});
    }
    const std::string games =
        counted(static_cast<std::int64_t>(totals.games), "game") + (current_.running() ? "…" : "");
    const std::string seats = counted(app().match().start().seats(), "player");
    draw_grid(widgets, "figures", std::to_array<Column>({{games}, {seats}}), rows);
  }

  void draw_comparison(const Widgets& widgets, const Tally& current) const {
    GridRows rows;
    for (const Rules& rules : rules_.all()) {
      const Tally tally = std::ssize(rows) == rules_.index() ? current : compared_.tally(rows.size());
      const Totals& totals = tally.totals();
      rows.push_back({rules.title(), with_commas(tally.median()),
                      about(typical_time(tally, rules.settings(), pace_under(rules))),
                      fmt::format("{:.1f}", tally.mean_wars()), percent_of(totals.draws, totals.games),
                      percent_of(totals.endless, totals.games)});
      if (tally.ended() == 0)
        std::fill(rows.back().begin() + 1, rows.back().end() - (totals.games > 0 ? 2 : 0), "–");
    }
    draw_grid(
        widgets, "variants",
        std::to_array<Column>({{"Variant", 2.4F}, {"Rounds"}, {"Time", 2}, {"Wars"}, {"Draws"}, {"Endless"}}),
        rows, rules_.index());
  }

  RulesChoice rules_;
  LengthEstimate current_;
  LengthEstimate compared_;
};

}  // namespace

std::unique_ptr<Dialog> odds_dialog(App& app) { return std::make_unique<OddsDialog>(app); }

}  // namespace war
