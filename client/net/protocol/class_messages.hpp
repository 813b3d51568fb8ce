// What a teacher's device and a pupil's say to each other. A report and an order each give the whole state of
// things, so after a lost connection it is enough to send the latest again.
#pragma once

#include <variant>

#include "maths/maths_level.hpp"
#include "maths/workbook.hpp"
#include "net/protocol/address.hpp"
#include "net/protocol/packed.hpp"
#include "records/default_names.hpp"
#include "war/play/player.hpp"

namespace war::wire {

inline constexpr int class_message_version = 1;
/// So many fit in one request.
inline constexpr std::size_t most_answers_in_a_report = 8;
inline constexpr std::size_t most_missed_in_a_report = 5;

/// A fact, with its terms in any order.
struct Sum {
  Skill skill{};
  std::vector<int> terms{};

  static void fields(auto& self, auto visit) {
    visit("skill", self.skill);
    visit("terms", self.terms);
  }
};

/// Throws Error.
[[nodiscard]] inline Fact fact_in(const Sum& sum) { return {sum.skill, sum.terms}; }
[[nodiscard]] inline Sum sum_of(const Fact& fact) { return {fact.skill(), fact.terms()}; }

/// A first try.
struct SentAnswer {
  AnswerId id{};
  PlayerId pupil{};
  WallTime when{};  // by the teacher's clock
  Sum sum{};
  int typed = 0;
  bool right = false;
  int milliseconds = 0;
  /// These two are as in a Note. An answer that was stored before there were notes may have them.
  std::optional<MathsLevel> level{};
  std::optional<MathsLevel> instead_of{};

  static void fields(auto& self, auto visit) {
    visit("id", self.id);
    visit("pupil", self.pupil);
    visit("when", self.when);
    visit("sum", self.sum);
    visit("typed", self.typed);
    visit("right", self.right);
    visit("milliseconds", self.milliseconds);
    visit("level", self.level);
    visit("instead_of", self.instead_of);
  }
};

/// Throws Error.
[[nodiscard]] Answer answer_in(const SentAnswer& given);
[[nodiscard]] SentAnswer sent_answer_of(PlayerId pupil, const Answer& answer);

/// Something besides an answer that the teacher must get. Like an answer, it is sent until it has been
/// stored.
struct Note {
  AnswerId id{};
  PlayerId pupil{};
  WallTime when{};  // It is by the teacher's clock.
  /// The pupil has been placed on it, or has moved to it. It counts only while their level is `instead_of`.
  std::optional<MathsLevel> level{};
  std::optional<MathsLevel> instead_of{};
  bool wrong_name = false;  // The child has said that they are not this pupil.

  static void fields(auto& self, auto visit) {
    visit("id", self.id);
    visit("pupil", self.pupil);
    visit("when", self.when);
    visit("level", self.level);
    visit("instead_of", self.instead_of);
    visit("wrong_name", self.wrong_name);
  }
};

/// One of a pair's part in one battle.
struct PairMove {
  int battle = 0;  // from 0
  Sum cards{};
  bool right = false;

  static void fields(auto& self, auto visit) {
    visit("battle", self.battle);
    visit("cards", self.cards);
    visit("right", self.right);
  }
};

/// How a pupil's lesson is going.
struct LessonProgress {
  PlayerId pupil{};
  int done = 0;
  int percent = 0;
  int questions = 0;  // none if it is timed
  int asked = 0;      // but for those that placed them
  int right = 0;
  bool over = false;
  int finished = 0;    // earlier lessons, since the name was picked
  int last_asked = 0;  // Asked in the last finished lesson.
  int last_right = 0;
  std::optional<Sum> question{};  // The one being asked now.
  int tries = 0;                  // at that, which were wrong
  int misses_running = 0;
  std::vector<Sum> missed{};  // Those not yet won back, oldest first.
  int pair = 0;               // the last that they were in
  bool left_pair = false;
  std::vector<PairMove> pair_moves{};  // the last two, since a partner is never further behind

  static void fields(auto& self, auto visit) {
    visit("pupil", self.pupil);
    visit("done", self.done);
    visit("percent", self.percent);
    visit("questions", self.questions);
    visit("asked", self.asked);
    visit("right", self.right);
    visit("over", self.over);
    visit("finished", self.finished);
    visit("last_asked", self.last_asked);
    visit("last_right", self.last_right);
    visit("question", self.question);
    visit("tries", self.tries);
    visit("misses_running", self.misses_running);
    visit("missed", self.missed);
    visit("pair", self.pair);
    visit("left_pair", self.left_pair);
    visit("blows", self.pair_moves);
  }
};

/// Throws Error unless a lesson could have come to it.
void check_progress(const LessonProgress& progress);

/// A device's first answers since the class was opened, for the board's pile.
struct AnswerTotals {
  int rights = 0;
  int misses = 0;

  static void fields(auto& self, auto visit) {
    visit("rights", self.rights);
    visit("misses", self.misses);
  }
};

/// All that a pupil's device ever sends.
struct Report {
  static constexpr std::string_view type = "report";
  WallTime opened{};  // It is as in the last TeacherState. All but the answers count only if it still is.
  bool board = false;
  int pick = 0;   // goes up each time that a name is picked or given back, so each counts once
  int wants = 0;  // The number of the name asked for.
  bool needs_past = false;
  AnswerTotals totals{};
  LessonProgress progress{};
  std::vector<SentAnswer> answers{};
  bool has_more = false;  // More answers or notes are waiting.
  std::vector<Note> notes{};
  bool paused = false;  // It is as in the last TeacherState, so the teacher knows that arrived.

