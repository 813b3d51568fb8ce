#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

class PreferencesDialog final : public Dialog {
 public:
  PreferencesDialog(App& app, CardTextures& cards, Speaker& speaker)
      : Dialog(app), cards_(cards), speaker_(speaker) {}

  [[nodiscard]] std::string title() const override { return "Preferences"; }
  [[nodiscard]] float width() const override { return 37; }

  void draw(const Widgets& widgets) override {
    Preferences& preferences = app().preferences();
    // On a phone, each row of choices needs the whole width.
    const float indent = is_wide() ? em(5.8F) : ImGui::GetContentRegionAvail().x;
    draw_sample(widgets);
    widgets.caption("Felt", indent);
    widgets.choice_row("felt", preferences.felt, felt_names);
    widgets.caption("Card back", indent);
    widgets.choice_row("back", preferences.card_back, card_back_names);
    widgets.caption("Text size", indent);
    widgets.choice_row("text", preferences.text_size, text_size_names);
    widgets.caption("Speed", indent);
    widgets.choice_row("speed", preferences.speed, speed_names);

    widgets.caption("Volume", indent);
    ImGui::SetNextItemWidth(-em(4) - ImGui::GetFrameHeight());
    ImGui::SliderInt("##volume", &preferences.volume, 0, 100, "%d%%", ImGuiSliderFlags_AlwaysClamp);
    if (ImGui::IsItemDeactivatedAfterEdit() && !preferences.muted)
      speaker_.play(Sound::flip, preferences.volume);
    ImGui::SameLine();
    ImGui::Checkbox("Mute", &preferences.muted);
    widgets.caption("", indent);
    ImGui::Checkbox("Four-colour deck", &preferences.four_colours);
    if (is_wide()) ImGui::SameLine(0, em());
    ImGui::Checkbox("Reduced motion", &preferences.reduced_motion);
    if (!footer(widgets, {"Done"}).empty()) app().dismiss();
  }

 private:
  void draw_sample(const Widgets& widgets) const {
    const Box box = reserve({0, em(6.5F)});
    const Painter painter = widgets.painter();
    painter.fill(box, palette::felts.at(static_cast<std::size_t>(app().preferences().felt)), em(0.35F));
    const Point size = atlas_cell * std::min(em(5.4F) / atlas_cell.y, size_of(box).x / 6 / atlas_cell.x);
    const std::array<std::optional<Card>, 5> cards{
        std::nullopt, Card{Rank::seven, Suit::clubs}, Card{Rank::jack, Suit::diamonds},
        Card{Rank::queen, Suit::hearts}, Card{Rank::ace, Suit::spades}};
    for (int place = -2; const auto& card : cards)
      cards_.draw(painter, box_around(centre_of(box) + Point{size.x * 1.15F * as_float(place++), 0}, size),
                  card);
  }

  CardTextures& cards_;
  Speaker& speaker_;
};

}  // namespace

std::unique_ptr<Dialog> preferences_dialog(App& app, CardTextures& cards, Speaker& speaker) {
  return std::make_unique<PreferencesDialog>(app, cards, speaker);
}

}  // namespace war
