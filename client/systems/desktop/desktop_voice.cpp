#include "systems/desktop/desktop_voice.hpp"

#include <utility>

namespace war {

void DesktopVoice::say(const std::string& words, std::string_view language) {
  const std::scoped_lock lock{mutex_};
  next_ = {words, std::string{language}};
  state_ = words.empty() ? State::silent : State::speaking;
  if (!thread_.joinable()) thread_ = std::jthread{std::bind_front(&DesktopVoice::work, this)};
  asked_.notify_one();
}

Voice::State DesktopVoice::state() const {
  const std::scoped_lock lock{mutex_};
  return state_;
}

void DesktopVoice::work(const std::stop_token& stop) {
  const std::unique_ptr<Synthesiser> synthesiser = make_();
  const auto is_cut_short = [&] {
    const std::scoped_lock lock{mutex_};
    return next_.has_value() || stop.stop_requested();
  };
  std::unique_lock lock{mutex_};
  while (asked_.wait(lock, stop, [this] { return next_.has_value(); })) {
    const Utterance utterance = std::exchange(next_, std::nullopt).value();
    lock.unlock();
    const bool has_voice =
        utterance.words.empty() || synthesiser->speak(utterance.words, utterance.language, is_cut_short);
    lock.lock();
    if (!next_) state_ = has_voice ? State::silent : State::missing;
  }
}

}  // namespace war
