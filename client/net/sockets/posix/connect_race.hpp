// Connects to whichever of a name's addresses answers first. Each gets a short start on the next, so that one
// which drops packets, as a broken IPv6 network does, costs only that.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <utility>
#include <vector>
// Boost 1.74 uses <utility> without including it.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

namespace war {

class ConnectRace : public std::enable_shared_from_this<ConnectRace> {
 public:
  using Tcp = boost::asio::ip::tcp;
  using Executor = boost::asio::io_context::executor_type;
  using TcpSocket = boost::asio::basic_stream_socket<Tcp, Executor>;
  using Failure = boost::system::error_code;
  /// With the last failure, if every address has failed.
  using Done = std::function<void(Failure, TcpSocket)>;

  /// There must be at least one place.
  ConnectRace(const Executor& executor, std::vector<Tcp::endpoint> places, Done done)
      : executor_(executor), places_(std::move(places)), done_(std::move(done)), head_start_(executor) {}

  /// Call it once to begin.
  void try_next() {
    if (!done_ || sockets_.size() == places_.size()) return;
    const Tcp::endpoint& place = places_[sockets_.size()];
    TcpSocket& socket = sockets_.emplace_back(executor_);
    const std::function<void(Failure)> on_connected = [self = shared_from_this(), &socket](Failure failure) {
      self->take(failure, socket);
    };
    socket.async_connect(place, on_connected);
    head_start_.expires_after(std::chrono::milliseconds{250});
    head_start_.async_wait([self = shared_from_this()](Failure failure) {
      if (!failure) self->try_next();
    });
  }

  /// `done` is then not called.
  void call_off() {
    done_ = nullptr;
    head_start_.cancel();
    for (TcpSocket& socket : sockets_) {
      Failure ignored;
      std::ignore = socket.close(ignored);
    }
  }

 private:
  void take(Failure failure, TcpSocket& socket) {
    if (!done_) return;
    if (failure && ++failures_ < places_.size()) return try_next();
    TcpSocket winner = std::move(socket);
    const Done done = done_;
    call_off();
    done(failure, std::move(winner));
  }

  Executor executor_;
  std::vector<Tcp::endpoint> places_;
  Done done_;
  boost::asio::steady_timer head_start_;
  std::list<TcpSocket> sockets_;
  std::size_t failures_ = 0;
};

}  // namespace war
