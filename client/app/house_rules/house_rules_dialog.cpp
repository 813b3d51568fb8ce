
#include "app/game/new_games.hpp"
#include "app/house_rules/dialogs.hpp"
#include "app/house_rules/rules_groups.hpp"
#include "war/rules/setting_table.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

enum class SettingsPage { battles, wars, deck, end };

SettingsPage page_of(Setting setting) {
  switch (setting) {
    case Setting::hand:
    case Setting::face_up:
    case Setting::score:
    case Setting::wins:
    case Setting::values:
    case Setting::red_cards:
    case Setting::lowest_beats_ace:
    case Setting::two_beats_ace: return SettingsPage::battles;
    case Setting::war_down:
    case Setting::stake:
    case Setting::war_for:
    case Setting::short_hand: return SettingsPage::wars;
    case Setting::decks:
    case Setting::lowest_rank:
    case Setting::highest_rank:
    case Setting::aces:
    case Setting::jokers: return SettingsPage::deck;
    case Setting::won_cards:
    case Setting::pickup:
    case Setting::ends:
    case Setting::wars_to_win:
    case Setting::round_limit: break;
  }
  return SettingsPage::end;
}

void change_setting(Settings& settings, const SettingInfo& info, int value) {
  // Where won cards come back, careful players trade them for ever.
  if (info.setting == Setting::hand && !has_hands(settings) && value > 1)
    settings.won_cards = WonCards::trunk;
  info.set(settings, value);
  if (info.setting == Setting::lowest_beats_ace) settings.two_beats_ace = TwoBeatsAce::no;
  // Either end of the deck pushes the other along.
  if (info.setting == Setting::lowest_rank)
    settings.highest_rank = std::max(settings.highest_rank, settings.lowest_rank);
  if (info.setting == Setting::highest_rank)
    settings.lowest_rank = std::min(settings.lowest_rank, settings.highest_rank);
}

/// One switch stands for both the settings that let a low card beat an ace.
int value_shown(const SettingInfo& info, const Settings& settings) {
  const bool is_on_by_the_other = info.setting == Setting::lowest_beats_ace &&
                                  settings.two_beats_ace == TwoBeatsAce::yes &&
                                  settings.lowest_rank == Rank::two;
  return is_on_by_the_other ? static_cast<int>(LowestBeatsAce::yes) : info.get(settings);
}

void add_setting(FormBuilder& form, const SettingInfo& info, Settings& settings) {
  if (info.setting == Setting::two_beats_ace) return;
  const int value = value_shown(info, settings);
  std::function<void(int)> set;
  if (!overruled_by(info.setting, settings)) set = [&](int to) { change_setting(settings, info, to); };
  const Phrase caption = tr_msgid(info.label, "house rule");
  Phrases labels;
  for (const SettingChoice& choice : info.choices) labels.push_back(tr_msgid(choice.label, "house rule"));
  if (!labels.empty()) {
    form.dropdown(ControlId{info.key}, caption, labels, value, set);
    return;
  }
  const bool is_off =
      value == 0 && (info.setting == Setting::wars_to_win || info.setting == Setting::round_limit);
  form.slider(ControlId{info.key}, caption, {info.lowest, info.highest}, value,
              is_off ? tr("Off") : std::to_string(value), set, true);
}

class HouseRulesDialog final : public Dialog {
 public:
  HouseRulesDialog(AppContext& context, SavedGames& saved_games, const Pace& pace)
      : context_(context), saved_games_(saved_games), pace_(pace) {
    take_base();
  }

  void describe(FormBuilder& form) override {
    // More than the longest page has, whatever the sentences say, so that the buttons below stay put.
    constexpr float height = 21.5F;
    const bool is_saved = context_.house_rules.find(trimmed(name_)) != nullptr;
    form.title(tr("House rules"), 51);
    form.columns(
        0.57F, [&] { describe_settings(form); },
        [&] { form.scroller([&] { describe_sentences(form); }, height); });
    form.field("name", tr("Name"), tr("Name"), name_, [this] { save_and_play(); }).notes = {
        is_saved ? tr("Saving replaces the rules of this name.")
                 : tr("Saved rules appear under Variant > More games.")};
    std::vector<Button> buttons{{"save", tr("Save and play"), [this] { save_and_play(); }},
                                {"play", tr("Just play"), [this] { play(rules()); }}};
    if (is_saved)
      buttons.push_back(FormBuilder::deletes(sure_, [this] { context_.house_rules.remove(trimmed(name_)); }));
    buttons.push_back(form.close(tr("Cancel")));
    form.footer(buttons);
  }

