// Beast and OpenSSL, on one thread for all the sockets.
#include "net/sockets/system_network.hpp"

#include <deque>
#include <thread>
#include <utility>
// Boost 1.74 uses <utility> without including it.
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "net/sockets/mailbox.hpp"
#include "net/sockets/posix/connect_race.hpp"
#include "net/sockets/posix/proxy.hpp"

namespace war {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;
using Failure = boost::system::error_code;

Phrase proxy_is_unreachable() { return tr("the proxy that https_proxy names cannot be reached"); }

/// TCP, with or without TLS. Beast takes a long time to compile for each kind of stream, so this is both.
class Channel {
 public:
  using executor_type =
      asio::io_context::executor_type;  // NOLINT(readability-identifier-naming): Asio's name
  using Plain = asio::basic_stream_socket<Tcp, executor_type>;

  explicit Channel(asio::io_context& io) : plain_(io.get_executor()) {}

  [[nodiscard]] executor_type get_executor() { return plain_.get_executor(); }
  [[nodiscard]] Plain& next_layer() { return plain_; }

  void begin_tls(asio::ssl::context& context, const std::string& host, std::function<void(Failure)> done) {
    secure_.emplace(plain_, context);
    Failure is_a_name;
    asio::ip::make_address(host, is_a_name);
    if (is_a_name) SSL_set_tlsext_host_name(secure_->native_handle(), host.c_str());
    secure_->set_verify_mode(asio::ssl::verify_peer);
    secure_->set_verify_callback(asio::ssl::host_name_verification{host});
    secure_->async_handshake(asio::ssl::stream_base::client, std::move(done));
  }

  // NOLINTBEGIN(misc-no-recursion): a handler that starts the next operation has returned before that ends.
  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    read(beast::buffers_front(buffers), erased(std::forward<Handler>(handler)));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    sending_ = beast::buffers_to_string(buffers);
    Done done = erased(std::forward<Handler>(handler));
    if (secure_) {
      secure_->async_write_some(asio::buffer(sending_), std::move(done));
    } else {
      plain_.async_write_some(asio::buffer(sending_), std::move(done));
    }
  }

  template <class Handler>
  friend void async_teardown(beast::role_type /*role*/, Channel& channel, Handler&& handler) {
    asio::post(channel.get_executor(),
               [done = std::forward<Handler>(handler)]() mutable { done(Failure{}); });
  }

 private:
  using Done = std::function<void(Failure, std::size_t)>;

  template <class Handler>
  static Done erased(Handler&& handler) {
    return [kept = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
               Failure failure, std::size_t size) { (*kept)(failure, size); };
  }
  // NOLINTEND(misc-no-recursion)

  void read(asio::mutable_buffer buffer, Done done) {
    if (secure_) {
      secure_->async_read_some(buffer, std::move(done));
    } else {
      plain_.async_read_some(buffer, std::move(done));
    }
  }

  Plain plain_;
  std::optional<asio::ssl::stream<Plain&>> secure_;
  std::string sending_;
};

/// All but its mailbox belongs to the network's thread.
class SocketSession : public std::enable_shared_from_this<SocketSession> {
 public:
  SocketSession(asio::io_context& io, ServerAddress server, std::string path, std::function<void()> wake)
      : server_(std::move(server)),
        path_(std::move(path)),
        resolver_(io),
        stream_(io),
        mailbox_(std::move(wake)) {}

  [[nodiscard]] Mailbox& mailbox() { return mailbox_; }

  void open(const ProxySettings& settings) {
    try {
      proxy_ = proxy_for(server_, settings);
    } catch (const Error& error) {
      return mailbox_.end(error.phrase());
    }
    resolver_.async_resolve(proxy_ ? proxy_->host : server_.host(),
                            std::to_string(proxy_ ? proxy_->port : server_.port()),
                            beast::bind_front_handler(&SocketSession::on_resolved, shared_from_this()));
  }

  void send(std::string message) {
    outbox_.push_back(std::move(message));
    if (is_open_ && outbox_.size() == 1) write();
  }

  void close() {
    is_closed_ = true;
    if (const std::shared_ptr<ConnectRace> race = race_.lock()) race->call_off();
    Failure ignored;
    std::ignore = socket().close(ignored);
  }

 private:
  [[nodiscard]] Channel::Plain& socket() { return stream_.next_layer().next_layer(); }

  [[nodiscard]] bool has_failed(Failure failure, const Phrase& doing) {
    if (failure) mailbox_.end(joined({doing, " (", cause_of(failure), ")"}, ""));
    return failure || is_closed_;
  }

  void on_resolved(Failure failure, const Tcp::resolver::results_type& places) {
    if (has_failed(failure, proxy_ ? proxy_is_unreachable() : tr("the server's name cannot be found")))
      return;
    const auto race = std::make_shared<ConnectRace>(
        socket().get_executor(), std::vector<Tcp::endpoint>(places.begin(), places.end()),
        beast::bind_front_handler(&SocketSession::on_connected, shared_from_this()));
    race_ = race;
    race->try_next();
  }

