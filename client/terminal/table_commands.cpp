// host and join.
#include <set>

#include "net/sockets/system_network.hpp"
#include "os/terminal.hpp"
#include "terminal/commands.hpp"
#include "terminal/json_report.hpp"
#include "terminal/seat_file.hpp"
#include "terminal/text_report.hpp"
#include "terminal/typing.hpp"
#include "terminal/waiting.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

constexpr Seconds patience{60};

/// The terminal asks no sums.
Move right_reply_to(const Quiz& quiz) {
  return quiz.stage() == Quiz::Stage::explained ? Move{GoOn{}} : Reply{quiz.question().answer};
}

std::vector<Player> players_in(const SeatState& state) {
  std::vector<Player> players;
  std::ranges::transform(state.seated_players, std::back_inserter(players), &SeatedPlayer::player);
  return players;
}

class TerminalSeat {
 public:
  enum class Role { host, guest };

  TerminalSeat(const SeatOptions& options, Role role, KeptSeat seat, const TableClient::Greeting& greeting,
               const Registry& registry, Output& output)
      : options_(options),
        role_(role),
        seat_(std::move(seat)),
        output_(output),
        quit_(output.watch_for_quit([wake_signal = wake_signal_] { wake_signal->ring(); })),
        client_(*network_, registry, ServerAddress{seat_.server}, greeting, time_now()) {}

  void play() {
    for (; !quit_.asked() && !output_.closed(); wake_signal_->wait(client_.next_tick())) {
      client_.tick(time_now());
      has_been_reached_ = has_been_reached_ || client_.is_connected();
      if (const auto missed = client_.take_missed_game(); missed && catch_up_on(*missed)) return;
      if (client_.table()) look_after_table(*client_.table());
      while (client_.remote_states_waiting() > 0) print(client_.take_remote_state());
      const bool is_up_to_date =
          shown_ && client_.latest() && shown_->moment == client_.latest()->state().moment;
      if (is_up_to_date && client_.has_ended()) return finish(client_.finished({}), *client_.table());
      check_connection();
      if (is_up_to_date && !move()) break;
      output_.flush();
    }
    print_result(client_.table() ? client_.table()->setup.deal : std::nullopt);
    if (options_.save) os::write_error("war-cli: the game has not ended, so it has not been saved\n");
  }

 private:
  void check_connection() {
    if (client_.refusal()) throw Error(client_.trouble());
    for (const wire::Refusal& objection : client_.take_objections())
      os::write_error("war-cli: " + wire::explain(objection).english() + "\n");
    const std::optional<Time> since = client_.troubled_since();
    if (since && time_now() - *since > (has_been_reached_ ? patience : first_patience))
      throw Error(seat_.server + ": " + client_.trouble().english(), Fault::system);
    if (!is_troubled_ && since && has_been_reached_)
      os::write_error("war-cli: " + client_.trouble().english() + "; trying again for a minute\n");
    is_troubled_ = since.has_value();
  }

  /// Returns whether it is the game that this command was playing, which has then been finished.
  bool catch_up_on(const TableClient::MissedGame& missed) {
    if (missed.table.game != game_) {
      if (game_ == 0)
        os::write_error("war-cli: the game that you left has ended. " +
                        text::result_line(missed.state.table, players_in(missed.state)));
      return false;
    }
    shown_ = missed.state;
    finish(finished_match(missed.table, missed.state, missed.ending, {}), missed.table);
    return true;
  }

  [[nodiscard]] bool is_handed_over() const {
    return client_.table() && !(client_.table()->yours & client_.table()->handed_over).empty();
  }

  /// A seat that was lost with the connection is taken back at once. One that was lost by waiting is not.
  void follow_own_seats() {
    const bool was_stood_in_for = is_stood_in_for_;
    has_held_seat_ = client_.is_connected() && (has_held_seat_ || !is_handed_over());
    is_stood_in_for_ = has_held_seat_ && is_handed_over();
    if (is_stood_in_for_ && !was_stood_in_for)
      os::write_error("war-cli: the computer now plays for you; press Enter to take your seat back\n");
    if (client_.is_warned() && !is_warned_)
      os::write_error(
          "war-cli: are you still there? Press Enter, or the others may let the computer play for you\n");
    is_warned_ = client_.is_warned();
  }

