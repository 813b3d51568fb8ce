// What a browser has for people who read another language, or none, or cannot see.
#pragma once

#include "app/preferences/languages.hpp"
#include "systems/browser/glue.hpp"
#include "window/machine/accessibility.hpp"
#include "window/machine/voice.hpp"

namespace war {

class PageLanguages final : public LanguageSource {
 public:
  explicit PageLanguages(Js languages) : languages_(std::move(languages)) {}

  [[nodiscard]] std::vector<std::string> preferred() const override;
  [[nodiscard]] std::optional<Language> fetch(const LanguageInfo& info) override;

 private:
  Js languages_;
};

class PageVoice final : public Voice {
 public:
  explicit PageVoice(Js voice) : voice_(std::move(voice)) {}

  void say(const std::string& words, std::string_view language) override {
    voice_.call<void>("say", words, std::string{language});
  }
  void hush() override { voice_.call<void>("hush"); }
  [[nodiscard]] State state() const override;
  [[nodiscard]] bool may_be_remote() const override { return voice_["mayBeRemote"].as<bool>(); }

 private:
  Js voice_;
};

class PageWakeLock final : public WakeLock {
 public:
  explicit PageWakeLock(Js lock) : lock_(std::move(lock)) {}

  void hold(bool is_wanted) override { lock_.call<void>("hold", is_wanted); }
  [[nodiscard]] bool is_refused() const override { return lock_.call<bool>("isRefused"); }

 private:
  Js lock_;
};

class PageAccessibility final : public AccessibilityBridge {
 public:
  explicit PageAccessibility(Js show) : show_(std::move(show)) {}

  void show(const AccessibleNodes& nodes) override;

 private:
  Js show_;
};

}  // namespace war
