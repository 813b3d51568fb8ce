// The languages of a program that carries them all.
#pragma once

#include "app/settings/languages.hpp"

namespace war {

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
