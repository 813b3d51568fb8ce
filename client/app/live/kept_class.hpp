// What a teacher's device keeps of a live class: its secret, and while it is open, who is where.
#pragma once

#include "remote/class_letters.hpp"

namespace war {

/// A pupil's place in the open class. Its number on the roll is its index, from 1.
struct Desk {
  PlayerId pupil{};
  Token device{};  // that has their name, if one has
  wire::Headway headway{};
  int pair = 0;
  int pair_questions = 0;

  static void fields(auto& self, auto visit) {
    visit("pupil", self.pupil);
    visit("device", self.device);
    visit("headway", self.headway);
    visit("pair", self.pair);
    visit("pair_questions", self.pair_questions);
  }
};

[[nodiscard]] inline bool has_worked(const Desk& desk) {
  return desk.headway.done > 0 || desk.headway.finished > 0;
}

/// A device that has picked a name.
struct KnownDevice {
  Token token{};
  int pick = 0;           // the last that has been dealt with
  wire::Effort effort{};  // that has been counted
  bool is_removed = false;

  static void fields(auto& self, auto visit) {
    visit("token", self.token);
    visit("pick", self.pick);
    visit("effort", self.effort);
    visit("removed", self.is_removed);
  }
};

/// From one opening of the class until it is closed.
struct Meeting {
  WallTime opened{};
  WallTime seen{};  // when it was last known to be open
  bool paused = false;
  bool locked = false;
  int pairs = 0;  // that have been made
  wire::Contest contest{};
  std::vector<Desk> desks{};
  std::vector<KnownDevice> devices{};

  static void fields(auto& self, auto visit) {
    visit("opened", self.opened);
    visit("seen", self.seen);
    visit("paused", self.paused);
    visit("locked", self.locked);
    visit("pairs", self.pairs);
    visit("contest", self.contest);
    visit("desks", self.desks);
    visit("devices", self.devices);
  }
};

struct KeptClass {
  Token id{};
  Token key{};
  std::optional<Name> group{};  // or it is everyone
  ClassCode code{};             // once a server has worked it out from the key
  std::string server{};
  bool is_hosted_here = false;
  bool is_current = false;  // it was on the screen when War was last closed
  std::optional<Meeting> meeting{};

  static void fields(auto& self, auto visit) {
    visit("id", self.id);
    visit("key", self.key);
    visit("class", self.group);
    visit("code", self.code);
    visit("server", self.server);
    visit("hosted_here", self.is_hosted_here);
    visit("current", self.is_current);
    visit("meeting", self.meeting);
  }
};

/// Whether it was left open so lately that it can go on.
[[nodiscard]] bool is_meeting(const KeptClass& kept, WallTime now);
[[nodiscard]] inline std::string file_stem_of(const KeptClass& kept) { return kept.id.text(); }

[[nodiscard]] std::string encode(const KeptClass& kept);
/// Throws Error.
[[nodiscard]] KeptClass decode_kept_class(std::string_view bytes);

}  // namespace war
