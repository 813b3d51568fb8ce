// A backup as bytes. docs/reference/file-formats.md lists the fields in this order.
#include "records/backup.hpp"

#include "records/player_list.hpp"
#include "war/saves/archive.hpp"

namespace war {

std::string encode(const Backup& backup) {
  ArchiveWriter out;
  out.put_text(backup.players);
  out.put_count(backup.practice.size());
  for (const auto& [id, record] : backup.practice) {
    out.put<std::uint64_t>(id);
    out.put_text(record);
  }
  const auto put_files = [&](const std::vector<std::string>& files) {
    out.put_count(files.size());
    for (const std::string& file : files) out.put_text(file);
  };
  put_files(backup.games);
  put_files(backup.rules);
  out.put_text(backup.preferences);
  put_files(backup.classes);
  put_files(backup.lessons);
  return frame(backup_format, out.bytes());
}

Backup decode_backup(std::string_view bytes) {
  constexpr std::size_t most_files = 1'000'000;
  return read_archive(unframe(backup_format, bytes), [&](ArchiveReader& in) {
    // No part can be larger than the whole, whatever it claims.
    const auto get_file = [&] { return in.get_text(bytes.size()); };
    Backup backup;
    backup.players = get_file();
    for (auto left = in.get_count(most_player_ids); left > 0; --left) {
      const PlayerId id{in.get<std::uint64_t>()};
      backup.practice[id] = get_file();
    }
    const auto get_files = [&](std::vector<std::string>& files) {
      for (auto left = in.get_count(most_files); left > 0; --left) files.push_back(get_file());
    };
    get_files(backup.games);
    get_files(backup.rules);
    backup.preferences = get_file();
    if (version_of(bytes) >= 2) {
      get_files(backup.classes);
      get_files(backup.lessons);
    }
    return backup;
  });
}

}  // namespace war
