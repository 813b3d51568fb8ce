// The arguments of each program, checked for form. game_options.hpp gives them their meaning.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <variant>

#include "options/game_options.hpp"
#include "records/first_names.hpp"
#include "war/text/encoding.hpp"

namespace war {

using Arguments = std::span<const std::string>;

/// What --help or --version asked for.
struct Information {
  std::string text;
};

struct WindowRequest {
  std::optional<std::filesystem::path> file;
  GameOptions game;
  std::optional<float> scale;
  std::optional<std::string> link{};  // to a table or a class
};

struct PlayRequest {
  GameOptions game;
  std::optional<std::filesystem::path> load;
  std::optional<std::filesystem::path> save;
  std::optional<int> rounds;
  int max_rounds = default_max_rounds;
  bool step = false;
  bool json = false;
};

struct DealRequest {
  GameOptions game;
  bool shuffle_hands = false;
  bool json = false;
};

struct SimulateRequest {
  GameOptions game;
  bool shuffle_hands = false;
  std::uint64_t games = 100'000;
  std::optional<int> threads;
  int max_rounds = default_max_rounds;
  std::optional<std::filesystem::path> csv;
  bool json = false;
};

struct InfoRequest {
  std::filesystem::path save;
  bool json = false;
};

struct VariantsRequest {
  bool json = false;
};

struct PlayersRequest {
  std::optional<std::filesystem::path> class_list;
  std::vector<int> columns;  // from 0
  std::map<int, bool> rows;  // Whether each of these lines is taken, whatever War would have done.
  std::optional<Encoding> encoding;
  bool dry_run = false;
  std::optional<NameOrder> name_order;
  std::vector<std::string> first_names;  // Each is NAME=FIRST.
  std::vector<std::filesystem::path> merges;
  bool json = false;
};

/// What `host` and `join` share.
struct SeatOptions {
  std::string address;  // a server's, or a table's link
  std::optional<std::filesystem::path> seat_file;
  std::optional<std::filesystem::path> save;
  bool step = false;
  bool json = false;
};

struct HostRequest {
  SeatOptions seat;
  GameOptions game;
};

struct JoinRequest {
  SeatOptions seat;
  std::optional<Name> name;
};

struct ClassRequest {
  std::string server;
  std::optional<Name> group;
  bool json = false;
};

using TerminalRequest = std::variant<Information, PlayRequest, DealRequest, SimulateRequest, InfoRequest,
                                     VariantsRequest, PlayersRequest, HostRequest, JoinRequest, ClassRequest>;

struct ServerRequest {
  std::optional<std::string> listen;
  std::optional<std::filesystem::path> data;
  std::optional<std::filesystem::path> site;
  std::optional<std::filesystem::path> backup;
};

// These take the program's name first, and throw UsageError.
[[nodiscard]] std::variant<Information, WindowRequest> parse_window_arguments(Arguments arguments);
[[nodiscard]] TerminalRequest parse_terminal_arguments(Arguments arguments);
[[nodiscard]] std::variant<Information, ServerRequest> parse_server_arguments(Arguments arguments);

enum class ExitStatus { done = 0, failed = 1, bad_usage = 2 };

/// Runs a program, and turns whatever it throws into an exit status and one printable line for `report`.
[[nodiscard]] ExitStatus run_reporting_errors(const std::function<void()>& run,
                                              const std::function<void(const std::string&)>& report);

}  // namespace war