  static void fields(auto& self, auto visit) {
    visit("opened", self.opened);
    visit("board", self.board);
    visit("pick", self.pick);
    visit("wants", self.wants);
    visit("needs_past", self.needs_past);
    visit("effort", self.totals);
    visit("headway", self.progress);
    visit("answers", self.answers);
    visit("has_more", self.has_more);
    visit("notes", self.notes);
    visit("paused", self.paused);
  }
};

struct NameTag {
  int number = 0;              // from 1
  std::optional<Name> name{};  // It is the first name only.
  Mascot mascot = Mascot::cat;
  Hue hue{};
  bool taken = false;

  static void fields(auto& self, auto visit) {
    visit("number", self.number);
    visit("name", self.name);
    visit("picture", self.mascot);
    visit("colour", self.hue);
    visit("taken", self.taken);
  }
};

[[nodiscard]] inline Emblem emblem_on(const NameTag& tag) { return {tag.mascot, tag.hue}; }
[[nodiscard]] inline Name name_on(const NameTag& tag) { return tag.name.value_or(stored_name(tag.mascot)); }

struct Assignment {
  PlayerId pupil{};  // no other device is told it, so it is also the proof for an answer that comes late
  NameTag tag{};
  std::optional<MathsLevel> level{};  // With none, a level is to be found.
  int questions = 0;
  int minutes = 0;
  int seconds = 0;
  bool aloud = false;  // they are to be read to

  static void fields(auto& self, auto visit) {
    visit("pupil", self.pupil);
    visit("tag", self.tag);
    visit("level", self.level);
    visit("questions", self.questions);
    visit("minutes", self.minutes);
    visit("seconds", self.seconds);
    visit("aloud", self.aloud);
  }
};

struct Partner {
  int pair = 0;
  NameTag tag{};
  int questions = 0;
  bool away = false;
  bool left = false;  // No more moves will then come.
  std::vector<PairMove> pair_moves{};

  static void fields(auto& self, auto visit) {
    visit("pair", self.pair);
    visit("tag", self.tag);
    visit("questions", self.questions);
    visit("away", self.away);
    visit("left", self.left);
    visit("blows", self.pair_moves);
  }
};

/// The whole class against the computer.
struct Contest {
  int left = 0;  // The cards left in the pile.
  int ours = 0;
  int computers = 0;
  int wins = 0;  // How many piles have been won.
  int losses = 0;
  bool won_last = false;

  static void fields(auto& self, auto visit) {
    visit("left", self.left);
    visit("ours", self.ours);
    visit("computers", self.computers);
    visit("wins", self.wins);
    visit("losses", self.losses);
    visit("won_last", self.won_last);
  }
};

enum class Door { open, locked, removed, closed };
[[nodiscard]] constexpr auto words_for(Door /*door*/) {
  return std::to_array<std::string_view>({"open", "locked", "removed", "closed"});
}

struct TeacherState {
  static constexpr std::string_view type = "orders";
  Token class_id{};  // it outlasts the code
  WallTime opened{};
  WallTime now{};
  Door door{};
  bool paused = false;
  int pick = 0;                 // the last that has been dealt with
  std::vector<NameTag> roll{};  // only for a device that has no name, while the door is open
  std::optional<Assignment> seat{};
  std::optional<Partner> partner{};
  std::optional<Contest> contest{};  // only for a board
  /// A latecomer has one, and finds the door locked, until the teacher lets in the device of that number.
  int ticket = 0;

  static void fields(auto& self, auto visit) {
    visit("class", self.class_id);
    visit("opened", self.opened);
    visit("now", self.now);
    visit("door", self.door);
    visit("paused", self.paused);
    visit("pick", self.pick);
    visit("roll", self.roll);
    visit("seat", self.seat);
    visit("partner", self.partner);
    visit("contest", self.contest);
    visit("ticket", self.ticket);
  }
};

/// The pupil's own answers, from which their questions are picked.
struct AnswerHistory {
  static constexpr std::string_view type = "past";
  PlayerId pupil{};
  Packed workbook{};

  static void fields(auto& self, auto visit) {
    visit("pupil", self.pupil);
    visit("workbook", self.workbook);
  }
};

/// The device may now forget the answers and notes that have these ids.
struct Stored {
  static constexpr std::string_view type = "stored";
  std::vector<AnswerId> answers{};

  static void fields(auto& self, auto visit) { visit("answers", self.answers); }
};

using ClassMessage = std::variant<Report, TeacherState, AnswerHistory, Stored>;

[[nodiscard]] std::string encode_class_message(const ClassMessage& payload);
/// Nothing for a type that a later release has added. Throws Error for one that makes no sense.
[[nodiscard]] std::optional<ClassMessage> decode_class_message(std::string_view text);

// These throw Error for what no teacher could have sent.
void check_assignment(const Assignment& seat);
void check_partner(const Partner& partner);

}  // namespace war::wire
