// All that passes between a device and the server. docs/reference/protocol.md says the same in words.
// Released programs rely on these keys: add, but never rename.
#pragma once

#include <variant>

#include "match/match.hpp"
#include "net/protocol/address.hpp"
#include "net/protocol/relayed.hpp"
#include "net/protocol/snapshot_message.hpp"

namespace war::wire {

inline constexpr int protocol_version = 1;
/// In bytes.
inline constexpr std::size_t largest_request = 4096;

/// A game that comes to this round is stopped, and the cards are counted.
inline constexpr int most_rounds = 10'000;
/// So is one in which this many cards have been chosen.
inline constexpr std::size_t most_moves = 100'000;
inline constexpr std::chrono::days table_life{14};
inline constexpr std::chrono::days life_before_beginning{1};

struct RulesMessage {
  std::string variant{};
  std::optional<Settings> settings{};  // With none, they are the variant's own.
  std::optional<Name> title{};

  static void fields(auto& self, auto visit) {
    visit("variant", self.variant);
    visit("settings", self.settings);
    visit("title", self.title);
  }
};

[[nodiscard]] RulesMessage as_message(const Rules& rules);
/// Throws Error.
[[nodiscard]] Rules rules_in(const RulesMessage& outline, const Registry& registry);

enum class Who { guest, host, computer };
[[nodiscard]] constexpr auto words_for(Who /*who*/) {
  return std::to_array<std::string_view>({"guest", "host", "computer"});
}

/// Whom a seat is for. A guest's has no name until one has been let in.
struct Place {
  Who who{};
  std::optional<Name> name{};
  Mascot mascot = Mascot::cat;
  Hue hue{};
  ComputerLevel level = ComputerLevel::medium;

  static void fields(auto& self, auto visit) {
    visit("who", self.who);
    visit("name", self.name);
    visit("picture", self.mascot);
    visit("colour", self.hue);
    visit("level", self.level);
  }
};

struct Setup {
  RulesMessage rules{};
  std::vector<Place> seats{};
  std::optional<DealNumber> deal{};  // everyone is told it
  std::vector<std::vector<Card>> hands{};
  int minutes = 0;
  bool questions = false;

  static void fields(auto& self, auto visit) {
    visit("rules", self.rules);
    visit("seats", self.seats);
    visit("deal", self.deal);
    visit("hands", self.hands);
    visit("minutes", self.minutes);
    visit("questions", self.questions);
  }
};

/// Throws Error.
[[nodiscard]] Start start_for(const std::vector<std::vector<Card>>& hands, DealNumber deal, int seats);

// A connection to a table begins with one of these four.

struct Open {
  static constexpr std::string_view type = "open";
  Token token{};
  Setup setup{};

  static void fields(auto& self, auto visit) {
    visit("token", self.token);
    visit("setup", self.setup);
  }
};

/// Asks to be let in. From a token that has been, it is a Return.
struct Knock {
  static constexpr std::string_view type = "knock";
  TableCode code{};
  Token token{};
  std::optional<Name> name{};
  std::optional<Mascot> mascot{};
  Hue hue{};

  static void fields(auto& self, auto visit) {
    visit("code", self.code);
    visit("token", self.token);
    visit("name", self.name);
    visit("picture", self.mascot);
    visit("colour", self.hue);
  }
};

struct Return {
  static constexpr std::string_view type = "return";
  TableCode code{};
  Token token{};

  static void fields(auto& self, auto visit) {
    visit("code", self.code);
    visit("token", self.token);
  }
};

/// Asks whose turn it is, without sitting down; or with `leave`, gives the seats up for good.
struct StatusRequest {
  static constexpr std::string_view type = "peek";
  TableCode code{};
  Token token{};
  bool leave = false;

  static void fields(auto& self, auto visit) {
    visit("code", self.code);
    visit("token", self.token);
    visit("leave", self.leave);
  }
};

/// With no card, answer or `go_on`, it turns the seat's cards.
struct Play {
  static constexpr std::string_view type = "move";
  int game = 0;
  Seat seat{};
  int number = 0;  // of this seat's moves in this game, from 1, so that one sent twice counts once
  std::optional<Card> card{};
  std::optional<int> answer{};
  bool go_on = false;

  static void fields(auto& self, auto visit) {
    visit("game", self.game);
    visit("seat", self.seat);
    visit("number", self.number);
    visit("card", self.card);
    visit("answer", self.answer);
    visit("go_on", self.go_on);
  }
};

[[nodiscard]] Play play_for(const Move& move, int game, Seat seat, int number);
[[nodiscard]] Move move_in(const Play& play);

enum class Cheer { hello, well_played, oh_no, hooray, good_game };
[[nodiscard]] constexpr auto words_for(Cheer /*cheer*/) {
  return std::to_array<std::string_view>({"hello", "well_played", "oh_no", "hooray", "good_game"});
}

/// Those up to `finish` are only for the device that leads.
enum class TableAction {
  let_in,
  turn_away,
  lock,
  unlock,
  remove,
  finish,
  hand_over,
  reclaim_seat,
  again,
  cheer
};
[[nodiscard]] constexpr auto words_for(TableAction /*action*/) {
  return std::to_array<std::string_view>({"let_in", "turn_away", "lock", "unlock", "remove", "finish",
                                          "hand_over", "take_back", "again", "cheer"});
}

struct TableRequest {
  static constexpr std::string_view type = "ask";
  std::optional<TableAction> action{};
  int knock = 0;
  std::optional<Seat> seat{};
  std::optional<Cheer> cheer{};

  static void fields(auto& self, auto visit) {
    visit("for", self.action);
    visit("knock", self.knock);
    visit("seat", self.seat);
    visit("cheer", self.cheer);
  }
};

struct Recall {
  static constexpr std::string_view type = "recall";
  int from = 0;  // round 0 is the deal

