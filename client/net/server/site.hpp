// The page's files. They are read once, so no request ever names a path on the disk.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace war {

class Site {
 public:
  struct File {
    std::string type;
    std::string bytes;
    bool never_changes = false;  // its name changes instead
  };

  Site() = default;
  /// Links and hidden files are left out. Throws Error.
  explicit Site(const std::filesystem::path& folder);

  [[nodiscard]] bool has_page() const { return find("/") != nullptr; }
  /// For a request's path. Null if there is none.
  [[nodiscard]] const File* find(std::string_view path) const;

 private:
  std::map<std::string, File, std::less<>> files_;
};

/// Where the package has put the page, or where `./run web` has built it.
[[nodiscard]] std::optional<std::filesystem::path> usual_site_folder();

}  // namespace war
