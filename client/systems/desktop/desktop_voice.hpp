// Speaks on a thread of its own, since a system's speech may take seconds to start.
#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "window/machine/voice.hpp"

namespace war {

/// A system's speech. It is made, used and destroyed on one thread.
class Synthesiser : public Interface {
 public:
  /// Returns when the words end, or soon after `is_cut_short` is true. Returns false if there is no voice.
  [[nodiscard]] virtual bool speak(const std::string& words, const std::string& language,
                                   const std::function<bool()>& is_cut_short) = 0;
};

class DesktopVoice final : public Voice {
 public:
  /// `make` is called at the first words.
  explicit DesktopVoice(std::function<std::unique_ptr<Synthesiser>()> make) : make_(std::move(make)) {}

  void say(const std::string& words, std::string_view language) override;
  void hush() override { say("", ""); }
  [[nodiscard]] State state() const override;

 private:
  struct Utterance {
    std::string words;
    std::string language;
  };

  void work(const std::stop_token& stop);

  std::function<std::unique_ptr<Synthesiser>()> make_;
  mutable std::mutex mutex_;
  std::condition_variable_any asked_;
  std::optional<Utterance> next_;
  State state_ = State::silent;
  std::jthread thread_;
};

}  // namespace war
