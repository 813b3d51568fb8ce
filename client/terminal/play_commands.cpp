// play, info and variants.
#include <fmt/core.h>

#include "app/play/match.hpp"
#include "app/random_id.hpp"
#include "terminal/commands.hpp"
#include "terminal/game_text.hpp"
#include "terminal/json_report.hpp"
#include "war/computer/thought.hpp"
#include "war/os/process.hpp"
#include "war/os/terminal.hpp"
#include "war/storage/hands_file.hpp"
#include "war/storage/replay.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

struct SeatedGame {
  Game game;
  std::vector<Player> players;
  std::optional<Save> loaded{};
  bool had_ended = false;  // as far as the save was played
};

SeatedGame load_game(const std::filesystem::path& path, const Registry& registry) {
  const auto [save, timeline] = read_and_resume(path, registry);
  return {timeline.game(), save.players(), save, timeline.finished()};
}

/// A game that was saved while looking back keeps what came after, unless another card has been laid since.
Save save_of(const SeatedGame& seated) {
  const Game& game = seated.game;
  if (!seated.loaded) return {game, seated.players, id_from(game, seated.players)};
  const Save& old = *seated.loaded;
  const auto [own, theirs] = std::ranges::mismatch(game.moves(), old.moves());
  const bool turned_off = own != game.moves().end() && theirs != old.moves().end();
  // As in the window, that is a take-back, and a second ending is counted apart.
  const Save save =
      !turned_off && game.moment() < old.furthest()
          ? Save{old.rules(), old.start(), game.position(), old.furthest(),  old.players(),
                 id_of(old),  old.moves(), old.help(),      old.last_round()}
          : Save{game, seated.players, turned_off && seated.had_ended ? GameId{random_id()} : id_of(old),
                 turned_off ? Help::had : old.help()};
  return save.with(old.occasion()).with_emblems(old.emblems());
}

/// With nothing to choose, seat 1 and every named seat is a person, should the game be saved and opened in
/// the window.
SeatedGame new_game(const GameOptions& options, const Registry& registry) {
  const ChosenGame chosen = choose_game(options, registry);
  SeatedGame seated{Game{chosen.rules, chosen.start}, {}};
  for (const Seat seat : all_seats(chosen.start.seats())) {
    const auto& name = chosen.names[index_of(seat)];
    Chooser chooser{Level::medium};
    if (!has_hands(chosen.rules.settings()) && (name || seat == Seat::one)) chooser = {};
    if (index_of(seat) < std::ssize(chosen.choosers)) chooser = chosen.choosers[index_of(seat)];
    seated.players.emplace_back(chooser.level ? PlayerId::computer : PlayerId::guest,
                                name.value_or(Name{fmt::format("Player {}", number_of(seat))}),
                                chooser.level.value_or(Level::medium));
  }
  return seated;
}

/// Nothing at the end of the input, or if it says to stop. Where a card is wanted, "q" is a queen.
std::optional<std::string> next_line(Output& output, const os::QuitWatch& quit) {
  output.flush();
  auto line = quit.read_line();
  return line && keyword(*line) != "quit" ? line : std::nullopt;
}

bool wants_another_round(Output& output, const os::QuitWatch& quit) {
  const auto line = next_line(output, quit);
  return line && keyword(*line) != "q";
}

std::optional<Card> ask_for_card(const View& view, const std::string& question, Output& output,
                                 const os::QuitWatch& quit) {
  if (view.hand().size() == 1) return view.hand().front();
  while (true) {
    output.write(question);
    const auto line = next_line(output, quit);
    if (!line) return std::nullopt;
    try {
      return find_in_hand(*line, view.hand());
    } catch (const Error& error) {
      os::write_error(std::string{"war-cli: "} + error.what() + "\n");
    }
  }
}

void tell_what_to_type(const PlayRequest& request, bool asks_for_cards) {
  if (!os::is_terminal(stdin)) return;
  if (request.step) os::write_error("Enter plays a round; q then Enter stops.\n");
  if (asks_for_cards) os::write_error("Type a card, as in 10H, or just its rank; quit stops.\n");
}

/// Returns false if a person stopped before its end.
bool play_round(SeatedGame& seated, bool as_json, Output& output, const os::QuitWatch* quit) {
  Game& game = seated.game;
  do {
    const auto turn = game.turn();
    if (!turn) {
      game.skip_battle();
    } else if (const Player& player = seated.players[index_of(turn->seat)]; player.is_computer()) {
      game.lay(begin_thought(player.level(), game)->decide());
    } else {
      const View view = game.view(turn->seat);
      const auto card = ask_for_card(
          view, as_json ? json::turn_line(view) : text::turn_lines(view, seated.players), output, *quit);
      if (!card) return false;
      game.lay(*card);
    }
  } while (is_mid_round(game.position().phase));
  return true;
}

}  // namespace

void run(const PlayRequest& request, const Registry& registry, Output& output) {
  SeatedGame seated = request.load ? load_game(*request.load, registry) : new_game(request.game, registry);
  const Game& game = seated.game;
  const std::vector<Player>& players = seated.players;
  const bool asks = has_hands(game.rules().settings()) && !std::ranges::all_of(players, &Player::is_computer);
  const int last_round = request.rounds
                             ? std::min(request.max_rounds, game.position().rounds + *request.rounds)
                             : request.max_rounds;

  // Without anything to save, or anyone to wait for, a signal ends it as it would any program.
  const os::QuitWatch* const quit = request.save || request.step || asks ? &output.watch_for_quit() : nullptr;
  const auto save = [&] {
    if (request.save) write_save(*request.save, save_of(seated));
  };

  output.write(request.json ? json::start_line(game, players) : text::start_line(game, players));
  tell_what_to_type(request, asks);
  // With nobody reading, play goes on only for the sake of a save.
  try {
    while (!game.over() && game.position().rounds < last_round && (!output.closed() || request.save)) {
      if ((quit != nullptr && quit->asked()) || (request.step && !wants_another_round(output, *quit))) break;
      if (!play_round(seated, request.json, output, quit)) break;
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
