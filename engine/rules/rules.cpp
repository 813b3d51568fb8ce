#include "war/rules/rules.hpp"

#include <algorithm>
#include <ostream>

#include "war/error.hpp"
#include "war/rules/sentences.hpp"
#include "war/rules/setting_table.hpp"

namespace war {

Rules::Rules(const std::shared_ptr<const Variant>& variant)
    : Rules(variant, variant ? variant->settings() : Settings{}) {}

Rules::Rules(std::shared_ptr<const Variant> variant, const Settings& settings, std::optional<Name> name)
    : variant_(std::move(variant)),
      name_(std::move(name)),
      are_settings_only_(dynamic_cast<const SettingsVariant*>(variant_.get()) != nullptr) {
  if (!variant_) throw Error(verbatim("rules need a variant"));
  for (const SettingInfo& info : all_settings()) set_checked(settings_, info, info.get(settings));
  if (settings_.highest_rank < settings_.lowest_rank) throw Error(tr("highest_rank is below lowest_rank"));
}

bool Rules::are_house_rules() const {
  Settings plain = variant_->settings();
  plain.short_hand = settings_.short_hand;
  plain.ends = settings_.ends;
  return name_ || plain != settings_;
}

std::string Rules::title() const { return title_of(*this).english(); }

Phrase title_of(const Variant& variant) { return tr_msgid(variant.title()); }
Phrase summary_of(const Variant& variant) { return tr_msgid(variant.summary()); }

Phrase title_of(const Rules& rules) {
  if (rules.name()) return rules.name()->shown();
  return rules.are_house_rules() ? tr("{game} (house rules)", title_of(rules.variant()))
                                 : title_of(rules.variant());
}

Phrases explanation_of(const Variant& variant, const Settings& settings) {
  if (dynamic_cast<const SettingsVariant*>(&variant) != nullptr) return phrases_for(settings);
  const std::vector<std::string> sentences = variant.explain(settings);
  return {sentences.begin(), sentences.end()};
}

bool Rules::operator==(const Rules& other) const {
  return settings_ == other.settings_ && name_ == other.name_ && variant_->id() == other.variant_->id();
}

std::ostream& operator<<(std::ostream& out, const Rules& rules) {
  const std::string changes = changes_from(rules.variant().settings(), rules.settings());
  return out << rules.title() << (changes.empty() ? "" : verbatim(" with ")) << changes;
}

}  // namespace war
