// The games that are kept. It puts them on the table and takes them off it, and loses none.
#pragma once

#include "app/files/backup_contents.hpp"
#include "app/game/local_table.hpp"
#include "app/game/unfinished_games.hpp"
#include "war/saves/replay.hpp"

namespace war {

struct LeftSave {
  std::filesystem::path path;
  Save save;
};

class SavedGames {
 public:
  SavedGames(AppContext& context, LocalTable& table) : context_(context), table_(table) {}

  [[nodiscard]] const Match& match() const { return table_.match(); }
  /// The family's own game: the one on the table, or the one that has made way for a challenge.
  [[nodiscard]] const Match& home() const { return aside_ ? aside_->match : match(); }
  [[nodiscard]] bool is_away() const { return aside_.has_value(); }
  /// The player's own file that the game on the table is from, or was last saved in.
  [[nodiscard]] const std::optional<std::filesystem::path>& file() const { return file_; }
  [[nodiscard]] Autosave& autosave() { return autosave_; }
  [[nodiscard]] UnfinishedGames unfinished_games() const {
    return {autosave_, match().save(), context_.preferences.home_game, context_.platform.jobs};
  }
  /// The latest comes first.
  [[nodiscard]] std::vector<LeftSave> left_challenges() const;
  [[nodiscard]] BackupContents contents() {
    return {context_.household, context_.house_rules,
            autosave_,          context_.preferences,
            context_.lessons,   class_files(context_.platform.folders.data, context_.writes),
            match().save()};
  }

  // One of these two comes before all else.
  void begin_with_last_game();
  void begin_with(Match match, const std::optional<std::filesystem::path>& file = {});

  // These put another game on the table, and close every dialog. An unfinished one that is in no file joins
  // the unfinished games. They throw Error, and the table is then as it was.
  void start(Match match);
  /// `seated` is called once it is there, with the save as it came.
  void open(const Save& save, const std::filesystem::path& file,
            const std::function<void(const Save&)>& seated);
  /// One of the unfinished games.
  void carry_on(const std::filesystem::path& left_game);

  /// From a challenge, to the table as it was.
  void go_home();

  // These two throw Error.
  void save_as(const std::filesystem::path& path);
  /// For a game that is not on the table.
  void write_file(const std::filesystem::path& path, const Save& save);
  void bring_back(const Unpacked& unpacked);
  /// In every game that is kept, a guest takes the seat of whoever has one of these ids.
  void unseat(const PlayerIds& ids);

  void tick();
  [[nodiscard]] Time next_tick() const;
  /// Writes everything now. Returns why, if play or records would be lost by quitting.
  std::optional<Phrase> keep_everything();

 private:
  /// How far a match has been played. The line tells it from one that came as far by other moves.
  struct PlayedSoFar {
    Moment furthest;
    int line = 0;

    bool operator==(const PlayedSoFar&) const = default;
  };

  struct SetAsideGame {
    Match match;
    std::optional<std::filesystem::path> file{};  // Set if the player's file has all of it.
    std::optional<std::filesystem::path> left{};  // Its file among the unfinished games.
    std::string left_id{};
  };

  /// What an autosave holds that can change.
  struct Progress {
    int match = 0;
    Moment moment;
    PlayedSoFar reach;
    Help help{};
    std::vector<Player> players;
    MatchInfo match_info;
    bool over = false;

    bool operator==(const Progress&) const = default;
  };

  /// Replays it, and hands `arrive` the match.
  void load(const Save& save, const std::filesystem::path& path, bool was_left,
            const std::function<void(Match)>& arrive);
  void load_left(const Save& save, const std::filesystem::path& path);
  void make_room_for(const Match& next);
  /// For when War has started in a challenge, or a backup has brought one.
  [[nodiscard]] SetAsideGame stored_home(const std::string& id);
  void put_on_table(Match match, const std::optional<std::filesystem::path>& file = {});
  void remember_file(const std::filesystem::path& path);
  [[nodiscard]] bool is_worth_keeping() const;
  [[nodiscard]] PlayedSoFar reach() const { return {match().furthest(), match().lines()}; }
  [[nodiscard]] Progress progress() const;
  void keep();

  AppContext& context_;
  LocalTable& table_;
  Autosave autosave_{context_.platform.folders.data / "games", context_.platform.registry, context_.writes};
  std::optional<UnfinishedGames> displaced_;  // Set if the start carried no game on.
  std::weak_ptr<Replay> loading_;
  std::optional<std::filesystem::path> file_;
  std::optional<SetAsideGame> aside_;
  PlayedSoFar saved_to_file_;
  Time kept_at_;
  Progress kept_;
};

}  // namespace war
