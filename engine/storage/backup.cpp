// A backup as bytes. docs/file-formats.md lists the fields in this order.
#include "war/storage/backup.hpp"

#include "war/storage/archive.hpp"
#include "war/storage/player_list.hpp"

namespace war {

std::string encode(const Backup& backup) {
  ArchiveWriter out;
  out.put_text(backup.players);
  out.put_count(backup.practice.size());
  for (const auto& [id, record] : backup.practice) {
    out.put<std::uint64_t>(id);
    out.put_text(record);
  }
  for (const auto* const files : {&backup.games, &backup.rules}) {
    out.put_count(files->size());
    for (const std::string& file : *files) out.put_text(file);
  }
  out.put_text(backup.preferences);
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
    for (auto* const files : {&backup.games, &backup.rules}) {
      for (auto left = in.get_count(most_files); left > 0; --left) files->push_back(get_file());
    }
    backup.preferences = get_file();
    return backup;
  });
}

}  // namespace war
