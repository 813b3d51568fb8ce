#include "systems/desktop/openal_speaker.hpp"

#include <al.h>
#include <alc.h>
#include <alext.h>

#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "systems/desktop/system.hpp"

namespace war {
namespace {

class AudioDevice {
 public:
  AudioDevice() {
    constexpr std::array<ALCint, 5> few_voices{ALC_MONO_SOURCES, sound_count, ALC_STEREO_SOURCES, 0, 0};
    if (has_sound_system()) device_.reset(alcOpenDevice(nullptr));
    if (device_) context_.reset(alcCreateContext(device_.get(), few_voices.data()));
    if (!context_) return;
    alcMakeContextCurrent(context_.get());
    alGenBuffers(sound_count, buffers_.data());
    alGenSources(sound_count, sources_.data());
    for (std::size_t sound = 0; sound < buffers_.size(); ++sound) {
      const auto samples = synthesise(static_cast<Sound>(sound));
      alBufferData(buffers_.at(sound), AL_FORMAT_MONO16, samples.data(),
                   static_cast<ALsizei>(samples.size() * sizeof samples[0]), sample_rate);
      alSourcei(sources_.at(sound), AL_BUFFER, static_cast<ALint>(buffers_.at(sound)));
    }
  }
  AudioDevice(const AudioDevice&) = delete;
  AudioDevice& operator=(const AudioDevice&) = delete;

  ~AudioDevice() {
    if (!context_) return;
    alDeleteSources(sound_count, sources_.data());
    alDeleteBuffers(sound_count, buffers_.data());
    alcMakeContextCurrent(nullptr);
  }

  [[nodiscard]] bool works() const {
    ALCint connected = ALC_TRUE;
    if (context_) alcGetIntegerv(device_.get(), ALC_CONNECTED, 1, &connected);
    return context_ && connected != ALC_FALSE;
  }

  void play(Sound sound, float gain) {
    if (!context_) return;
    call("alcDeviceResumeSOFT");
    const ALuint source = sources_.at(static_cast<std::size_t>(sound));
    alSourcef(source, AL_GAIN, gain);
    alSourcePlay(source);
  }

  void rest() {
    if (context_) call("alcDevicePauseSOFT");
  }

 private:
  void call(const char* extension_function) {
    auto* const function =
        reinterpret_cast<LPALCDEVICEPAUSESOFT>(alcGetProcAddress(device_.get(), extension_function));
    if (function != nullptr) function(device_.get());
  }

  std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device_{nullptr, alcCloseDevice};
  std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> context_{nullptr, alcDestroyContext};
  std::array<ALuint, sound_count> buffers_{};
  std::array<ALuint, sound_count> sources_{};
};

}  // namespace

void OpenAlSpeaker::start(Sound sound, float gain) {
  const std::scoped_lock lock{mutex_};
  cues_.push_back({sound, gain});
  cued_.notify_one();
  if (!thread_.joinable()) thread_ = std::jthread{[this](const std::stop_token& stop) { work(stop); }};
}

void OpenAlSpeaker::work(const std::stop_token& stop) {
  constexpr std::chrono::seconds longer_than_any_sound{2};
  constexpr std::chrono::seconds between_searches{1};
  quieten_sound_libraries();
  std::optional<AudioDevice> device;
  std::chrono::steady_clock::time_point searched;
  const auto cued = [this] { return !cues_.empty(); };
  std::unique_lock lock{mutex_};
  while (cued_.wait(lock, stop, cued) && !stop.stop_requested()) {
    const std::vector<Cue> cues = std::exchange(cues_, {});
    lock.unlock();
    if (!device || (!device->works() && std::chrono::steady_clock::now() > searched + between_searches)) {
      device.emplace();
      searched = std::chrono::steady_clock::now();
    }
    for (const Cue& cue : cues) device->play(cue.sound, cue.gain);
    lock.lock();
    if (cued_.wait_for(lock, stop, longer_than_any_sound, cued)) continue;
    lock.unlock();
    device->rest();
    lock.lock();
  }
}

}  // namespace war
