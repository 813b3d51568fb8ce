#include "fuzz/checks.hpp"

#include <functional>

#include "maths/answers_csv.hpp"
#include "maths/lesson_file.hpp"
#include "maths/practice_format.hpp"
#include "maths/progress.hpp"
#include "records/backup.hpp"
#include "records/class_list.hpp"
#include "records/player_list.hpp"
#include "records/results_file.hpp"
#include "war/error.hpp"
#include "war/saves/hands_file.hpp"
#include "war/saves/rules_file.hpp"
#include "war/saves/save.hpp"
#include "war/text/unicode.hpp"

namespace war::fuzz {
namespace {

void expect(bool truth, const char* what) {
  if (!truth) throw std::logic_error(what);
}

/// Only `read` may refuse: an Error from `use` gets out, and counts as a fault.
template <class Read, class Use>
bool read_and_use(Read read, Use use) {
  std::optional<decltype(read())> value;
  try {
    value.emplace(read());
  } catch (const Error& error) {
    expect(printable(error.what()) == error.what(), "a message holds control characters or bad UTF-8");
    return false;
  }
  use(*value);
  return true;
}

bool whole_or_framed(const Format& format, std::string_view bytes,
                     const std::function<bool(std::string_view)>& check) {
  bool taken = check(bytes);
  for (Format version = format; !taken && version.version > 0; --version.version)
    taken = check(frame(version, bytes));
  return taken;
}

void play_a_little(Game game) {
  for (int battle = 0; battle < 30; ++battle) game.play_battle();
  expect(game.snapshot().round() > 0, "the game did not move");
}

}  // namespace

bool check_save(std::string_view bytes) {
  const Registry registry = built_in_variants();
  return whole_or_framed(save_format, bytes, [&](std::string_view file) {
    const auto read = [&] {
      const Save save = decode_save(file, registry);
      // Replaying millions of rounds is allowed, but would leave no time for other inputs.
      if (save.furthest().rounds > 300) throw Error("too long to be worth fuzzing");
      return std::pair{save.resume(), save};
    };
    return read_and_use(read, [&](const auto& loaded) {
      expect(decode_save(encode(loaded.second), registry).position() == loaded.first.game().position(),
             "a save changed");
      play_a_little(loaded.first.game());
    });
  });
}

bool check_players(std::string_view bytes) {
  const auto use_list = [](PlayerList list) {
    expect(decode_player_list(encode(list)) == list, "a player list changed");
    PlayerList copy = list;
    for (const Player& player : list.players()) copy.admit(player, list.ids_of(player.id()), std::nullopt);
    copy.take_records(list);
    expect(copy == list, "a player list changed when it was merged with itself");
    if (list.players().size() < 2) return;
    Game game{Rules{built_in_variants().match("trunks")}, Start{DealNumber{1}}};
    game.play_out();
    list.count(
        finished_game(GameId{1}, {}, game, std::vector{list.players()[0], list.players()[1]}, Help::none));
    list.remove(list.players()[0].id());
    expect(decode_player_list(encode(list)) == list, "a player list could not take a result");
  };
  const auto use_practice = [](const PracticeRecord& record) {
    expect(decode_workbook(encode(Workbook{record})).totals() == record, "a practice record changed");
    expect(total_of(record, Skill::adding).asked >= 0, "a total overflowed");
    expect(is_utf8(practice_csv(std::vector{NamedPractice{Name{"A"}, record}})), "the CSV is not UTF-8");
  };
  const auto use_backup = [](const Backup& backup) {
    expect(decode_backup(encode(backup)) == backup, "a backup changed");
  };
  return whole_or_framed(
             backup_format, bytes,
             [&](auto file) { return read_and_use([&] { return decode_backup(file); }, use_backup); }) ||
         whole_or_framed(
             player_list_format, bytes,
             [&](auto file) { return read_and_use([&] { return decode_player_list(file); }, use_list); }) ||
         whole_or_framed(practice_format, bytes, [&](auto file) {
           return read_and_use([&] { return decode_workbook(file).totals(); }, use_practice);
         });
}

bool check_results(std::string_view bytes) {
  const auto use_workbook = [](const Workbook& workbook) {
    expect(decode_workbook(encode(workbook)) == workbook, "a workbook changed");
    Workbook twice = workbook;
    twice.merge(workbook, HistoryRelation::shared);
    expect(twice.entries().size() == workbook.entries().size(), "an answer was counted twice");
    const Player pupil{PlayerId{10}, Name{"A"}};
    const Day today = workbook.entries().empty() ? Day{} : day_of(workbook.entries().front().when);
    std::string text =
        progress_html({"", today, {}, {progress_of(pupil, MathsLevel{}, workbook, {}, today)}});
    add_answers_csv(text, pupil.name(), workbook);
    expect(is_utf8(text), "a report is not UTF-8");
  };
  const auto use_results = [&](const Results& results) {
    expect(decode_results(encode(results)) == results, "results changed");
    for (const PupilResults& own : results) {
      expect(!own.profile.level.facts().empty(), "a level has no facts");
      use_workbook(decode_workbook(own.workbook));
    }
  };
  return whole_or_framed(
             results_format, bytes,
             [&](auto file) { return read_and_use([&] { return decode_results(file); }, use_results); }) ||
         whole_or_framed(practice_format, bytes, [&](auto file) {
           return read_and_use([&] { return decode_workbook(file); }, use_workbook);
         });
}

bool check_lesson(std::string_view bytes) {
  const auto use = [](const KeptLesson& kept) {
    expect(decode_kept_lesson(encode(kept)) == kept, "a lesson changed");
    const Memory beginner{{}, kept.standing.plan.answer_time, {}};
    Lesson lesson{kept.standing, std::vector(kept.pupils.size(), beginner), DealNumber{1}};
    for (int battle = 0; battle < 3; ++battle) {
      if (battle > 0 || !kept.open) lesson.deal();
      for (const Seat seat : pupils_in(kept.standing.plan))
        lesson.note(seat, battle == 1, std::chrono::seconds{1});
      lesson.settle();
    }
    check_standing(lesson.standing());
  };
  return whole_or_framed(lesson_format, bytes, [&](auto file) {
    return read_and_use([&] { return decode_kept_lesson(file); }, use);
  });
}

bool check_class(std::string_view bytes) {
  return read_and_use([&] { return ClassFile{bytes}; },
                      [&](const ClassFile& file) {
                        const NameColumns marked{{static_cast<int>(bytes.size()) % file.width(),
                                                  static_cast<ColumnMark>(1 + bytes.size() % 5)}};
                        for (const NameColumns& columns : {file.suggested_columns(), marked}) {
                          const std::vector<ClassRow> rows = file.read(columns);
                          expect(rows.size() == file.rows().size(), "a row was lost");
                          for (const ClassRow& row : rows) {
                            expect(!row.pupils.empty() || !(row.is_ticked || row.is_in_doubt),
                                   "a row with no name was taken");
                            expect(row.is_ticked || !row.reason.empty() || columns.empty(),
                                   "a row was left out with no reason");
                          }
                        }
                      });
}

bool check_rules(std::string_view bytes) {
  const Registry registry = built_in_variants();
  return read_and_use([&] { return parse_rules(bytes, registry); },
                      [&](const Rules& rules) {
                        expect(parse_rules(encode(rules), registry) == rules, "rules changed");
                        play_a_little(Game{rules, Start{DealNumber{1}, most_seats}});
                      });
}

bool check_hands(std::string_view bytes) {
  return read_and_use(
      [&] { return parse_hands(bytes); },
      [&](const GivenHands& given) {
        const Registry registry = built_in_variants();
        play_a_little(
            Game{Rules{registry.variants()[bytes.size() % registry.variants().size()]}, Start{given.hands}});
      });
}

}  // namespace war::fuzz
