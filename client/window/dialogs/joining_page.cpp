#include "window/dialogs/joining_page.hpp"

#include <fmt/core.h>

#include "war/text/words.hpp"
#include "window/dialogs/dialog.hpp"

namespace war {

JoiningPage::JoiningPage(const Household& household, PlayerId player) : player_(player) {
  const PlayerList& list = household.list();
  for (const PlayerId alias : list.profile_of(player).aliases) {
    // An earlier release kept no name, and did not keep the answers apart either.
    if (list.came_as(alias) == nullptr) continue;
    const Workbook workbook = household.workbooks().under(alias);
    const auto games = std::ranges::count_if(list.log().games(), [&](const FinishedGame& game) {
      return std::ranges::count(game.seats, alias, &FinishedGame::Place::player) > 0;
    });
    std::string story =
        list.came_as(alias)->text() + " · " + counted(std::ssize(workbook.entries()), "answer");
    if (!workbook.entries().empty())
      story += fmt::format(", {} right, the last on {}",
                           std::ranges::count(workbook.entries(), true, &Workbook::Entry::right),
                           readable_time(workbook.entries().back().when));
    others_.emplace_back(alias, story + (games > 0 ? " · " + counted(games, "game") : ""));
  }
}

std::optional<PlayerId> JoiningPage::draw(const Widgets& widgets, const PlayerList& list) {
  std::optional<PlayerId> parted;
  if (!others_.empty()) widgets.text("These have been taken for the same person:", Face::bold);
  for (int place = 0; const auto& [alias, story] : others_) {
    const Scope id = with_id(place++);
    if (widgets.button("Separate")) parted = alias;
    ImGui::SameLine();
    widgets.text(story);
  }
  widgets.text("Is the same person on the list twice? Pick the other one.", Face::bold);
  widgets.caption("Find", em(4));
  widgets.text_field("Find a name", typed_);
  std::vector<Player> found = players_matching(list.in_order(), typed_);
  std::erase_if(found, [&](const Player& other) { return other.id() == player_; });
  picked_ = tiles_
                .draw(widgets, list, found, {picked_}, list_height(18 + 2 * as_float(others_.size()), 12),
                      {em(10), em(2.4F)})
                .value_or(picked_);
  const Player* const own = list.find(player_);
  widgets.quiet(
      picked(list) != nullptr && own != nullptr
          ? fmt::format(
                R"(All that is kept under "{}" will count for "{}". They can be separated again here.)",
                picked(list)->name().text(), own->name().text())
          : "Their games and answers are put together, and nothing is lost.");
  return parted;
}

}  // namespace war
