// WinHTTP, which has the system's certificates and its proxy. It calls back on threads of its own.
#include "net/sockets/system_network.hpp"

#include <array>
#include <deque>

#include "net/sockets/mailbox.hpp"
#include "war/os/windows/calls.hpp"
// It needs windows.h first.
#include <winhttp.h>

namespace war {
namespace {

struct CloseInternet {
  void operator()(HINTERNET handle) const { WinHttpCloseHandle(handle); }
};
using Internet = std::unique_ptr<void, CloseInternet>;

Phrase cause_of(DWORD code) {
  const Phrase cause = code == ERROR_WINHTTP_NAME_NOT_RESOLVED ? tr("the server's name cannot be found")
                       : code == ERROR_WINHTTP_CANNOT_CONNECT  ? tr("the server cannot be reached")
                       : code == ERROR_WINHTTP_SECURE_FAILURE  ? tr("no secure connection could be made")
                                                               : tr("the connection was lost");
  return tr("{cause} (error {code})", cause, code);
}

class SocketSession : public std::enable_shared_from_this<SocketSession> {
 public:
  explicit SocketSession(std::function<void()> wake) : mailbox_(std::move(wake)) {}

  [[nodiscard]] Mailbox& mailbox() { return mailbox_; }

  void open(const ServerAddress& server, const std::string& path) {
    const std::scoped_lock lock{mutex_};
    // A plain address is one on the home network, which no proxy could reach.
    session_.reset(WinHttpOpen(
        L"War", server.is_secure() ? WINHTTP_ACCESS_TYPE_AUTOMATIC_PROXY : WINHTTP_ACCESS_TYPE_NO_PROXY,
        nullptr, nullptr, WINHTTP_FLAG_ASYNC));
    if (session_)
      server_.reset(WinHttpConnect(session_.get(), os::wide(server.host()).c_str(), server.port(), 0));
    if (server_)
      request_.reset(WinHttpOpenRequest(server_.get(), L"GET", os::wide(path).c_str(), nullptr, nullptr,
                                        nullptr, server.is_secure() ? WINHTTP_FLAG_SECURE : 0));
    if (!request_) return mailbox_.end(cause_of(GetLastError()));
    const DWORD_PTR context = watch(request_.get());
    if (WinHttpSetOption(request_.get(), WINHTTP_OPTION_UPGRADE_TO_WEB_SOCKET, nullptr, 0) == FALSE ||
        WinHttpSendRequest(request_.get(), nullptr, 0, nullptr, 0, 0, context) == FALSE)
      mailbox_.end(cause_of(GetLastError()));
  }

  void send(std::string message) {
    const std::scoped_lock lock{mutex_};
    outbox_.push_back(std::move(message));
    if (socket_ && outbox_.size() == 1) write();
  }

  void close() {
    mailbox_.abandon();
    // They are closed once the lock is let go, since closing may wait for a call back.
    std::array<Internet, 4> handles;
    const std::scoped_lock lock{mutex_};
    handles = {std::move(session_), std::move(server_), std::move(request_), std::move(socket_)};
  }

 private:
  using KeepAlive = std::shared_ptr<SocketSession>;

  /// The handle keeps this alive, with its buffers, until its last call back.
  DWORD_PTR watch(HINTERNET handle) {
    auto context = reinterpret_cast<DWORD_PTR>(std::make_unique<KeepAlive>(shared_from_this()).release());
    WinHttpSetOption(handle, WINHTTP_OPTION_CONTEXT_VALUE, &context, sizeof context);
    WinHttpSetStatusCallback(handle, called_back,
                             WINHTTP_CALLBACK_FLAG_ALL_COMPLETIONS | WINHTTP_CALLBACK_FLAG_HANDLES, 0);
    return context;
  }

  static void CALLBACK called_back(HINTERNET /*handle*/, DWORD_PTR context, DWORD status, void* details,
                                   DWORD /*size*/) {
    auto* const keeper =
        reinterpret_cast<KeepAlive*>(context);  // NOLINT(performance-no-int-to-ptr): WinHTTP's way
    if (keeper == nullptr) return;
    const std::unique_ptr<KeepAlive> last{status == WINHTTP_CALLBACK_STATUS_HANDLE_CLOSING ? keeper
                                                                                           : nullptr};
    // The call may close the handle, and so end the keeper.
    if (const KeepAlive connection = *keeper; !last) connection->take(status, details);
  }

