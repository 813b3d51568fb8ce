// The small parts of a browser: its speaker, its text field, and its ways with files.
#pragma once

#include <bitset>
#include <map>

#include "app/core/documents.hpp"
#include "systems/browser/glue.hpp"
#include "window/machine/machine.hpp"

namespace war {

class PageSpeaker final : public Speaker {
 public:
  explicit PageSpeaker(Js sound) : sound_(std::move(sound)) {}

 private:
  void start(Sound sound, float gain) override;

  Js sound_;
  std::bitset<sound_count> loaded_;
};

class PageField final : public TextEntry {
 public:
  explicit PageField(Js field) : field_(std::move(field)) {}

  bool show(const FieldPlace& place, std::string& value) override;
  void end_frame() override;

 private:
  Js field_;
  std::optional<std::string> last_synced_text_;
  bool shown_ = false;
};

/// A file is read from what was last picked or dropped, and written as a download.
class PageFiles final : public Documents, public FileChooser {
 public:
  explicit PageFiles(Js files) : files_(std::move(files)) {}

  void receive(const std::filesystem::path& name, std::string bytes);
  [[nodiscard]] std::vector<std::filesystem::path> received() const;
  void forget() { received_.clear(); }

  [[nodiscard]] std::string read(const std::filesystem::path& path, std::size_t limit) const override;
  [[nodiscard]] std::unique_ptr<Draft> draft(const std::filesystem::path& path) override;
  [[nodiscard]] std::optional<std::filesystem::path> choose(const FileRequest& request) override;

 private:
  Js files_;
  std::map<std::filesystem::path, std::string> received_;
};

}  // namespace war
