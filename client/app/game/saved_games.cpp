#include "app/game/saved_games.hpp"

#include "app/challenges/ladder.hpp"
#include "app/core/task.hpp"
#include "app/game/new_games.hpp"

namespace war {
namespace {

/// With the write itself, well inside the second of play that a crash may cost.
constexpr Seconds keeping_interval{0.25};

bool is_challenge(const Match& match) { return match.match_info().challenge != Challenge::none; }

/// Whether `next` comes in the middle of a run of games, whose cups must wait for it to go on.
bool interrupts(const Match& next, const Match& match) {
  if (match.next_match_info().games_won == PerSeat<int>{}) return false;
  if (match.match_info().challenge != Challenge::ladder) return is_challenge(next) && !is_challenge(match);
  const bool goes_on = next.match_info().challenge == Challenge::ladder && next.players() == match.players();
  return !goes_on && !match_winner(match);
}

void note_as_usual(const Match& match, Preferences& preferences) {
  preferences.variant = match.rules().variant().id().text();
  preferences.house_rules = match.rules().name() ? match.rules().name()->text() : "";
  preferences.seats.clear();
  for (const Player& player : match.players()) preferences.seats.push_back(player.id());
}

}  // namespace

void SavedGames::begin_with(Match match, const std::optional<std::filesystem::path>& file) {
  put_on_table(std::move(match), file);
  displaced_.emplace(autosave_, this->match().save(), context_.preferences.home_game, context_.platform.jobs);
}

void SavedGames::begin_with_last_game() {
  for (const LeftFile& file : autosave_.others()) {
    if (const auto save = autosave_.try_to_read(file))
      context_.dialogs.attempt([&] { load_left(*save, file.path); });
    if (table_.has_game()) return;
    if (!loading_.expired()) break;
  }
  if (loading_.expired()) context_.dialogs.clear();
  table_.start(usual_match(context_));
}

void SavedGames::start(Match match) {
  if (!is_challenge(match)) note_as_usual(match, context_.preferences);
  make_room_for(match);
  put_on_table(std::move(match));
}

void SavedGames::load(const Save& save, const std::filesystem::path& path, bool was_left,
                      const std::function<void(Match)>& arrive) {
  const auto replay = std::make_shared<Replay>(save);
  loading_ = replay;
  const auto work = [replay] {
    if (replay->play_slice()) return 1.0F;
    return static_cast<float>(replay->timeline().furthest().rounds) /
           static_cast<float>(replay->save().furthest().rounds + 1);
  };
  const auto done = [this, replay, save, path, was_left, arrive] {
    loading_.reset();
    arrive(at_place(path.string(), [&] {
      try {
        return Match{std::move(*replay).finish(), save};
      } catch (const Error& error) {
        if (was_left) static_cast<void>(context_.writes.deal_with_unreadable(path, error));
        throw;
      }
    }));
  };
  run(context_, tr("Opening a long game"), {work, done});
}

void SavedGames::load_left(const Save& save, const std::filesystem::path& path) {
  load(save, path, true, [this, path](Match match) {
    make_room_for(match);
    autosave_.take_over(path);
    put_on_table(std::move(match));
    // What was taken over may have been in memory only.
    keep();
  });
}

void SavedGames::carry_on(const std::filesystem::path& left_game) {
  load_left(autosave_.read(left_game), left_game);
}

void SavedGames::open(const Save& save, const std::filesystem::path& file,
                      const std::function<void(const Save&)>& seated) {
  load(save, file, false, [this, save, file, seated](Match match) {
    make_room_for(match);
    put_on_table(std::move(match), file);
    seated(save);
    keep();
  });
}

void SavedGames::go_home() {
  SetAsideGame aside = aside_.value();
  const bool is_left = aside.left && std::ranges::count(autosave_.others(), *aside.left, &LeftFile::path) > 0;
  if (is_left && !aside.file) return carry_on(*aside.left);
  if (is_left) autosave_.remove(*aside.left);
  make_room_for(aside.match);
  put_on_table(std::move(aside.match), aside.file);
}

bool SavedGames::is_worth_keeping() const {
  const bool safe_in_a_file = file_ && saved_to_file_ == reach();
  return !match().timeline().finished() && match().has_begun() && !safe_in_a_file;
}

void SavedGames::make_room_for(const Match& next) {
  const bool is_there = table_.has_game();
  const bool steps_aside = is_there && is_challenge(next) && !is_challenge(match());
  if (steps_aside) aside_ = {match(), saved_to_file_ == reach() ? file_ : std::nullopt};
  const bool is_cut_off = is_there && is_worth_keeping() && !next.save().has_come_as_far_as(match().save());
  if (!steps_aside && !is_cut_off && !(is_there && interrupts(next, match()))) return autosave_.discard();
  const Save save = match().timeline().finished() ? game_after(match()).save() : match().save();
  const std::filesystem::path left = autosave_.leave(save);
  if (steps_aside) {
    aside_->left = left;
    aside_->left_id = text_of(save.id());
  }
  if (is_cut_off)
    context_.notices.news(tr("The last game is kept under Game > Open."), Notice::Topic::kept_games);
}

std::vector<LeftSave> SavedGames::left_challenges() const {
  std::vector<LeftSave> saves;
  for (const LeftFile& file : autosave_.others()) {
    std::optional<Save> save = autosave_.try_to_read(file);
    if (save && save->position().outcome == Outcome::unfinished &&
        save->match_info().challenge != Challenge::none)
      saves.push_back({file.path, std::move(*save)});
  }
  return saves;
}

SavedGames::SetAsideGame SavedGames::stored_home(const std::string& id) {
  for (const LeftFile& file : autosave_.others()) {
    // It is replayed only when it is gone back to, since it may be long.
    if (const auto save = autosave_.try_to_read(file); save && text_of(save->id()) == id)
      return {
          new_match(save->rules(), save->start(), save->players(), save->match_info()), {}, file.path, id};
  }
  return {usual_match(context_)};
}

void SavedGames::put_on_table(Match match, const std::optional<std::filesystem::path>& file) {
  // A save carries its own rules, so they are added to the house rules only if their name is taken.
  if (const Rules& rules = match.rules();
      file && rules.name() && context_.house_rules.find(rules.name()->text()) != nullptr) {
    const Save renamed = match.save().with_rules_named(*context_.house_rules.take_in_played(rules).name());
    if (renamed.rules() != rules) match = Match{renamed.resume(), renamed};
  }
  if (!is_challenge(match)) aside_.reset();
  if (is_challenge(match) && !aside_) aside_ = stored_home(context_.preferences.home_game);
  context_.preferences.home_game = aside_ ? aside_->left_id : "";
  table_.start(std::move(match));
  file_.reset();
  if (file) remember_file(*file);
  context_.dialogs.clear();
}

void SavedGames::save_as(const std::filesystem::path& path) {
  write_file(path, match().save());
  remember_file(path);
}

void SavedGames::write_file(const std::filesystem::path& path, const Save& save) {
  at_place(path.string(), [&] {
    const std::unique_ptr<Draft> draft = context_.platform.documents.draft(path);
    draft->append(encode(save));
    draft->commit();
  });
  context_.notices.news(tr("Saved as {path}", path.string()), Notice::Topic::game);
}

void SavedGames::remember_file(const std::filesystem::path& path) {
  // A browser can neither go back to a file nor know that a download was kept.
  if (context_.platform.host == Host::browser) return;
  file_ = path;
  saved_to_file_ = reach();
  note_recent(context_.preferences, path);
}

void SavedGames::bring_back(const Unpacked& unpacked) {
  const auto latest = put_away(unpacked, contents());
  kept_ = {};  // The game on the table must stay the latest.
  if (!latest || !is_bare(match().save())) return;
  carry_on(*latest);
  if (!is_challenge(match())) return;
  aside_ = stored_home(unpacked.preferences.home_game);
  context_.preferences.home_game = aside_->left_id;
}

void SavedGames::unseat(const PlayerIds& ids) {
  const auto without_them = [&](std::vector<Player> players) {
    std::ranges::replace_if(
        players, [&](const Player& player) { return ids.contains(player.id()); },
        Player{PlayerId::guest, stored_name(DefaultName::guest)});
    return players;
  };
  autosave_.rewrite([&](const Save& save) {
    return without_them(save.players()) != save.players()
               ? std::optional{save.with(without_them(save.players()))}
               : std::nullopt;
  });
  table_.reseat(without_them(match().players()));
  if (aside_) aside_->match.reseat(without_them(aside_->match.players()));
  std::vector<PlayerId>& seats = context_.preferences.seats;
  if (std::ranges::find_first_of(seats, ids) != seats.end()) seats.clear();
  keep();
}

SavedGames::Progress SavedGames::progress() const {
  return {table_.game_number(), match().moment(),     reach(),       match().help(),
          match().players(),    match().match_info(), match().over()};
}

void SavedGames::tick() {
  if (displaced_ && !displaced_->searching()) {
    if (const auto left = std::ssize(displaced_->found()); left > 0)
      context_.notices.news(tr_n("{count} other game left unfinished: see Game > Open.",
                                 "{count} other games left unfinished: see Game > Open.", left),
                            Notice::Topic::kept_games);
    displaced_.reset();
  }
  if (context_.now >= next_tick()) keep();
}

Time SavedGames::next_tick() const {
  return kept_ != progress() || context_.preference_file.changed() ? kept_at_ + keeping_interval : never;
}

void SavedGames::keep() {
  kept_at_ = context_.now;
  // The empty table that waits for a long game must not pass for the latest game itself.
  const bool stands_in = !loading_.expired() && match().furthest() == Moment{};
  const bool has_changed = kept_ != progress();
  kept_ = progress();
  if (has_changed && !stands_in) autosave_.write(match().save());
  context_.preference_file.write_changes();
}

std::optional<Phrase> SavedGames::keep_everything() {
  // Once more even if nothing changed, which marks the game as the latest.
  kept_ = {};
  keep();
  context_.writes.finish();
  const std::optional<Phrase>& failure = context_.writes.failure();
  const bool at_risk =
      context_.household.has_unwritten() || (autosave_.is_unwritten() && is_worth_keeping()) ||
      (failure && std::ranges::any_of(autosave_.others(),
                                      [](const LeftFile& file) { return file.unwritten.has_value(); }));
  return at_risk ? failure : std::nullopt;
}

}  // namespace war
