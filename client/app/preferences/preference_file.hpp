// Preferences, read at the start. Only the keys that have changed are written, so no window undoes another's.
#pragma once

#include "app/core/shared_file.hpp"
#include "app/preferences/preference_format.hpp"
#include "war/saves/text_file.hpp"

namespace war {

class PreferenceFile {
 public:
  PreferenceFile(const std::filesystem::path& path, WriteQueue& writes)
      : file_(path, {.magic = "", .version = 0, .noun = "", .largest = largest_text_file}, decode_preferences,
              writes) {
    try {
      if (const Phrases mistakes = mistakes_in_preferences(writes.store().read(path, largest_text_file));
          !mistakes.empty())
        writes.notices().problem(
            tr("Part of {file} was left out: {reason}.", path.filename().string(), joined(mistakes, "; ")));
    } catch (const Error&) {
      // There is no such file, or it has just been reported as unreadable.
    }
  }

  [[nodiscard]] Preferences& current() { return current_; }
  [[nodiscard]] const Preferences& current() const { return current_; }
  [[nodiscard]] bool changed() const { return current_ != written_; }

  void write_changes() {
    if (!changed()) return;
    file_.apply([before = std::exchange(written_, current_), after = current_](Preferences& stored) {
      carry_changes(before, after, stored);
    });
  }

 private:
  SharedFile<Preferences> file_;
  Preferences current_ = file_.value();
  Preferences written_ = current_;
};

}  // namespace war
