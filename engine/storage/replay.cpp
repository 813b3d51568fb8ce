#include "war/storage/replay.hpp"

#include "war/error.hpp"
#include "war/text/unicode.hpp"

namespace war {

bool Replay::play_slice() {
  constexpr int battles_per_slice = 5000;
  for (int battle = 0; battle < battles_per_slice; ++battle) {
    if (!(timeline_.furthest() < save_.furthest()) || !timeline_.can_advance()) return true;
    timeline_.advance();
  }
  return false;
}

Timeline Replay::finish() && {
  while (!play_slice()) {
  }
  timeline_.go_to(moment_of(save_.position()));
  if (timeline_.furthest() != save_.furthest() || timeline_.game().position() != save_.position()) {
    throw Error("the saved game was altered: its deal and rules do not lead to where it stands",
                Fault::altered);
  }
  return std::move(timeline_);
}

std::pair<Save, Timeline> read_and_resume(const std::filesystem::path& path, const Registry& registry) {
  const Save save = read_save(path, registry);
  return {save, at_place(printable(path.string()), [&] { return save.resume(); })};
}

}  // namespace war
