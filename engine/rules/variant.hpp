// A way to play War. A variant names itself and gives its settings; if it needs a rule that no setting
// can express, it overrides a hook. Saves, looking back, odds and the menu then work for it unasked.
//
// Hooks must depend on their arguments alone. Games are replayed, and run on several threads at once.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "war/cards/seat.hpp"
#include "war/rules/settings.hpp"
#include "war/text/phrase.hpp"

namespace war {

/// The lasting name of a variant in options, rules files and saves, such as "two-card".
class VariantId {
 public:
  /// Throws Error unless `text` is 1 to 40 of a-z, 0-9 and "-".
  explicit VariantId(std::string text);

  [[nodiscard]] const std::string& text() const { return text_; }
  bool operator==(const VariantId&) const = default;

 private:
  std::string text_;
};

struct Tie {
  Score score{};  // what the fighters tied on
  int depth = 1;  // 1 for a round's first tie, 2 for a double war
};

/// The face-up cards of a battle, for those who are still in it.
struct Showdown {
  SeatSet fighters;
  PerSeat<std::span<const Card>> cards;
  PerSeat<Score> scores;
};

class Variant {
 public:
  Variant() = default;
  Variant(const Variant&) = delete;
  Variant& operator=(const Variant&) = delete;
  virtual ~Variant() = default;

  [[nodiscard]] virtual VariantId id() const = 0;
  [[nodiscard]] virtual std::string title() const = 0;
  /// One sentence for lists and menus.
  [[nodiscard]] virtual std::string summary() const = 0;
  /// What it starts from. The hooks are given the settings in force, which a player may have changed.
  [[nodiscard]] virtual Settings settings() const = 0;

  /// How many cards each fighter lays face down after this tie.
  [[nodiscard]] virtual int stake(const Settings& settings, Tie tie) const;
  /// What a fighter's face-up cards, one or more, come to.
  [[nodiscard]] virtual Score score(const Settings& settings, std::span<const Card> cards) const;
  /// Who wins the battle, or those who tie in it. Naming none of its fighters makes them all tie.
  /// A computer player also asks this of battles that are only part played.
  [[nodiscard]] virtual SeatSet winners(const Settings& settings, const Showdown& showdown) const;
  /// The rules in a child's words, a sentence or two to an entry.
  [[nodiscard]] virtual std::vector<std::string> explain(const Settings& settings) const;
};

/// A variant that is nothing but settings. It is final because the tuned simulator relies on that.
class SettingsVariant final : public Variant {
 public:
  SettingsVariant(VariantId id, std::string title, std::string summary, const Settings& settings)
      : id_(std::move(id)), title_(std::move(title)), summary_(std::move(summary)), settings_(settings) {}

  [[nodiscard]] VariantId id() const override { return id_; }
  [[nodiscard]] std::string title() const override { return title_; }
  [[nodiscard]] std::string summary() const override { return summary_; }
  [[nodiscard]] Settings settings() const override { return settings_; }

 private:
  VariantId id_;
  std::string title_;
  std::string summary_;
  Settings settings_;
};

}  // namespace war
