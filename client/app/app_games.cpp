// Putting games on the table and taking them off it, without losing one.
#include "app/app.hpp"
#include "app/folder_listing.hpp"

namespace war {
namespace {

Match new_match(const Rules& rules, const Start& start, const std::vector<Player>& players) {
  return {Timeline{rules, start}, players, GameId{random_id()}};
}

/// Named seats are people. If there are none, seat 1 is whoever usually plays. The rest are the computer.
std::vector<Player> players_named(const std::vector<std::optional<Name>>& names, Household& household) {
  std::vector<PlayerId> ids;
  for (const auto& name : names) {
    const bool computer = !name || name->text() == "Computer";
    ids.push_back(computer ? PlayerId::computer : household.called(*name).id());
    if (!computer && std::ranges::count(ids, ids.back()) > 1)
      throw UsageError(name->shown() + " cannot sit in two seats");
  }
  if (std::ranges::none_of(names, &std::optional<Name>::has_value)) ids.front() = household.anyone().id();
  return seat_players(ids, household.list());
}

}  // namespace

OpenedSave open_save(const std::filesystem::path& path, const Registry& registry) {
  const Save save = read_save(path, registry);
  std::error_code unknown;
  return {std::filesystem::absolute(path, unknown).lexically_normal(),
          at_place(path.string(), [&] { return Match{save}; })};
}

void App::begin(Opening opening) {
  if (auto* const opened = std::get_if<OpenedSave>(&opening))
    return put_on_table(std::move(opened->match), opened->path);
  if (const auto* const chosen = std::get_if<ChosenGame>(&opening)) {
    return put_on_table(new_match(chosen->rules, chosen->start, players_named(chosen->names, household_)));
  }
  if (auto left = autosave_.carry_on_latest()) return put_on_table(std::move(*left));

  const std::vector<Rules> known = all_rules();
  const auto usual = std::ranges::find_if(known, [&](const Rules& rules) {
    return rules.variant().id().text() == preferences().variant &&
           (rules.name() ? rules.name()->text() : "") == preferences().house_rules;
  });
  const std::vector<PlayerId> seats = usual_seats();
  put_on_table(new_match(usual != known.end() ? *usual : known.front(),
                         Start{random_deal(), static_cast<int>(seats.size())},
                         seat_players(seats, household_.list())));
}

void App::put_on_table(Match match, std::optional<std::filesystem::path> file) {
  match_ = std::move(match);
  match_->rename_from(household_.list());
  ++matches_begun_;
  counted_ = false;
  file_ = std::move(file);
  saved_to_file_ = match_->timeline().furthest();
  if (file_) note_recent(preferences(), *file_);
  meter_.switch_off();
  const bool plays_itself = match_->people().empty() && !match_->timeline().looking_back();
  autopilot_.engage(plays_itself ? Autopilot::Mode::autoplay : Autopilot::Mode::off, *match_,
                    now_ + battle_time(preferences().speed));
  dismiss();
}

void App::replace_match(Match match, std::optional<std::filesystem::path> file) {
  const Timeline& timeline = match_->timeline();
  const bool safe_in_a_file = file_ && saved_to_file_ == timeline.furthest();
  next_match_ = std::move(match);
  next_file_ = std::move(file);
  if (timeline.finished() || timeline.furthest() == Moment{} || safe_in_a_file) {
    go_on_leaving();
  } else {
    prompt_ = Prompt::leave_game;
  }
}

void App::go_on_leaving() {
  if (!next_match_) return dismiss();
  if (!next_file_) {
    const Rules& rules = next_match_->game().rules();
    preferences().variant = rules.variant().id().text();
    preferences().house_rules = rules.name() ? rules.name()->text() : "";
    preferences().seats.clear();
    for (const Player& player : next_match_->players()) preferences().seats.push_back(player.id());
  }
  put_on_table(std::move(*next_match_), next_file_);
}

void App::start(const Rules& rules, const Start& start, const std::vector<Player>& players) {
  replace_match(new_match(rules, start, players));
}

void App::change_rules(const Rules& rules) {
  const Start& before = match_->game().start();
  const bool untouched = match_->timeline().furthest() == Moment{};
  start(rules, untouched ? before : Start{random_deal(), before.seats()}, match_->players());
}

void App::open(const std::filesystem::path& path) {
  if (has_extension(path, ".toml")) return change_rules(shelf_.take_in(path));
  OpenedSave opened = open_save(path, surroundings_.registry);
  replace_match(std::move(opened.match), opened.path);
}

void App::leave_game(bool save_first) {
  if (save_first) return save();
  go_on_leaving();
}

void App::carry_on(const std::filesystem::path& left_game) {
  keep();
  put_on_table(autosave_.carry_on(left_game));
}

void App::save() {
  if (file_) return save_as(std::filesystem::path{*file_});
  prompt_ = Prompt::save_as;
}

void App::save_as(const std::filesystem::path& path) {
  write_save(path, match_->save(), surroundings_.disk);
  file_ = path;
  saved_to_file_ = match_->timeline().furthest();
  note_recent(preferences(), path);
  notices_.news("Saved as " + path.string());
  go_on_leaving();
}

}  // namespace war
