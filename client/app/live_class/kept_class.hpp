// What a teacher's device keeps of a live class: its secret, and while it is open, who is where.
#pragma once

#include "app/core/kept_files.hpp"
#include "net/protocol/class_messages.hpp"
#include "war/saves/frame.hpp"

namespace war {

/// A pupil's place in the open class. Its number on the roll is its index, from 1.
struct Desk {
  PlayerId pupil{};
  Token device{};  // The device that has taken their name, if any.
  wire::LessonProgress progress{};
  int pair = 0;
  int pair_questions = 0;
  /// How they did before the name was last tapped. It comes back if that tap comes to nothing.
  std::optional<wire::LessonProgress> earlier{};
  bool is_paused = false;  // This is what the device has last said.
  // These are the numbers of the NameUses that `progress` and `earlier` came from.
  int use = 0;
  int earlier_use = 0;

  static void fields(auto& self, auto visit) {
    visit("pupil", self.pupil);
    visit("device", self.device);
    visit("headway", self.progress);
    visit("pair", self.pair);
    visit("pair_questions", self.pair_questions);
    visit("earlier", self.earlier);
    visit("paused", self.is_paused);
    visit("use", self.use);
    visit("earlier_use", self.earlier_use);
  }
};

[[nodiscard]] inline bool has_worked(const Desk& desk) {
  return desk.progress.done > 0 || desk.progress.finished > 0;
}

/// A device that has picked a name, or has been let in.
struct KnownDevice {
  Token token{};
  int pick = 0;                 // the last that has been dealt with
  wire::AnswerTotals totals{};  // These answers have been counted.
  bool is_removed = false;

  static void fields(auto& self, auto visit) {
    visit("token", self.token);
    visit("pick", self.pick);
    visit("effort", self.totals);
    visit("removed", self.is_removed);
  }
};

/// From one opening of the class until it is closed.
struct ClassSession {
  WallTime opened{};
  WallTime seen{};  // when it was last known to be open
  bool paused = false;
  bool locked = false;
  int pairs = 0;  // How many have been made so far.
  wire::Contest contest{};
  std::vector<Desk> desks{};
  std::vector<KnownDevice> devices{};
  bool closed = false;  // It is kept only until the devices that have a name have been told so.

  static void fields(auto& self, auto visit) {
    visit("opened", self.opened);
    visit("seen", self.seen);
    visit("paused", self.paused);
    visit("locked", self.locked);
    visit("pairs", self.pairs);
    visit("contest", self.contest);
    visit("desks", self.desks);
    visit("devices", self.devices);
    visit("closed", self.closed);
  }
};

/// Whose the work of a NameUse is taken to be.
enum class Owner {
  named,
  doubted,  // It stays with the pupil who is named, but the child stopped early, so the teacher is asked.
  unknown,  // It is held in the class's file until the teacher says.
  other,
  nobody,
};
[[nodiscard]] constexpr auto words_for(Owner /*owner*/) {
  return std::to_array<std::string_view>({"named", "doubted", "unknown", "other", "nobody"});
}

/// The work of one device under one pupil's name, from the tap on that name.
struct NameUse {
  int number = 0;
  Token device{};
  PlayerId pupil{};
  WallTime began{};
  std::optional<WallTime> next_began{};  // This is when the device next took a name.
  Owner owner{};
  PlayerId other{};                 // The work has been moved to this pupil.
  std::vector<AnswerId> lessons{};  // It has one answer's id from each, and the others are its neighbours.
  int answers = 0;
  std::optional<MathsLevel> level_before{};
  std::optional<MathsLevel> level{};  // The child was placed on it, or moved to it.
  std::vector<wire::SentAnswer> held{};
  bool other_took_level = false;

  static void fields(auto& self, auto visit) {
    visit("number", self.number);
    visit("device", self.device);
    visit("pupil", self.pupil);
    visit("began", self.began);
    visit("next_began", self.next_began);
    visit("owner", self.owner);
    visit("other", self.other);
    visit("lessons", self.lessons);
    visit("answers", self.answers);
    visit("level_before", self.level_before);
    visit("level", self.level);
    visit("held", self.held);
    visit("other_took_level", self.other_took_level);
  }
};

[[nodiscard]] inline bool has_work(const NameUse& use) { return use.answers > 0 || use.level; }

/// The pupil to whom the work has been moved, or else the one who is named.
[[nodiscard]] inline PlayerId holder_of(const NameUse& use) {
  return use.owner == Owner::other ? use.other : use.pupil;
}

struct KeptClass {
  Token id{};
  Token key{};
  std::optional<Name> group{};  // With none, the class is everyone.
  ClassCode code{};             // once a server has worked it out from the key
  std::string server{};
  bool is_hosted_here = false;
  bool is_current = false;  // it was on the screen when War was last closed
  std::optional<ClassSession> session{};
  std::vector<NameUse> name_uses{};
  WallTime key_replaced{};

  static void fields(auto& self, auto visit) {
    visit("id", self.id);
    visit("key", self.key);
    visit("class", self.group);
    visit("code", self.code);
    visit("server", self.server);
    visit("hosted_here", self.is_hosted_here);
    visit("current", self.is_current);
    visit("meeting", self.session);
    visit("name_uses", self.name_uses);
    visit("key_replaced", self.key_replaced);
  }
};

/// Whether it was left open, or was closed, so lately that its devices may still be at work.
[[nodiscard]] bool is_in_session(const KeptClass& kept, WallTime now);
[[nodiscard]] inline std::string file_stem_of(const KeptClass& kept) { return kept.id.text(); }

[[nodiscard]] std::string encode(const KeptClass& kept);
/// Throws Error.
[[nodiscard]] KeptClass decode_kept_class(std::string_view bytes);

[[nodiscard]] inline KeptFiles<KeptClass> class_files(const std::filesystem::path& data_folder,
                                                      WriteQueue& writes) {
  return {data_folder / "classes", decode_kept_class, largest_stored_file, writes};
}

}  // namespace war
