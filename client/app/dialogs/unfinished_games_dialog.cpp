
#include "app/dialogs/dialogs.hpp"

namespace war {
namespace {

class UnfinishedGamesDialog final : public Dialog {
 public:
  UnfinishedGamesDialog(Device& device, Library& library)
      : prompts_(device.prompts), library_(library), games_(library.unfinished_games()) {}

  void describe(FormBuilder& form) override {
    const bool searching = games_.searching();
    std::vector<LeftGame> games = games_.found();
    std::erase_if(games, [&](const LeftGame& game) { return deleted_.contains(game.path); });
    selected_ = std::min(selected_, std::max<std::size_t>(games.size(), 1) - 1);
    std::vector<Button> rows;
    rows.reserve(games.size());
    for (const LeftGame& game : games) {
      rows.push_back({ControlId{"game"} / game.path.stem().string(), game.players,
                      [this, row = rows.size(), path = game.path] { pick(row, path); },
                      rows.size() == selected_, std::nullopt, game.game,
                      game.written ? readable_date(day_of(wall_time_of(*game.written))) : ""});
    }
    form.title("Unfinished games", 32);
    form.working(searching);
    Controls& list = form.group(Look::entries, Role::choice, rows);
    list.size = 15;
    if (games.empty())
      list.notes = {searching ? "Looking…"
                              : "There are none. A game that you leave before its end is kept here."};
    const std::filesystem::path path = games.empty() ? std::filesystem::path{} : games[selected_].path;
    const auto carry_on = [this, path, searching] {
      if (!path.empty()) return library_.carry_on(path);
      if (!searching) prompts_.escape();
    };
    const auto remove = [this, path] {
      library_.autosave().remove(path);
      deleted_.insert(path);
    };
    form.footer({{"carry-on", "Carry on", carry_on},
                 FormBuilder::deletes(sure_, only_if(!games.empty(), remove)),
                 form.close("Close")});
  }

 private:
  /// A second click on a game takes it.
  void pick(std::size_t row, const std::filesystem::path& path) {
    selected_ = row;
    sure_ = false;
    if (std::exchange(clicked_, path) == path) library_.carry_on(path);
  }

  Prompts& prompts_;
  Library& library_;
  UnfinishedGames games_;
  std::set<std::filesystem::path> deleted_;
  std::filesystem::path clicked_;
  std::size_t selected_ = 0;
  bool sure_ = false;
};

}  // namespace

void open_unfinished_games(Device& device, Library& library) {
  device.prompts.open(Prompt::unfinished_games, std::make_shared<UnfinishedGamesDialog>(device, library));
}

}  // namespace war
