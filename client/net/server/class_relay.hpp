// Passes messages between each live class's teacher and its pupils. It does not read them, and has neither a
// store nor a log. A class is only its connections.
#pragma once

#include <unordered_map>

#include "net/protocol/messages.hpp"
#include "net/server/connections.hpp"

namespace war {

/// Every pupil knows the code, so finding a key that gives it is made slow.
[[nodiscard]] ClassCode class_code_for(const Token& key);

class ClassRelay {
 public:
  explicit ClassRelay(MessageSender& sender) : sender_(sender) {}

  [[nodiscard]] std::size_t count() const { return classes_.size(); }
  [[nodiscard]] bool has(ConnectionId connection) const { return members_.contains(connection); }
  [[nodiscard]] bool is_teacher(ConnectionId connection) const {
    return has(connection) && members_.at(connection).token.empty();
  }
  /// Whether the class has no place for one more device.
  [[nodiscard]] bool is_full_for(const wire::Attend& attend) const;

  // These return any caller whose place has been taken.
  [[nodiscard]] std::optional<ConnectionId> teach(ConnectionId connection, const Token& key);
  [[nodiscard]] std::optional<ConnectionId> attend(ConnectionId connection, const wire::Attend& attend);

  /// Returns false, having sent nothing, if a reader is behind. The caller is resumed when that one is not.
  [[nodiscard]] bool post(ConnectionId connection, const wire::Post& post);
  // These do nothing for a caller who is in no class.
  void on_caught_up(ConnectionId connection);
  void on_disconnect(ConnectionId connection);

 private:
  struct Member {
    ClassCode code;
    Token token{};                        // none for a teacher
    std::vector<ConnectionId> writers{};  // Their posts are put off until this one has caught up.
  };
  /// By token.
  using Members = std::unordered_map<std::string, ConnectionId>;

  [[nodiscard]] std::optional<ConnectionId> admit(ConnectionId connection, const Member& member);
  void tell(const Members& members, const Token& token, const std::string& message);
  void tell_pupils(const Members& members, wire::TeacherSeen seen);

  MessageSender& sender_;
  std::unordered_map<ConnectionId, Member> members_;
  std::unordered_map<std::string, Members> classes_;  // by code
};

}  // namespace war