  void look_after_table(const wire::Table& table) {
    if (!is_seated_) {
      is_seated_ = true;
      seat_.code = table.code;
      seat_.knock.reset();
      if (options_.seat_file) write_seat_file(*options_.seat_file, seat_);
      const std::string link = client_.server().link_to(table.code);
      if (role_ == Role::host)
        output_.write(options_.json ? json::room_line(table.code.text(), link) : link + "\n");
    }
    if (game_ != 0 && game_ != table.game) throw Error("the others have gone on to another game");
    // Once for each socket, since the last may have died with the request on it.
    if (!client_.is_connected()) asked_.clear();
    const auto ask_once = [&](wire::TableAction action, int knock) {
      if (client_.is_connected() && asked_.insert({action, knock}).second) client_.ask({action, knock});
    };
    follow_own_seats();
    if (is_handed_over() && !has_held_seat_) ask_once(wire::TableAction::reclaim_seat, 0);
    for (const wire::WaitingGuest& guest : table.knocks) {
      if (role_ == Role::host) ask_once(wire::TableAction::let_in, guest.knock);
    }
  }

  void print(const RemoteState& remote_state) {
    const wire::Table& table = *client_.table();
    const SeatState& state = remote_state.state();
    if (!shown_) {
      game_ = table.game;
      players_ = players_in(state);
      // A seat that has been there from the start is told all that it has missed.
      printed_ = is_returning_ ? state.moment.rounds : 0;
      const Lineup lineup{state.rules, players_, table.setup.deal, !table.deck.empty()};
      output_.write(options_.json ? json::start_line(lineup, client_.history().after(printed_))
                                  : text::start_line(lineup));
      tell_what_to_type(options_.step ? "turns your cards" : "", has_hands(state) && !table.yours.empty());
    }
    while (printed_ < state.moment.rounds) {
      const Snapshot& round = client_.history().after(++printed_);
      output_.write(options_.json ? json::round_line(round) : text::round_line(round, players_));
    }
    shown_ = state;
  }

  /// Returns false if the person has stopped.
  bool move() {
    if (is_stood_in_for_) return reclaim_when_asked();
    if (client_.free_to_move().empty()) return true;
    const Seat seat = client_.free_to_move().first();
    const SeatState state = client_.latest()->state_for(seat);
    if (is_asking(state)) {
      client_.play(seat, right_reply_to(*state.quiz));
      return true;
    }
    const bool has_choice = state.hand.size() > 1;
    Move move = state.hand.empty() ? Move{TurnUp{}} : state.hand.front();
    if (has_choice || options_.step) {
      if (!line_ && has_choice)
        output_.write(options_.json ? json::turn_line(*state.view) : text::turn_lines(*state.view, players_));
      output_.flush();
      if (!line_) line_.emplace(quit_, *wake_signal_);
      if (!line_->has_come()) return true;
      const std::optional<std::string> line = line_->line();
      line_.reset();
      client_.note_press(time_now());
      if (says_to_stop(line, has_choice)) return false;
      const std::optional<Card> card = has_choice ? card_in(*line, *state.view) : std::nullopt;
      wake_signal_->ring();
      if (has_choice && !card) return true;
      if (card) move = *card;
    }
    client_.play(seat, move);
    return true;
  }

  /// After a warning, an empty line only says that the person is there.
  [[nodiscard]] std::optional<Card> card_in(const std::string& line, const View& view) const {
    return is_warned_ && trimmed(line).empty() ? std::nullopt : card_typed(line, view);
  }

  /// Returns false if the person has stopped.
  bool reclaim_when_asked() {
    if (!line_) line_.emplace(quit_, *wake_signal_);
    if (!line_->has_come()) return true;
    const bool stops = says_to_stop(line_->line(), true);
    line_.reset();
    has_held_seat_ = false;
    asked_.erase({wire::TableAction::reclaim_seat, 0});
    wake_signal_->ring();
    return !stops;
  }

  void finish(const Match& match, const wire::Table& table) {
    print_result(match.start().deal());
    if (!options_.json && !table.setup.deal)
      output_.write("It was deal " + to_string(match.start().deal()) + ".\n");
    if (options_.save) write_save(*options_.save, match.save());
  }

