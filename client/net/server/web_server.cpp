#include "net/server/web_server.hpp"

#include <list>
#include <thread>
#include <unordered_map>
#include <utility>
// Boost 1.74 uses <utility> without including it.
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "war/error.hpp"

namespace war {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Tcp = asio::ip::tcp;
using TcpSocket = asio::basic_stream_socket<Tcp, asio::io_context::executor_type>;
using Failure = boost::system::error_code;
using HttpRequest = http::request<http::empty_body>;

/// The MessageHandler refuses smaller ones in words. This only bounds what is read to find that out.
constexpr std::size_t largest_frame = 65'536;
/// In bytes. A parent domain's cookies come with every request, and Beast can hold no field much longer.
constexpr std::uint32_t largest_header = 60'000;
/// A reader with this many bytes waiting is behind, until half of them have gone.
constexpr std::size_t unsent_when_behind = 262'144;
/// A little is still sent to a reader who is behind, and this bounds it.
constexpr std::size_t most_unsent = 8 * unsent_when_behind;
/// Left to itself the system takes megabytes, and a slow reader then seems to have stopped.
constexpr int system_buffer = 65'536;

/// A reader that takes longer than this over one message has stalled.
std::chrono::milliseconds time_to_read(std::size_t bytes) {
  return 15s + std::chrono::milliseconds{bytes / 4};
}

std::string_view view_of(beast::string_view text) { return {text.data(), text.size()}; }

/// One household has a whole IPv6 network, so that counts as one address.
std::string network_of(const asio::ip::address& address) {
  if (address.is_v4()) return address.to_string();
  if (address.to_v6().is_v4_mapped())
    return make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
  auto bytes = address.to_v6().to_bytes();
  if (!address.is_loopback()) std::fill(bytes.begin() + 8, bytes.end(), 0);
  return asio::ip::address_v6{bytes}.to_string();
}

bool is_this_computer(const std::string& network) { return network.starts_with("127.") || network == "::1"; }

/// Only a proxy on this computer is believed, and only for the entry that it added itself.
std::string origin_address(const std::string& peer, const HttpRequest& request) {
  std::string_view forwarded;
  for (auto [field, end] = request.equal_range("X-Forwarded-For"); field != end; ++field)
    forwarded = view_of(field->value());
  Failure failure;
  const auto address =
      asio::ip::make_address(std::string{forwarded.substr(forwarded.find_last_of(", ") + 1)}, failure);
  return is_this_computer(peer) && !failure ? network_of(address) : peer;
}

/// A browser says which site is calling. Other programs say nothing.
bool is_foreign(const HttpRequest& request) {
  if (request.count(http::field::origin) == 0) return false;
  const std::string host{view_of(request[http::field::host])};
  return !beast::iequals(request[http::field::origin], "http://" + host) &&
         !beast::iequals(request[http::field::origin], "https://" + host);
}

/// Whether it has come neither through a proxy nor from a page whose name has been pointed here.
bool is_direct(const HttpRequest& request) {
  for (const auto& field : request) {
    const beast::string_view name = field.name_string();
    if (beast::iequals(name.substr(0, 11), "X-Forwarded") || beast::iequals(name, "Forwarded") ||
        beast::iequals(name, "X-Real-IP") || beast::iequals(name, "Via"))
      return false;
  }
  const std::string_view host = view_of(request[http::field::host]);
  const std::string_view name = host.substr(0, host.find(':'));
  return name.starts_with('[') || name == "localhost" ||
         name.find_first_not_of("0123456789.") == std::string::npos;
}

class WebSocketSession;

/// What every connection shares. It outlives them all.
struct SharedState {
  const Site& site;
  MessageHandler* handler = nullptr;
  std::unordered_map<ConnectionId, WebSocketSession*> open{};
  std::unordered_map<std::string, int> by_peer{};
  std::uint64_t connections = 0;
};

/// Counts a connection against its address while it lives.
class ConnectionSlot {
 public:
  ConnectionSlot(SharedState& shared, std::string peer) : shared_(shared), peer_(std::move(peer)) {
    ++shared_.by_peer[peer_];
  }
  ConnectionSlot(const ConnectionSlot&) = delete;
  ConnectionSlot& operator=(const ConnectionSlot&) = delete;
  ~ConnectionSlot() {
    if (const auto count = shared_.by_peer.find(peer_); --count->second == 0) shared_.by_peer.erase(count);
  }