  void on_connected(Failure failure, Channel::Plain connected) {
    if (has_failed(failure, proxy_ ? proxy_is_unreachable() : tr("the server cannot be reached"))) return;
    socket() = std::move(connected);
    std::ignore = socket().set_option(Tcp::no_delay{true}, failure);
    if (!proxy_) return server_.is_secure() ? secure() : on_secured({});
    asio::async_write(socket(), asio::buffer(proxy_->request),
                      beast::bind_front_handler(&SocketSession::on_tunnel_asked_for, shared_from_this()));
  }

  void on_tunnel_asked_for(Failure failure, std::size_t /*size*/) {
    constexpr std::size_t longest_answer = 16'384;
    if (has_failed(failure, proxy_is_unreachable())) return;
    // This cannot read too far, since in TLS it is the client that speaks first.
    asio::async_read_until(socket(), asio::dynamic_buffer(proxys_answer_, longest_answer), "\r\n\r\n",
                           beast::bind_front_handler(&SocketSession::on_proxy_answered, shared_from_this()));
  }

  void on_proxy_answered(Failure failure, std::size_t /*size*/) {
    if (has_failed(failure, proxy_is_unreachable())) return;
    try {
      check_tunnel(proxys_answer_);
    } catch (const Error& error) {
      return mailbox_.end(error.phrase());
    }
    secure();
  }

  void secure() {
    Failure ignored;
    SSL_CTX_set_min_proto_version(tls_.emplace(asio::ssl::context::tls_client).native_handle(),
                                  TLS1_2_VERSION);
    std::ignore = tls_->set_default_verify_paths(ignored);
    stream_.next_layer().begin_tls(*tls_, server_.host(),
                                   beast::bind_front_handler(&SocketSession::on_secured, shared_from_this()));
  }

  void on_secured(Failure failure) {
    if (has_failed(failure, tr("no secure connection could be made"))) return;
    stream_.read_message_max(largest_message);
    stream_.async_handshake(server_.authority(), path_,
                            beast::bind_front_handler(&SocketSession::on_open, shared_from_this()));
  }

  void on_open(Failure failure) {
    if (has_failed(failure, tr("no War server answers there"))) return;
    is_open_ = true;
    if (!outbox_.empty()) write();
    read();
  }

  void read() {
    stream_.async_read(inbox_, beast::bind_front_handler(&SocketSession::on_read, shared_from_this()));
  }

  void on_read(Failure failure, std::size_t size) {
    if (has_failed(failure, tr("the connection was lost"))) return;
    mailbox_.add(beast::buffers_to_string(inbox_.data()));
    inbox_.consume(size);
    read();
  }

  void write() {
    stream_.async_write(asio::buffer(outbox_.front()),
                        beast::bind_front_handler(&SocketSession::on_written, shared_from_this()));
  }

  /// Reading finds any failure too, and first takes the server's last words.
  void on_written(Failure failure, std::size_t /*size*/) {
    if (failure) return;
    outbox_.pop_front();
    if (!outbox_.empty()) write();
  }

  ServerAddress server_;
  std::string path_;
  Tcp::resolver resolver_;
  std::weak_ptr<ConnectRace> race_;
  std::optional<Proxy> proxy_;
  std::string proxys_answer_;
  std::optional<asio::ssl::context> tls_;
  beast::websocket::stream<Channel, false> stream_;
  beast::flat_buffer inbox_;
  std::deque<std::string> outbox_;
  bool is_open_ = false;
  bool is_closed_ = false;
  Mailbox mailbox_;
};

class BeastSocket final : public Socket {
 public:
  BeastSocket(asio::io_context& io, std::shared_ptr<SocketSession> connection)
      : io_(io), connection_(std::move(connection)) {
    asio::post(io_, [shared = connection_, settings = proxy_settings_from_environment()] {
      shared->open(settings);
    });
  }

  // NOLINTNEXTLINE(bugprone-exception-escape): only if memory has run out.
  ~BeastSocket() override {
    connection_->mailbox().abandon();
    asio::post(io_, [shared = std::move(connection_)] { shared->close(); });
  }

  void send(std::string message) override {
    asio::post(
        io_, [shared = connection_, text = std::move(message)]() mutable { shared->send(std::move(text)); });
  }

  [[nodiscard]] Received take() override { return connection_->mailbox().take(); }

 private:
  asio::io_context& io_;
  std::shared_ptr<SocketSession> connection_;
};

class BeastNetwork final : public Network {
 public:
  explicit BeastNetwork(std::function<void()> wake) : wake_(std::move(wake)) {}
  ~BeastNetwork() override { io_.stop(); }

  [[nodiscard]] std::unique_ptr<Socket> connect(const ServerAddress& server, const TableCode& code) override {
    if (!thread_.joinable())
      thread_ = std::jthread{[this] {
        const auto guard = asio::make_work_guard(io_);
        io_.run();
      }};
    return std::make_unique<BeastSocket>(
        io_, std::make_shared<SocketSession>(io_, server, server.socket_path(code), wake_));
  }

 private:
  std::function<void()> wake_;
  asio::io_context io_{1};
  std::jthread thread_;
};

}  // namespace

std::unique_ptr<Network> system_network(std::function<void()> wake) {
  return std::make_unique<BeastNetwork>(std::move(wake));
}

}  // namespace war