  static void fields(auto& self, auto visit) { visit("from", self.from); }
};

/// The server answers it with one of its own.
struct Ping {
  static constexpr std::string_view type = "ping";
  bool pressed = false;  // The person at the device has pressed something, and so is still there.

  static void fields(auto& self, auto visit) { visit("pressed", self.pressed); }
};

using Request =
    std::variant<Open, Knock, Return, StatusRequest, Play, TableRequest, Recall, Ping, Teach, Attend, Post>;

/// All that a guest hears until they are let in.
struct Waiting {
  static constexpr std::string_view type = "waiting";
  static void fields(auto& /*self*/, auto /*visit*/) {}
};

struct WaitingGuest {
  int knock = 0;
  Place place{};

  static void fields(auto& self, auto visit) {
    visit("knock", self.knock);
    visit("place", self.place);
  }
};

struct Table {
  static constexpr std::string_view type = "table";
  TableCode code{};
  int game = 0;              // from 1, once the seats have been filled
  Setup setup{};             // with no hands
  std::vector<Card> deck{};  // sorted, if the hands were given
  SeatSet yours{};
  SeatSet connected{};
  SeatSet handed_over{};  // to the computer
  SeatSet again{};        // who have asked for the next game
  SeatSet warned{};       // who have kept the others waiting, with no sign
  SeatSet idle{};         // of those, who may now be handed over
  bool leads = false;
  bool locked = false;
  std::vector<WaitingGuest> knocks{};  // only for the device that leads

  static void fields(auto& self, auto visit) {
    visit("code", self.code);
    visit("game", self.game);
    visit("setup", self.setup);
    visit("deck", self.deck);
    visit("yours", self.yours);
    visit("connected", self.connected);
    visit("handed_over", self.handed_over);
    visit("again", self.again);
    visit("warned", self.warned);
    visit("idle", self.idle);
    visit("leads", self.leads);
    visit("locked", self.locked);
    visit("knocks", self.knocks);
  }
};

struct Rounds {
  static constexpr std::string_view type = "rounds";
  std::vector<SnapshotMessage> rounds{};

  static void fields(auto& self, auto visit) { visit("rounds", self.rounds); }
};

/// The secrets of a game that is over, from which it can be replayed.
struct Ending {
  static constexpr std::string_view type = "ending";
  GameId id{};
  DealNumber deal{};
  std::vector<std::vector<Card>> hands{};
  std::vector<Card> moves{};
  std::optional<int> last_round{};
  bool helped = false;
  std::vector<int> stood_in{};  // the places in `moves` that the computer chose for a person

  static void fields(auto& self, auto visit) {
    visit("id", self.id);
    visit("deal", self.deal);
    visit("hands", self.hands);
    visit("moves", self.moves);
    visit("last_round", self.last_round);
    visit("helped", self.helped);
    visit("stood_in", self.stood_in);
  }
};

/// The end of a game that the device's seats were away from, as it would have been sent then.
struct Missed {
  static constexpr std::string_view type = "missed";
  Table table{};
  State state{};
  Ending ending{};

  static void fields(auto& self, auto visit) {
    visit("table", self.table);
    visit("state", self.state);
    visit("ending", self.ending);
  }
};

struct Cheered {
  static constexpr std::string_view type = "cheer";
  Seat seat{};
  Cheer cheer{};

  static void fields(auto& self, auto visit) {
    visit("seat", self.seat);
    visit("cheer", self.cheer);
  }
};

/// The answer to a StatusRequest.
struct StatusReply {
  static constexpr std::string_view type = "glance";
  bool begun = false;
  bool your_turn = false;
  bool over = false;

  static void fields(auto& self, auto visit) {
    visit("begun", self.begun);
    visit("your_turn", self.your_turn);
    visit("over", self.over);
  }
};

/// The connection is closed after any but the first.
enum class Reason {
  not_allowed,
  not_stored,
  flood,
  busy,
  malformed,
  too_large,
  version,
  guessing,
  unknown,
  wrong_token,
  full,
  locked,
  turned_away,
  removed,
  elsewhere
};
[[nodiscard]] constexpr auto words_for(Reason /*reason*/) {
  return std::to_array<std::string_view>({"not_allowed", "not_stored", "flood", "busy", "malformed",
                                          "too_large", "version", "guessing", "unknown", "wrong_token",
                                          "full", "locked", "turned_away", "removed", "elsewhere"});
}
/// Whether trying again soon may work.
[[nodiscard]] constexpr bool is_passing(Reason reason) { return reason <= Reason::busy; }

struct Refusal {
  static constexpr std::string_view type = "refusal";
  Reason reason{};
  std::string detail{};

  static void fields(auto& self, auto visit) {
    visit("reason", self.reason);
    visit("detail", self.detail);
  }
};

/// For people, and safe to show. Like an Error's message, it has no capital and no full stop.
[[nodiscard]] Phrase explain(const Refusal& refusal);

using ServerMessage = std::variant<Waiting, Table, State, Rounds, Ending, Missed, Cheered, StatusReply,
                                   Refusal, Ping, Opened, TeacherSeen, Gone, Mail>;

[[nodiscard]] std::string encode_request(const Request& request);
[[nodiscard]] std::string encode_server_message(const ServerMessage& message);
// These throw an Error, whose fault is `newer` for another version, and `too_large` for one that is.
[[nodiscard]] Request decode_request(std::string_view text, std::size_t largest = largest_request);
/// Nothing for a type that a later release has added.
[[nodiscard]] std::optional<ServerMessage> decode_server_message(std::string_view text);

}  // namespace war::wire