  [[nodiscard]] const std::string& peer() const { return peer_; }
  [[nodiscard]] bool is_one_too_many() const {
    return !is_this_computer(peer_) && shared_.by_peer.at(peer_) > most_connections_from_one_address;
  }

 private:
  SharedState& shared_;
  std::string peer_;
};

/// A WebSocket.
class WebSocketSession : public std::enable_shared_from_this<WebSocketSession> {
 public:
  WebSocketSession(SharedState& shared, TcpSocket socket, std::unique_ptr<ConnectionSlot> slot)
      : shared_(shared), slot_(std::move(slot)), stream_(std::move(socket)) {}

  void accept(const HttpRequest& request) {
    stream_.set_option(beast::websocket::stream_base::timeout{10s, 40s, true});
    stream_.read_message_max(largest_frame);
    stream_.auto_fragment(false);
    Failure ignored;
    std::ignore = stream_.next_layer().set_option(Tcp::socket::send_buffer_size{system_buffer}, ignored);
    stream_.async_accept(request,
                         beast::bind_front_handler(&WebSocketSession::on_accepted, shared_from_this(),
                                                   origin_address(slot_->peer(), request)));
  }

  void send(std::string message) {
    if (is_ending_) return;
    if (unsent_ > most_unsent) return cut_for(Limit::unread_news);
    unsent_ += message.size();
    is_behind_ = is_behind_ || unsent_ >= unsent_when_behind;
    outbox_.push_back(std::move(message));
    if (outbox_.size() == 1) write();
  }

  void disconnect() {
    if (is_ending_) return;
    is_ending_ = true;
    resume();
    if (outbox_.empty()) say_goodbye();
  }

  void resume() {
    if (pause_) pause_->cancel();
  }

  [[nodiscard]] bool is_behind() const { return is_behind_; }

  void cut_if_stalled(Clock::time_point now) {
    if (!outbox_.empty() && now > write_due_) cut_for(Limit::unread_news);
  }

 private:
  void on_accepted(const std::string& address, Failure failure) {
    if (failure) return;
    shared_.open[connection_] = this;
    shared_.handler->on_connect(connection_, address);
    read();
  }

  void read() {
    stream_.async_read(inbox_, beast::bind_front_handler(&WebSocketSession::on_read, shared_from_this()));
  }

  /// Every connection ends here, since a read is always under way or about to be.
  void on_read(Failure failure, std::size_t /*size*/) {
    if (!failure) return offer_message({});
    if (failure == beast::websocket::error::message_too_big) shared_.handler->on_limit(Limit::message_size);
    cut();
    shared_.open.erase(connection_);
    shared_.handler->on_disconnect(connection_);
  }

  void offer_message(Failure /*failure*/) {
    pause_.reset();
    const std::string_view message{static_cast<const char*>(inbox_.data().data()), inbox_.size()};
    if (!is_ending_ && !shared_.handler->on_message(connection_, message)) {
      // The sender's own buffers now fill, and slow it down.
      pause_ = std::make_unique<asio::steady_timer>(stream_.get_executor(), Clock::time_point::max());
      return pause_->async_wait(
          beast::bind_front_handler(&WebSocketSession::offer_message, shared_from_this()));
    }
    inbox_.clear();
    // One that has been refused and goes on talking is not listened to for long.
    if (is_ending_ && ++ignored_ > 1000) cut();
    read();
  }

  void write() {
    write_due_ = Clock::now() + time_to_read(outbox_.front().size());
    stream_.async_write(asio::buffer(outbox_.front()),
                        beast::bind_front_handler(&WebSocketSession::on_written, shared_from_this()));
  }

  void on_written(Failure failure, std::size_t /*size*/) {
    if (failure) return cut();
    unsent_ -= outbox_.front().size();
    outbox_.pop_front();
    if (!outbox_.empty()) {
      write();
    } else if (is_ending_) {
      say_goodbye();
    }
    if (is_behind_ && unsent_ <= unsent_when_behind / 2 && shared_.open.contains(connection_)) {
      is_behind_ = false;
      shared_.handler->on_caught_up(connection_);
    }
  }

  void say_goodbye() {
    // Sooner than Beast's own time limit, which trips an assertion of its own while a read is under way.
    const auto patience = std::make_shared<asio::steady_timer>(stream_.get_executor(), 3s);
    patience->async_wait([self = shared_from_this()](Failure failure) {
      if (!failure) self->cut();
    });
    stream_.async_close(beast::websocket::close_code::normal,
                        [self = shared_from_this(), patience](Failure /*failure*/) { patience->cancel(); });
  }

