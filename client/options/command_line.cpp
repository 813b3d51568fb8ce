#include "options/command_line.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <limits>

#include "os/process.hpp"
#include "war/odds/simulation.hpp"
#include "war/rules/setting_table.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"
#include "war/version.hpp"

namespace war {
namespace {

/// CLI11 would read 010 as 8 and -1 as the largest number, so it only ever hands over text.
CLI::Option* add_text(CLI::App& app, const std::string& name, const std::string& type,
                      const std::string& help, const std::function<void(const std::string&)>& take) {
  const auto each = [name, take](const CLI::results_t& values) {
    for (const std::string& value : values) as_usage(name, [&] { take(value); });
    return true;
  };
  return app.add_option(name, each, help)->type_name(type);
}

template <class Number, class Target>
CLI::Option* add_number(CLI::App& app, const std::string& name, Target& target, std::uint64_t lowest,
                        std::uint64_t highest, const std::string& help) {
  return add_text(app, name, "N", help, [&target, lowest, highest](const std::string& text) {
    target = static_cast<Number>(parse_number(text, lowest, highest));
  });
}

template <class Target>
CLI::Option* add_file(CLI::App& app, const std::string& name, Target& target, const std::string& help) {
  return add_text(app, name, "FILE", help, [&target](const std::string& text) {
    if (text.empty()) throw Error("the file name is empty");
    target = os::path_of(text);
  });
}

constexpr const char* how_to_check_a_program = R"(To check a War program of your own against this one:
  1. war-cli deal --deal 1 > hands.txt
     Give your program these cards: a line for each seat, top card first.
  2. war-cli play --hands hands.txt --set pickup=winner-first --set war_down=1
     Choose the pickup and war_down that your program has. Any pickup but shuffled leaves nothing to chance.
     With winner-first, the winner puts all of their own cards under their pile, in the order laid, and then the loser's.
     With winner-last it is the other way round, and with seat-order seat 1's cards always go first.
  3. Compare the two, round by round. A face-down card is printed as XX.
     A wrong order of picking up shows only when those cards come round again. Some such games never end, and War says so.
The manual's page of rules has every detail, and war-cli variants --json has each variant's settings.

)";

constexpr const char* about_dealt_hands =
    R"(It prints a line for each seat, top card first, which --hands reads back. That gives the same game as the
deal only where nothing is shuffled later, as with --set pickup=winner-first.

)";

std::string settings_help() {
  std::string help = "Settings for --set:\n";
  for (const SettingInfo& info : all_settings()) {
    std::string values = info.choices.empty() ? fmt::format("{} to {}", info.lowest, info.highest) : "";
    for (const SettingChoice& choice : info.choices)
      values += fmt::format("{}{}", values.empty() ? "" : ", ", choice.word);
    help += fmt::format("  {:<16} {}: {}\n", info.key, info.label, values);
  }
  return help;
}

/// `advice` follows the options in the help.
void add_game_options(CLI::App& app, GameOptions& game, const std::string& advice = "") {
  auto* variant =
      add_text(app, "--variant", "ID", "The variant to play (default: classic); war-cli variants lists them",
               [&game](const std::string& text) { game.variant = text; });
  add_file(app, "--rules", game.rules_file, "A rules file, in place of --variant")->excludes(variant);
  add_text(app, "--set", "KEY=VALUE", "Change one setting; may repeat", [&game](const std::string& text) {
    game.changes.push_back(text);
  })->take_all();
  add_number<DealNumber>(app, "--deal", game.deal, 0, std::numeric_limits<std::uint64_t>::max(),
                         "The deal number");
  add_number<int>(app, "--seats", game.seats, fewest_seats, most_seats, "2 to 4 seats (default: 2)");
  add_file(app, "--hands", game.hands_file, "Given hands, in place of the shuffle");
  add_text(app, "--name", "NAME", "The next seat's player; may repeat", [&game](const std::string& text) {
    game.names.emplace_back(text);
  })->take_all();
  add_text(
      app, "--player", "WHO",
      "Who chooses the next seat's cards: person, easy, bold, medium, sly, hard, wily or expert; may repeat",
      [&game](const std::string& text) { game.choosers.push_back(parse_chooser(text)); })
      ->take_all();
  app.footer(advice + settings_help());
}

