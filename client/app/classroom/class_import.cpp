#include "app/classroom/class_import.hpp"

#include "records/who_is_who.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

/// Gives a number to each name that an earlier pupil of the file has.
class Namesakes {
 public:
  explicit Namesakes(std::span<const ImportRow> rows) {
    for (const ImportRow& row : rows) {
      for (const ListedPupil& pupil : row.found.pupils) taken_.insert(in_capitals(pupil.name.text()));
    }
  }

  void set_apart(ImportedPupil& pupil, int line) {
    const auto [entry, is_first] = seen_.try_emplace(in_capitals(pupil.name.text()), Seen{line});
    if (is_first) return;
    const Name stem = pupil.name;
    do {
      pupil.name = numbered(stem, ++entry->second.number);
    } while (!taken_.insert(in_capitals(pupil.name.text())).second);
    pupil.remark = joined({pupil.remark, tr("the same name as line {line}", entry->second.first_line)}, "; ");
  }

 private:
  struct Seen {
    int first_line = 0;
    int number = 1;
  };

  std::set<std::string> taken_;
  std::map<std::string, Seen> seen_;
};

void follow_verdict(ImportedPupil& pupil, const Verdict& verdict, bool is_another_child,
                    const PlayerList& list) {
  const Player* const like = verdict.players.empty() ? nullptr : list.find(verdict.players.front());
  if (like == nullptr) return;
  Phrase remark;
  if (is_another_child) {
    pupil.name = list.free_name_like(pupil.name);
  } else if (verdict.identity == Identity::same) {
    if (like->name() != pupil.name) remark = tr("taken for {name}", in_quotes(like->name().text()));
    pupil.name = like->name();
    pupil.listed = like->id();
    // A first name that the teacher has confirmed stands.
    if (const std::optional<Name> confirmed = list.profile_of(like->id()).first_name)
      pupil.first_name = confirmed;
  } else {
    remark = tr("may be {name}", in_quotes(like->name().text()));
  }
  pupil.remark = joined({pupil.remark, remark}, "; ");
}

}  // namespace

ClassImport::ClassImport(ClassFile file, PlayerList list)
    : file_(std::move(file)), list_(std::move(list)), rows_(file_.rows().size()) {
  set_columns(file_.suggested_columns());
}

ColumnMark ClassImport::mark_of(int column) const {
  const auto found = std::ranges::find(columns_, column, &NameColumn::column);
  return found == columns_.end() ? ColumnMark::ignore : found->mark;
}

std::vector<ImportedPupil> ClassImport::pupils() const {
  std::vector<ImportedPupil> all;
  for (const ImportRow& row : rows_) all.insert(all.end(), row.pupils.begin(), row.pupils.end());
  return all;
}

void ClassImport::set_columns(NameColumns columns) {
  std::vector<ClassRow> found = file_.read(columns);
  columns_ = std::move(columns);
  for (std::size_t row = 0; row < rows_.size(); ++row) rows_[row].found = std::move(found[row]);
  match_with_players();
}

void ClassImport::set_mark(int column, ColumnMark mark) {
  NameColumns columns = columns_;
  std::erase_if(columns, [&](const NameColumn& one) { return one.column == column; });
  if (mark != ColumnMark::ignore) columns.push_back({column, mark});
  std::ranges::sort(columns, {}, [](const NameColumn& one) { return std::pair{one.mark, one.column}; });
  set_columns(columns);
}

void ClassImport::set_order(NameOrder order) {
  NameColumns columns = columns_;
  for (NameColumn& column : columns) {
    if (is_whole(column.mark))
      column.mark = order == NameOrder::given_first ? ColumnMark::given_first : ColumnMark::family_first;
  }
  set_columns(columns);
}

void ClassImport::tick(std::size_t row, bool is_ticked) {
  ticks_by_hand_[row] = is_ticked;
  set_columns(columns_);
}

void ClassImport::set_another_child(std::size_t row, bool is_another) {
  rows_.at(row).is_another_child = is_another;
  match_with_players();
}

void ClassImport::match_with_players() {
  for (const auto& [row, is_ticked] : ticks_by_hand_) {
    ClassRow& found = rows_.at(row).found;
    found = {found.pupils, is_ticked && !found.pupils.empty()};
  }
  Namesakes namesakes{rows_};
  std::vector<IncomingPlayer> incoming_players;
  for (std::size_t place = 0; place < rows_.size(); ++place) {
    ImportRow& row = rows_[place];
    row.pupils.clear();
    if (!row.found.is_ticked) continue;
    for (const auto& [name, first_name, shortened_from] : row.found.pupils) {
      ImportedPupil& pupil = row.pupils.emplace_back(ImportedPupil{
          name, first_name ? first_name : only_word_of(name.text()), std::nullopt,
          shortened_from.empty() ? "" : tr("shortened from {name}", in_quotes(shortened_from))});
      namesakes.set_apart(pupil, file_.rows()[place].line);
      incoming_players.push_back({pupil.name});
    }
  }
  const std::vector<Verdict> verdicts = who_is_who(incoming_players, list_);
  auto verdict = verdicts.begin();
  for (ImportRow& row : rows_) {
    for (ImportedPupil& pupil : row.pupils) follow_verdict(pupil, *verdict++, row.is_another_child, list_);
  }
}

void ClassImport::check_size() const {
  const auto newcomers = std::ranges::count(pupils(), std::optional<PlayerId>{}, &ImportedPupil::listed);
  if (list_.players().size() + newcomers > most_players)
    throw Error(
        tr_n("the list holds {count} player at most", "the list holds {count} players at most", most_players),
        Fault::too_large);
}

void ClassImport::add_to(Household& household, const std::optional<Name>& group) const {
  const std::vector<ImportedPupil> all = pupils();
  std::vector<Name> new_names;
  for (const ImportedPupil& pupil : all) {
    if (!pupil.listed) new_names.push_back(pupil.name);
  }
  const std::vector<PlayerId> new_ids = household.add_class(new_names);
  std::vector<PlayerId> ids;
  FirstNames first_names;
  auto new_id = new_ids.begin();
  for (const ImportedPupil& pupil : all) {
    ids.push_back(pupil.listed ? *pupil.listed : *new_id++);
    if (pupil.first_name != household.list().first_name_of(ids.back()))
      first_names[ids.back()] = pupil.first_name;
  }
  household.set_first_names(first_names);
  if (group) household.set_group(ids, group);
}

Phrase title_of(Encoding encoding) {
  const EncodingInfo& info = info_of(encoding);
  return joined({Phrase{info.name}, " (",
                 is_unicode(encoding) ? verbatim("Unicode") : tr_msgid(info.script, "script"), ")"},
                "");
}

}  // namespace war
