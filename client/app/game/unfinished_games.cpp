#include "app/game/unfinished_games.hpp"

#include "view/narration.hpp"

#include "war/saves/replay.hpp"

namespace war {
namespace {

class FileSearch {
 public:
  FileSearch(const Autosave& autosave, Save on_table, std::string home_game)
      : autosave_(autosave),
        files_(autosave.others()),
        on_table_(std::move(on_table)),
        home_game_(std::move(home_game)) {}

  Slice operator()(const BackgroundJob<std::vector<LeftGame>>::Publish& publish) {
    if (next_ == files_.size()) return Slice::last;
    const LeftFile& file = files_[next_];
    if (replay_) {
      if (!replay_->play_slice()) return Slice::more;
      judge(file, replay_->save(), replay_->timeline().finished());
      replay_.reset();
    } else if (const auto save = autosave_.try_to_read(file)) {
      if (moment_of(save->position()) < save->furthest()) {
        replay_.emplace(*save);
        return Slice::more;
      }
      judge(file, *save, save->position().outcome != Outcome::unfinished);
    }
    ++next_;
    publish(games_);
    return Slice::progress;
  }

 private:
  void judge(const LeftFile& file, const Save& save, bool finished) {
    const bool adds_nothing =
        std::ranges::any_of(saves_, [&](const Save& listed) { return listed.has_come_as_far_as(save); });
    if (is_bare(save) && text_of(save.id()) == home_game_) return;
    if (finished || adds_nothing || is_bare(save)) return autosave_.tidy_away(file);
    if (on_table_.has_come_as_far_as(save)) return;
    // A save that was opened twice is listed once, where it came furthest.
    for (auto place = std::ssize(saves_); place-- > 0;) {
      if (!save.has_come_as_far_as(saves_[place])) continue;
      autosave_.tidy_away(*std::ranges::find(files_, games_[place].path, &LeftFile::path));
      saves_.erase(saves_.begin() + place);
      games_.erase(games_.begin() + place);
    }
    saves_.push_back(save);
    games_.push_back({file.path, players_in(save), game_in(save), file.written});
  }

  const Autosave& autosave_;
  std::vector<LeftFile> files_;
  Save on_table_;
  std::string home_game_;
  std::size_t next_ = 0;
  std::optional<Replay> replay_;
  std::vector<LeftGame> games_;
  std::vector<Save> saves_;  // one for each of them
};

}  // namespace

UnfinishedGames::UnfinishedGames(const Autosave& autosave, const Save& on_table, const std::string& home_game,
                                 Jobs& jobs)
    : job_(jobs) {
  job_.start(FileSearch{autosave, on_table, home_game});
}

}  // namespace war