void add_shuffle_hands(CLI::App& app, bool& shuffle_hands) {
  app.add_flag("--shuffle-hands", shuffle_hands, "Shuffle each given hand, by the game's deal number")
      ->needs("--hands");
}

void add_max_rounds(CLI::App& app, int& max_rounds) {
  add_number<int>(app, "--max-rounds", max_rounds, 1, highest_max_rounds,
                  fmt::format("Stop a game as unfinished at this round (default: {})", default_max_rounds));
}

void add_seat_options(CLI::App& app, SeatOptions& seat, const std::string& address, const std::string& help) {
  add_text(app, address, "", help, [&seat](const std::string& text) { seat.address = text; })->required();
  add_file(app, "--seat-file", seat.seat_file,
           "Keep the seat here, so that the same command takes it back later");
  add_file(app, "--save", seat.save, "Save the game once it has ended");
  app.add_flag("--step", seat.step, "Where there is no choice, wait for Enter before turning the cards");
  app.add_flag("--json", seat.json, "Print one JSON object a line");
}

/// Returns what --help or --version asked for, if either was given.
std::optional<Information> parse(CLI::App& app, Arguments arguments) {
  app.set_version_flag("--version", fmt::format("{} {}", app.get_name(), version()));
  try {
    // CLI11 takes them last first, and without the program's name.
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend() - (arguments.empty() ? 0 : 1)));
  } catch (const CLI::CallForHelp&) {
    return Information{app.help()};
  } catch (const CLI::CallForVersion& call) {
    return Information{std::string{call.what()} + "\n"};
  } catch (const CLI::ParseError& error) {
    throw UsageError(fmt::format("{}; see {} --help", error.what(), app.get_name()));
  }
  return std::nullopt;
}

void refuse_both(bool loads, const GameOptions& game) {
  if (loads && game != GameOptions{})
    throw UsageError("a saved game has its own rules, deal and players: leave out the game options");
}

void add_players_options(CLI::App& command, PlayersRequest& players) {
  auto* const import = add_file(command, "--import", players.class_list, "A class list: text or CSV");
  add_text(command, "--column", "N",
           "The column of names, from 1, if the file leaves it unclear; give two for first and last",
           [&](const std::string& text) {
             players.columns.push_back(static_cast<int>(parse_number(text, 1, 1000)) - 1);
           })
      ->take_all()
      ->needs(import);
  add_text(command, "--encoding", "NAME",
           "The class list's encoding, such as windows-1250, if it is not Unicode",
           [&](const std::string& text) { players.encoding = parse_encoding(text); })
      ->needs(import);
  const auto add_row_option = [&](const std::string& name, bool is_taken, const std::string& help) {
    add_text(command, name, "N", help,
             [&players, is_taken](const std::string& text) {
               const auto line = static_cast<int>(parse_number(text, 1, 1'000'000));
               if (players.rows.try_emplace(line, is_taken).first->second != is_taken)
                 throw Error("line " + text + " cannot be both skipped and kept");
             })
        ->take_all()
        ->needs(import);
  };
  add_row_option("--skip-row", false, "Leave out this line of the class list; may repeat");
  add_row_option("--keep-row", true, "Take this line of the class list; may repeat");
  auto* const dry_run =
      command.add_flag("--dry-run", players.dry_run, "Print what the import would do, and change nothing")
          ->needs(import);
  add_text(
      command, "--name-order", "ORDER",
      "given-first or surname-first: for the class list, or else for every first name that is not confirmed",
      [&](const std::string& text) {
        constexpr std::array<std::string_view, 2> orders{"given-first", "surname-first"};
        players.name_order = static_cast<NameOrder>(match_keyword(text, orders, "order"));
      });
  add_text(command, "--first-name", "NAME=FIRST", "Set and confirm one player's first name; may repeat",
           [&](const std::string& text) {
             if (text.find('=') == std::string::npos)
               throw Error("write it as NAME=FIRST, as in \"Nagy Anna=Anna\"");
             players.first_names.push_back(text);
           })
      ->take_all();
  add_text(command, "--merge", "FILE", "A results file, or a backup's players and records; may repeat",
           [&](const std::string& text) {
             if (text.empty()) throw Error("the file name is empty");
             players.merges.push_back(os::path_of(text));
           })
      ->take_all()
      ->expected(1, CLI::detail::expected_max_vector_size)
      ->excludes(dry_run);
  command.add_flag("--json", players.json, "Print a JSON array");
}

}  // namespace

