// All that can be opened: seats at tables on servers, the games that were left unfinished, the files that
// were used lately, and any other file.
#include "app/game/dialogs.hpp"
#include "app/online/status_query.hpp"

namespace war {
namespace {

class OpenDialog final : public Dialog {
 public:
  OpenDialog(AppContext& context, SavedGames& saved_games, ImportExport& import_export, RemoteTables& tables)
      : context_(context),
        saved_games_(saved_games),
        import_export_(import_export),
        tables_(tables),
        games_(saved_games.unfinished_games()) {
    for (KeptSeat& seat : tables.waiting()) status_queries_.emplace_back(context, tables, std::move(seat));
  }

  void tick() override {
    for (StatusQuery& status_query : status_queries_) status_query.tick(context_.now);
  }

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
    form.title(tr("Open"), 36);
    form.working(searching || std::ranges::any_of(status_queries_, &StatusQuery::is_asking));
    Controls& list = form.group(Look::entries, Role::choice, rows);
    list.size = 15;
    const Button file{"file", tr("Browse…"), [this] { import_export_.ask_for(FileUse::open); }};
    if (entries.empty())
      list.notes = {searching ? tr("Looking…") : tr("A game that you leave before its end is kept here.")};
    if (entries.empty() && !searching) return form.footer({file, form.close(tr("Close"))});
    // While it looks the buttons do nothing, but keep their places for the keys.
    const Entry entry = entries.empty() ? Entry{} : entries[selected_];
    const auto remove = [this, entry] {
      if (entry.seat != nullptr) {
        tables_.give_up(*entry.seat);
      } else {
        saved_games_.autosave().remove(entry.path);
      }
      deleted_.insert(entry.id);
    };
    Button deletes = FormBuilder::deletes(sure_, only_if(!entries.empty(), remove));
    if (entry.is_file) deletes.callback = nullptr;
    form.footer({{"carry-on", entry.is_file ? tr_as("button", "Open") : tr("Carry on"),
                  [this, entry] { take(entry); }},
                 deletes,
                 file,
                 form.close(tr("Close"))});
  }

 private:
  struct Entry {
    ControlId id;
    std::filesystem::path path;
    bool is_file = false;  // Otherwise it is an unfinished game.
    Phrase name;
    Phrase detail;
    Phrase aside;
    const KeptSeat* seat = nullptr;
  };

  [[nodiscard]] std::vector<Entry> list_entries() const {
    std::vector<Entry> entries;
    for (const StatusQuery& status_query : status_queries_) {
      const KeptSeat& seat = status_query.seat();
      entries.push_back({ControlId{"table"} / seat.code.text(),
                         {},
                         false,
                         seat.names,
                         joined({seat.game, tr("table {code}", seat.code.text())}, ", "),
                         status_query.words(),
                         &seat});
    }
    for (const LeftGame& game : games_.found()) {
      entries.push_back(
          {ControlId{"game"} / game.path.stem().string(), game.path, false, game.players, game.game,
           joined({tr("Unfinished"), game.written ? date_phrase(day_of(wall_time_of(*game.written))) : ""},
                  ", ")});
    }
    std::erase_if(entries, [&](const Entry& entry) { return deleted_.contains(entry.id); });
    // Only now, or the games that are still being found would push them from under the pointer.
    if (games_.searching() || context_.platform.host == Host::browser) return entries;
    for (std::size_t number = 0; const std::filesystem::path& path : context_.preferences.recent)
      entries.push_back({ControlId{"recent"} / number++, path, true, path.filename().string(),
                         path.parent_path().string(), tr("Recent file")});
    return entries;
  }

  void take(const Entry& entry) {
    if (entry.seat != nullptr) return tables_.carry_on(*entry.seat);
    if (entry.path.empty()) return;
    if (entry.is_file) {
      import_export_.use_file(FileUse::open, entry.path);
    } else {
      saved_games_.carry_on(entry.path);
    }
  }

  /// A second click on a game takes it.
  void pick(std::size_t row, const Entry& entry) {
    selected_ = row;
    sure_ = false;
    if (clicked_ == entry.id) return take(entry);
    clicked_ = entry.id;
  }

  AppContext& context_;
  SavedGames& saved_games_;
  ImportExport& import_export_;
  RemoteTables& tables_;
  UnfinishedGames games_;
  std::vector<StatusQuery> status_queries_;
  std::set<ControlId> deleted_;
  ControlId clicked_;
  std::size_t selected_ = 0;
  bool sure_ = false;
};

}  // namespace

void open_games(AppContext& context, SavedGames& saved_games, ImportExport& import_export,
                RemoteTables& tables) {
  context.notices.withdraw(Notice::Topic::kept_games);
  context.dialogs.open(DialogId::open,
                       std::make_shared<OpenDialog>(context, saved_games, import_export, tables));
}

}  // namespace war
