// Speech Dispatcher.
#include <dlfcn.h>
#include <pthread.h>
#include <speech-dispatcher/libspeechd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <set>

#include "systems/desktop/system.hpp"
#include "war/text/language.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

/// The library tells of a message's end through a plain function, which it gives no object.
std::atomic<std::size_t>& last_message_ended() {
  static std::atomic<std::size_t> id;
  return id;
}

/// It is loaded when first needed, because it comes with Speech Dispatcher, which not every desktop has.
struct Library {
  template <class Function>
  Function* find(const char* name) const {
    return handle != nullptr ? reinterpret_cast<Function*>(::dlsym(handle, name)) : nullptr;
  }

  // Its threads may outlive this, so it is never closed.
  void* handle = ::dlopen("libspeechd.so.2", RTLD_LAZY);
  decltype(&spd_open2) open = find<decltype(spd_open2)>("spd_open2");
  decltype(&spd_close) close = find<decltype(spd_close)>("spd_close");
  decltype(&spd_say) say = find<decltype(spd_say)>("spd_say");
  decltype(&spd_cancel) cancel = find<decltype(spd_cancel)>("spd_cancel");
  decltype(&spd_set_language) set_language = find<decltype(spd_set_language)>("spd_set_language");
  decltype(&spd_set_notification_on) notify =
      find<decltype(spd_set_notification_on)>("spd_set_notification_on");
  decltype(&spd_list_synthesis_voices) list_voices =
      find<decltype(spd_list_synthesis_voices)>("spd_list_synthesis_voices");
  decltype(&free_spd_voices) free_voices = find<decltype(free_spd_voices)>("free_spd_voices");
};

class SpeechDispatcher final : public Synthesiser {
 public:
  SpeechDispatcher() {
    // Writing to a server that has gone must not end the program.
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);
  }

  bool speak(const std::string& words, const std::string& language,
             const std::function<bool()>& is_cut_short) override {
    // It is tried once more, for a server that has been restarted.
    for (int tries = connection_ ? 2 : 1; tries > 0; --tries) {
      if (!connection_ && !connect()) return false;
      const std::string code = code_for(language);
      if (code.empty()) return false;
      library_.set_language(connection_.get(), code.c_str());
      last_message_ended() = 0;
      if (const int message = library_.say(connection_.get(), SPD_TEXT, words.c_str()); message > 0) {
        while (std::cmp_less(last_message_ended().load(), message) && !is_cut_short())
          std::this_thread::sleep_for(std::chrono::milliseconds{20});
        library_.cancel(connection_.get());
        return true;
      }
      connection_.reset();
    }
    return false;
  }

 private:
  bool connect() {
    if (library_.open == nullptr) return false;
    char* complaint = nullptr;
    connection_.reset(library_.open("war", "main", nullptr, SPD_MODE_THREADED, nullptr, 1, &complaint));
    const std::unique_ptr<char, decltype(&std::free)> unread{complaint, &std::free};
    if (!connection_) return false;
    connection_->callback_end =
        connection_->callback_cancel = [](std::size_t message, std::size_t /*client*/,
                                          SPDNotificationType /*kind*/) { last_message_ended() = message; };
    library_.notify(connection_.get(), SPD_END);
    library_.notify(connection_.get(), SPD_CANCEL);
    const std::unique_ptr<SPDVoice*, decltype(&free_spd_voices)> voices{
        library_.list_voices(connection_.get()), library_.free_voices};
    codes_.clear();
    for (SPDVoice* const* voice = voices.get(); voice != nullptr && *voice != nullptr; ++voice) {
      // A server with no synthesiser has one voice, which only says that it is broken.
      if ((*voice)->language != nullptr && std::string_view{(*voice)->name} != "dummy")
        codes_.insert((*voice)->language);
    }
    return true;
  }

  /// That of the same region if there is one, or else of the same language.
  [[nodiscard]] std::string code_for(const std::string& language) const {
    const std::string plain = without_region(language);
    bool has_another_region = false;
    for (const std::string& code : codes_) {
      if (keyword(code) == keyword(language)) return code;
      has_another_region = has_another_region || without_region(code) == plain;
    }
    return has_another_region ? plain : "";
  }

  Library library_;
  std::unique_ptr<SPDConnection, decltype(&spd_close)> connection_{nullptr, library_.close};
  std::set<std::string> codes_;
};

}  // namespace

std::unique_ptr<Synthesiser> system_synthesiser() { return std::make_unique<SpeechDispatcher>(); }

}  // namespace war
