// Makes the expert's weights, by temporal-difference learning in games against itself, against simple habits,
// and against a stand-in for the hard level, which is too slow to spar with. The stand-in is a network too:
// like hard, it takes the card that would do best if both seats then played by the medium habit.
//
//   build/tests/train_expert 1500000 > engine/computer/expert_weights.inc
//
// The deals are 64-bit numbers from a fixed stream, so the benchmarks' deals, from 1 up, are new to it.
#include <iostream>
#include <limits>
#include <variant>

#include "learner.hpp"
#include "sparring.hpp"
#include "war/error.hpp"
#include "war/play/game.hpp"
#include "war/rules/registry.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

struct Step {
  Outlook outlook{};
  float best = 0;        // the chance of the choice that it would have made
  bool strayed = false;  // it tried another
};

struct Example {
  Outlook outlook{};
  float target = 0;
};

struct Itself {};
struct StandIn {};

struct Table {
  Position position;
  Seat learner{};
  std::variant<Itself, Knack, StandIn> rival{};
  Moves played{};
  PerSeat<std::vector<Step>> steps{};
  std::vector<Card> choices{};
};

/// Of the first card of that rank, or else the size.
std::size_t place_of(Rank rank, std::span<const Card> cards) {
  return std::ranges::find_if(cards, [&](Card card) { return card.rank() == rank; }) - cards.begin();
}

/// One card of each rank in the hand whose turn it is goes to `table.choices`, and what would come of it to
/// `outlooks`.
void list_choices(Table& table, Seat seat, const Settings& settings, std::vector<Outlook>& outlooks) {
  const Prospects prospects{table.position, seat, table.played};
  table.choices.clear();
  for (const Card card : hand_of(table.position.seats[seat], settings)) {
    if (place_of(card.rank(), table.choices) < table.choices.size()) continue;
    table.choices.push_back(card);
    outlooks.push_back(prospects.after(card));
  }
}

template <class Items, class Get>
Batch batch_of(const Items& items, Get outlook_of) {
  Batch batch(outlook_size, std::ssize(items));
  for (Eigen::Index column = 0; const auto& item : items) {
    const Outlook& outlook = std::invoke(outlook_of, item);
    batch.col(column++) =
        Eigen::Map<const Eigen::Matrix<std::int16_t, outlook_size, 1>>{outlook.data()}.cast<float>() *
        (1.0F / outlook_unit);
  }
  return batch;
}

/// Many tables are played at once, so that the network weighs all their choices in one product.
class Training {
 public:
  /// Without a `stand_in` it makes one, by watching the habit play itself.
  explicit Training(std::optional<Learner> stand_in) : stand_in_(std::move(stand_in)) {
    for (Table& table : tables_) deal(table);
  }

  [[nodiscard]] const Learner& learner() const { return learner_; }

  void play(std::uint64_t games) {
    while (finished_ < games) {
      std::vector<Outlook> outlooks;
      for (Table& table : tables_)
        list_choices(table, play_to_learner(table), referee_.rules().settings(), outlooks);
      const Eigen::ArrayXf chances = learner_.chances(batch_of(outlooks, std::identity{}));
      std::size_t first = 0;
      for (Table& table : tables_) {
        const std::size_t count = table.choices.size();
        choose(table, std::span{outlooks}.subspan(first, count),
               std::span{chances.data(), outlooks.size()}.subspan(first, count));
        first += count;
      }
      const float left = 1 - static_cast<float>(finished_) / static_cast<float>(games);
      study(1e-3F * left * left + 1e-5F);
    }
  }

 private:
  void deal(Table& table) {
    table = {Referee{referee_.rules(), Start{DealNumber{random_.draw()}}}.opening(),
             seat_at(static_cast<int>(random_.below(2)))};
    if (!stand_in_) return;
    const std::size_t roll = random_.below(100);
    if (roll < 48)
      table.rival = roll < 8 ? medium_habit : roll < 33 ? the_trick : knacks_[random_.below(knacks_.size())];
    if (roll >= 65) table.rival = StandIn{};
  }

