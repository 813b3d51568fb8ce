// What the pupils are shown at the end of a lesson.
#pragma once

#include "app/challenges/badges.hpp"
#include "app/lessons/lesson_activity.hpp"

namespace war {

/// It holds copies, since its dialog's buttons clear the lesson away.
class LessonSummary {
 public:
  using MoveLevel = std::function<void(PlayerId, const MathsLevel&)>;

  LessonSummary(const LessonActivity& lesson, PupilRecords& records);

  [[nodiscard]] const LessonScene& scene() const { return scene_; }
  [[nodiscard]] const std::vector<PlayerId>& pupils() const { return pupils_; }
  /// With any levels that have been moved to since.
  [[nodiscard]] const LessonPlan& plan() const { return plan_; }

  [[nodiscard]] bool offers_easier_to(PlayerId pupil) const;

  /// All but the footer. Without `show_stars` it has no button for them.
  void describe(FormBuilder& form, const MoveLevel& move,
                const std::function<void(PlayerId)>& show_stars = {});

 private:
  struct Assessment {
    Seat seat{};
    std::vector<MathsLevel> cups{};
    std::vector<Badge> badges{};
    std::optional<MathsLevel> offer{};  // a level to move to
    bool is_easier = false;
    Phrase standing{};
    FactMap to_work_on{};
    FactMap map{};
    LevelPath path{};
  };

  [[nodiscard]] Assessment assess(const Lesson& game, Seat seat, const Workbook& workbook) const;
  void describe_outcome(FormBuilder& form) const;
  void describe_pupil(FormBuilder& form, const Assessment& end, const MoveLevel& move);
  void add_offer(FormBuilder& form, const Assessment& end, const MoveLevel& move);

  LessonScene scene_;
  std::vector<PlayerId> pupils_;
  LessonPlan plan_ = scene_.standing.plan;
  std::vector<Assessment> assessments_;  // They are in the order shown.
  Marks all_;
};

}  // namespace war
