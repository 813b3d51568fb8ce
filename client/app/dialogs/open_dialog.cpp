// All that can be opened: the games that were left unfinished, the files that were used lately, and any other
// file.
#include "app/dialogs/dialogs.hpp"

namespace war {
namespace {

class OpenDialog final : public Dialog {
 public:
  OpenDialog(Device& device, Library& library, Exchange& exchange)
      : device_(device), library_(library), exchange_(exchange), games_(library.unfinished_games()) {}

  void describe(FormBuilder& form) override {
    const bool searching = games_.searching();
    const std::vector<Entry> entries = list_entries();
    selected_ = std::min(selected_, std::max<std::size_t>(entries.size(), 1) - 1);
    std::vector<Button> rows;
    rows.reserve(entries.size());
    for (const Entry& entry : entries) {
      rows.push_back({entry.id, entry.name, [this, row = rows.size(), entry] { pick(row, entry); },
                      rows.size() == selected_, std::nullopt, entry.detail, entry.aside});
    }
    form.title("Open", 36);
    form.working(searching);
    Controls& list = form.group(Look::entries, Role::choice, rows);
    list.size = 15;
    const Button file{"file", "A file…", [this] { exchange_.ask_for(FileUse::open); }};
    if (entries.empty())
      list.notes = {searching ? "Looking…" : "A game that you leave before its end is kept here."};
    if (entries.empty() && !searching) return form.footer({file, form.close("Close")});
    // While it looks the buttons do nothing, but keep their places for the keys.
    const Entry entry = entries.empty() ? Entry{} : entries[selected_];
    const auto remove = [this, path = entry.path] {
      library_.autosave().remove(path);
      deleted_.insert(path);
    };
    Button deletes = FormBuilder::deletes(sure_, only_if(!entries.empty(), remove));
    if (entry.is_file) deletes.deed = nullptr;
    form.footer({{"carry-on", entry.is_file ? "Open" : "Carry on", [this, entry] { take(entry); }},
                 deletes,
                 file,
                 form.close("Close")});
  }

 private:
  struct Entry {
    ControlId id;
    std::filesystem::path path;
    bool is_file = false;  // or else an unfinished game
    std::string name;
    std::string detail;
    std::string aside;
  };

  [[nodiscard]] std::vector<Entry> list_entries() const {
    std::vector<Entry> entries;
    for (const LeftGame& game : games_.found()) {
      if (deleted_.contains(game.path)) continue;
      entries.push_back(
          {ControlId{"game"} / game.path.stem().string(), game.path, false, game.players, game.game,
           "Unfinished" + (game.written ? ", " + readable_date(day_of(wall_time_of(*game.written))) : "")});
    }
    // Only now, or the games that are still being found would push them from under the pointer.
    if (games_.searching() || device_.surroundings.host == Host::browser) return entries;
    for (std::size_t number = 0; const std::filesystem::path& path : device_.preferences.recent)
      entries.push_back({ControlId{"recent"} / number++, path, true, path.filename().string(),
                         path.parent_path().string(), "Recent file"});
    return entries;
  }

  void take(const Entry& entry) {
    if (entry.path.empty()) return;
    entry.is_file ? exchange_.use_file(FileUse::open, entry.path) : library_.carry_on(entry.path);
  }

  /// A second click on a game takes it.
  void pick(std::size_t row, const Entry& entry) {
    selected_ = row;
    sure_ = false;
    if (std::exchange(clicked_, entry.path) == entry.path) take(entry);
  }

  Device& device_;
  Library& library_;
  Exchange& exchange_;
  UnfinishedGames games_;
  std::set<std::filesystem::path> deleted_;
  std::filesystem::path clicked_;
  std::size_t selected_ = 0;
  bool sure_ = false;
};

}  // namespace

void open_games(Device& device, Library& library, Exchange& exchange) {
  device.prompts.open(Prompt::open, std::make_shared<OpenDialog>(device, library, exchange));
}

}  // namespace war
