// A server in this process, with no socket: its clock stands still, and its lines can be held up or cut.
#pragma once

#include <deque>

#include "net/protocol/network.hpp"
#include "net/server/lobby.hpp"
#include "support/helpers.hpp"

namespace war::test {

class LocalServer final : public Network, private MessageSender {
 public:
  LocalServer() { restart(); }

  [[nodiscard]] static ServerAddress address() { return ServerAddress{"https://war.example/"}; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }
  [[nodiscard]] const std::string& log() const { return log_; }
  [[nodiscard]] Registry& registry() { return registry_; }
  /// How many there have ever been.
  [[nodiscard]] int connections() const { return static_cast<int>(callers_); }

  [[nodiscard]] std::unique_ptr<Socket> connect(const ServerAddress& /*server*/,
                                                const TableCode& /*code*/) override {
    return connect_from("192.0.2.1");
  }

  [[nodiscard]] std::unique_ptr<Socket> connect_from(const std::string& address) {
    const ConnectionId caller{++callers_};
    const auto line = std::make_shared<Line>();
    if (lobby_) {
      lines_[caller] = line;
      lobby_->on_connect(caller, address);
    } else {
      line->heard.end = "the server cannot be reached";
    }
    return std::make_unique<End>(*this, line);
  }

  /// While it is held, nothing that is sent arrives.
  void hold(bool is_held) { is_held_ = is_held; }
  /// While they are, the computers do not finish thinking.
  void hold_thoughts(bool are_held) { are_thoughts_held_ = are_held; }

  /// With no warning to the lobby, as when it is killed.
  void stop() {
    for (const auto& [caller, line] : std::exchange(lines_, {})) line->heard.end = "the connection was lost";
    thoughts_.clear();
    lobby_.reset();
    store_.reset();
  }

  void restart() {
    stop();
    lobby_.emplace(
        store_.emplace(folder()), registry_, static_cast<MessageSender&>(*this), [this] { return now_; },
        [this](const std::string& line) { log_ += line + "\n"; });
  }

  void pass(std::chrono::milliseconds time) {
    deliver();
    now_ += time;
    lobby_->sweep();
  }

  /// Every socket's `take` calls it.
  void deliver() {
    if (!lobby_ || is_held_) return;
    while (deliver_one_batch() || (!are_thoughts_held_ && think())) {
    }
  }

  /// One pass of the server's loop, even while it is held. Returns whether there is more to do at once.
  bool deliver_one_batch() {
    for (const auto& [caller, line] : lines_) {
      while (!line->said.empty() && !line->is_put_off && !line->is_refused) {
        line->is_put_off = !lobby_->on_message(caller, line->said.front());
        if (!line->is_put_off) line->said.pop_front();
      }
    }
    const bool has_lost_any = std::erase_if(lines_, [&](const auto& entry) {
                                const Line& line = *entry.second;
                                const bool has_gone =
                                    line.heard.end && (line.is_refused || line.said.empty());
                                if (has_gone) lobby_->on_disconnect(entry.first);
                                return has_gone;
                              }) > 0;
    const bool has_more = lobby_->flush() == std::chrono::milliseconds{};
    return std::exchange(has_resumed_, false) || has_more || has_lost_any;
  }

  /// Runs what has been given to the background. Returns whether there was any.
  bool think() {
    const auto thoughts = std::exchange(thoughts_, {});
    for (const auto& thought : thoughts) thought()();
    return !thoughts.empty();
  }

  /// For the connection that was made as that one, counting from 1.
  void set_behind(int connection, bool is_behind) {
    const auto caller = static_cast<ConnectionId>(connection);
    lines_.at(caller)->is_behind = is_behind;
    if (!is_behind) lobby_->on_caught_up(caller);
  }

  [[nodiscard]] bool is_healthy() { return lobby_->is_healthy(); }
  /// `name` has any labels.
  [[nodiscard]] int metric(const std::string& name) {
    const std::string text = lobby_->metrics();
    const std::size_t place = text.find("\n" + name + " ");
    if (place == std::string::npos) throw std::runtime_error("there is no " + name);
    return std::stoi(text.substr(place + name.size() + 2));
  }

 private:
  struct Line {
    std::deque<std::string> said;
    Socket::Received heard;
    bool is_put_off = false;
    bool is_refused = false;
    bool is_behind = false;
  };

  class End final : public Socket {
   public:
    End(LocalServer& server, std::shared_ptr<Line> line) : server_(server), line_(std::move(line)) {}
    ~End() override { line_->heard.end.emplace(); }

    void send(std::string message) override { line_->said.push_back(std::move(message)); }

    [[nodiscard]] Received take() override {
      server_.deliver();
      return {std::exchange(line_->heard.messages, {}), line_->heard.end};
    }

   private:
    LocalServer& server_;
    std::shared_ptr<Line> line_;
  };

  void send(ConnectionId caller, std::string message) override {
    if (const auto line = lines_.find(caller); line != lines_.end() && !line->second->heard.end)
      line->second->heard.messages.push_back(std::move(message));
  }

  void disconnect(ConnectionId caller) override {
    const auto line = lines_.find(caller);
    if (line == lines_.end()) return;
    line->second->heard.end = "it hung up";
    line->second->is_refused = true;
  }

  void resume(ConnectionId caller) override {
    if (const auto line = lines_.find(caller); line != lines_.end()) line->second->is_put_off = false;
    has_resumed_ = true;
  }

  [[nodiscard]] bool is_behind(ConnectionId caller) const override {
    const auto line = lines_.find(caller);
    return line != lines_.end() && line->second->is_behind;
  }

  [[nodiscard]] std::size_t background_threads() const override { return 1; }

  void run_in_background(std::function<std::function<void()>()> work) override {
    thoughts_.push_back(std::move(work));
  }

  Scratch folder_;
  Registry registry_ = built_in_variants();
  Timestamp now_ = std::chrono::sys_days{std::chrono::year{2030} / 1 / 1};
  std::optional<TableStore> store_;
  std::optional<Lobby> lobby_;
  std::string log_;
  std::uint64_t callers_ = 0;
  std::map<ConnectionId, std::shared_ptr<Line>> lines_;
  std::vector<std::function<std::function<void()>()>> thoughts_;
  bool is_held_ = false;
  bool has_resumed_ = false;
  bool are_thoughts_held_ = false;
};

/// `seats` has a letter for each: h for the host's, g for a guest's, c for a computer.
[[nodiscard]] inline wire::Setup setup_of(const Rules& rules, std::string_view seats = "hg",
                                          std::optional<std::uint64_t> deal = {}) {
  wire::Setup setup{.rules = wire::as_message(rules)};
  if (deal) setup.deal = DealNumber{*deal};
  for (const char letter : seats) {
    setup.seats.push_back({letter == 'h'   ? wire::Who::host
                           : letter == 'g' ? wire::Who::guest
                                           : wire::Who::computer,
                           Name{letter == 'c' ? "Computer" : "Annabel"}});
  }
  return setup;
}

/// The longest game there can be: every battle is a tie, and every round ends in a new deal.
[[nodiscard]] inline wire::Setup all_sevens(std::string_view seats = "cc", const std::string& more = "") {
  wire::Setup setup = setup_of(rules_of("classic", "war_down=0 short_hand=redeal " + more), seats);
  setup.hands.assign(2, std::vector<Card>(108, Card{Rank::seven, Suit::spades}));
  return setup;
}

}  // namespace war::test
