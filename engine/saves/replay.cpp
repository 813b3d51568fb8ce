#include "war/saves/replay.hpp"

#include "war/error.hpp"
#include "war/text/unicode.hpp"

namespace war {

bool Replay::play_slice() {
  constexpr int steps_per_slice = 5000;
  for (int step = 0; step < steps_per_slice; ++step) {
    const std::size_t made = timeline_.moves().size();
    if (illegal_ || !(timeline_.furthest() < save_.furthest())) return true;
    if (timeline_.can_advance()) {
      timeline_.advance();
      continue;
    }
    if (made == save_.moves().size()) return true;
    try {
      timeline_.lay(save_.moves()[made]);
    } catch (const Error& error) {
      illegal_ =
          tr("the saved game was altered: move {move} is illegal, as {reason}", made + 1, error.phrase());
    }
  }
  return false;
}

Timeline Replay::finish() && {
  while (!play_slice()) {
  }
  if (illegal_) throw Error(*illegal_, Fault::altered);
  timeline_.go_to(moment_of(save_.position()));
  if (timeline_.furthest() != save_.furthest() || timeline_.moves() != save_.moves() ||
      timeline_.game().position() != save_.position()) {
    throw Error(tr("the saved game was altered: its deal and rules do not lead to where it stands"),
                Fault::altered);
  }
  return std::move(timeline_);
}

std::pair<Save, Timeline> read_and_resume(const std::filesystem::path& path, const Registry& registry) {
  const Save save = read_save(path, registry);
  return {save, at_place(printable(path.string()), [&] { return save.resume(); })};
}

}  // namespace war
