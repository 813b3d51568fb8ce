#include "window/panels/log_panel.hpp"

#include <fmt/format.h>

#include "app/narration.hpp"

namespace war {
namespace {

std::string verdict_of(const RoundSummary& round, const MatchView& match) {
  if (round.taker) return fmt::format("{} {}", does(match.player(*round.taker), "take"), round.taken);
  return round.phase == Phase::redealt ? "Dealt again" : "No winner";
}

std::string cards_of(const RoundSummary& round, SeatSet table) {
  std::vector<std::string> hands;
  for (const Seat seat : table) {
    std::vector<std::string> cards;
    for (const Card card : std::span{round.opening[seat].cards}.first(round.opening[seat].count))
      cards.push_back(with_suit(card));
    if (!cards.empty()) hands.push_back(fmt::format("{}", fmt::join(cards, " ")));
  }
  return fmt::format("{}", fmt::join(hands, "  v  "));
}

void draw_row(const Painter& painter, const MatchView& match, int number, Box row) {
  const RoundSummary& round = match.rounds()[number];
  const float upper = row.low.y + em(0.65F);
  float right = row.high.x;
  if (round.ties > 0) {
    right = painter
                .chip({right, centre_of(row).y}, round.ties == 1 ? "War" : fmt::format("War ×{}", round.ties),
                      {.align = Align::right}, palette::war_red)
                .low.x -
            em(0.2F);
  }
  painter.text({row.low.x, upper}, fmt::format("{}. {}", number, verdict_of(round, match)),
               {Face::body, palette::text, Align::left, right - row.low.x});
  painter.text({row.low.x, upper + em(1.1F)}, cards_of(round, match.shown().table()),
               {Face::body, palette::quiet_text, Align::left, right - row.low.x});
}

}  // namespace

std::optional<Command> LogPanel::draw(const Widgets& widgets, const MatchView& match, int last_round,
                                      Box area) {
  const Scope window = fixed_window("log", area);
  if (!widgets.sizing().compact) widgets.text("Rounds", Face::bold);
  if (last_round == 0) {
    widgets.quiet("Each round will be listed here.");
    return std::nullopt;
  }
  const Scope list = scrolling_list("rounds", {});
  const float height =
      std::round(std::max(em(2.3F), widgets.sizing().target - ImGui::GetStyle().ItemSpacing.y));
  const float pitch = height + ImGui::GetStyle().ItemSpacing.y;
  const int current = std::min(match.moment().rounds, last_round);
  // ImGui scrolls in floats, which cannot tell apart the rows of a list of millions.
  constexpr int page = 50'000;
  const int first = std::max(current / page * page - page / 2, 0) + 1;
  const int count = std::min(last_round - first + 1, 2 * page);

  std::optional<Command> command;
  ImGuiListClipper clipper;
  clipper.Begin(count, pitch);
  while (clipper.Step()) {
    for (int number = first + clipper.DisplayStart; number < first + clipper.DisplayEnd; ++number) {
      const Scope id = with_id(number);
      const Point corner = point_of(ImGui::GetCursorScreenPos());
      const float width = ImGui::GetContentRegionAvail().x;
      if (ImGui::Selectable("##round", number == current, 0, {0, height}))
        command = {Action::go_to, Moment{number, 0}};
      draw_row(widgets.painter(), match, number, {corner, corner + Point{width, height}});
    }
  }
  if (std::exchange(followed_, current) != current) {
    const float top = pitch * as_float(current - first);
    const float lowest = top + pitch + 2 * ImGui::GetStyle().WindowPadding.y - ImGui::GetWindowHeight();
    ImGui::SetScrollY(std::max(std::min(std::max(ImGui::GetScrollY(), lowest), top), 0.0F));
  }
  return command;
}

}  // namespace war
