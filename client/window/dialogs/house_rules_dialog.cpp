#include <fmt/core.h>

#include "app/narration.hpp"
#include "war/rules/setting_table.hpp"
#include "war/text/unicode.hpp"
#include "window/dialogs/dialog.hpp"
#include "window/dialogs/rules_choice.hpp"

namespace war {
namespace {

enum class SettingsPage { battles, wars, deck, end };
constexpr std::array<std::string_view, 4> settings_page_names{"Battles", "Wars", "Deck", "Winning"};

SettingsPage page_of(Setting setting) {
  switch (setting) {
    case Setting::hand:
    case Setting::face_up:
    case Setting::score:
    case Setting::wins:
    case Setting::values:
    case Setting::red_cards:
    case Setting::two_beats_ace: return SettingsPage::battles;
    case Setting::war_down:
    case Setting::stake:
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

/// Of the longest page.
constexpr int rows_shown = 7;

/// For rules whose games rarely end, a button that gives them a length.
void offer_length(const Widgets& widgets, const Tally& tally, Settings& settings) {
  constexpr int rounds = 50;
  if (settings.round_limit == 0 && rarely_ends(tally) &&
      widgets.button(fmt::format("Stop after {} rounds", rounds)))
    settings.round_limit = rounds;
}

float rows_height(int rows) { return (ImGui::GetFrameHeight() + em(0.22F)) * as_float(rows); }

void draw_number(const Widgets& widgets, const SettingInfo& info, int& value) {
  const Point button{ImGui::GetFrameHeight() * 1.25F, 0};
  const float gap = em(0.2F);
  const bool has_off = info.setting == Setting::wars_to_win || info.setting == Setting::round_limit;
  if (widgets.button("−", button)) --value;
  ImGui::SameLine(0, gap);
  ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - button.x - gap, em(2)));
  ImGui::SliderInt("##number", &value, info.lowest, info.highest, has_off && value == 0 ? "Off" : "%d",
                   has_off ? ImGuiSliderFlags_Logarithmic : 0);
  ImGui::SameLine(0, gap);
  value = std::clamp(value, info.lowest, info.highest);
  if (widgets.button("+", button)) value = std::min(value + 1, info.highest);
}

void draw_setting(const Widgets& widgets, const SettingInfo& info, Settings& settings, float indent) {
  const Scope id = with_id(static_cast<int>(info.setting));
  const Scope enabled = enabled_if(has_effect(info.setting, settings));
  int value = info.get(settings);
  widgets.caption(info.label, indent);
  std::vector<std::string> labels;
  for (const SettingChoice& choice : info.choices) labels.emplace_back(choice.label);
  if (labels.empty()) {
    draw_number(widgets, info, value);
  } else {
    widgets.combo("##choice", value, labels);
  }
  // Where won cards come back, careful players trade them for ever.
  if (info.setting == Setting::hand && !has_hands(settings) && value > 1)
    settings.won_cards = WonCards::trunk;
  info.set(settings, value);
  // Either end of the deck pushes the other along.
  if (info.setting == Setting::lowest_rank)
    settings.highest_rank = std::max(settings.highest_rank, settings.lowest_rank);
  if (info.setting == Setting::highest_rank)
    settings.lowest_rank = std::min(settings.lowest_rank, settings.highest_rank);
}

class HouseRulesDialog final : public Dialog {
 public:
  explicit HouseRulesDialog(App& app) : Dialog(app), base_(app), estimate_(app.surroundings().jobs) {
    take_base();
  }

  [[nodiscard]] std::string title() const override { return "House rules"; }
  [[nodiscard]] float width() const override { return 47; }
  [[nodiscard]] bool working() const override { return estimate_.running(); }

