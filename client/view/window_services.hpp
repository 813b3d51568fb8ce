// What a system lends the app once it has a window.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "match/interface.hpp"
#include "view/file_request.hpp"

namespace war {

class Clipboard : public Interface {
 public:
  [[nodiscard]] virtual std::string clipboard() const = 0;
  virtual void set_clipboard(const std::string& text) = 0;
  /// Whether that last worked. A browser may refuse, and says so only later.
  [[nodiscard]] virtual bool has_copied() const { return true; }
};

/// A system's own way to choose a file.
class FileChooser : public Interface {
 public:
  /// Nothing if it was called off, or if the file is to come later as if it had been dropped.
  [[nodiscard]] virtual std::optional<std::filesystem::path> choose(const FileRequest& request) = 0;
};

/// Keeps the device from going to sleep while others depend on it.
class WakeLock : public Interface {
 public:
  /// It is called only when that changes.
  virtual void hold(bool is_wanted) = 0;
  /// Whether it is wanted, and the system will not grant it. A browser says so only later.
  [[nodiscard]] virtual bool is_refused() const = 0;
};

/// For About: what this system's build is made of, beyond what every build is.
struct Credits {
  struct Library {
    Phrase name;
    Phrase licence;
  };

  std::vector<Library> libraries;
  Phrase remark;
};

struct WindowServices {
  Clipboard* clipboard = nullptr;
  FileChooser* chooser = nullptr;  // without one, the app has a dialog of its own
  Credits credits{};
  WakeLock* wake_lock = nullptr;
};

}  // namespace war
