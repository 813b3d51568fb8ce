#include "app/keeping/belongings.hpp"

#include "war/storage/rules_file.hpp"

namespace war {
namespace {

/// What belongs to this screen and this disk stays.
void take_preferences(Preferences& own, Preferences theirs, const PlayerList& list) {
  theirs.window_width = own.window_width;
  theirs.window_height = own.window_height;
  theirs.full_screen = own.full_screen;
  theirs.recent = own.recent;
  theirs.pupil_mode = own.pupil_mode;
  theirs.pin = own.pin;
  for (PlayerId& seat : theirs.seats) {
    if (const Player* const player = list.known_as(seat)) seat = player->id();
  }
  own = theirs;
}

}  // namespace

Backup pack(const Belongings& belongings) {
  Household& household = belongings.household;
  household.refresh();
  belongings.shelf.refresh();
  Preferences preferences = belongings.preferences;
  preferences.recent.clear();
  preferences.pin.clear();
  Backup backup{encode(household.list()), {}, {encode(belongings.on_table)}, {}, encode(preferences)};

  for (const Save& save : belongings.autosave.read_others()) backup.games.push_back(encode(save));
  for (const HouseRules& house : belongings.shelf.all()) backup.rules.push_back(encode(house.rules));
  return backup;
}

Unpacked unpack(std::string file, std::string_view bytes, const RulesShelf& shelf, const Registry& registry) {
  const Backup backup = decode_backup(bytes);
  Unpacked unpacked{parcel_of(std::move(file), backup)};
  unpacked.preferences = decode_preferences(backup.preferences);
  std::vector<Rules> theirs;
  for (const std::string& part : backup.rules) {
    const Rules rules = parse_rules(part, registry);
    theirs.push_back(rules.name() ? rules : rules.named(Name{verbatim("House rules")}));
  }
  // Their games and records must follow them to a new name, or they would share those of other rules.
  unpacked.rules = shelf.as_kept(theirs);
  std::map<std::string, std::string> names;
  for (std::size_t place = 0; place < theirs.size(); ++place)
    names[theirs[place].name()->text()] = unpacked.rules[place].name()->text();
  unpacked.people.players.rename_house_rules(names);
  if (names.contains(unpacked.preferences.house_rules))
    unpacked.preferences.house_rules = names.at(unpacked.preferences.house_rules);
  for (const std::string& part : backup.games) {
    const Save save = decode_save(part, registry);
    const std::optional<Name>& name = save.rules().name();
    // An untouched table is worth having only while it is the latest, for its players and their cups.
    if (save.furthest() != Moment{} || &part == backup.games.data())
      unpacked.games.push_back(
          name && names.contains(name->text()) ? save.with_rules_named(Name{names.at(name->text())}) : save);
  }
  return unpacked;
}

std::optional<std::filesystem::path> put_away(const Unpacked& unpacked, const Belongings& belongings) {
  take_preferences(belongings.preferences, unpacked.preferences, belongings.household.list());
  std::vector<Save> here = belongings.autosave.read_others();
  here.push_back(belongings.on_table);
  std::optional<std::filesystem::path> latest;
  // The latest is written last.
  for (const Save& game : std::vector(unpacked.games.rbegin(), unpacked.games.rend())) {
    const bool known =
        std::ranges::any_of(here, [&](const Save& save) { return save.has_come_as_far_as(game); });
    latest = known ? std::nullopt : std::optional{belongings.autosave.add(game)};
  }
  for (const Rules& house : unpacked.rules) belongings.shelf.take_in(house, {});
  return latest;
}

}  // namespace war
