#include "app/keeping/belongings.hpp"

#include <fmt/core.h>

#include "war/storage/backup.hpp"
#include "war/storage/rules_file.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

using Ids = std::map<PlayerId, PlayerId>;

PlayerId now_of(PlayerId id, const Ids& ids) { return ids.contains(id) ? ids.at(id) : id; }

Save with_ids(const Save& save, const Ids& ids) {
  std::vector<Player> players;
  for (const Player& player : save.players())
    players.emplace_back(now_of(player.id(), ids), player.name(), player.level());
  return save.with(players);
}

bool has_come_as_far(const Save& here, const Save& theirs) {
  const Moves& line = theirs.moves();
  const bool same_line =
      line.size() <= here.moves().size() && std::equal(line.begin(), line.end(), here.moves().begin());
  return same_line && here.id() == theirs.id() && here.rules() == theirs.rules() &&
         here.start() == theirs.start() && !(here.furthest() < theirs.furthest());
}

/// What belongs to this screen and this disk stays.
void take_preferences(Preferences& own, Preferences theirs, const Ids& ids) {
  theirs.window_width = own.window_width;
  theirs.window_height = own.window_height;
  theirs.full_screen = own.full_screen;
  theirs.recent = own.recent;
  theirs.pupil_mode = own.pupil_mode;
  theirs.pin = own.pin;
  for (PlayerId& seat : theirs.seats) seat = now_of(seat, ids);
  own = theirs;
}

}  // namespace

std::string pack(const Belongings& belongings) {
  Household& household = belongings.household;
  household.refresh();
  belongings.shelf.refresh();
  Preferences preferences = belongings.preferences;
  preferences.recent.clear();
  preferences.pin.clear();
  Backup backup{encode(household.list()), {}, {encode(belongings.on_table)}, {}, encode(preferences)};
  for (const Player& player : household.list().players()) {
    if (const Workbook workbook = household.workbook_of(player.id()); !workbook.empty())
      backup.practice[player.id()] = encode(workbook);
  }
  for (const Save& save : belongings.autosave.read_others()) backup.games.push_back(encode(save));
  for (const HouseRules& house : belongings.shelf.all()) backup.rules.push_back(encode(house.rules));
  return encode(backup);
}

Unpacked unpack(std::string_view bytes, const Belongings& belongings, const Registry& registry) {
  const Backup backup = decode_backup(bytes);
  const PlayerList players = decode_player_list(backup.players);
  const Preferences preferences = decode_preferences(backup.preferences);
  for (const auto& [id, file] : backup.practice) static_cast<void>(decode_workbook(file));
  std::vector<Save> games;
  for (const std::string& file : backup.games) {
    if (Save save = decode_save(file, registry); save.furthest() != Moment{})
      games.push_back(std::move(save));
  }
  std::vector<Rules> rules;
  rules.reserve(backup.rules.size());
  for (const std::string& file : backup.rules) rules.push_back(parse_rules(file, registry));

  const Ids ids = belongings.household.merge(players, backup.practice);
  take_preferences(belongings.preferences, preferences, ids);
  std::vector<Save> here = belongings.autosave.read_others();
  here.push_back(belongings.on_table);
  Unpacked unpacked{
      fmt::format("Brought back {}, {} and {} of house rules.", counted(std::ssize(ids), "player"),
                  counted(std::ssize(games), "game"), counted(std::ssize(rules), "set")),
      {}};
  // The latest is written last.
  std::ranges::reverse(games);
  for (const Save& game : games) {
    const bool known =
        std::ranges::any_of(here, [&](const Save& save) { return has_come_as_far(save, game); });
    unpacked.latest_game = known ? std::nullopt : std::optional{belongings.autosave.add(with_ids(game, ids))};
  }
  for (const Rules& house : rules) belongings.shelf.take_in(house, {});
  return unpacked;
}

}  // namespace war
