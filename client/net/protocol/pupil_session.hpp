// What a pupil's device keeps of a live class, so that it can carry on after a reload. Of the answers, it has
// only those that the teacher's device has yet to store.
#pragma once

#include "net/protocol/class_messages.hpp"

namespace war {

/// A class that has not been heard of for this long is over, on either side.
inline constexpr std::chrono::hours longest_absence{1};

/// All that goes with having picked a name.
struct PupilSeat {
  wire::Assignment seat{};
  std::optional<MathsLevel> chosen{};  // by placing, or by the pupil, since the teacher last gave a level
  std::optional<wire::Partner> partner{};
  wire::LessonProgress progress{};
  wire::Packed lesson{};

  static void fields(auto& self, auto visit) {
    visit("seat", self.seat);
    visit("chosen", self.chosen);
    visit("partner", self.partner);
    visit("headway", self.progress);
    visit("lesson", self.lesson);
  }
};

struct PupilSession {
  std::string server;
  ClassCode code;
  Token token;
  bool is_board = false;
  bool is_current = false;  // it was on the screen when War was last closed

  // These are from the last TeacherState.
  Token class_id{};
  WallTime opened{};
  WallTime teachers_time{};
  WallTime own_time{};  // This device's clock at that moment.
  bool paused = false;
  bool is_removed = false;

  WallTime seen{};  // when the teacher was last there, by this device's clock
  int pick = 0;
  int wants = 0;
  wire::AnswerTotals totals{};
  std::optional<PupilSeat> seating{};
  std::vector<wire::SentAnswer> answers{};
  std::vector<wire::Note> notes{};

  static void fields(auto& self, auto visit) {
    visit("server", self.server);
    visit("code", self.code);
    visit("token", self.token);
    visit("board", self.is_board);
    visit("current", self.is_current);
    visit("class", self.class_id);
    visit("opened", self.opened);
    visit("teachers_time", self.teachers_time);
    visit("own_time", self.own_time);
    visit("paused", self.paused);
    visit("removed", self.is_removed);
    visit("seen", self.seen);
    visit("pick", self.pick);
    visit("wants", self.wants);
    visit("effort", self.totals);
    visit("seating", self.seating);
    visit("answers", self.answers);
    visit("notes", self.notes);
  }
};

/// Whether it holds anything that the teacher's device has yet to store.
[[nodiscard]] inline bool has_mail(const PupilSession& session) {
  return !session.answers.empty() || !session.notes.empty();
}
[[nodiscard]] inline bool has_lapsed(const PupilSession& session, WallTime now) {
  return std::chrono::abs(now - session.seen) > longest_absence;
}
[[nodiscard]] inline std::string file_stem_of(const PupilSession& session) { return session.token.text(); }

[[nodiscard]] std::string encode(const PupilSession& session);
/// Throws Error.
[[nodiscard]] PupilSession decode_pupil_session(std::string_view bytes);

}  // namespace war
