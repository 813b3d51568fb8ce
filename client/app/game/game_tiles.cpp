#include "app/game/game_tiles.hpp"

namespace war {
namespace {

ControlId id_of(RulesKind kind) {
  return ControlId{"games"} /
         std::array{"first", "maths", "wars", "house"}.at(static_cast<std::size_t>(kind));
}

Phrase summary_of(RulesKind kind) {
  if (kind == RulesKind::maths) return tr("Take away, times, fractions and more.");
  return kind == RulesKind::wars ? tr("As other families play it.") : tr("Make up your family's own game.");
}

Felt felt_for(RulesKind kind, const std::optional<Settings>& settings) {
  if (kind == RulesKind::house) return Felt::night;
  if (kind == RulesKind::wars) return Felt::purple;
  if (has_hands(settings.value())) return Felt::red;
  return has_sums(*settings) ? Felt::blue : Felt::green;
}

}  // namespace

GameTiles::GameTiles(AppContext& context, const Rules& current, TermsFor terms_for)
    : context_(context),
      rules_(context, current),
      terms_for_(std::move(terms_for)),
      lengths_(context.platform.jobs) {}

ControlId GameTiles::id_of_chosen() const {
  const RulesKind kind = rules_.kind_at(rules_.index());
  return kind == RulesKind::first ? ControlId{"game"} / rules_.index() : id_of(kind);
}

void GameTiles::describe(FormBuilder& form, int seats) {
  std::vector<Rules> games;
  games.reserve(rules_.all().size());
  for (const Rules& rules : rules_.all()) games.push_back(terms_for_(rules).rules);
  lengths_.ask(usual_lengths_of(games, seats));
  form.working(lengths_.running());
  Controls tiles{Look::posters, {}};
  for (const int index : games_in(RulesKind::first)) tiles.items.push_back(game_tile(form, index));
  for (const RulesKind kind : {RulesKind::maths, RulesKind::wars, RulesKind::house}) {
    if (kind == RulesKind::house || !games_in(kind).empty()) tiles.items.push_back(group_tile(form, kind));
  }
  form.add(tiles);
}

std::vector<int> GameTiles::games_in(RulesKind kind) const {
  std::vector<int> games;
  for (int index = 0; index < std::ssize(rules_.all()); ++index) {
    if (rules_.kind_at(index) == kind) games.push_back(index);
  }
  return games;
}

Phrase GameTiles::time_of(int index) const {
  const Tally tally = lengths_.tally(index);
  if (tally.totals().games == 0) return "";
  const auto [rules, pace] = terms_for_(rules_.all()[index]);
  if (rarely_ends(tally) && pace.time_limit.count() == 0) return tr("seldom ends");
  const Seconds time = typical_time(tally, rules.settings(), pace);
  return said_as(in_short(time), about(time));
}

Control GameTiles::game_tile(FormBuilder& form, int index) {
  const Rules& game = rules_.all()[index];
  const auto choose = [this, index] {
    rules_.choose(index);
    context_.dialogs.close(DialogId::more_games);
  };
  Control tile = form.control_for(
      {.id = ControlId{"game"} / index,
       .name = title_of(game),
       .callback = choose,
       .on = index == rules_.index(),
       .detail = game.are_house_rules() ? tr("Your own house rules.") : summary_of(game.variant()),
       .aside = time_of(index),
       .swatch = felt_for(rules_.kind_at(index), game.settings())},
      Role::choice);
  tile.game = game.settings();
  return tile;
}

/// While one of its games is chosen, it shows that one.
Control GameTiles::group_tile(FormBuilder& form, RulesKind kind) {
  const std::vector<int> games = games_in(kind);
  Button button{id_of(kind), title_of(kind), [this, kind] { open_group(kind); }};
  if (games.empty()) button = form.sends(id_of(kind), title_of(kind), {Action::house_rules});
  Control tile = form.control_for(button, Role::button);
  tile.detail = summary_of(kind);
  // The first of a group is the most like the games beside it, so the second gives a better picture.
  if (kind != RulesKind::house) tile.game = rules_.all()[games.at(games.size() > 1 ? 1 : 0)].settings();
  if (rules_.kind_at(rules_.index()) == kind) {
    const Control chosen = game_tile(form, rules_.index());
    std::tie(tile.name, tile.detail, tile.aside, tile.game) =
        std::tie(chosen.name, chosen.detail, chosen.aside, chosen.game);
    tile.on = true;
  } else if (!games.empty()) {
    tile.aside = tr_n_as("kinds of game", "{count} game", "{count} games", games.size());
  }
  tile.swatch = felt_for(kind, tile.game);
  return tile;
}

void GameTiles::open_group(RulesKind kind) {
  context_.dialogs.open(DialogId::more_games, [this, kind](FormBuilder& form) {
    const std::vector<int> games = games_in(kind);
    Controls tiles{Look::posters, {}};
    for (const int index : games) tiles.items.push_back(game_tile(form, index));
    form.title(title_of(kind), games.size() < 3 ? 26.5F : 38);
    form.working(lengths_.running());
    form.scroller([&] { form.add(tiles); });
    std::vector buttons{form.close(tr("Back"))};
    if (kind == RulesKind::house)
      buttons.push_back(form.sends("house_rules", tr("Make or change rules…"), {Action::house_rules}));
    form.footer(buttons);
    const bool holds_chosen = rules_.kind_at(rules_.index()) == kind;
    form.focus(ControlId{"game"} / (holds_chosen ? rules_.index() : games.front()));
    form.next_step(tr("Pick a game."));
  });
}

}  // namespace war
