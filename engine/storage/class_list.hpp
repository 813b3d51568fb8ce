// A class's names, from whatever a spreadsheet or a school's system saves. Only the names are kept.
#pragma once

#include <functional>
#include <optional>

#include "war/storage/player_list.hpp"
#include "war/text/phrase.hpp"
#include "war/text/table.hpp"

namespace war {

inline constexpr std::size_t largest_class_list = std::size_t{1} << 20U;

/// From 0: the one that has whole names, or several that are put together in this order.
using NameColumns = std::vector<int>;

struct ListedPupil {
  Name name;
  int line = 0;
  /// The line of an earlier pupil of the same name. This one's then has a number after it.
  std::optional<int> namesake{};
  /// What the file had, if that was too long for a name.
  std::string shortened_from{};
  bool operator==(const ListedPupil&) const = default;
};

/// A row that has a name, and may be no pupil's.
struct DoubtfulRow {
  Name name;
  int line = 0;
  std::string why;
  Phrase reason = why;  // the same, for any language
};

/// A column that was not taken, though its cells look like names.
struct OtherColumn {
  int column = 0;
  std::string heading;
  std::vector<std::string> names;
};

/// Between them, these account for all that looks like a name.
struct ClassList {
  std::vector<ListedPupil> pupils;
  std::vector<Line> left_out;  // titles, totals and the like
  std::vector<DoubtfulRow> doubtful{};
  std::vector<Line> adults{};  // teachers, parents and guardians
  std::vector<OtherColumn> other_columns{};
};

class ClassFile {
 public:
  /// Throws an Error that names the cause, unless it is text with something in it.
  explicit ClassFile(std::string_view bytes) : ClassFile(bytes, encoding_of(bytes)) {}
  ClassFile(std::string_view bytes, Encoding encoding);

  /// For each column, its heading, or else its first cell.
  [[nodiscard]] std::vector<std::string> column_titles() const;
  /// The same, followed by its first cells, as in "Surname: Adler | Lie | Ruiz".
  [[nodiscard]] std::vector<std::string> column_samples() const;
  /// None, if the file leaves that unclear.
  [[nodiscard]] const NameColumns& name_columns() const { return columns_; }
  /// Why, then.
  [[nodiscard]] const std::string& doubt() const { return doubt_in_english_; }

  /// Throws an Error that names the line and the cause.
  [[nodiscard]] ClassList read(const NameColumns& columns) const;

 private:
  std::optional<Row> heading_;
  std::vector<Row> rows_;
  std::vector<Row> quoted_;  // lines inside a cell that may be rows
  std::vector<Line> titles_;
  NameColumns columns_;
  Phrase doubt_;
  std::string doubt_in_english_;
};

/// Whether the list has a player of that name, whatever its case and accents.
[[nodiscard]] bool has_pupil(const PlayerList& list, const Name& name);
/// Adds those that it has not. Throws Error, having changed nothing, if it would be too long.
void add_pupils(PlayerList& list, std::span<const Player> pupils);

}  // namespace war
