// Odds: how long games last and how much aces matter, under any rules and for any number of seats.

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

Phrase headline_for(const Tally& tally) {
  const std::uint64_t games = tally.totals().games;
  if (games == 0) return tr("Working out how long it takes…");
  if (tally.ended() == 0) return tr("These games hardly ever end");
  if (share_of(tally.ended(), games).value < 0.995)
    return tr_n("Of the games that end, half do so within {count} round.",
                "Of the games that end, half do so within {count} rounds.", tally.median());
  return tr_n("Half of all games end within {count} round.", "Half of all games end within {count} rounds.",
              tally.median());
}

/// It has the counts that were dealt often enough to tell, and the commonest of those if they are too many.
AceChart ace_chart_of(const Tally& tally) {
  constexpr std::uint64_t fewest_games = 30;
  constexpr std::size_t most_bars = 5;
  std::vector<AceChart::Bar> bars;
  for (int aces = 0; const auto& [games, wins] : tally.totals().by_aces) {
    if (games >= fewest_games) bars.push_back({aces, share_of(wins, games)});
    ++aces;
  }
  while (bars.size() > most_bars) {
    const bool is_first_rarer =
        tally.with_aces(bars.front().aces).games < tally.with_aces(bars.back().aces).games;
    bars.erase(is_first_rarer ? bars.begin() : bars.end() - 1);
  }
  return {bars};
}

class OddsDialog final : public Dialog {
 public:
  OddsDialog(AppContext& context, SavedGames& saved_games, const GameBackend& game)
      : context_(context),
        saved_games_(saved_games),
        pace_(game.pace()),
        rules_(context, game.rules()),
        games_(rules_.all()),
        table_{rules_.index(), game.seats(), game.round_shown()},
        seats_(game.seats()),
        current_(context.platform.jobs),
        compared_(context.platform.jobs) {
    for (Rules& rules : games_) {
      if (rules != rules_.chosen()) rules = with_ending_of(saved_games.home(), rules, context.preferences);
    }
    count_again();
  }

  void describe(FormBuilder& form) override {
    const bool working = current_.running() || compared_.running();
    const Tally tally = current_.tally();
    form.title(tr("Odds for {game}", title_of(chosen())), 51);
    form.working(working);
    form.text(headline_for(tally), Tone::bold);
    form.say(working ? Phrase{} : headline_for(tally));
    form.columns(
        0.56F, [&] { rules_.describe(form, tr("Variant"), [this] { count_again(); }); },
        [&] { describe_seats(form); });
    describe_charts(form, tally);
    form.quiet(figures(tally));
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
  /// The game that was on the table when the dialog opened.
  struct Table {
    int rules = 0;
    int seats = 0;
    int rounds = 0;
  };

  [[nodiscard]] const Rules& chosen() const { return games_[rules_.index()]; }

  void count_again() {
    current_.ask_afresh({{chosen()}, Start{DealNumber{}, seats_}, 100'000});
    compared_.ask_afresh(usual_lengths_of(games_, seats_));
  }

  void describe_seats(FormBuilder& form) {
    std::vector<Button> buttons;
    buttons.reserve(most_seats);
    for (int seats = fewest_seats; seats <= most_seats; ++seats) {
      const auto choose = [this, seats] {
        seats_ = seats;
        count_again();
      };
      buttons.push_back({ControlId{"seats"} / seats,
                         said_as(grouped(seats), tr_n("{count} player", "{count} players", seats)), choose,
                         seats == seats_});
    }
    form.group(Look::choices, Role::choice, buttons, tr("Players"));
  }

  void describe_charts(FormBuilder& form, const Tally& tally) const {
    const bool is_on_table = rules_.index() == table_.rules && seats_ == table_.seats;
    const auto lengths = [&] { form.add(LengthChart{tally, is_on_table ? table_.rounds : 0}); };
    if (chosen().settings().aces == Aces::out) return lengths();
    form.columns(0.56F, lengths, [&] { form.add(ace_chart_of(tally)); });
  }

  [[nodiscard]] Callback playing(const std::optional<NotableDeal>& found) {
    return [this, found] {
      if (found) play(Start{found->deal, seats_});
    };
  }

  /// It is played on this device, whose own table may have other seats.
  void play(const Start& start) const {
    const Match& last = saved_games_.match();
    if (last.start().seats() == seats_) return saved_games_.start(match_after(last, chosen(), start));
    std::vector<PlayerId> ids = usual_seats(context_);
    ids.resize(seats_, PlayerId::computer);
    saved_games_.start(
        new_match(chosen(), start, seat_players(ids, context_.household.list(), context_.preferences.level)));
  }

  [[nodiscard]] Phrase figures(const Tally& tally) const {
    const auto length_of = [](const Phrase& label, const std::optional<NotableDeal>& found) {
      return found ? labelled(label, tr_n("{count} round", "{count} rounds", found->figure)) : Phrase{};
    };
    const Totals& totals = tally.totals();
    const auto minutes = pace_.time_limit.count();
    return dotted(
        {joined({tr_n("{count} game", "{count} games", totals.games), current_.running() ? "…" : ""}, ""),
         length_of(tr("Shortest found"), totals.shortest), length_of(tr("Longest found"), totals.longest),
         totals.unfinished > 0 ? labelled(tr("Gave up waiting"), percent_of(totals.unfinished, totals.games))
                               : "",
         minutes > 0 ? labelled(tr("Time limit"), tr_n("{count} min", "{count} min", minutes)) : ""});
  }

  [[nodiscard]] Phrase time_of(int index) const {
    const Tally tally = compared_.tally(index);
    const Settings& settings = games_[index].settings();
    if (tally.totals().games == 0) return "–";
    if (rarely_ends(tally) && pace_.time_limit.count() == 0) return tr("seldom ends");
    Pace pace = pace_;
    pace.people = std::min(pace.people, seats_);
    pace.questions = pace.questions && (has_sums(settings) || index == table_.rules);
    return about(typical_time(tally, settings, pace));
  }

  [[nodiscard]] Grid comparison(const Tally& current) const {
    GridRows rows;
    for (int index = 0; index < std::ssize(games_); ++index) {
      const Tally tally = index == rules_.index() ? current : compared_.tally(index);
      const Totals& totals = tally.totals();
      rows.push_back({title_of(rules_.all()[index]), grouped(tally.median()), time_of(index),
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
  Pace pace_;
  RulesChoice rules_;
  std::vector<Rules> games_;  // those of `rules_`, each ending as it would at this table
  Table table_;
  int seats_;
  LengthEstimate current_;
  LengthEstimate compared_;
};

}  // namespace

void open_odds(AppContext& context, SavedGames& saved_games, const GameBackend& game) {
  context.dialogs.open(DialogId::odds, std::make_shared<OddsDialog>(context, saved_games, game));
}

}  // namespace war
