
#include <fmt/format.h>

#include "terminal/stored_players.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

ClassFile open_class(const PlayersRequest& request) {
  const std::string bytes = os::read_file(*request.class_list, largest_class_list, os::Pipes::allow);
  if (request.encoding || !lacks_unicode(bytes))
    return {bytes, request.encoding.value_or(encoding_of(bytes))};
  try {
    ClassFile file{bytes};
    tell(
        fmt::format("The file is not Unicode, and was read as {}. If names look wrong, give --encoding, as "
                    "in --encoding windows-1250.",
                    title_of(encoding_of(bytes)).english()));
    return file;
  } catch (const Error& error) {
    if (error.fault() != Fault::invalid) throw;
    throw Error(std::string{error.what()} + ", or name its encoding, as in --encoding windows-1251");
  }
}

bool has_whole_names(const ClassImport& import, int column) {
  const std::vector<ClassRow> rows = import.file().read({{column, ColumnMark::whole_name}});
  const auto is_whole_name = [](const ClassRow& row) {
    return row.is_ticked && !only_word_of(row.pupils.front().name.text());
  };
  const bool is_headed_as_part =
      import.mark_of(column) == ColumnMark::given_name || import.mark_of(column) == ColumnMark::family_name;
  return !is_headed_as_part &&
         2 * std::ranges::count_if(rows, is_whole_name) > std::ranges::count_if(rows, &ClassRow::is_ticked);
}

/// Of several columns, only a heading or --name-order can say which is the first name.
NameColumns columns_asked_for(const PlayersRequest& request, const ClassImport& import) {
  NameColumns columns;
  // A class may be written in two halves, side by side.
  if (request.columns.size() > 1 &&
      std::ranges::all_of(request.columns, [&](int column) { return has_whole_names(import, column); })) {
    for (const int column : request.columns) columns.push_back({column, ColumnMark::whole_name});
    return columns;
  }
  for (const int column : request.columns) {
    const ColumnMark suggested = import.mark_of(column);
    if (request.columns.size() == 1)
      return {{column, suggested == ColumnMark::ignore ? ColumnMark::whole_name : suggested}};
    columns.push_back({column, suggested == ColumnMark::given_name && !request.name_order
                                   ? suggested
                                   : ColumnMark::family_name});
  }
  if (request.name_order)
    (request.name_order == NameOrder::given_first ? columns.front() : columns.back()).mark =
        ColumnMark::given_name;
  return columns;
}

void check_columns(const ClassFile& file) {
  if (file.doubt().empty()) return;
  constexpr int most_shown = 12;
  std::vector<std::string> samples;
  samples.reserve(most_shown);
  for (int column = 0; column < std::min(file.width(), most_shown); ++column)
    samples.push_back(fmt::format("{} is {}", column + 1, in_quotes(file.sample_of(column))));
  throw Error(fmt::format("{}; give --column N, or one for first names and one for last ({})",
                          file.doubt().english(), fmt::join(samples, ", ")));
}

void follow_row_options(const PlayersRequest& request, ClassImport& import) {
  const std::vector<Row>& rows = import.file().rows();
  for (const auto& [line, is_taken] : request.rows) {
    const auto place = static_cast<std::size_t>(std::ranges::find(rows, line, &Row::line) - rows.begin());
    if (place == rows.size() || (is_taken && import.rows()[place].found.pupils.empty()))
      throw Error(fmt::format("there is no name on line {}", line));
    import.tick(place, is_taken);
  }
}

void check_rows(const ClassImport& import) {
  constexpr std::size_t most_shown = 5;
  std::vector<std::string> doubts;
  for (std::size_t place = 0; place < import.rows().size() && doubts.size() < most_shown; ++place) {
    if (const ClassRow& row = import.rows()[place].found; row.is_in_doubt)
      doubts.push_back(fmt::format("line {}, {}: {}", import.file().rows()[place].line,
                                   in_quotes(row.pupils.front().name.text()), row.reason.english()));
  }
  if (!doubts.empty())
    throw Error(
        fmt::format("{}; give --keep-row N or --skip-row N for each such line", fmt::join(doubts, "; ")));
  if (import.pupils().empty())
    throw Error("there are no names of pupils in it; give --keep-row N for any that is one", Fault::empty);
}

}  // namespace

ClassImport plan_import(const PlayersRequest& request, const PlayerList& list) {
  return at_place(request.class_list.value().string(), [&] {
    ClassImport import{open_class(request), list};
    if (request.columns.empty()) check_columns(import.file());
    if (!request.columns.empty()) import.set_columns(columns_asked_for(request, import));
    if (request.name_order) import.set_order(*request.name_order);
    follow_row_options(request, import);
    check_rows(import);
    import.check_size();
    return import;
  });
}

void report_on(const ClassImport& import, bool is_dry_run) {
  const ClassFile& file = import.file();
  const char* const was = is_dry_run ? "would be" : "was";
  for (int column = 0, width = file.width(); column < width; ++column) {
    if (import.mark_of(column) == ColumnMark::ignore && file.has_names_in(column))
      tell(fmt::format("Column {} {} left out: {}", column + 1, was, in_quotes(file.sample_of(column))));
  }
  for (std::size_t place = 0; place < import.rows().size(); ++place) {
    const ImportRow& row = import.rows()[place];
    const auto tell_of = [&](const Name& name, const std::string& fate, const Phrase& why) {
      if (!why.empty())
        tell(fmt::format("Line {}, {}, {}: {}.", file.rows()[place].line, in_quotes(name.text()), fate,
                         why.english()));
    };
    if (!row.found.is_ticked && !row.found.pupils.empty())
      tell_of(row.found.pupils.front().name, fmt::format("{} left out", was), row.found.reason);
    for (const ImportedPupil& pupil : row.pupils)
      tell_of(pupil.name, pupil.listed ? "is on the list already" : fmt::format("{} added", was),
              pupil.remark);
  }
  const std::vector<ImportedPupil> pupils = import.pupils();
  if (const auto unknown = std::ranges::count(pupils, std::optional<Name>{}, &ImportedPupil::first_name);
      unknown > 0)
    tell(fmt::format(
        "A live class shows only the picture of {}, until the first names are confirmed. Give --name-order "
        "given-first or surname-first, or --first-name NAME=FIRST.",
        counted(unknown, "pupil")));
  const auto newcomers = std::ranges::count(pupils, std::optional<PlayerId>{}, &ImportedPupil::listed);
  tell(fmt::format("{} {}; {} on the list already.", is_dry_run ? "Would add" : "Added",
                   counted(newcomers, "player"), std::ssize(pupils) - newcomers));
}

}  // namespace war