 private:
  [[nodiscard]] Rules rules() const { return base_.chosen().with(settings_).named({}); }
  void play(const Rules& rules) { saved_games_.start(under_rules(saved_games_.home(), rules)); }

  void take_base() {
    settings_ = base_.chosen().settings();
    sure_ = false;
    // A name that has been typed is kept, and so is one that the new starting point has none to replace.
    if (name_ == offered_name_ && (base_.chosen().name() || name_.empty()))
      name_ = offered_name_ = name_to_offer();
  }

  [[nodiscard]] std::string name_to_offer() const {
    if (const std::optional<Name>& own = base_.chosen().name()) return own->text();
    const Name usual{language_of(context_)(tr("Our rules"))};
    Name name = usual;
    for (int copy = 2; context_.house_rules.find(name.text()) != nullptr; ++copy)
      name = numbered(usual, copy);
    return name.text();
  }

  void check_name() const {
    if (context_.house_rules.is_variants_name(name_, language_of(context_)))
      throw Error(tr("{name} is one of War's own games; choose another name", in_quotes(trimmed(name_))));
  }

  void describe_settings(FormBuilder& form) {
    base_.describe(form, tr("Start from"), [this] { take_base(); });
    // A dot marks a page on which something was changed.
    const Phrases pages{tr("Battles"), tr("Wars"), tr("Deck"), tr("Winning")};
    Phrases names = pages;
    for (const SettingInfo& info : all_settings()) {
      const auto page = static_cast<std::size_t>(page_of(info.setting));
      if (info.get(settings_) != info.get(base_.chosen().settings()))
        names.at(page) = said_as(joined({pages.at(page), "·"}, " "), tr("{page}, changed", pages.at(page)));
    }
    form.tabs(page_, names);
    for (const SettingInfo& info : all_settings()) {
      if (page_of(info.setting) == page_) add_setting(form, info, settings_);
    }
  }

  void describe_sentences(FormBuilder& form) {
    constexpr int rounds = 50;
    estimate_.ask(usual_lengths_of({rules()}, saved_games_.home().start().seats()));
    form.working(estimate_.running());
    const Tally tally = estimate_.tally();
    form.text(usual_length(tally, settings_, pace_), Tone::heading);
    if (settings_.round_limit == 0 && rarely_ends(tally))
      form.buttons({{"stop-after", tr_n("Stop after {count} round", "Stop after {count} rounds", rounds),
                     [this] { settings_.round_limit = rounds; }}});
    for (const Phrase& sentence : explanation_of(base_.chosen().variant(), settings_)) form.text(sentence);
  }

  void save_and_play() {
    check_name();
    const Rules named = rules().named(Name{name_});
    const std::filesystem::path file = context_.house_rules.put(named);
    play(named);
    context_.notices.news(context_.platform.host == Host::browser
                              ? tr("To share these rules, use Game > Copy a link.")
                              : tr("To share these rules, send {file}", file.string()),
                          Notice::Topic::game);
  }

  AppContext& context_;
  SavedGames& saved_games_;
  Pace pace_;
  RulesChoice base_{context_, saved_games_.match().rules()};
  LengthEstimate estimate_{context_.platform.jobs};
  Settings settings_;
  SettingsPage page_ = SettingsPage::battles;
  std::string name_;
  std::string offered_name_;
  bool sure_ = false;
};

}  // namespace

void open_house_rules(AppContext& context, SavedGames& saved_games, const Pace& pace) {
  context.dialogs.open(DialogId::house_rules, std::make_shared<HouseRulesDialog>(context, saved_games, pace));
}

}  // namespace war
