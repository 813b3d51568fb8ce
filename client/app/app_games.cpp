// Putting games on the table and taking them off it, without losing one.
#include "app/app.hpp"
#include "app/play/daily_deal.hpp"
#include "app/random_id.hpp"

namespace war {
namespace {

Match new_match(const Rules& rules, const Start& start, const std::vector<Player>& players,
                const Occasion& occasion = {}) {
  return {Timeline{rules, start}, players, GameId{random_id()}, Help::none, occasion};
}

/// Unless its chooser says otherwise, a named seat is a person, and so is seat 1 if none is named.
std::vector<Player> players_of(const ChosenGame& game, Household& household, Level usual_level) {
  const bool unnamed = std::ranges::none_of(game.names, [](const auto& name) { return name.has_value(); });
  std::vector<PlayerId> ids;
  for (const auto& name : game.names) {
    const std::size_t seat = ids.size();
    const bool person = seat < game.choosers.size() ? !game.choosers[seat].level
                        : name                      ? !is_computers_name(name->text())
                                                    : unnamed && seat == 0;
    if (!person) {
      ids.push_back(PlayerId::computer);
      continue;
    }
    const bool is_first = std::ranges::count(ids, PlayerId::computer) == std::ssize(ids);
    const Player player =
        !name && unnamed && is_first
            ? household.first_or_add()
            : household.find_or_add(name.value_or(Name{"Player " + std::to_string(seat + 1)}));
    if (std::ranges::count(ids, player.id()) > 0)
      throw UsageError(player.name().shown() + " cannot sit in two seats");
    ids.push_back(player.id());
  }
  std::vector<Player> players = seat_players(ids, household.list(), usual_level);
  for (std::size_t seat = 0; seat < game.choosers.size(); ++seat) {
    if (const auto level = game.choosers[seat].level)
      players[seat] = {PlayerId::computer, players[seat].name(), *level};
  }
  return players;
}

}  // namespace

OpenedSave open_save(const std::filesystem::path& path, const Registry& registry) {
  auto [save, timeline] = read_and_resume(path, registry);
  return {os::tidy_path(path), {std::move(timeline), save}};
}

void App::begin(Opening opening) {
  if (auto* const opened = std::get_if<OpenedSave>(&opening))
    return put_on_table(std::move(opened->match), opened->path);
  if (const auto* const chosen = std::get_if<ChosenGame>(&opening)) {
    return put_on_table(new_match(
        with_own_name(chosen->rules), chosen->start, players_of(*chosen, household_, preferences().level),
        {.questions = preferences().practice && has_sums(chosen->rules.settings())}));
  }
  for (const LeftFile& file : autosave_.others()) {
    const auto save = autosave_.try_to_read(file);
    if (save) attempt([&] { load(*save, file.path, true); });
    if (match_) return;
    if (arrival_) break;
  }

  const std::vector<Rules> known = all_rules();
  const auto usual = std::ranges::find_if(known, [&](const Rules& rules) {
    return rules.variant().id().text() == preferences().variant &&
           (rules.name() ? rules.name()->text() : "") == preferences().house_rules;
  });
  const std::vector<PlayerId> seats = usual_seats();
  auto arrival = std::exchange(arrival_, std::nullopt);
  put_on_table(new_match(usual != known.end() ? *usual : known.front(),
                         Start{random_deal(), static_cast<int>(seats.size())},
                         seat_players(seats, household_.list(), preferences().level)));
  arrival_ = std::move(arrival);
  if (arrival_) prompt_ = Prompt::loading;
}

void App::load(const Save& save, const std::filesystem::path& path, bool was_left) {
  arrival_ = {std::make_unique<Loading>(save, surroundings_.jobs), path, was_left};
  if (arrival_->loading->ready()) return seat_arrival();
  prompt_ = Prompt::loading;
}

void App::seat_arrival() {
  const Arrival arrival = *std::exchange(arrival_, std::nullopt);
  Match match = at_place(arrival.path.string(), [&] {
    try {
      return arrival.loading->take();
    } catch (const Error& error) {
      if (arrival.was_left) static_cast<void>(writes_.deal_with_unreadable(arrival.path, error));
      throw;
    }
  });
  if (match_ && match.save().has_come_as_far_as(match_->save())) {
    autosave_.discard();
  } else {
    clear_table();
  }
  if (arrival.was_left) autosave_.take_over(arrival.path);
  put_on_table(std::move(match), arrival.was_left ? std::nullopt : std::optional{arrival.path});
  // What was taken over may have been in memory only.
  keep();
}

bool App::is_worth_keeping() const {
  const Timeline& timeline = match_->timeline();
  const bool safe_in_a_file = file_ && saved_to_file_ == reach();
  return !timeline.finished() && timeline.furthest() != Moment{} && !safe_in_a_file;
}

void App::clear_table() {
  if (!match_ || !is_worth_keeping()) return autosave_.discard();
  autosave_.leave(match_->save());
  notices_.news("The last game is kept under Game > Unfinished games.");
}

void App::put_on_table(Match match, const std::optional<std::filesystem::path>& file) {
  // A save carries its own rules, so they need a place on the shelf only if their name is taken.
  if (const Rules& rules = match.rules();
      file && rules.name() && shelf_.find(rules.name()->text()) != nullptr) {
    const Save renamed = match.save().with_rules_named(*with_own_name(rules).name());
    if (renamed.rules() != rules) match = Match{renamed.resume(), renamed};
  }
  const auto as_saved = file ? std::optional{match.save()} : std::nullopt;
  match_ = std::move(match);
  match_->rename_from(household_.list());
  // Questions that were switched on for one game do not follow to the next, unless that has sums too.
  preferences().practice = match_->occasion().questions.value_or(
      preferences().practice && (matches_begun_ == 0 || has_sums(match_->rules().settings())));
  match_->set_questions(preferences().practice);
  pause_ = {};
  ++matches_begun_;
  counted_.reset();
  try_noted_ = false;
  computers_.reset();
  adviser_.forget();
  match_->set_open_hands(preferences().open_hands);
  if (match_->has_hands() && match_->furthest() == Moment{} && household_.has_tried(*match_))
    match_->note_help();
  file_.reset();
  if (file) remember_file(*file);
  meter_.switch_off();
  const bool plays_itself = match_->people().empty() && !match_->timeline().looking_back();
  autopilot_.engage(plays_itself ? Autopilot::Mode::autoplay : Autopilot::Mode::off, *match_,
                    now_ + battle_time(preferences().speed));
  dismiss();
  if (as_saved) welcome_players(*as_saved, *file);
}

void App::replace_match(Match match) {
  const Rules& rules = match.game().rules();
  preferences().variant = rules.variant().id().text();
  preferences().house_rules = rules.name() ? rules.name()->text() : "";
  preferences().seats.clear();
  for (const Player& player : match.players()) preferences().seats.push_back(player.id());
  clear_table();
  put_on_table(std::move(match));
}

void App::start(const Rules& rules, const Start& start, const std::vector<Player>& players,
                std::optional<Occasion> occasion) {
  if (!occasion && std::ranges::equal(players, match_->players(), {}, &Player::id, &Player::id)) {
    occasion = match_->next_occasion();
    if (rules == match_->rules()) occasion->questions = preferences().practice;
  }
  replace_match(new_match(rules, start, players, occasion.value_or(Occasion{})));
}

void App::start_daily_deal() {
  const PlayerId person =
      match_->people().empty() ? PlayerId::guest : match_->player(match_->people().first()).id();
  const std::array seats{household_.list().find(person) != nullptr ? person : household_.first_or_add().id(),
                         PlayerId::computer};
  start(Rules{surroundings_.registry.match("strategy")},
        Start{deal_of_the_day(std::chrono::year_month_day{day_of(surroundings_.calendar())})},
        seat_players(seats, household_.list(), preferences().level), Occasion{});
}

void App::change_rules(const Rules& rules) {
  const Start& before = match_->game().start();
  const bool untouched = match_->timeline().furthest() == Moment{};
  start(rules, untouched ? before : Start{random_deal(), before.seats()}, match_->players());
}

void App::carry_on(const std::filesystem::path& left_game) {
  load(autosave_.read(left_game), left_game, true);
}

}  // namespace war
