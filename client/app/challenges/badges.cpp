#include "app/challenges/badges.hpp"

#include "app/challenges/daily.hpp"
#include "app/challenges/ladder.hpp"
#include "view/opponents.hpp"

namespace war {
namespace {

using Shape = Medal::Shape;

Phrase in_words(const Reward& reward) {
  if (const Felt* const felt = std::get_if<Felt>(&reward)) return name_of(*felt);
  if (const CardBack* const back = std::get_if<CardBack>(&reward)) return name_of(*back);
  const Mascot* const mascot = std::get_if<Mascot>(&reward);
  return mascot != nullptr ? labelled(tr("Picture"), title_of(*mascot)) : "";
}

Badge badge(Shape shape, Phrase name, Phrase how, std::int64_t done, int needed, const Reward& reward = {}) {
  return {{shape, std::move(name), std::move(how), in_words(reward), done >= needed, needed}, reward};
}

/// `goal` is shown with how far the player has come.
Badge counting(Shape shape, Phrase name, const Phrase& goal, std::int64_t done, int needed,
               const Reward& reward = {}) {
  return badge(shape, std::move(name),
               labelled(goal, done > 0 && done < needed ? tr("{done} so far", grouped(done)) : ""), done,
               needed, reward);
}

/// Whoever had more cards, such a game earns no badge for winning.
bool is_stopped_challenge(const FinishedGame& game) {
  return game.challenge != Challenge::none && game.key.finish == Finish::cut_short;
}

}  // namespace

std::vector<Badge> game_badges(const PlayerList& list, PlayerId player) {
  const PlayerIds ids = list.ids_of(player);
  std::int64_t wins = 0;
  for (const auto& [key, record] : list.records_of(player)) wins += record.won;
  int deepest = 0;
  int comeback = 0;
  for (const FinishedGame& game : list.log().games()) {
    for (const Seat seat : all_seats(static_cast<int>(game.seats.size()))) {
      const FinishedGame::Place& place = game.seats[index_of(seat)];
      if (!ids.contains(place.player)) continue;
      deepest = std::max(deepest, place.deepest_war);
      if (game.winner != seat) continue;
      if (is_stopped_challenge(game)) {
        --wins;
      } else {
        comeback = std::max(comeback, place.furthest_behind);
      }
    }
  }
  const std::map<Day, DailyResult> days = daily_results(list, player);
  const auto pars =
      std::ranges::count(days, DayMark::par, [](const auto& entry) { return entry.second.mark; });
  std::vector<Badge> badges{
      // Translators: the names of badges, and how each is earned. A name must suit any child, so name the
      // deed rather than the doer if that would show a gender.
      badge(Shape::cup, tr("First win"), tr("Win a game"), wins, 1),
      counting(Shape::cup, tr("Winner"), tr("Win 10 games"), wins, 10, Felt::purple),
      counting(Shape::cup, tr("Champion"), tr("Win 50 games"), wins, 50, CardBack::gold),
      badge(Shape::war, tr("Double war"), tr("Win a war that ties twice"), deepest, 2),
      badge(Shape::war, tr("Triple war"), tr("Win a war that ties 3 times"), deepest, 3, CardBack::green),
      badge(Shape::rise, tr("Comeback"), tr("Win from 10 cards behind"), comeback, 10),
      badge(Shape::rise, tr("Great escape"), tr("Win from 40 cards behind"), comeback, 40),
      badge(Shape::day, tr("On target"), tr("Reach the target in a deal of the day"), pars, 1),
      counting(Shape::day, tr("Regular"), tr("Play any 7 deals of the day"), std::ssize(days), 7,
               Felt::night)};
  const std::set<ComputerLevel> beaten = beaten_by(list, player);
  for (const ComputerLevel level : all_levels) {
    const Opponent& opponent = opponent_at(level);
    // The robot stays the computer's own.
    const Reward picture = opponent.emblem.mascot == Mascot::robot ? Reward{} : opponent.emblem.mascot;
    badges.push_back(badge(Shape::face, tr("{name} beaten", name_of(opponent)),
                           tr("Win rung {rung} of the ladder", rung_of(level) + 1),
                           beaten.contains(level) ? 1 : 0, 1, picture));
    badges.back().medal.face = opponent.emblem;
  }
  return badges;
}

std::vector<Badge> maths_badges(std::span<const Workbook::Entry> answers) {
  const auto right = std::ranges::count(answers, true, &Workbook::Entry::right);
  std::set<Day> days;
  for (const Workbook::Entry& answer : answers)
    days.insert(days.end(), std::chrono::floor<std::chrono::days>(answer.when));
  return {counting(Shape::star, tr("Good start"), tr("Get 20 answers right"), right, 20),
          counting(Shape::star, tr("Maths star"), tr("Get 200 answers right"), right, 200, Mascot::star),
          counting(Shape::star, tr("Maths royal"), tr("Get 1,000 answers right"), right, 1000, Mascot::crown),
          counting(Shape::day, tr_as("badge", "Steady"), tr("Do maths on any 5 days"), std::ssize(days), 5)};
}

std::vector<Badge> newly_earned(std::span<const Badge> before, std::span<const Badge> after) {
  std::vector<Badge> earned;
  for (std::size_t place = 0; place < after.size(); ++place) {
    if (after[place].medal.is_earned && !before[place].medal.is_earned) earned.push_back(after[place]);
  }
  return earned;
}

bool is_locked(const Reward& reward, std::span<const Badge> badges) {
  const auto earns_it = [&](const Badge& one) { return one.reward == reward && one.medal.is_earned; };
  return std::ranges::count(badges, reward, &Badge::reward) > 0 && std::ranges::none_of(badges, earns_it);
}

}  // namespace war
