// Passes messages between each live class's teacher and its pupils. It does not read them, and has neither a
// store nor a log. A class is only its connections.
#pragma once

#include <unordered_map>

#include "net/protocol/messages.hpp"
#include "net/server/switchboard.hpp"

namespace war {

/// Every pupil knows the code, so finding a key that gives it is made slow.
[[nodiscard]] ClassCode class_code_for(const Token& key);

class ClassRelay {
 public:
  explicit ClassRelay(Outlet& outlet) : outlet_(outlet) {}

  [[nodiscard]] bool has(Caller caller) const { return members_.contains(caller); }
  [[nodiscard]] bool is_teacher(Caller caller) const {
    return has(caller) && members_.at(caller).token.empty();
  }
  /// Whether the class has no place for one more device.
  [[nodiscard]] bool is_full_for(const wire::Attend& attend) const;

  // These return any caller whose place has been taken.
  [[nodiscard]] std::optional<Caller> teach(Caller caller, const Token& key);
  [[nodiscard]] std::optional<Caller> attend(Caller caller, const wire::Attend& attend);

  void post(Caller caller, const wire::Post& post);
  /// Nothing, for a caller who is in no class.
  void depart(Caller caller);

 private:
  struct Member {
    ClassCode code;
    Token token{};  // none for a teacher
  };
  /// By token.
  using Members = std::unordered_map<std::string, Caller>;

  [[nodiscard]] std::optional<Caller> admit(Caller caller, const Member& member);
  void tell(const Members& members, const Token& token, const std::string& message);
  void tell_pupils(const Members& members, wire::TeacherSeen news);

  Outlet& outlet_;
  std::unordered_map<Caller, Member> members_;
  std::unordered_map<std::string, Members> classes_;  // by code
};

}  // namespace war
