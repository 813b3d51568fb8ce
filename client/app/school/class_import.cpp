#include "app/school/class_import.hpp"

#include <fmt/format.h>

#include "war/storage/who_is_who.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

OfferedPupil offer(const ListedPupil& pupil, const Verdict& verdict, const PlayerList& list) {
  Phrases remarks;
  if (!pupil.shortened_from.empty())
    remarks.push_back(tr("shortened from {name}", in_quotes(pupil.shortened_from)));
  if (pupil.namesake) remarks.push_back(tr("the same name as line {line}", *pupil.namesake));
  const bool is_here = verdict.likeness == Likeness::same;
  if (const Player* const like = verdict.players.empty() ? nullptr : list.find(verdict.players.front());
      like != nullptr && like->name() != pupil.name)
    remarks.push_back(is_here ? tr("taken for {name}", in_quotes(like->name().text()))
                              : tr("may be {name}", in_quotes(like->name().text())));
  return {pupil.name, pupil.line,
          is_here ? OfferedPupil::Standing::here_already : OfferedPupil::Standing::newcomer,
          joined(remarks, "; ")};
}

}  // namespace

ClassList read_as_lists(const ClassFile& file, const NameColumns& columns) {
  // Read together, the columns leave out just the rows and the other columns that have no pupil.
  ClassList all = file.read(columns);
  all.pupils.clear();
  all.doubtful.clear();
  all.adults.clear();
  for (const int column : std::set(columns.begin(), columns.end())) {
    const ClassList one = file.read({column});
    all.pupils.insert(all.pupils.end(), one.pupils.begin(), one.pupils.end());
    all.doubtful.insert(all.doubtful.end(), one.doubtful.begin(), one.doubtful.end());
    all.adults.insert(all.adults.end(), one.adults.begin(), one.adults.end());
  }
  return all;
}

ClassImport plan_import(const ClassList& found, const PlayerList& list) {
  ClassImport plan;
  std::vector<Visitor> visitors;
  visitors.reserve(found.pupils.size());
  for (const ListedPupil& pupil : found.pupils) visitors.push_back({pupil.name});
  for (auto pupil = found.pupils.begin(); const Verdict& verdict : who_is_who(visitors, list))
    plan.pupils.push_back(offer(*pupil++, verdict, list));
  for (const DoubtfulRow& row : found.doubtful)
    plan.pupils.push_back({row.name, row.line, OfferedPupil::Standing::doubtful, row.reason});
  std::ranges::stable_sort(plan.pupils, {}, &OfferedPupil::line);

  for (const Line& line : found.left_out)
    plan.left_out.push_back(
        tr("Line {line} is no name, and was left out: {text}", line.number, in_quotes(line.text)));
  for (const Line& line : found.adults)
    plan.left_out.push_back(
        tr("Line {line} is an adult's, and was left out: {text}", line.number, in_quotes(line.text)));
  for (const OtherColumn& other : found.other_columns) {
    Phrases names;
    std::ranges::transform(other.names, std::back_inserter(names), in_quotes);
    plan.left_out.push_back(
        other.heading.empty()
            ? tr("Column {column} was left out: {names}", other.column + 1, joined(names, ", "))
            : tr("Column {column}, {heading}, was left out: {names}", other.column + 1,
                 in_quotes(other.heading), joined(names, ", ")));
  }
  return plan;
}

Phrase title_of(Encoding encoding) {
  const EncodingInfo& info = info_of(encoding);
  return joined({Phrase{info.name}, " (",
                 is_unicode(encoding) ? verbatim("Unicode") : tr_msgid(info.script, "script"), ")"},
                "");
}

}  // namespace war
