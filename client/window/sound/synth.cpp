#include "window/sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "war/cards/random.hpp"

namespace war {
namespace {

class Track {
 public:
  /// A rustle. `brightness` is from 0 to 1, and `peak` is how far in it is loudest.
  Track& noise(double start, double length, double gain, double brightness, double peak) {
    double smoothed = 0;
    return add(start, length, [&](double time) {
      smoothed += brightness * (static_cast<double>(random_.below(2001)) / 1000 - 1 - smoothed);
      const double share = time / length;
      return gain * smoothed * std::pow(share < peak ? share / peak : (1 - share) / (1 - peak), 2);
    });
  }

  /// A struck note with a few overtones, `semitones` above middle C.
  Track& note(double start, double length, double gain, int semitones) {
    const double pitch = 261.63 * std::exp2(semitones / 12.0);
    return add(start, length, [&](double time) {
      double wave = 0;
      for (int overtone = 1; overtone <= 4; ++overtone)
        wave += std::sin(2 * std::numbers::pi * pitch * overtone * time) / (overtone * overtone);
      return gain * wave * std::min(time / 0.006, 1.0) * std::pow(1 - time / length, 2);
    });
  }

  [[nodiscard]] std::vector<std::int16_t> samples() const {
    std::vector<std::int16_t> samples(mix_.size());
    std::ranges::transform(mix_, samples.begin(),
                           [](double level) { return static_cast<std::int16_t>(std::tanh(level) * 30'000); });
    return samples;
  }

 private:
  template <class Wave>
  Track& add(double start, double length, Wave wave) {
    const auto first = static_cast<std::size_t>(start * sample_rate);
    const auto count = static_cast<std::size_t>(length * sample_rate);
    mix_.resize(std::max(mix_.size(), first + count));
    for (std::size_t sample = 0; sample < count; ++sample)
      mix_[first + sample] += wave(static_cast<double>(sample) / sample_rate);
    return *this;
  }

  RandomStream random_;
  std::vector<double> mix_;
};

}  // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
  Track track;
  switch (sound) {
    case Sound::flip: track.noise(0, 0.05, 0.5, 0.7, 0.15).noise(0.04, 0.06, 0.7, 0.25, 0.1); break;
    case Sound::sweep: track.noise(0, 0.28, 0.55, 0.12, 0.45); break;
    case Sound::war:
      for (const double beat : {0.0, 0.11, 0.22})
        track.noise(beat, 0.1, 0.9, 0.1, 0.05).note(beat, 0.14, 0.35, -5);
      track.note(0.33, 0.6, 0.4, 0).note(0.33, 0.6, 0.3, -24).noise(0.33, 0.3, 0.7, 0.08, 0.03);
      break;
    case Sound::win:
      track.note(0, 0.3, 0.3, 0).note(0.13, 0.3, 0.3, 4).note(0.26, 0.3, 0.3, 7);
      for (const int semitones : {4, 7, 12}) track.note(0.42, 1.0, 0.2, semitones);
      break;
  }
  return track.samples();
}

}  // namespace war