std::variant<Information, WindowRequest> parse_window_arguments(Arguments arguments) {
  CLI::App app{"The card game War, in a window. With no arguments it carries on the last game.", "war"};
  app.allow_windows_style_options(false);  // "/deal" is a file on every system
  WindowRequest request;
  add_text(app, "SAVE", "FILE", "A saved game to open, or a link to a table or a class",
           [&](const std::string& text) {
             if (text.empty()) throw Error("the file name is empty");
             if (text.starts_with("http://") || text.starts_with("https://")) {
               request.link = text;
             } else {
               request.file = os::path_of(text);
             }
           });
  add_game_options(app, request.game);
  add_text(app, "--scale", "PERCENT", "Size of everything, 50 to 400 (default: as the desktop says)",
           [&](const std::string& text) {
             request.scale = static_cast<float>(parse_number(text, 50, 400)) / 100;
           });
  if (auto information = parse(app, arguments)) return *information;
  refuse_both(request.file.has_value(), request.game);
  if (request.link && request.game != GameOptions{})
    throw UsageError("a table has its own rules and deal: leave out the game options");
  return request;
}

TerminalRequest parse_terminal_arguments(Arguments arguments) {
  CLI::App app{"The card game War, in a terminal.", "war-cli"};
  app.allow_windows_style_options(false);
  app.require_subcommand(0, 1);

  PlayRequest play;
  CLI::App& play_command = *app.add_subcommand("play", "Play a game and print each round");
  add_game_options(play_command, play.game, how_to_check_a_program);
  add_file(play_command, "--load", play.load, "Carry on a saved game");
  add_number<int>(play_command, "--rounds", play.rounds, 0, highest_max_rounds,
                  "Stop after this many more rounds");
  add_file(play_command, "--save", play.save, "Save the game where it stops");
  play_command.add_flag("--step", play.step, "Play a round for each Enter; q stops");
  add_max_rounds(play_command, play.max_rounds);
  play_command.add_flag("--json", play.json, "Print one JSON object a line");

  DealRequest deal;
  CLI::App& deal_command = *app.add_subcommand("deal", "Print the cards that each seat starts with");
  add_game_options(deal_command, deal.game, about_dealt_hands);
  add_shuffle_hands(deal_command, deal.shuffle_hands);
  deal_command.add_flag("--json", deal.json, "Print one JSON object");

  SimulateRequest simulate;
  CLI::App& simulate_command = *app.add_subcommand("simulate", "Play many deals and report the odds");
  add_game_options(simulate_command, simulate.game);
  add_number<std::uint64_t>(simulate_command, "--games", simulate.games, 1, 1'000'000'000'000,
                            "How many deals to play (default: 100000), from --deal (default: 1) on");
  add_shuffle_hands(simulate_command, simulate.shuffle_hands);
  add_number<int>(simulate_command, "--threads", simulate.threads, 1, 1024,
                  "How many threads (default: one for each core)");
  add_max_rounds(simulate_command, simulate.max_rounds);
  add_file(simulate_command, "--csv", simulate.csv, "Write one row for each game");
  simulate_command.add_flag("--json", simulate.json, "Print one JSON object");

  InfoRequest info;
  CLI::App& info_command = *app.add_subcommand("info", "Describe a saved game");
  add_file(info_command, "SAVE", info.save, "The saved game")->required();
  info_command.add_flag("--json", info.json, "Print one JSON object");

  VariantsRequest variants;
  CLI::App& variants_command = *app.add_subcommand("variants", "List the variants");
  variants_command.add_flag("--json", variants.json, "Print a JSON array");

  PlayersRequest players;
  CLI::App& players_command =
      *app.add_subcommand("players", "List the window's players, add a class to them, or merge results");
  add_players_options(players_command, players);

  HostRequest host;
  CLI::App& host_command =
      *app.add_subcommand("host", "Open a table on a server, for people on other devices");
  add_seat_options(host_command, host.seat, "SERVER", "The server's address, such as http://127.0.0.1:8052/");
  add_game_options(host_command, host.game);

  JoinRequest join;
  CLI::App& join_command = *app.add_subcommand("join", "Take a seat at somebody's table");
  add_seat_options(join_command, join.seat, "LINK", "The link that the host gave you");
  add_text(join_command, "--name", "NAME", "What the others are to call you",
           [&](const std::string& text) { join.name = Name{text}; });

  ClassRequest live;
  CLI::App& class_command =
      *app.add_subcommand("class", "Open the window's players as a live class, and store their answers");
  add_text(class_command, "SERVER", "", "The server's address, such as http://127.0.0.1:8052/",
           [&](const std::string& text) { live.server = text; })
      ->required();
  add_text(class_command, "--class", "NAME", "Only the pupils of this class",
           [&](const std::string& text) { live.group = Name{text}; });
  class_command.add_flag("--json", live.json, "Print one JSON object a line");

  if (arguments.size() > 1 && arguments[1][0] != '-') {
    constexpr std::array<std::string_view, 9> commands{"play",    "deal", "simulate", "info", "variants",
                                                       "players", "host", "join",     "class"};
    as_usage("", [&] { return match_keyword(arguments[1], commands, "command"); });
  }
  if (auto information = parse(app, arguments)) return *information;
  refuse_both(play.load.has_value(), play.game);
  if (play_command.parsed()) return play;
  if (deal_command.parsed()) return deal;
  if (simulate_command.parsed()) return simulate;
  if (info_command.parsed()) return info;
  if (variants_command.parsed()) return variants;
  if (players_command.parsed()) return players;
  if (host_command.parsed()) return host;
  if (join_command.parsed()) return join;
  if (class_command.parsed()) return live;
  throw UsageError(
      "give a command: play, deal, simulate, info, variants, players, host, join or class; see war-cli "
      "--help");
}

