#pragma once

#include <optional>

#include "app/file_request.hpp"

namespace war {

/// A system's own way to choose a file.
class FileChooser {
 public:
  FileChooser() = default;
  FileChooser(const FileChooser&) = delete;
  FileChooser& operator=(const FileChooser&) = delete;
  virtual ~FileChooser() = default;

  /// Nothing if it was called off, or if the file is to come later as if it had been dropped.
  [[nodiscard]] virtual std::optional<std::filesystem::path> choose(const FileRequest& request) = 0;
};

}  // namespace war
