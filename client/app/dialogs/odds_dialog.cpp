#include <fmt/format.h>

#include "app/dialogs/dialogs.hpp"
#include "app/dialogs/rules_choice.hpp"
#include "app/play/new_games.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

std::string percent_of(std::uint64_t part, std::uint64_t whole) {
  const double percent = 100 * share_of(part, whole).value;
  return part == 0 ? "0%" : percent < 0.05 ? "<0.1%" : fmt::format("{:.1f}%", percent);
}

class OddsDialog final : public Dialog {
 public:
  OddsDialog(Device& device, Library& library, const Pace& pace)
      : library_(library),
        pace_(pace),
        rules_(device, library.match().rules()),
        current_(device.surroundings.jobs),
        compared_(device.surroundings.jobs) {
    current_.ask({{rules_.chosen()}, Start{DealNumber{}, seats()}, 100'000});
    compared_.ask({rules_.all(), Start{DealNumber{}, seats()}, 5000});
  }

  void describe(FormBuilder& form) override {
    const bool working = current_.running() || compared_.running();
    const Tally tally = current_.tally();
    form.title("Odds for " + rules_.chosen().title(), 46);
    form.working(working);
    form.columns(
        0.56F, [&] { form.add(tally); }, [&] { form.add(figures(tally)); });
    form.add(comparison(tally));
    std::vector<Button> buttons{form.close("Close"),
                                {"longest", "Play the longest", playing(tally.totals().longest)},
                                {"shortest", "Play the shortest", playing(tally.totals().shortest)}};
    if (working)
      buttons.push_back({"stop", "Stop counting", [this] {
                           current_.cancel();
                           compared_.cancel();
                         }});
    form.footer(buttons);
  }

 private:
  [[nodiscard]] int seats() const { return library_.match().start().seats(); }

  [[nodiscard]] Deed playing(const std::optional<NotableDeal>& found) {
    return [this, found] {
      if (found) library_.start(match_after(library_.match(), rules_.chosen(), Start{found->deal, seats()}));
    };
  }

  [[nodiscard]] Grid figures(const Tally& tally) const {
    const Totals& totals = tally.totals();
    GridRows rows{{"A draw", percent_of(totals.draws, totals.games)},
                  {"Never ends", percent_of(totals.endless, totals.games)}};
    if (totals.unfinished > 0)
      rows.push_back({"Gave up waiting", percent_of(totals.unfinished, totals.games)});
    if (totals.shortest && totals.longest) {
      rows.insert(rows.begin(),
                  {{"Typical length", counted(tally.median(), "round")},
                   {"At this table", about(typical_time(tally, rules_.chosen().settings(), pace_))},
                   {"Wars a game", fmt::format("{:.1f}", tally.mean_wars())}});
      rows.push_back({"Shortest found", counted(totals.shortest->figure, "round")});
      rows.push_back({"Longest found", counted(totals.longest->figure, "round")});
    }
    return {{{counted(static_cast<std::int64_t>(totals.games), "game") + (current_.running() ? "…" : "")},
             {counted(seats(), "player")}},
            rows};
  }

  [[nodiscard]] Grid comparison(const Tally& current) const {
    GridRows rows;
    for (const Rules& rules : rules_.all()) {
      const Tally tally = std::ssize(rows) == rules_.index() ? current : compared_.tally(rows.size());
      const Totals& totals = tally.totals();
      Pace pace = pace_;
      pace.questions = pace.questions && (has_sums(rules.settings()) || rules == rules_.chosen());
      rows.push_back({rules.title(), with_commas(tally.median()),
                      about(typical_time(tally, rules.settings(), pace)),
                      fmt::format("{:.1f}", tally.mean_wars()), percent_of(totals.draws, totals.games),
                      percent_of(totals.endless, totals.games)});
      if (tally.ended() == 0)
        std::fill(rows.back().begin() + 1, rows.back().end() - (totals.games > 0 ? 2 : 0), "–");
    }
    return {
        {{"Variant", 2.4F}, {"Rounds"}, {"Time", 2}, {"Wars"}, {"Draws"}, {"Endless"}}, rows, rules_.index()};
  }

  Library& library_;
  Pace pace_;
  RulesChoice rules_;
  LengthEstimate current_;
  LengthEstimate compared_;
};

}  // namespace

void open_odds(Device& device, Library& library, const Pace& pace) {
  device.prompts.open(Prompt::odds, std::make_shared<OddsDialog>(device, library, pace));
}

}  // namespace war
