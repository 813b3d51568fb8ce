// Playing a save again from its start, a few milliseconds at a time, for callers that must not be held up.
#pragma once

#include "war/saves/save.hpp"

namespace war {

class Replay {
 public:
  explicit Replay(Save save)
      : save_(std::move(save)), timeline_(save_.rules(), save_.start(), save_.last_round()) {}

  /// Returns whether it has come as far as the save had, or can go no further. It throws nothing.
  bool play_slice();

  [[nodiscard]] const Save& save() const { return save_; }
  /// So far.
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  /// Plays what is left, and goes back to where the save stands. Throws Error if a move was illegal,
  /// or if that is somewhere else.
  [[nodiscard]] Timeline finish() &&;

 private:
  Save save_;
  Timeline timeline_;
  std::optional<Phrase> illegal_;
};

/// Reads the file and replays it. Any Error names the file.
[[nodiscard]] std::pair<Save, Timeline> read_and_resume(const std::filesystem::path& path,
                                                        const Registry& registry);

}  // namespace war
