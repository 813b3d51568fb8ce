#include "app/languages.hpp"

#include <array>

#include "war/error.hpp"

namespace war {

Languages::Languages(LanguageSource* source, const Preferences& preferences, Notices& notices)
    : source_(source),
      preferences_(preferences),
      notices_(notices),
      systems_(language_among(source != nullptr ? source->preferred() : std::vector<std::string>{})) {
  follow();
}

const LanguageInfo& Languages::wanted() const {
  // A later release may have a language that this one lacks.
  return language_among(std::array{preferences_.language, std::string{systems_.tag}});
}

bool Languages::is_waiting() const {
  return source_ != nullptr && &wanted() != &current_.info() && &wanted() != failed_;
}

void Languages::follow() {
  if (!is_waiting()) return;
  try {
    if (const auto language = &wanted() == all_languages().data() ? Language{} : source_->fetch(wanted()))
      current_ = *language;
  } catch (const Error& error) {
    failed_ = &wanted();
    notices_.problem(as_sentences({labelled(Phrase{failed_->name}, error.phrase())}));
  }
}

}  // namespace war
