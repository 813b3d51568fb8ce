// For the commands that work on the desktop program's players.
#pragma once

#include "app/classroom/class_import.hpp"
#include "options/command_line.hpp"
#include "os/process.hpp"
#include "os/terminal.hpp"
#include "records/player_list.hpp"
#include "war/error.hpp"
#include "war/os/files.hpp"
#include "war/text/unicode.hpp"

namespace war {

/// On standard error, so that the output can be piped.
inline void tell(const Phrase& sentence) { os::write_error(printable(sentence.english()) + "\n"); }

/// A script is better served by an Error than by a list that has been set aside and begun afresh.
inline void check_stored_players(const os::UserFolders& folders) {
  const std::filesystem::path path = folders.data / "players.bin";
  try {
    if (os::is_there(path))
      static_cast<void>(decode_player_list(os::read_file(path, player_list_format.largest)));
  } catch (const Error& error) {
    const bool is_damaged = error.fault() != Fault::newer && error.fault() != Fault::system;
    throw Error(path.string() + ": " + error.what() +
                    (is_damaged ? "; move it away, and its last good copy will be used" : ""),
                error.fault());
  }
}

/// With the marks and ticks that the options give. Throws an Error that names the option to use, if a row or
/// a column of names is unexplained.
[[nodiscard]] ClassImport plan_import(const PlayersRequest& request, const PlayerList& list);

/// Tells on standard error of all that is left out or changed.
void report_on(const ClassImport& import, bool is_dry_run);

}  // namespace war
