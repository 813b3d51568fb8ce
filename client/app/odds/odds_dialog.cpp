
#include "app/game/new_games.hpp"
#include "app/house_rules/rules_groups.hpp"
#include "app/odds/dialogs.hpp"

namespace war {
namespace {

Phrase percent_of(std::uint64_t part, std::uint64_t whole) {
  const double percent = 100 * share_of(part, whole).value;
  return part == 0        ? per_cent(0)
         : percent < 0.05 ? joined({"<", per_cent(0.1, 1)}, "")
                          : per_cent(percent, 1);
}

class OddsDialog final : public Dialog {
 public:
  OddsDialog(AppContext& context, SavedGames& saved_games, const GameBackend& game)
      : context_(context),
        saved_games_(saved_games),
        seats_(game.seats()),
        pace_(game.pace()),
        rules_(context, game.rules()),
        current_(context.platform.jobs),
        compared_(context.platform.jobs) {
    std::vector<Rules> games = rules_.all();
    for (Rules& rules : games) {
      if (rules != rules_.chosen()) rules = with_ending_of(saved_games.home(), rules, context.preferences);
    }
    current_.ask({{rules_.chosen()}, Start{DealNumber{}, seats_}, 100'000});
    compared_.ask(usual_lengths_of(games, seats_));
  }

  void describe(FormBuilder& form) override {
    const bool working = current_.running() || compared_.running();
    const Tally tally = current_.tally();
    form.title(tr("Odds for {game}", title_of(rules_.chosen())), 51);
    form.working(working);
    form.columns(
        0.56F, [&] { form.add(tally); }, [&] { form.add(figures(tally)); });
    form.scroller([&] { form.add(comparison(tally)); });
    std::vector<Button> buttons{form.close(tr("Close")),
                                {"longest", tr("Play the longest"), playing(tally.totals().longest)},
                                {"shortest", tr("Play the shortest"), playing(tally.totals().shortest)}};
    if (working)
      buttons.push_back({"stop", tr("Stop counting"), [this] {
                           current_.cancel();
                           compared_.cancel();
                         }});
    form.footer(buttons);
  }

 private:
  [[nodiscard]] Callback playing(const std::optional<NotableDeal>& found) {
    return [this, found] {
      if (found) play(Start{found->deal, seats_});
    };
  }

  /// It is played on this device, whose own table may have other seats than a remote one.
  void play(const Start& start) const {
    const Match& last = saved_games_.match();
    if (last.start().seats() == seats_) return saved_games_.start(match_after(last, rules_.chosen(), start));
    std::vector<PlayerId> ids = usual_seats(context_);
    ids.resize(seats_, PlayerId::computer);
    saved_games_.start(new_match(rules_.chosen(), start,
                                 seat_players(ids, context_.household.list(), context_.preferences.level)));
  }

  [[nodiscard]] Grid figures(const Tally& tally) const {
    const auto rounds = [](auto count) { return tr_n("{count} round", "{count} rounds", count); };
    const Totals& totals = tally.totals();
    GridRows rows{{tr("A draw"), percent_of(totals.draws, totals.games)},
                  {tr("Never ends"), percent_of(totals.endless, totals.games)}};
    if (totals.unfinished > 0)
      rows.push_back({tr("Gave up waiting"), percent_of(totals.unfinished, totals.games)});
    if (totals.shortest && totals.longest) {
      rows.insert(rows.begin(), {{tr("Typical length"), rounds(tally.median())},
                                 {tr("At this table"), time_of(rules_.index())},
                                 {tr("Wars a game"), decimal(tally.mean_wars(), 1)}});
      if (pace_.time_limit.count() > 0) {
        rows.front().front() = tr("With no time limit");
        rows.insert(rows.begin(),
                    {tr("Time limit"), tr_n("{count} min", "{count} min", pace_.time_limit.count())});
      }
      rows.push_back({tr("Shortest found"), rounds(totals.shortest->figure)});
      rows.push_back({tr("Longest found"), rounds(totals.longest->figure)});
    }
    return {
        {{joined({tr_n("{count} game", "{count} games", totals.games), current_.running() ? "…" : ""}, "")},
         {tr_n("{count} player", "{count} players", seats_)}},
        rows};
  }

  [[nodiscard]] Phrase time_of(std::size_t index) const {
    const Tally tally = compared_.tally(index);
    const Rules& rules = rules_.all()[index];
    if (tally.totals().games == 0) return "–";
    if (rarely_ends(tally) && pace_.time_limit.count() == 0) return tr("seldom ends");
    Pace pace = pace_;
    pace.questions = pace.questions && (has_sums(rules.settings()) || rules == rules_.chosen());
    return about(typical_time(tally, rules.settings(), pace));
  }

  [[nodiscard]] Grid comparison(const Tally& current) const {
    GridRows rows;
    for (const Rules& rules : rules_.all()) {
      const Tally tally = std::ssize(rows) == rules_.index() ? current : compared_.tally(rows.size());
      const Totals& totals = tally.totals();
      rows.push_back({title_of(rules), grouped(tally.median()), time_of(rows.size()),
                      decimal(tally.mean_wars(), 1), percent_of(totals.draws, totals.games),
                      percent_of(totals.endless, totals.games)});
      if (tally.ended() == 0)
        std::fill(rows.back().begin() + 1, rows.back().end() - (totals.games > 0 ? 2 : 0), "–");
    }
    return {{{tr("Variant"), 2.4F},
             {tr("Rounds")},
             {tr("Time"), 2},
             {tr("Wars")},
             {tr("Draws")},
             {tr("Endless")}},
            rows,
            rules_.index()};
  }

  AppContext& context_;
  SavedGames& saved_games_;
  int seats_;
  Pace pace_;
  RulesChoice rules_;
  LengthEstimate current_;
  LengthEstimate compared_;
};

}  // namespace

void open_odds(AppContext& context, SavedGames& saved_games, const GameBackend& game) {
  context.dialogs.open(DialogId::odds, std::make_shared<OddsDialog>(context, saved_games, game));
}

}  // namespace war
