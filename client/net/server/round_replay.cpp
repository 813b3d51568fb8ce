#include "net/server/round_replay.hpp"

namespace war {
namespace {

constexpr int rounds_at_once = 100;
/// A checkpoint is some 10 KB, and the longest game then has twenty.
constexpr int rounds_per_checkpoint = 500;

void replay_round(Game& game, const Match& match, Effort& spent) {
  const Moves& moves = match.timeline().moves();
  const auto as_played = [&](const Position& /*position*/, Turn /*turn*/) {
    return moves.at(game.moves().size());
  };
  do {
    if (match.has_hands()) {
      game.skip_move(as_played);
    } else {
      game.skip_battle();
    }
    ++spent;
  } while (is_mid_round(game.position().phase) && !game.over());
}

}  // namespace

void RoundReplay::begin(const Match& match, int first) {
  first_ = std::clamp(first, 0, match.furthest().rounds);
  last_ = std::min(first_ + rounds_at_once - 1, match.furthest().rounds);
  const std::size_t behind = std::min<std::size_t>(first_ / rounds_per_checkpoint, checkpoints_.size());
  game_ = behind > 0 ? std::make_unique<Game>(checkpoints_[behind - 1])
                     : std::make_unique<Game>(match.rules(), match.start());
}

std::optional<wire::Rounds> RoundReplay::play_on(const Match& match, Effort& spent) {
  const int round = game_->position().rounds;
  if (round == (std::ssize(checkpoints_) + 1) * rounds_per_checkpoint) checkpoints_.push_back(*game_);
  if (round >= first_) {
    gathered_.rounds.push_back(wire::as_message(game_->snapshot()));
    spent += effort_of_a_step;
  }
  if (round < last_ && !game_->over()) {
    replay_round(*game_, match, spent);
    return std::nullopt;
  }
  game_.reset();
  return std::exchange(gathered_, {});
}

}  // namespace war
