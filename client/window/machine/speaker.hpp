#pragma once

#include "match/interface.hpp"
#include "window/sound/synth.hpp"

namespace war {

/// Where sounds go. With nowhere to play them it does nothing, and says nothing.
class Speaker : public Interface {
 public:
  /// Returns at once. `volume` is from 0 to 100.
  void play(Sound sound, int volume) {
    const float share = static_cast<float>(volume) / 100;
    if (volume > 0) start(sound, share * share);  // loudness is nearer the square than the line
  }

 private:
  virtual void start(Sound sound, float gain) = 0;
};

}  // namespace war
