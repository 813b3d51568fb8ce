// Preferences, read at the start and written whenever they have changed. The last window to change one wins.
#pragma once

#include "app/keeping/background_writer.hpp"
#include "app/keeping/preferences.hpp"
#include "war/storage/text_file.hpp"

namespace war {

class PreferenceFile {
 public:
  PreferenceFile(std::filesystem::path path, Notices& notices) : path_(std::move(path)) {
    try {
      current_ = written_ = decode_preferences(os::read_file(path_, largest_text_file));
    } catch (const Error& error) {
      writable_ = deal_with_unreadable(path_, error, notices);
    }
  }

  [[nodiscard]] Preferences& current() { return current_; }
  [[nodiscard]] const Preferences& current() const { return current_; }
  [[nodiscard]] bool changed() const { return writable_ && current_ != written_; }

  void write_changes(BackgroundWriter& writer) {
    if (!changed()) return;
    written_ = current_;
    writer.write(path_, encode(written_));
  }

 private:
  std::filesystem::path path_;
  Preferences current_;
  Preferences written_;
  bool writable_ = true;
};

}  // namespace war
