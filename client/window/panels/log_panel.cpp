#include "window/panels/log_panel.hpp"

#include "view/narration.hpp"

namespace war {
namespace {

/// In full, and then shorter.
Phrases verdicts_of(int number, const RoundSummary& round, const SeatState& state) {
  const auto numbered = [&](const Phrase& words) { return joined({std::to_string(number), words}, ". "); };
  if (!round.taker) return {numbered(round.phase == Phase::redealt ? tr("Dealt again") : tr("No winner"))};
  return {numbered(takes_cards(seated_player_at(state, *round.taker), round.taken)),
          numbered(joined({"+" + std::to_string(round.taken), name_of(state, *round.taker)}, " "))};
}

Phrase cards_of(const PerSeat<RoundSummary::Showing>& battle, SeatSet table) {
  Phrases hands;
  for (const Seat seat : table) {
    const Phrases cards = names_of(std::span{battle[seat].cards}.first(battle[seat].count));
    if (!cards.empty()) hands.push_back(joined(cards, " "));
  }
  return one_against_another(hands);
}

void draw_row(const Painter& painter, const SeatState& state, int number, const RoundSummary& round,
              Box row) {
  const float upper = row.low.y + em(0.65F);
  const float width = size_of(row).x;
  painter.text({row.low.x, upper}, painter.first_to_fit(verdicts_of(number, round, state), Face::body, width),
               {Face::body, palette::text, Align::left, width});

  Point at{row.low.x, upper + em(1.15F)};
  const SeatSet table = state.table.table();
  Phrase cards = cards_of(round.opening, table);
  if (round.ties > 0) {
    const Phrase war =
        joined({tr_as("a tie", "War"), round.ties > 1 ? "×" + std::to_string(round.ties) : ""}, " ");
    const Box mark{at - Point{0, em(0.55F)},
                   at + Point{painter.width_of(war, Face::body) + em(0.5F), em(0.55F)}};
    painter.fill(mark, palette::war_red, em(radius::medium));
    painter.text(centre_of(mark), war, {});
    at.x = mark.high.x + em(0.3F);
    // It is the cards that decided it that must not be left out.
    Phrase last = cards_of(round.closing, table);
    if (last.empty()) last = tr("ran out");
    cards = painter.first_to_fit({tr("{cards}, then {last}", cards, last), with_sign("…", last)}, Face::body,
                                 (row.high.x - at.x) * 0.85F);
  }
  painter.text(at, cards, {Face::body, palette::quiet_text, Align::left, row.high.x - at.x});
}

}  // namespace

void LogPanel::draw(const Widgets& widgets, const GameScene& scene, int last_round, Box area) {
  const SeatState& state = scene.state;
  const Scope window = fixed_window("log", area);
  if (!widgets.sizing().compact) widgets.text(tr("Rounds"), Face::bold);
  if (last_round == 0) return widgets.quiet(tr("Each round will be listed here."));
  const Scope list = scrolling_list("rounds", {});
  const float height =
      std::round(std::max(em(2.3F), widgets.sizing().target - ImGui::GetStyle().ItemSpacing.y));
  const float pitch = height + ImGui::GetStyle().ItemSpacing.y;
  const int current = std::min(state.moment.rounds, last_round);
  // ImGui scrolls in floats, which cannot tell apart the rows of a list of millions.
  constexpr int page = 50'000;
  const int first = std::max(current / page * page - page / 2, 0) + 1;
  const int count = std::min(last_round - first + 1, 2 * page);

  ImGuiListClipper clipper;
  clipper.Begin(count, pitch);
  while (clipper.Step()) {
    for (int number = first + clipper.DisplayStart; number < first + clipper.DisplayEnd; ++number) {
      const RoundSummary& round = (*scene.rounds)[number];
      const Point corner = point_of(ImGui::GetCursorScreenPos());
      const float width = ImGui::GetContentRegionAvail().x;
      widgets.row({ControlId{"round"} / number, Role::choice, verdicts_of(number, round, state)[0],
                   Command{Action::go_to, Moment{number, 0}}, true, number == current},
                  height);
      draw_row(widgets.painter(), state, number, round, {corner, corner + Point{width, height}});
    }
  }
  if (round_scrolled_to_ != current) {
    round_scrolled_to_ = current;
    const float top = pitch * as_float(current - first);
    const float lowest = top + pitch + 2 * ImGui::GetStyle().WindowPadding.y - ImGui::GetWindowHeight();
    ImGui::SetScrollY(std::max(std::min(std::max(ImGui::GetScrollY(), lowest), top), 0.0F));
  }
}

}  // namespace war
