#include "app/keeping/unfinished_games.hpp"

#include "app/narration.hpp"

#include "war/storage/replay.hpp"

namespace war {
namespace {

class FileSearch {
 public:
  explicit FileSearch(const Autosave& autosave) : autosave_(autosave), files_(autosave.others()) {}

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
    return Slice::news;
  }

 private:
  void judge(const LeftFile& file, const Save& save, bool finished) {
    if (finished || save.furthest() == Moment{}) return autosave_.tidy_away(file);
    games_.push_back({file.path, players_in(save), game_in(save), file.written});
  }

  const Autosave& autosave_;
  std::vector<LeftFile> files_;
  std::size_t next_ = 0;
  std::optional<Replay> replay_;
  std::vector<LeftGame> games_;
};

}  // namespace

UnfinishedGames::UnfinishedGames(const Autosave& autosave, Jobs& jobs) : job_(jobs) {
  job_.start(FileSearch{autosave});
}

}  // namespace war
