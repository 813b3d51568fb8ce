#include "app/preferences/languages.hpp"

#include <array>

#include "war/error.hpp"

namespace war {

Languages::Languages(LanguageSource* source, const Preferences& preferences, Notices& notices)
    : source_(source),
      preferences_(preferences),
      notices_(notices),
      locales_(source != nullptr ? source->preferred() : std::vector<std::string>{}),
      systems_(language_among(locales_)),
      current_(Language{}.in_region(locales_)) {
  follow();
}

void Languages::follow() {
  if (last_seen_preference_ != preferences_.language) {
    last_seen_preference_ = preferences_.language;
    notices_.withdraw(Notice::Topic::language);
    // A later release may have a language that this one lacks.
    wanted_ = &language_among(std::array{last_seen_preference_, std::string{systems_.tag}});
  }
  if (source_ == nullptr || wanted_ == &current_.info() || wanted_ == failed_) return;
  try {
    if (const auto language = wanted_ == all_languages().data() ? Language{} : source_->fetch(*wanted_))
      current_ = language->in_region(locales_);
  } catch (const Error& error) {
    failed_ = wanted_;
    notices_.problem(as_sentences({labelled(Phrase{failed_->name}, error.phrase())}),
                     Notice::Topic::language);
  }
}

}  // namespace war