  void draw(const Widgets& widgets) override {
    stacked_ = !is_wide();
    side_by_side(
        "editor", widgets.sizing().target > 0 ? 0.58F : 0.53F, [&] { draw_settings(widgets); },
        [&] { draw_sentences(widgets); });
    widgets.caption("Name", em(3.5F));
    const bool entered = widgets.text_field("Name", name_, stacked_ ? -1 : em(16));
    const HouseRules* const saved = app().shelf().find(trimmed(name_));
    if (!stacked_) {
      ImGui::SameLine();
      ImGui::AlignTextToFramePadding();
    }
    widgets.quiet(saved != nullptr ? "Saving replaces the rules of this name."
                                   : "Saved rules join the Variant menu.");
    draw_error(widgets);

    const std::string_view pressed =
        saved != nullptr ? footer(widgets, {"Save and play", "Just play", delete_label(), "Cancel"})
                         : footer(widgets, {"Save and play", "Just play", "Cancel"});
    if (pressed == "Cancel") app().dismiss();
    if (pressed == "Just play") app().change_rules(rules());
    if (pressed == "Save and play" || entered) attempt([&] { save_and_play(); });
    if (pressed == delete_label() && std::exchange(sure_, !sure_))
      attempt([&] { app().shelf().remove(trimmed(name_)); });
  }

 private:
  [[nodiscard]] Rules rules() const { return base_.chosen().with(settings_).named({}); }
  [[nodiscard]] std::string_view delete_label() const { return sure_ ? "Really delete?" : "Delete"; }

  void take_base() {
    settings_ = base_.chosen().settings();
    sure_ = false;
    name_ = base_.chosen().name() ? base_.chosen().name()->text() : "Our rules";
    for (int copy = 2; !base_.chosen().name() && app().shelf().find(name_) != nullptr; ++copy)
      name_ = fmt::format("Our rules {}", copy);
  }

  void draw_settings(const Widgets& widgets) {
    const float indent =
        std::max(ImGui::GetContentRegionAvail().x * 0.46F, widgets.sizing().least_text > 0 ? em(10.5F) : 0);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, Point{ImGui::GetStyle().ItemSpacing.x, em(0.22F)});
    widgets.caption("Start from", indent);
    if (base_.draw(widgets)) take_base();
    const Scope spacing{[] { ImGui::PopStyleVar(); }};
    // A dot marks a page on which something was changed.
    std::array<std::string, settings_page_names.size()> names;
    std::ranges::copy(settings_page_names, names.begin());
    for (const SettingInfo& info : all_settings()) {
      const auto page = static_cast<std::size_t>(page_of(info.setting));
      if (info.get(settings_) != info.get(base_.chosen().settings()))
        names.at(page) = fmt::format("{} ·", settings_page_names.at(page));
    }
    widgets.choice_row("page", page_, std::vector<std::string_view>(names.begin(), names.end()));
    ImGui::Spacing();
    for (const SettingInfo& info : all_settings()) {
      if (page_of(info.setting) == page_) draw_setting(widgets, info, settings_, indent);
    }
  }

  void draw_sentences(const Widgets& widgets) {
    estimate_.ask({{rules()}, Start{DealNumber{}, app().match().start().seats()}, 10'000});
    // Taller than the settings beside it, whatever it says, so that the buttons below stay put.
    const float height = rows_height(rows_shown + 4);
    const Scope list = stacked_ ? Scope{[] {}} : scrolling_list("sentences", {0, height - em(0.3F)});
    widgets.text(usual_length(estimate_.tally(), settings_, app().pace()), Face::bold, palette::gold);
    offer_length(widgets, estimate_.tally(), settings_);
    for (const std::string& sentence : base_.chosen().variant().explain(settings_)) widgets.text(sentence);
  }

  void save_and_play() {
    const Rules named = rules().named(Name{name_});
    const std::filesystem::path file = app().shelf().put(named);
    app().change_rules(named);
    app().notices().news(app().surroundings().host == Host::browser
                             ? "To share these rules, use Game > Copy a link."
                             : "To share these rules, send " + file.string());
  }

  RulesChoice base_;
  LengthEstimate estimate_;
  Settings settings_;
  SettingsPage page_ = SettingsPage::battles;
  std::string name_;
  bool sure_ = false;
  bool stacked_ = false;
};

}  // namespace

std::unique_ptr<Dialog> house_rules_dialog(App& app) { return std::make_unique<HouseRulesDialog>(app); }

}  // namespace war
