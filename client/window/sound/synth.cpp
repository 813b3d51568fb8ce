#include "window/sound/synth.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include "war/cards/random.hpp"

namespace war {
namespace {

/// A sine wave that is turned a step at a time. The web version makes each sound within a frame, and calling
/// `sin` for every sample would take too long.
class Oscillator {
 public:
  explicit Oscillator(double pitch) : step_(std::polar(1.0, 2 * std::numbers::pi * pitch / sample_rate)) {}

  void advance() {
    const double next_cosine = cosine_ * step_.real() - sine_ * step_.imag();
    sine_ = sine_ * step_.real() + cosine_ * step_.imag();
    cosine_ = next_cosine;
  }
  [[nodiscard]] double sine() const { return sine_; }
  /// With its second and third harmonics.
  [[nodiscard]] double bright() const { return sine_ * (1 + cosine_ / 2 + (4 * cosine_ * cosine_ - 1) / 9); }

 private:
  std::complex<double> step_;
  double sine_ = 0;
  double cosine_ = 1;
};

/// Loudness that rises until `peak` and dies away by 1.
double envelope(double share, double peak) {
  const double level = share < peak ? share / peak : (1 - share) / (1 - peak);
  return level * level;
}

class Track {
 public:
  /// A rustle. `brightness` is from 0 to 1, and `peak` is how far in it is loudest.
  Track& noise(double start, double length, double gain, double brightness, double peak) {
    double smoothed = 0;
    return add(start, length, [&](double share) {
      smoothed += brightness * (static_cast<double>(random_.below(2048)) / 1024 - 1 - smoothed);
      return gain * smoothed * envelope(share, peak);
    });
  }

  /// A struck note, `semitones` above middle C.
  Track& note(double start, double length, double gain, int semitones) {
    Oscillator wave{261.63 * std::exp2(semitones / 12.0)};
    return add(start, length, [&](double share) {
      wave.advance();
      return gain * wave.bright() * envelope(share, 0.006 / length);
    });
  }

  /// Its upper note is for small speakers, which cannot play the lower.
  Track& drum(double start, double length, double gain) {
    return note(start, length, gain, -22)
        .note(start, length / 3, gain / 2, -9)
        .noise(start, length / 3, gain, 0.3, 0.02);
  }

  [[nodiscard]] std::vector<std::int16_t> samples() const {
    std::vector<std::int16_t> samples(mix_.size());
    std::ranges::transform(mix_, samples.begin(), [](double level) {
      return static_cast<std::int16_t>(30'000 * level / std::sqrt(1 + level * level));
    });
    return samples;
  }

 private:
  /// `wave` is given the share of the length that has passed.
  template <class Wave>
  Track& add(double start, double length, Wave wave) {
    const auto first = static_cast<std::size_t>(start * sample_rate);
    const auto count = static_cast<std::size_t>(length * sample_rate);
    mix_.resize(std::max(mix_.size(), first + count));
    for (std::size_t sample = 0; sample < count; ++sample)
      mix_[first + sample] += wave(static_cast<double>(sample) / static_cast<double>(count));
    return *this;
  }

  RandomStream random_;
  std::vector<double> mix_;
};

}  // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
  Track track;
  switch (sound) {
    case Sound::flip: track.noise(0, 0.05, 0.5, 0.9, 0.15).noise(0.04, 0.06, 0.7, 0.4, 0.1); break;
    case Sound::sweep: track.noise(0, 0.28, 0.5, 0.22, 0.45); break;
    case Sound::knock: track.note(0, 0.07, 0.5, 3).noise(0, 0.04, 0.5, 0.6, 0.05); break;
    case Sound::war: track.drum(0, 0.6, 1.1); break;
    case Sound::big_war: track.drum(0, 0.3, 1.2).drum(0.16, 0.7, 1.5).noise(0.16, 0.7, 0.3, 0.9, 0.02); break;
    case Sound::stake: track.drum(0, 0.16, 0.5); break;
    case Sound::roll:
      for (int beat = 0; beat < 12; ++beat) track.noise(0.04 * beat, 0.07, 0.15 + 0.04 * beat, 0.55, 0.08);
      break;
    case Sound::spoils: track.note(0, 0.2, 0.3, 7).note(0.11, 0.5, 0.35, 12); break;
    case Sound::prize:
      track.note(0, 0.2, 0.22, 19).note(0.07, 0.2, 0.22, 24).note(0.14, 0.45, 0.22, 28);
      break;
    case Sound::win:
      track.note(0, 0.3, 0.3, 0).note(0.13, 0.3, 0.3, 4).note(0.26, 0.3, 0.3, 7);
      for (const int semitones : {4, 7, 12}) track.note(0.42, 1.0, 0.2, semitones);
      break;
    case Sound::game_over: track.note(0, 0.5, 0.25, 7).note(0.2, 0.8, 0.2, 4).note(0.2, 0.8, 0.15, 0); break;
  }
  return track.samples();
}

}  // namespace war
