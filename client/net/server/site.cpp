#include "net/server/site.hpp"

#include "net/server/system.hpp"
#include "war/error.hpp"
#include "war/os/files.hpp"

namespace war {
namespace {

constexpr std::size_t largest_site = std::size_t{64} << 20U;

std::string type_of(const std::filesystem::path& name) {
  const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                 {".js", "text/javascript"},
                                                 {".json", "application/json"},
                                                 {".png", "image/png"},
                                                 {".svg", "image/svg+xml"},
                                                 {".txt", "text/plain; charset=utf-8"}};
  const auto found = types.find(name.extension().string());
  return found != types.end() ? found->second : "application/octet-stream";
}

/// This is how the page knows, without asking anyone, that it has come from a War server.
void mark_as_served(std::string& page) {
  constexpr std::string_view mark = R"(<meta name="war-server" content="no">)";
  if (const std::size_t place = page.find(mark); place != std::string::npos)
    page.replace(place, mark.size(), R"(<meta name="war-server" content="yes">)");
}

}  // namespace

Site::Site(const std::filesystem::path& folder) {
  at_place(folder.string(), [&] {
    std::size_t size = 0;
    for (const os::ListedFile& listed : os::list_files(folder)) {
      const std::string name = listed.path.filename().string();
      std::error_code ignored;
      if (name.starts_with('.') || !is_regular_file(symlink_status(listed.path, ignored))) continue;
      File& file = files_["/" + name] = {type_of(listed.path), os::read_file(listed.path, largest_site),
                                         name.ends_with(".bin")};
      os::check_size(size += file.bytes.size(), largest_site);
      if (name == "index.html") mark_as_served(file.bytes);
      // A visitor may have kept the unmarked page from a static host, and only a changed worker replaces it.
      if (name == "worker.js") file.bytes += "\n// Served by war-server.\n";
    }
    if (!has_page()) throw Error(tr("there is no index.html there"), Fault::missing);
  });
}

const Site::File* Site::find(std::string_view path) const {
  const auto found = files_.find(path == "/" ? "/index.html" : path);
  return found != files_.end() ? &found->second : nullptr;
}

std::optional<std::filesystem::path> usual_site_folder() {
  for (const char* const place : {"war-site", WAR_INSTALLED_SITE, "../build-web/site"}) {
    std::filesystem::path folder = os::tidy_path(program_folder() / os::path_of(place));
    if (os::is_there(folder / "index.html")) return folder;
  }
  return std::nullopt;
}

}  // namespace war