  void take(DWORD status, void* details) {
    const std::scoped_lock lock{mutex_};
    if (!request_) return;
    switch (status) {
      case WINHTTP_CALLBACK_STATUS_SENDREQUEST_COMPLETE:
        if (WinHttpReceiveResponse(request_.get(), nullptr) == FALSE) mailbox_.end(cause_of(GetLastError()));
        return;
      case WINHTTP_CALLBACK_STATUS_HEADERS_AVAILABLE: return upgrade();
      case WINHTTP_CALLBACK_STATUS_READ_COMPLETE:
        return take_piece(*static_cast<WINHTTP_WEB_SOCKET_STATUS*>(details));
      case WINHTTP_CALLBACK_STATUS_WRITE_COMPLETE:
        outbox_.pop_front();
        if (!outbox_.empty()) write();
        return;
      case WINHTTP_CALLBACK_STATUS_REQUEST_ERROR:
        return mailbox_.end(cause_of(static_cast<WINHTTP_ASYNC_RESULT*>(details)->dwError));
      default: return;
    }
  }

  void upgrade() {
    DWORD answer = 0;
    DWORD size = sizeof answer;
    WinHttpQueryHeaders(request_.get(), WINHTTP_QUERY_STATUS_CODE | WINHTTP_QUERY_FLAG_NUMBER, nullptr,
                        &answer, &size, nullptr);
    if (answer == HTTP_STATUS_SWITCH_PROTOCOLS)
      socket_.reset(WinHttpWebSocketCompleteUpgrade(request_.get(), 0));
    if (!socket_) return mailbox_.end(tr("no War server answers there ({answer})", answer));
    watch(socket_.get());
    if (!outbox_.empty()) write();
    read();
  }

  void check(DWORD code) {
    if (code != NO_ERROR) mailbox_.end(cause_of(code));
  }

  void read() {
    check(WinHttpWebSocketReceive(socket_.get(), piece_.data(), static_cast<DWORD>(piece_.size()), nullptr,
                                  nullptr));
  }

  void take_piece(const WINHTTP_WEB_SOCKET_STATUS& status) {
    if (status.eBufferType == WINHTTP_WEB_SOCKET_CLOSE_BUFFER_TYPE || message_.size() > largest_message)
      return mailbox_.end(tr("the connection was lost"));
    message_.append(piece_.data(), status.dwBytesTransferred);
    if (status.eBufferType == WINHTTP_WEB_SOCKET_UTF8_MESSAGE_BUFFER_TYPE)
      mailbox_.add(std::exchange(message_, {}));
    read();
  }

  void write() {
    check(WinHttpWebSocketSend(socket_.get(), WINHTTP_WEB_SOCKET_UTF8_MESSAGE_BUFFER_TYPE,
                               outbox_.front().data(), static_cast<DWORD>(outbox_.front().size())));
  }

  std::recursive_mutex mutex_;  // a call that can be done at once calls back before it returns
  Internet session_;
  Internet server_;
  Internet request_;
  Internet socket_;
  std::deque<std::string> outbox_;
  std::array<char, 16'384> piece_{};
  std::string message_;
  Mailbox mailbox_;
};

class WindowsSocket final : public Socket {
 public:
  explicit WindowsSocket(std::shared_ptr<SocketSession> connection) : connection_(std::move(connection)) {}
  ~WindowsSocket() override { connection_->close(); }

  void send(std::string message) override { connection_->send(std::move(message)); }
  [[nodiscard]] Received take() override { return connection_->mailbox().take(); }

 private:
  std::shared_ptr<SocketSession> connection_;
};

class WindowsNetwork final : public Network {
 public:
  explicit WindowsNetwork(std::function<void()> wake) : wake_(std::move(wake)) {}

  [[nodiscard]] std::unique_ptr<Socket> connect(const ServerAddress& server, const TableCode& code) override {
    const auto connection = std::make_shared<SocketSession>(wake_);
    connection->open(server, server.socket_path(code));
    return std::make_unique<WindowsSocket>(connection);
  }

 private:
  std::function<void()> wake_;
};

}  // namespace

std::unique_ptr<Network> system_network(std::function<void()> wake) {
  return std::make_unique<WindowsNetwork>(std::move(wake));
}

}  // namespace war
