// Whose work each answer and level of a live class is. A child may tap the wrong name, so all that a device
// does under a name can be taken back, even what arrives afterwards.
#pragma once

#include "app/live_class/kept_class.hpp"
#include "app/players/household.hpp"

namespace war {

/// An answer that comes later than this is dated as if it had not.
inline constexpr std::chrono::days longest_answer_delay{366};

class ClassWork {
 public:
  /// What became of an answer.
  struct Filed {
    std::optional<PlayerId> pupil{};  // It is in this pupil's workbook.
    bool is_new = false;
    bool needs_class_file = false;  // It is safe only once the class's file has been stored too.
  };

  /// `keep` writes the class's file, of which `uses` is a part.
  ClassWork(Household& household, std::vector<NameUse>& uses, std::function<void()> keep)
      : household_(household), uses_(uses), keep_(std::move(keep)) {}

  [[nodiscard]] const std::vector<NameUse>& uses() const { return uses_; }
  // These two give null if there is none.
  [[nodiscard]] const NameUse* find(int number) const;
  [[nodiscard]] const NameUse* latest_of(PlayerId pupil) const;
  /// The numbers of the uses that the teacher is asked about. Those whose work is held come first.
  [[nodiscard]] std::vector<int> questions() const;

  /// Returns the number of the new use.
  int begin(const Token& device, PlayerId pupil, WallTime now);
  /// For a name that was given back before a lesson's end.
  void doubt(PlayerId pupil);
  Filed take(const Token& device, PlayerId pupil, const Answer& answer);
  void take(const Token& device, const wire::Note& note);

  // What the teacher does.
  /// Takes the work away from the pupil who is named, until it is given to somebody.
  void hold(int number);
  void give(int number, PlayerId pupil);
  void discard(int number);

  /// For a new session. Only the uses that may still need an answer sent elsewhere are kept.
  void forget_settled(WallTime now);
  void forget_deleted_pupils();

 private:
  [[nodiscard]] NameUse& at(int number);
  [[nodiscard]] NameUse* use_at(const Token& device, PlayerId pupil, WallTime when);
  void take_level(NameUse* use, const wire::Note& note);
  void pass_level_on(NameUse& use, PlayerId pupil);

  Household& household_;
  std::vector<NameUse>& uses_;
  std::function<void()> keep_;
};

}  // namespace war
