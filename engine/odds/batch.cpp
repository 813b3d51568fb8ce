#include "war/odds/batch.hpp"

#include "war/odds/tuned/paths.hpp"
namespace war {

void play_on(Game& game, GameRow& row, int max_rounds, const std::stop_token& stop) {
  const Position& position = game.position();
  while (!game.over() && position.rounds < max_rounds && !stop.stop_requested()) {
    game.skip_battle();
    if (!game.at_war() && position.ties > 0) note_war(row, position.ties);
  }
  row.outcome = position.outcome;
  row.winner = position.winner;
  row.rounds = position.rounds;
}

Path best_path(const Rules& rules, const Start& start) {
  return start.seats() == 2 && rules.are_settings_only() ? Path::vector : Path::engine;
}

bool play_batch(const Rules& rules, const Start& first, int max_rounds, std::span<GameRow> rows, Path path,
                const std::stop_token& stop) {
  if (path == Path::engine || best_path(rules, first) == Path::engine || max_rounds < 1) {
    for (std::size_t game = 0; game < rows.size() && !stop.stop_requested(); ++game) {
      Game played{rules, first.with_deal(first.deal() + game)};
      play_on(played, rows[game] = {}, max_rounds, stop);
    }
  } else {
    const tuned::Job job{rules.settings(), first, max_rounds, rows, stop};
    if (path == Path::scalar || !tuned::play_vector(job)) tuned::play_scalar(job);
  }
  return !stop.stop_requested();
}

}  // namespace war
