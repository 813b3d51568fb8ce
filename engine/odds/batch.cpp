#include "war/odds/batch.hpp"

#include "war/computer/habit.hpp"
#include "war/computer/thought.hpp"
#include "war/odds/tuned/paths.hpp"

namespace war {
namespace {

/// It names what the tuned paths play, so that any other setting, even one added later, must be at its
/// default.
bool can_be_tuned(const Settings& settings) {
  const Settings known{.face_up = settings.face_up,
                       .war_down = settings.war_down,
                       .score = std::min(settings.score, Scoring::product),
                       .wins = std::min(settings.wins, Wins::low),
                       .values = std::min(settings.values, Values::faces_ten),
                       .won_cards = std::min(settings.won_cards, WonCards::trunk),
                       .pickup = std::min(settings.pickup, Pickup::winner_last),
                       .short_hand = std::min(settings.short_hand, ShortHand::draw),
                       .wars_to_win = settings.wars_to_win,
                       .round_limit = settings.round_limit,
                       .decks = settings.decks,
                       .lowest_rank = settings.lowest_rank,
                       .jokers = settings.jokers};
  return known == settings;
}

std::chrono::duration<double> time_taken(const std::function<void()>& work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::steady_clock::now() - began;
}

}  // namespace

void play_on(Game& game, GameRow& row, int max_rounds, const std::stop_token& stop, const Levels& levels) {
  const Position& position = game.position();
  if (game.moment() == Moment{}) {
    constexpr int longer_than_most_games = 2000;
    row.aces = aces_in(position.seats[Seat::one].pile);
    game.look_for_the_end(std::min(max_rounds, longer_than_most_games));
  }
  std::function<Card(const Position&, Turn)> choose;
  if (has_hands(game.rules().settings())) {
    choose = [&, habit = Habit{game.rules()}](const Position& prepared, Turn turn) {
      const ComputerLevel level = level_at(levels, turn.seat);
      // The habit looks at nothing hidden, so the odds need not pay for a view.
      if (level == ComputerLevel::medium) return habit.choose(prepared, turn);
      return begin_thought(level, View{game.referee(), prepared, turn.seat}, stream_for_move(game),
                           open_moves(game))
          ->decide();
    };
  }
  while (!game.over() && position.rounds < max_rounds && !stop.stop_requested()) {
    if (choose) {
      game.skip_move(choose);
    } else {
      game.skip_past_war(max_rounds);
    }
    if (!is_mid_round(position.phase) && position.ties > 0) note_war(row, position.ties);
  }
  row.outcome = position.outcome;
  row.winner = position.winner;
  row.rounds = position.rounds;
}

Path best_path(const Rules& rules, const Start& start) {
  return start.seats() == 2 && rules.are_settings_only() && can_be_tuned(rules.settings()) ? Path::vector
                                                                                           : Path::engine;
}

Path quickest_path(const Rules& rules, const Start& start, std::uint64_t games, const Stopwatch& stopwatch) {
  constexpr std::uint64_t worth_a_race = 50'000;
  constexpr double clear_lead = 1.1;
  if (best_path(rules, start) == Path::engine) return Path::engine;
  if (games < worth_a_race || !tuned::play_vector({rules.settings(), start, 1, {}, {}})) return Path::scalar;

  std::vector<GameRow> rows(768);
  const auto lap = [&](Path path) {
    return (stopwatch ? stopwatch : time_taken)([&] { play_batch(rules, start, 500, rows, path); });
  };
  // The better of two, since the first finds the caches cold.
  const std::array laps{lap(Path::scalar), lap(Path::vector), lap(Path::scalar), lap(Path::vector)};
  return std::min(laps[1], laps[3]) * clear_lead < std::min(laps[0], laps[2]) ? Path::vector : Path::scalar;
}

bool play_batch(const Rules& rules, const Start& first, int max_rounds, std::span<GameRow> rows, Path path,
                const std::stop_token& stop, const Levels& levels, HandOrder order) {
  if (path == Path::engine || best_path(rules, first) == Path::engine || max_rounds < 1) {
    const Referee referee{rules, first};
    for (std::size_t game = 0; game < rows.size() && !stop.stop_requested(); ++game) {
      Game played{referee.with(start_of_game(first, game, order))};
      play_on(played, rows[game] = {}, max_rounds, stop, levels);
    }
  } else {
    const tuned::Job job{rules.settings(), first, max_rounds, rows, stop, order};
    if (path == Path::scalar || !tuned::play_vector(job)) tuned::play_scalar(job);
  }
  return !stop.stop_requested();
}

}  // namespace war
