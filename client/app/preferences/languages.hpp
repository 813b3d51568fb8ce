// The language that the app is in: the one that was chosen, or else the system's.
#pragma once

#include <optional>

#include "app/core/notices.hpp"
#include "match/interface.hpp"
#include "view/preferences.hpp"
#include "war/text/language.hpp"

namespace war {

class LanguageSource : public Interface {
 public:
  /// The system's, the best first, as in "de-AT".
  [[nodiscard]] virtual std::vector<std::string> preferred() const = 0;
  /// Nothing while it is on its way. Throws Error if it cannot be had, and the next call tries again.
  [[nodiscard]] virtual std::optional<Language> fetch(const LanguageInfo& info) = 0;
};

class Languages {
 public:
  /// With no source there is only English.
  Languages(LanguageSource* source, const Preferences& preferences, Notices& notices);

  [[nodiscard]] const Language& current() const { return current_; }
  [[nodiscard]] const LanguageInfo& systems() const { return systems_; }
  /// Takes up any change of the preference, or a language that has come.
  void follow();
  /// For one that could not be had.
  void try_again() {
    failed_ = nullptr;
    notices_.withdraw(Notice::Topic::language);
  }

 private:
  LanguageSource* source_;
  const Preferences& preferences_;
  Notices& notices_;
  std::vector<std::string> locales_;
  const LanguageInfo& systems_;
  std::string last_seen_preference_;
  const LanguageInfo* wanted_ = &systems_;
  const LanguageInfo* failed_ = nullptr;
  Language current_;
};

/// For a program that carries them all.
class BuiltInLanguages final : public LanguageSource {
 public:
  explicit BuiltInLanguages(std::vector<std::string> preferred) : preferred_(std::move(preferred)) {}

  [[nodiscard]] std::vector<std::string> preferred() const override { return preferred_; }
  [[nodiscard]] std::optional<Language> fetch(const LanguageInfo& info) override {
    return built_in_language(info);
  }

 private:
  std::vector<std::string> preferred_;
};

}  // namespace war