  void lay(Table& table, Card card) const {
    referee_.lay(table.position, card, nullptr);
    table.played.push_back(card);
  }

  Card rivals_card(Table& table, Seat seat) {
    if (const Knack* const knack = std::get_if<Knack>(&table.rival))
      return choose_by(*knack, table.position, seat, random_);
    std::vector<Outlook> outlooks;
    list_choices(table, seat, referee_.rules().settings(), outlooks);
    Eigen::Index best = 0;
    stand_in_->chances(batch_of(outlooks, std::identity{})).maxCoeff(&best);
    return table.choices[best];
  }

  /// In a new game if need be. Returns the seat.
  Seat play_to_learner(Table& table) {
    while (true) {
      if (table.position.outcome != Outcome::unfinished) finish(table);
      const std::optional<Turn> turn = referee_.prepare(table.position, nullptr);
      if (!turn) continue;  // a tie on the last cards
      if (turn->seat == table.learner || std::holds_alternative<Itself>(table.rival)) return turn->seat;
      lay(table, rivals_card(table, turn->seat));
    }
  }

  void choose(Table& table, std::span<const Outlook> outlooks, std::span<const float> chances) {
    const Seat seat = turn_in(table.position, referee_.rules().settings()).value().seat;
    const std::size_t best =
        stand_in_ ? std::ranges::max_element(chances) - chances.begin()
                  : place_of(choose_by(medium_habit, table.position, seat, random_).rank(), table.choices);
    const std::size_t chosen =
        random_.below(100) < (stand_in_ ? 5U : 20U) ? random_.below(chances.size()) : best;
    table.steps[seat].push_back({outlooks[chosen], chances[best], chosen != best});
    lay(table, table.choices[chosen]);
  }

  /// Each step's target blends the next step's estimate with what came of it, unless that step strayed.
  void finish(Table& table) {
    constexpr float trust_in_outcome = 0.6F;
    for (const Seat seat : table.position.table) {
      float target = !table.position.winner ? 0.5F : table.position.winner == seat ? 1.0F : 0.0F;
      std::for_each(table.steps[seat].rbegin(), table.steps[seat].rend(), [&](const auto& step) {
        examples_.push_back({step.outlook, target});
        target = step.strayed ? step.best : std::lerp(step.best, target, trust_in_outcome);
      });
    }
    ++finished_;
    deal(table);
  }

  /// Examples are drawn from a pool and used once, so that a batch does not come from a few games.
  void study(float rate) {
    constexpr std::size_t pool = 20'000;
    std::vector<Example> batch(256);
    while (examples_.size() > pool) {
      Eigen::ArrayXf targets(batch.size());
      for (Eigen::Index index = 0; Example & example : batch) {
        std::swap(examples_[random_.below(examples_.size())], examples_.back());
        example = examples_.back();
        examples_.pop_back();
        targets[index++] = example.target;
      }
      learner_.learn(batch_of(batch, &Example::outlook), targets, rate);
    }
  }

  std::optional<Learner> stand_in_;
  RandomStream random_{DealNumber{1}};
  Referee referee_{Rules{built_in_variants().match("strategy")}, Start{DealNumber{}}};
  std::vector<Knack> knacks_ = all_knacks();
  Learner learner_{random_};
  std::vector<Table> tables_{48};
  std::vector<Example> examples_;
  std::uint64_t finished_ = 0;
};

}  // namespace
}  // namespace war

int main(int argc, char** argv) try {
  if (argc != 2) throw war::Error("usage: train_expert GAMES");
  const std::uint64_t games = war::parse_number(argv[1], 1, std::numeric_limits<int>::max());
  war::Training watching{std::nullopt};
  watching.play(games / 10);
  war::Training training{watching.learner()};
  training.play(games);
  std::cout << "// Written by tests/training/train_expert.cpp, after " << games << " games.\n";
  training.learner().write(std::cout);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
