// A class list with its marks and ticks, held against the players: who would be added, and who is there
// already.
#pragma once

#include "app/players/household.hpp"
#include "records/class_list.hpp"
#include "records/first_names.hpp"

namespace war {

struct ImportedPupil {
  Name name;  // It is as it will be stored.
  std::optional<Name>
      first_name;  // This is what a live class will see. With none, it sees the picture's name.
  std::optional<PlayerId> listed;  // It is set if they are on the list already.
  Phrase remark;
};

struct ImportRow {
  ClassRow found;
  bool is_another_child = false;        // The teacher has said that it is not the player of that name.
  std::vector<ImportedPupil> pupils{};  // There are none unless it is ticked.
};

class ClassImport {
 public:
  /// It begins with the marks and ticks that War suggests.
  ClassImport(ClassFile file, PlayerList list);

  [[nodiscard]] const ClassFile& file() const { return file_; }
  [[nodiscard]] const NameColumns& columns() const { return columns_; }
  [[nodiscard]] ColumnMark mark_of(int column) const;
  /// One for each of the file's.
  [[nodiscard]] const std::vector<ImportRow>& rows() const { return rows_; }
  [[nodiscard]] std::vector<ImportedPupil> pupils() const;

  /// Throws Error for a column that the file has not. The ticks that were set by hand stay.
  void set_columns(NameColumns columns);
  void set_mark(int column, ColumnMark mark);
  /// For every column of whole names.
  void set_order(NameOrder order);
  /// `row` is a place among `rows`. It is no longer in doubt.
  void tick(std::size_t row, bool is_ticked);
  void set_another_child(std::size_t row, bool is_another);

  /// Throws Error if the list of players has no room for them.
  void check_size() const;
  /// Those who were there already join the class too. Throws Error, having changed nothing, if there are too
  /// many.
  void add_to(Household& household, const std::optional<Name>& group) const;

 private:
  void match_with_players();

  ClassFile file_;
  PlayerList list_;
  NameColumns columns_;
  std::vector<ImportRow> rows_;
  std::map<std::size_t, bool> ticks_by_hand_;
};

/// As in "windows-1250 (Central European)".
[[nodiscard]] Phrase title_of(Encoding encoding);

}  // namespace war