  void cut_for(Limit limit) {
    if (!is_ending_) shared_.handler->on_limit(limit);
    cut();
  }

  void cut() {
    is_ending_ = true;
    resume();
    Failure ignored;
    std::ignore = stream_.next_layer().close(ignored);
  }

  SharedState& shared_;
  std::unique_ptr<ConnectionSlot> slot_;
  ConnectionId connection_{++shared_.connections};
  beast::websocket::stream<TcpSocket, false> stream_;
  beast::flat_buffer inbox_;
  std::list<std::string> outbox_;  // an empty deque takes half a kilobyte
  std::size_t unsent_ = 0;
  Clock::time_point write_due_;
  std::unique_ptr<asio::steady_timer> pause_;  // Its wait keeps the session alive while a message is put off.
  int ignored_ = 0;
  bool is_behind_ = false;
  bool is_ending_ = false;
};

/// Plain HTTP: files, until one request asks for a WebSocket.
class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(SharedState& shared, TcpSocket socket, std::unique_ptr<ConnectionSlot> slot)
      : shared_(shared),
        slot_(std::move(slot)),
        socket_(std::move(socket)),
        deadline_(socket_.get_executor()) {}

  void read() {
    allow(15s);
    parser_.emplace().header_limit(largest_header);
    http::async_read(socket_, buffer_, *parser_,
                     beast::bind_front_handler(&HttpSession::on_read, shared_from_this()));
  }

 private:
  void allow(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](Failure failure) {
      if (const auto self = weak.lock(); self && !failure) std::ignore = self->socket_.close(failure);
    });
  }

  void on_read(Failure failure, std::size_t /*size*/) {
    if (failure == http::error::end_of_stream) return;
    if (failure == http::error::header_limit)
      return answer(http::status::request_header_fields_too_large,
                    "That request's headers are too large. Clearing this site's cookies may help.\n");
    if (failure) return answer(http::status::bad_request, "That request cannot be read.\n");
    const HttpRequest& request = parser_->get();
    const std::string_view path = view_of(request.target()).substr(0, request.target().find('?'));
    if (request.method() != http::verb::get && request.method() != http::verb::head)
      return answer(http::status::method_not_allowed, "Only GET is served.\n");
    if (beast::websocket::is_upgrade(request) && is_foreign(request))
      return answer(
          http::status::forbidden,
          "Only this site's own page may connect. A proxy must pass on the Host header whole, with any "
          "port: in nginx, that is \"proxy_set_header Host $http_host;\".\n");
    if (beast::websocket::is_upgrade(request) && path == "/socket")
      return std::make_shared<WebSocketSession>(shared_, std::move(socket_), std::move(slot_))
          ->accept(request);
    if (path == "/health") return answer_health();
    if (path == "/metrics") return answer_metrics(request);
    if (const Site::File* const file = shared_.site.find(path))
      return answer(http::status::ok, file->bytes, file->type, file->never_changes);
    answer(http::status::not_found,
           shared_.site.has_page() ? "There is no such page.\n"
                                   : "This War server has no page. Join with the War program instead.\n");
  }

  void answer_health() {
    if (shared_.handler->is_healthy()) return answer(http::status::ok, "ok\n");
    answer(http::status::service_unavailable, "Tables cannot be stored. The log says why.\n");
  }

  void answer_metrics(const HttpRequest& request) {
    Failure failure;
    const bool is_local = is_this_computer(slot_->peer()) || socket_.remote_endpoint(failure).address() ==
                                                                 socket_.local_endpoint(failure).address();
    if (failure || !is_local || !is_direct(request))
      return answer(http::status::forbidden, "Ask on the server's own computer, and not through a proxy.\n");
    metrics_ = shared_.handler->metrics();
    answer(http::status::ok, metrics_, "text/plain; version=0.0.4; charset=utf-8");
  }

  /// `body` must last.
  void answer(http::status status, std::string_view body, const std::string& type = "text/plain",
              bool never_changes = false) {
    response_ = {};
    response_.result(status);
    response_.set(http::field::content_type, type);
    response_.set(http::field::cache_control, never_changes ? "max-age=31536000, immutable" : "no-cache");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.set("Referrer-Policy", "no-referrer");
    response_.keep_alive(status == http::status::ok && parser_->get().keep_alive());
    response_.content_length(body.size());
    if (parser_->get().method() != http::verb::head) response_.body() = {body.data(), body.size()};
    allow(180s);
    http::async_write(socket_, response_,
                      beast::bind_front_handler(&HttpSession::on_written, shared_from_this()));
  }

  void on_written(Failure failure, std::size_t /*size*/) {
    if (!failure && response_.keep_alive()) read();
  }

  SharedState& shared_;
  std::unique_ptr<ConnectionSlot> slot_;
  TcpSocket socket_;
  asio::steady_timer deadline_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  std::string metrics_;
  http::response<http::span_body<const char>> response_;
};

