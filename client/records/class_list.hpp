// A class's names, from whatever a spreadsheet or a school's system saves. The file is a grid, whose columns
// have marks and whose rows have ticks. War only suggests those, and keeps nothing but the names.
#pragma once

#include <optional>

#include "text/table.hpp"
#include "war/text/name.hpp"
#include "war/text/phrase.hpp"

namespace war {

inline constexpr std::size_t largest_class_list = std::size_t{1} << 20U;

enum class ColumnMark {
  ignore,
  given_name,
  family_name,
  // Each column of whole names is a list of its own.
  given_first,
  family_first,
  whole_name,  // The order is not known, but for a name whose comma or capitals show it.
};

[[nodiscard]] constexpr bool is_whole(ColumnMark mark) { return mark >= ColumnMark::given_first; }

struct NameColumn {
  int column = 0;  // The first is 0.
  ColumnMark mark{};
  bool operator==(const NameColumn&) const = default;
};
/// Given names and family names are put together in this order.
using NameColumns = std::vector<NameColumn>;

struct ListedPupil {
  Name name;
  std::optional<Name> first_name{};  // There is none unless the file or the marks say which it is.
  std::string shortened_from{};      // This is what the file had, if that was too long for a name.
};

/// What War makes of one row.
struct ClassRow {
  /// Even a row that is not ticked has one if it has any letters, since the teacher may tick it.
  std::vector<ListedPupil> pupils;
  bool is_ticked = false;
  Phrase reason{};  // It says why the row is not ticked, or is in doubt.
  bool is_in_doubt = false;
};

class ClassFile {
 public:
  /// Throws an Error that names the cause, unless it is text with something in it.
  explicit ClassFile(std::string_view bytes) : ClassFile(bytes, encoding_of(bytes)) {}
  ClassFile(std::string_view bytes, Encoding encoding);

  /// With any titles and heading. Names that stood along one line each have a row, numbered from 1.
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  [[nodiscard]] int width() const { return width_of(rows_); }
  /// Its heading and first cells, as in "Surname: Adler | Lie | Ruiz".
  [[nodiscard]] std::string sample_of(int column) const;
  /// Whether its cells read as people's names do.
  [[nodiscard]] bool has_names_in(int column) const;

  [[nodiscard]] const NameColumns& suggested_columns() const { return columns_; }
  /// Why those cannot be relied on. It is empty if they can.
  [[nodiscard]] const Phrase& doubt() const { return doubt_; }

  /// One for each of `rows`. Throws Error for a column that the file has not.
  [[nodiscard]] std::vector<ClassRow> read(const NameColumns& columns) const;

 private:
  void mend_rows(bool reads_as_prose);
  [[nodiscard]] std::span<const Row> body() const { return std::span{rows_}.subspan(body_start_); }

  std::vector<Row> rows_;
  Row heading_;  // It has no cells if there is none.
  std::size_t body_start_ = 0;
  std::vector<int> quoted_lines_;  // These are inside the quotes of a cell above, which may be a slip.
  NameColumns columns_;
  Phrase doubt_;
};

}  // namespace war
