// play, deal, info and variants.

#include "match/match.hpp"
#include "os/terminal.hpp"
#include "terminal/commands.hpp"
#include "terminal/json_report.hpp"
#include "terminal/text_report.hpp"
#include "terminal/typing.hpp"
#include "war/computer/thought.hpp"
#include "war/saves/replay.hpp"

namespace war {
namespace {

Match load_game(const std::filesystem::path& path, const Registry& registry) {
  auto [save, timeline] = read_and_resume(path, registry);
  timeline.keep_no_history();
  return {std::move(timeline), save};
}

/// With nothing to choose, seat 1 and every named seat is a person, should the game be saved and opened in
/// the window.
Match new_game(const GameOptions& options, const Registry& registry) {
  const ChosenGame chosen = choose_and_check_game(options, registry);
  std::vector<Player> players;
  for (const Seat seat : all_seats(chosen.start.seats())) {
    const auto& name = chosen.names[index_of(seat)];
    Chooser chooser{ComputerLevel::medium};
    if (!has_hands(chosen.rules.settings()) && (name || seat == Seat::one)) chooser = {};
    if (index_of(seat) < std::ssize(chosen.choosers)) chooser = chosen.choosers[index_of(seat)];
    players.emplace_back(chooser.level ? PlayerId::computer : PlayerId::guest,
                         name.value_or(numbered(stored_name(DefaultName::player), number_of(seat))),
                         chooser.level.value_or(ComputerLevel::medium));
  }
  Timeline timeline{chosen.rules, chosen.start};
  timeline.keep_no_history();
  return {std::move(timeline), players, {}};
}

/// A new game's id comes from all that was played in it, so that the same run gives the same file.
Save save_of(const Match& match, const PlayRequest& request) {
  return request.load ? match.save()
                      : Save{match.game(), match.players(), id_from(match.game(), match.players())};
}

bool wants_another_round(Output& output, const os::QuitWatch& quit) {
  output.flush();
  return !says_to_stop(quit.read_line(), false);
}

std::optional<Card> ask_for_card(const View& view, const std::string& question, Output& output,
                                 const os::QuitWatch& quit) {
  if (view.hand().size() == 1) return view.hand().front();
  while (true) {
    output.write(question);
    output.flush();
    const auto line = quit.read_line();
    if (says_to_stop(line, true)) return std::nullopt;
    if (const auto card = card_typed(*line, view)) return card;
  }
}

/// Returns false if a person stopped before its end.
bool play_round(Match& match, bool as_json, Output& output, const os::QuitWatch* quit) {
  const Game& game = match.game();
  do {
    const auto turn = match.to_play();
    if (!turn) {
      match.turn(game.position().table, {});
    } else if (const Player& player = match.player(turn->seat); player.is_computer()) {
      match.play(turn->seat, begin_thought(player.level(), game)->decide(), {});
    } else {
      const View view = match.state_for(turn->seat).view.value();
      const auto card = ask_for_card(
          view, as_json ? json::turn_line(view) : text::turn_lines(view, match.players()), output, *quit);
      if (!card) return false;
      match.play(turn->seat, *card, {});
    }
    // A save from the window may have Practice on, which the terminal does not ask.
    match.skip_questions();
  } while (is_mid_round(game.position().phase));
  return true;
}

void print_round(const Match& match, bool as_json, Output& output) {
  const Snapshot table = match.game().snapshot();
  output.write(as_json ? json::round_line(table) : text::round_line(table, match.players()));
}

}  // namespace

void run(const PlayRequest& request, const Registry& registry, Output& output) {
  Match match = request.load ? load_game(*request.load, registry) : new_game(request.game, registry);
  const Game& game = match.game();
  const std::vector<Player>& players = match.players();
  const bool asks = has_hands(game.rules().settings()) && !std::ranges::all_of(players, &Player::is_computer);
  const int last_round = request.rounds
                             ? std::min(request.max_rounds, game.position().rounds + *request.rounds)
                             : request.max_rounds;

  // Without anything to save, or anyone to wait for, a signal ends it as it would any program.
  const os::QuitWatch* const quit = request.save || request.step || asks ? &output.watch_for_quit() : nullptr;
  const auto save = [&] {
    if (request.save) write_save(*request.save, save_of(match, request));
  };

  const Lineup lineup = lineup_of(game, players);
  output.write(request.json ? json::start_line(lineup, game.snapshot()) : text::start_line(lineup));
  tell_what_to_type(request.step ? "plays a round" : "", asks);
  // With nobody reading, play goes on only for the sake of a save.
  try {
    while (!game.over() && game.position().rounds < last_round && (!output.closed() || request.save)) {
      if ((quit != nullptr && quit->asked()) || (request.step && !wants_another_round(output, *quit))) break;
      if (!play_round(match, request.json, output, quit)) break;
      if (!output.closed()) print_round(match, request.json, output);
    }
    output.write(request.json ? json::result_line(game.snapshot())
                              : text::result_line(game.snapshot(), players));
  } catch (const Error&) {
    // A terminal that has hung up fails every write.
    save();
    throw;
  }
  save();
}

void run(const DealRequest& request, const Registry& registry, Output& output) {
  const ChosenGame chosen = choose_and_check_game(request.game, registry);
  const Start start = request.shuffle_hands ? chosen.start.with_hands_shuffled() : chosen.start;
  const Position opening = Referee{chosen.rules, start}.opening();
  // The file has only cards, so a number that was picked at random is told apart from it.
  if (!request.json && !request.game.deal && !start.given_hands())
    os::write_error("war-cli: this is deal " + to_string(start.deal()) + "\n");
  output.write(request.json ? json::deal(start.deal(), opening) : text::deal(opening));
}

void run(const InfoRequest& request, const Registry& registry, Output& output) {
  const Match loaded = load_game(request.save, registry);
  output.write(request.json ? json::info(loaded.game(), loaded.players())
                            : text::info(loaded.game(), loaded.players()));
}

void run(const VariantsRequest& request, const Registry& registry, Output& output) {
  output.write(request.json ? json::variants(registry) : text::variants(registry));
}

}  // namespace war
