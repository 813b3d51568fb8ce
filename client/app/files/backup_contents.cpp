#include "app/files/backup_contents.hpp"

#include "war/saves/rules_file.hpp"

namespace war {
namespace {

/// What belongs to this screen, this disk and this table stays.
Preferences preferences_after(const Preferences& own, const Unpacked& unpacked, const PlayerList& list) {
  Preferences theirs = unpacked.preferences;
  theirs.window_width = own.window_width;
  theirs.window_height = own.window_height;
  theirs.full_screen = own.full_screen;
  theirs.recent = own.recent;
  theirs.pupil_mode = own.pupil_mode;
  theirs.pin = own.pin;
  theirs.home_game = own.home_game;
  for (std::vector<PlayerId>* const ids : {&theirs.seats, &theirs.read_aloud}) {
    for (PlayerId& id : *ids) {
      if (const Player* const player = id == unpacked.placeholder ? list.placeholder() : list.known_as(id))
        id = player->id();
    }
  }
  return theirs;
}

/// A key that has been replaced since, perhaps because its link got out, does not come back.
void take_classes(std::span<const KeptClass> theirs, KeptFiles<KeptClass> files,
                  std::vector<UndoStep>& reversals) {
  const std::vector<KeptClass> here = files.all();
  for (KeptClass kept : std::vector(theirs.rbegin(), theirs.rend())) {
    const auto own = std::ranges::find(here, kept.id, &KeptClass::id);
    if (own == here.end()) {
      reversals.emplace_back([files, kept]() mutable { files.remove(kept); });
    } else if (own->key_replaced < kept.key_replaced && !files.is_claimed(*own)) {
      reversals.emplace_back([files, before = *own]() mutable { files.write(before); });
      kept.name_uses = own->name_uses;
    } else {
      continue;
    }
    files.write(kept);
  }
}

void take_lessons(std::span<const KeptLesson> theirs, const BackupContents& contents,
                  std::vector<UndoStep>& reversals) {
  const PlayerList& list = contents.household.list();
  for (KeptLesson lesson : theirs) {
    std::set<PlayerId> known;
    for (PlayerId& id : lesson.pupils) {
      if (const Player* const pupil = list.known_as(id)) known.insert(id = pupil->id());
    }
    if (known.size() != lesson.pupils.size() || contents.lessons.of(lesson.pupils)) continue;
    lesson.was_stopped = true;  // It is offered to its pupils, and does not begin by itself.
    contents.lessons.write(lesson);
    contents.lessons.let_go();
    reversals.emplace_back([&lessons = contents.lessons, pupils = lesson.pupils] { lessons.remove(pupils); });
  }
}

}  // namespace

Backup pack(const BackupContents& contents) {
  Household& household = contents.household;
  household.refresh();
  contents.house_rules.refresh();
  Preferences preferences = contents.preferences;
  preferences.recent.clear();
  preferences.pin.clear();
  Backup backup{encode(household.list()), {}, {encode(contents.on_table)}, {}, encode(preferences)};

  for (const Save& save : contents.autosave.read_others()) backup.games.push_back(encode(save));
  for (const HouseRules& house : contents.house_rules.all()) backup.rules.push_back(encode(house.rules));
  for (KeptClass& kept : contents.classes.all()) {
    kept.is_current = false;
    kept.session.reset();
    backup.classes.push_back(encode(kept));
  }
  for (const KeptLesson& lesson : contents.lessons.all()) backup.lessons.push_back(encode(lesson));
  return backup;
}

Unpacked unpack(std::string file, std::string_view bytes, const HouseRulesStore& house_rules,
                const Registry& registry) {
  const Backup backup = decode_backup(bytes);
  Unpacked unpacked{import_of(std::move(file), backup)};
  unpacked.preferences = decode_preferences(backup.preferences);
  if (unpacked.people.placeholder) unpacked.placeholder = unpacked.people.placeholder->first;
  for (const std::string& part : backup.classes) unpacked.classes.push_back(decode_kept_class(part));
  for (const std::string& part : backup.lessons) unpacked.lessons.push_back(decode_kept_lesson(part));
  std::vector<Rules> theirs;
  for (const std::string& part : backup.rules) {
    const Rules rules = parse_rules(part, registry);
    theirs.push_back(rules.name() ? rules : rules.named(Name{verbatim("House rules")}));
  }
  // Their games and records must follow them to a new name, or they would share those of other rules.
  unpacked.rules = house_rules.as_kept(theirs);
  std::map<std::string, std::string> names;
  for (std::size_t place = 0; place < theirs.size(); ++place)
    names[theirs[place].name()->text()] = unpacked.rules[place].name()->text();
  unpacked.people.players.rename_house_rules(names);
  if (names.contains(unpacked.preferences.house_rules))
    unpacked.preferences.house_rules = names.at(unpacked.preferences.house_rules);
  for (const std::string& part : backup.games) {
    const Save save = decode_save(part, registry);
    const std::optional<Name>& name = save.rules().name();
    // A bare game is worth having only while it is on the table, or waits for a challenge to end.
    if (!is_bare(save) || &part == backup.games.data() ||
        text_of(save.id()) == unpacked.preferences.home_game)
      unpacked.games.push_back(
          name && names.contains(name->text()) ? save.with_rules_named(Name{names.at(name->text())}) : save);
  }
  return unpacked;
}

UndoStep take_settings(const Unpacked& unpacked, const BackupContents& contents) {
  std::vector<UndoStep> reversals;
  Preferences& preferences = contents.preferences;
  const Preferences before = preferences;
  preferences = preferences_after(before, unpacked, contents.household.list());
  if (preferences != before)
    reversals.emplace_back(
        [&preferences, own = before, restored = preferences] { carry_changes(restored, own, preferences); });
  take_classes(unpacked.classes, contents.classes, reversals);
  take_lessons(unpacked.lessons, contents, reversals);
  if (reversals.empty()) return nullptr;
  return [reversals] {
    for (const UndoStep& reverse : reversals) reverse();
  };
}

std::optional<std::filesystem::path> put_away(const Unpacked& unpacked, const BackupContents& contents) {
  std::vector<Save> here = contents.autosave.read_others();
  here.push_back(contents.on_table);
  std::optional<std::filesystem::path> latest;
  // The latest is written last.
  for (const Save& game : std::vector(unpacked.games.rbegin(), unpacked.games.rend())) {
    const bool known =
        std::ranges::any_of(here, [&](const Save& save) { return save.has_come_as_far_as(game); });
    latest = known ? std::nullopt : std::optional{contents.autosave.add(game)};
  }
  for (const Rules& house : unpacked.rules) contents.house_rules.take_in(house, {});
  return latest;
}

}  // namespace war
