// Preferences, read at the start and written whenever they have changed. The last window to change one wins.
#pragma once

#include "app/keeping/keeper.hpp"
#include "app/keeping/preferences.hpp"
#include "war/storage/text_file.hpp"

namespace war {

class PreferenceFile {
 public:
  PreferenceFile(std::filesystem::path path, Keeper& keeper) : path_(std::move(path)), keeper_(keeper) {
    try {
      current_ = written_ = decode_preferences(keeper.store().read(path_, largest_text_file));
    } catch (const Error& error) {
      writable_ = keeper.deal_with_unreadable(path_, error);
    }
  }

  [[nodiscard]] Preferences& current() { return current_; }
  [[nodiscard]] const Preferences& current() const { return current_; }
  [[nodiscard]] bool changed() const { return writable_ && current_ != written_; }

  void write_changes() {
    if (!changed()) return;
    written_ = current_;
    keeper_.write(path_, encode(written_));
  }

 private:
  std::filesystem::path path_;
  Keeper& keeper_;
  Preferences current_;
  Preferences written_;
  bool writable_ = true;
};

}  // namespace war
