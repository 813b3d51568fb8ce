#include "app/files/folder_listing.hpp"

#include <map>

#include "war/error.hpp"
#include "war/os/files.hpp"
#include "war/text/words.hpp"

namespace war {

bool has_extension(const std::filesystem::path& path, std::string_view extension) {
  return keyword(path.extension().string()) == extension;
}

std::vector<FolderEntry> list_folder(const std::filesystem::path& folder, std::string_view extension,
                                     const Language& language) {
  std::multimap<std::pair<bool, std::string>, FolderEntry> sorted;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry{folder, failure}, end; entry != end;
       entry.increment(failure)) {
    const std::filesystem::path name = entry->path().filename();
    std::error_code broken_link;
    const bool is_folder = entry->is_directory(broken_link);
    if (name.string().starts_with('.') || !(is_folder || extension.empty() || has_extension(name, extension)))
      continue;
    sorted.emplace(std::pair{!is_folder, language.sort_key(name.string())}, FolderEntry{name, is_folder});
  }
  if (failure)
    throw Error(tr("{folder}: cannot read the folder: {reason}", folder.string(), cause_of(failure)),
                Fault::system);
  std::vector<FolderEntry> entries;
  entries.reserve(sorted.size());
  for (const auto& [order, entry] : sorted) entries.push_back(entry);
  return entries;
}

std::filesystem::path resolve_typed(const std::string& typed, const std::filesystem::path& folder,
                                    const std::filesystem::path& home) {
  const bool from_home = typed == "~" || typed.starts_with("~/");
  return os::tidy_path(from_home ? home / os::path_of("." + typed.substr(1)) : folder / os::path_of(typed));
}

}  // namespace war