  void print_result(std::optional<DealNumber> deal) {
    const std::optional<Snapshot> table = shown_ ? std::optional{shown_->table} : std::nullopt;
    if (options_.json) return output_.write(json::result_line(table, deal));
    output_.write(table ? text::result_line(*table, players_) : "Unfinished, before the seats were full.\n");
  }

  const SeatOptions& options_;
  Role role_;
  KeptSeat seat_;
  bool is_returning_ = !seat_.knock && !seat_.code.empty();
  Output& output_;
  std::shared_ptr<WakeSignal> wake_signal_ =
      std::make_shared<WakeSignal>();  // the output's watch outlives this
  const os::QuitWatch& quit_;
  std::unique_ptr<Network> network_ = system_network([this] { wake_signal_->ring(); });
  TableClient client_;
  std::optional<AwaitedLine> line_;
  bool has_been_reached_ = false;
  bool is_troubled_ = false;
  bool is_seated_ = false;
  bool is_warned_ = false;
  bool has_held_seat_ = false;  // on this socket
  bool is_stood_in_for_ = false;
  std::set<std::pair<wire::TableAction, int>> asked_;
  int game_ = 0;
  std::vector<Player> players_;
  std::optional<SeatState> shown_;
  int printed_ = 0;
};

wire::Setup setup_for(const GameOptions& options, const Registry& registry) {
  const ChosenGame chosen = choose_and_check_game(options, registry);
  wire::Setup setup{.rules = wire::as_message(chosen.rules), .deal = options.deal};
  for (const Seat seat : all_seats(chosen.start.seats())) {
    const auto level =
        index_of(seat) < std::ssize(chosen.choosers) ? chosen.choosers[index_of(seat)].level : std::nullopt;
    const Emblem emblem = nth_emblem(index_of(seat));
    setup.seats.push_back({level               ? wire::Who::computer
                           : seat == Seat::one ? wire::Who::host
                                               : wire::Who::guest,
                           chosen.names[index_of(seat)], level ? Mascot::robot : emblem.mascot, emblem.hue,
                           level.value_or(ComputerLevel::medium)});
  }
  for (const Pile& hand : chosen.start.given_hands().value_or(Piles{}))
    setup.hands.emplace_back(hand.cards().begin(), hand.cards().end());
  return setup;
}

/// Throws Error for a seat at another table, which must not be written over.
std::optional<KeptSeat> seat_kept_for(const SeatOptions& options, const ServerAddress& server,
                                      const TableCode& code) {
  std::optional<KeptSeat> seat = options.seat_file ? read_seat_file(*options.seat_file) : std::nullopt;
  if (!seat || (seat->server == server.text() && (code.empty() || seat->code == code))) return seat;
  // One that was never let in keeps nothing.
  if (seat->knock) return std::nullopt;
  throw Error(options.seat_file->string() + ": it keeps a seat at " +
              ServerAddress{seat->server}.link_to(seat->code) + "; give another file");
}

}  // namespace

void run(const HostRequest& request, const Registry& registry, Output& output) {
  const ServerAddress server = as_usage("", [&] { return ServerAddress{request.seat.address}; });
  const wire::Open open{new_token(), setup_for(request.game, registry)};
  const std::optional<KeptSeat> kept = seat_kept_for(request.seat, server, {});
  TerminalSeat{request.seat,
               TerminalSeat::Role::host,
               kept.value_or(KeptSeat{server.text(), {}, open.token}),
               kept ? greeting_for(*kept) : open,
               registry,
               output}
      .play();
}

void run(const JoinRequest& request, const Registry& registry, Output& output) {
  const TableLink link = as_usage("", [&] { return parse_table_link(request.seat.address); });
  const wire::Knock knock{link.code, new_token(), request.name};
  const KeptSeat seat = seat_kept_for(request.seat, link.server, link.code)
                            .value_or(KeptSeat{link.server.text(), link.code, knock.token, knock});
  // Before it is used, so that no seat is ever given to a token that has been lost.
  if (request.seat.seat_file) write_seat_file(*request.seat.seat_file, seat);
  TerminalSeat{request.seat, TerminalSeat::Role::guest, seat, greeting_for(seat), registry, output}.play();
}

}  // namespace war
