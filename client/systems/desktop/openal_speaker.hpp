// Plays sounds through OpenAL, on a thread of its own. It opens the device at the first sound and rests it
// in silence, when its mixer would still use the processor. A device that is lost or missing is looked for
// again.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "window/machine/speaker.hpp"

namespace war {

class OpenAlSpeaker final : public Speaker {
 private:
  struct Cue {
    Sound sound;
    float gain;
  };

  void start(Sound sound, float gain) override;
  void work(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any cued_;
  std::vector<Cue> cues_;
  std::jthread thread_;
};

}  // namespace war
