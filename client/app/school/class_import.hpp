// A class list held against the players: who would be added, and an account of all that would not.
#pragma once

#include "war/storage/class_list.hpp"

namespace war {

struct OfferedPupil {
  enum class Standing { newcomer, here_already, doubtful };

  Name name;
  int line = 0;
  Standing standing{};  // only a newcomer is added unasked
  Phrase remark{};
};

struct ClassImport {
  std::vector<OfferedPupil> pupils;  // by line
  /// A sentence for each line or column that looks like names and is not offered.
  Phrases left_out;
};

/// For a class that is laid out side by side. Throws what ClassFile::read does.
[[nodiscard]] ClassList read_as_lists(const ClassFile& file, const NameColumns& columns);

[[nodiscard]] ClassImport plan_import(const ClassList& found, const PlayerList& list);

/// As in "windows-1250 (Central European)".
[[nodiscard]] Phrase title_of(Encoding encoding);

}  // namespace war