std::variant<Information, ServerRequest> parse_server_arguments(Arguments arguments) {
  CLI::App app{"The server for games of War that are played from several devices.", "war-server"};
  app.allow_windows_style_options(false);
  ServerRequest request;
  add_text(app, "--listen", "ADDRESS:PORT",
           "Where to listen (default: 127.0.0.1:8052); port 0 picks a free one",
           [&](const std::string& text) { request.listen = text; });
  add_file(app, "--data", request.data, "Where to keep the tables (default: war/server in your data folder)")
      ->type_name("FOLDER");
  add_file(app, "--site", request.site, "The page to serve (default: the one that came with War)")
      ->type_name("FOLDER");
  add_file(app, "--backup", request.backup, "Copy the tables to this file and exit, even while a server runs")
      ->excludes("--listen", "--site");
  if (auto information = parse(app, arguments)) return *information;
  return request;
}

ExitStatus run_reporting_errors(const std::function<void()>& run,
                                const std::function<void(const std::string&)>& report) {
  os::hold_standard_streams();
  os::report_failed_writes();
  try {
    run();
    return ExitStatus::done;
  } catch (const std::exception& error) {
    report(printable(error.what()));
    return dynamic_cast<const UsageError*>(&error) != nullptr ? ExitStatus::bad_usage : ExitStatus::failed;
  }
}

}  // namespace war