class BeastServer final : public WebServer {
 public:
  BeastServer(const Tcp::endpoint& place, const Site& site)
      : shared_{site}, acceptor_(io_.get_executor(), place.protocol()) {
    // On Windows this would let two servers share a port, and a restart there does not need it.
    acceptor_.set_option(Tcp::acceptor::reuse_address{std::filesystem::path::preferred_separator == '/'});
    acceptor_.bind(place);
    acceptor_.listen();
  }

  [[nodiscard]] std::uint16_t port() const override { return acceptor_.local_endpoint().port(); }
  void stop() override { io_.stop(); }

  void run(MessageHandler& handler) override {
    // Whatever arrives during one write to the disk goes into the next, up to this much.
    constexpr int largest_batch = 4096;
    shared_.handler = &handler;
    accept({});
    sweep({});
    for (auto pause = handler.flush(); !io_.stopped(); pause = handler.flush()) {
      if (!pause) {
        io_.run_one();
      } else if (*pause > 0ms) {
        io_.run_one_for(*pause);
      }
      for (int handled = 1; handled < largest_batch && io_.poll_one() > 0;) ++handled;
    }
  }

  void send(ConnectionId connection, std::string message) override {
    if (WebSocketSession* const session = session_of(connection)) session->send(std::move(message));
  }

  void disconnect(ConnectionId connection) override {
    if (WebSocketSession* const session = session_of(connection)) session->disconnect();
  }

  void resume(ConnectionId connection) override {
    if (WebSocketSession* const session = session_of(connection)) session->resume();
  }

  [[nodiscard]] bool is_behind(ConnectionId connection) const override {
    const WebSocketSession* const session = session_of(connection);
    return session != nullptr && session->is_behind();
  }

  [[nodiscard]] std::size_t background_threads() const override { return threads_; }

  void run_in_background(std::function<std::function<void()>()> work) override {
    asio::post(workers_, [this, job = std::move(work)] { asio::post(io_, job()); });
  }

 private:
  [[nodiscard]] WebSocketSession* session_of(ConnectionId connection) const {
    const auto found = shared_.open.find(connection);
    return found != shared_.open.end() ? found->second : nullptr;
  }

  void accept(Failure /*failure*/) {
    acceptor_.async_accept(beast::bind_front_handler(&BeastServer::on_accepted, this));
  }

  void on_accepted(Failure failure, TcpSocket socket) {
    if (failure) {
      // There may be no file to spare, until some connection ends.
      rest_.expires_after(100ms);
      return rest_.async_wait(beast::bind_front_handler(&BeastServer::accept, this));
    }
    std::ignore = socket.set_option(Tcp::no_delay{true}, failure);
    auto slot =
        std::make_unique<ConnectionSlot>(shared_, network_of(socket.remote_endpoint(failure).address()));
    if (slot->is_one_too_many()) {
      shared_.handler->on_limit(Limit::connections);
    } else if (!failure) {
      std::make_shared<HttpSession>(shared_, std::move(socket), std::move(slot))->read();
    }
    accept({});
  }

  void sweep(Failure /*failure*/) {
    const Clock::time_point now = Clock::now();
    for (const auto& [connection, session] : shared_.open) session->cut_if_stalled(now);
    shared_.handler->sweep();
    broom_.expires_after(5s);
    broom_.async_wait(beast::bind_front_handler(&BeastServer::sweep, this));
  }

  SharedState shared_;
  asio::io_context io_{1};
  asio::basic_socket_acceptor<Tcp, asio::io_context::executor_type> acceptor_;
  asio::steady_timer rest_{io_};
  asio::steady_timer broom_{io_};
  std::size_t threads_ = std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1;
  asio::thread_pool workers_{threads_};
};

}  // namespace

std::unique_ptr<WebServer> listen_at(const std::string& address, std::uint16_t port, const Site& site) {
  try {
    return std::make_unique<BeastServer>(Tcp::endpoint{asio::ip::make_address(address), port}, site);
  } catch (const boost::system::system_error& error) {
    throw Error(labelled(tr("cannot listen on {address}", address + ":" + std::to_string(port)),
                         cause_of(error.code())),
                Fault::system);
  }
}

}  // namespace war
