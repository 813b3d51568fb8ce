// Plays sounds through OpenAL, on a thread of its own. It opens the device at the first sound and rests it
// in silence, when its mixer would still use the processor. With no device it does nothing, and says nothing.
#pragma once

#include <condition_variable>
#include <optional>
#include <thread>

#include "window/sound/synth.hpp"

namespace war {

class Speaker {
 public:
  /// `volume` is from 0 to 100.
  void play(Sound sound, int volume);

 private:
  struct Cue {
    Sound sound;
    int volume;
  };

  void work(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any cued_;
  std::vector<Cue> cues_;
  std::jthread thread_;
};

}  // namespace war
