// players: the window's list, and bringing a class into it.
#include <fmt/format.h>

#include "app/machine/disk_store.hpp"
#include "app/random_id.hpp"
#include "terminal/commands.hpp"
#include "terminal/json_report.hpp"
#include "war/os/process.hpp"
#include "war/os/terminal.hpp"
#include "war/storage/class_list.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

ClassList read_class(const std::filesystem::path& path, const NameColumns& chosen) {
  const ClassFile file{os::read_file(path, largest_class_list, os::Pipes::allow)};
  if (!chosen.empty() || !file.name_columns().empty())
    return file.read(chosen.empty() ? file.name_columns() : chosen);
  constexpr std::size_t most_shown = 12;
  std::vector<std::string> columns;
  for (const std::string& title : file.column_titles()) {
    if (columns.size() < most_shown)
      columns.push_back(fmt::format("{} is {}", columns.size() + 1, in_quotes(title)));
  }
  throw Error(fmt::format("{}; give --column N, or one for first names and one for last ({})", file.doubt(),
                          fmt::join(columns, ", ")));
}

/// On standard error, so that the list can be piped.
void tell_of_import(const ClassList& pupils, std::ptrdiff_t added) {
  std::string words;
  for (const Line& line : pupils.left_out)
    words += fmt::format("Line {} is no name, and was left out: {}\n", line.number, in_quotes(line.text));
  for (const ListedPupil& pupil : pupils.pupils) {
    if (pupil.namesake)
      words += fmt::format("Lines {} and {} have the same name. The second is listed as {}.\n",
                           *pupil.namesake, pupil.line, in_quotes(pupil.name.text()));
  }
  os::write_error(words + fmt::format("Added {}; {} on the list already.\n", counted(added, "player"),
                                      std::ssize(pupils.pupils) - added));
}

}  // namespace

void run(const PlayersRequest& request, const Registry& /*registry*/, Output& output) {
  const std::filesystem::path path = os::user_folders().data / "players.bin";
  const os::Disk disk;
  DiskStore store{disk};
  PlayerList list;
  if (request.class_list) {
    const ClassList found = at_place(request.class_list->string(),
                                     [&] { return read_class(*request.class_list, request.columns); });
    std::vector<Player> pupils;
    pupils.reserve(found.pupils.size());
    for (const ListedPupil& pupil : found.pupils) pupils.emplace_back(PlayerId{random_id()}, pupil.name);
    std::ptrdiff_t before = 0;
    at_place(path.string(), [&] {
      store.update(path, player_list_format.largest, [&](const std::optional<std::string>& bytes) {
        list = bytes ? decode_player_list(*bytes) : PlayerList{};
        before = std::ssize(list.players());
        add_pupils(list, pupils);
        return encode(list);
      });
    });
    tell_of_import(found, std::ssize(list.players()) - before);
  } else if (os::is_there(path)) {
    list = at_place(path.string(),
                    [&] { return decode_player_list(store.read(path, player_list_format.largest)); });
  }

  if (request.json) return output.write(json::player_list(list));
  for (const Player& player : list.players()) output.write(player.name().shown() + "\n");
}

}  // namespace war
