// play, info and variants.
#include <fmt/core.h>

#include "terminal/commands.hpp"
#include "terminal/game_text.hpp"
#include "terminal/json_report.hpp"
#include "war/os/process.hpp"
#include "war/os/terminal.hpp"
#include "war/storage/replay.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

struct SeatedGame {
  Game game;
  std::vector<Player> players;
  GameId id{};
};

SeatedGame load_game(const std::filesystem::path& path, const Registry& registry) {
  const auto [save, timeline] = read_and_resume(path, registry);
  return {timeline.game(), save.players(), save.id()};
}

/// Seat 1 and every named seat is a person, should the game be saved and opened in the window.
SeatedGame new_game(const GameOptions& options, const Registry& registry) {
  const ChosenGame chosen = choose_game(options, registry);
  SeatedGame seated{Game{chosen.rules, chosen.start}, {}};
  for (const Seat seat : all_seats(chosen.start.seats())) {
    const auto& name = chosen.names[index_of(seat)];
    seated.players.emplace_back(name || seat == Seat::one ? PlayerId::guest : PlayerId::computer,
                                name.value_or(Name{fmt::format("Player {}", number_of(seat))}));
  }
  return seated;
}

bool wants_another_round(Output& output, const os::QuitWatch& quit) {
  output.flush();
  const auto line = quit.read_line();
  return line && keyword(*line) != "q" && keyword(*line) != "quit";
}

}  // namespace

void run(const PlayRequest& request, const Registry& registry, Output& output) {
  auto [game, players, id] =
      request.load ? load_game(*request.load, registry) : new_game(request.game, registry);
  const int last_round = request.rounds
                             ? std::min(request.max_rounds, game.position().rounds + *request.rounds)
                             : request.max_rounds;

  // Without anything to save, or anyone to wait for, a signal ends it as it would any program.
  std::optional<os::QuitWatch> quit;
  if (request.save || request.step) quit.emplace();
  const auto save = [&, &game = game, &players = players, id = id] {
    if (request.save) write_save(*request.save, Save{game, players, id});
  };

  output.write(request.json ? json::start_line(game, players) : text::start_line(game, players));
  if (request.step && os::is_terminal(stdin)) os::write_error("Enter plays a round; q then Enter stops.\n");
  // With nobody reading, play goes on only for the sake of a save.
  try {
    while (!game.over() && game.position().rounds < last_round && (!output.closed() || request.save)) {
      if ((quit && quit->asked()) || (request.step && !wants_another_round(output, *quit))) break;
      game.play_out(game.position().rounds + 1);
      if (!output.closed())
        output.write(request.json ? json::round_line(game) : text::round_line(game, players));
    }
    output.write(request.json ? json::result_line(game) : text::result_line(game, players));
  } catch (const Error&) {
    // A terminal that has hung up fails every write.
    save();
    throw;
  }
  save();
}

void run(const InfoRequest& request, const Registry& registry, Output& output) {
  const SeatedGame loaded = load_game(request.save, registry);
  output.write(request.json ? json::info(loaded.game, loaded.players)
                            : text::info(loaded.game, loaded.players));
}

void run(const VariantsRequest& request, const Registry& registry, Output& output) {
  output.write(request.json ? json::variants(registry) : text::variants(registry));
}

}  // namespace war
