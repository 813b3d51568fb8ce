#include "net/server/class_relay.hpp"

#include <set>

#include "net/server/system.hpp"

namespace war {

ClassCode class_code_for(const Token& key) {
  // Bookmarks rely on these.
  constexpr int rounds = 4096;
  std::uint64_t bits = 0;
  for (const unsigned char byte : pbkdf2_sha256(key.text(), verbatim("War class"), rounds))
    bits = bits << 8U | byte;
  return class_code_from(bits);
}

bool ClassRelay::is_full_for(const wire::Attend& attend) const {
  const auto found = classes_.find(attend.code.text());
  if (found == classes_.end() || found->second.contains(attend.token.text())) return false;
  return found->second.size() - found->second.count(Token{}.text()) >= wire::most_devices_in_a_class;
}

std::optional<ConnectionId> ClassRelay::admit(ConnectionId connection, const Member& member) {
  std::optional<ConnectionId> earlier;
  if (const Members& members = classes_[member.code.text()]; members.contains(member.token.text()))
    on_disconnect(earlier.emplace(members.at(member.token.text())));
  classes_[member.code.text()].emplace(member.token.text(), connection);
  members_.emplace(connection, member);
  return earlier;
}

std::optional<ConnectionId> ClassRelay::teach(ConnectionId connection, const Token& key) {
  const ClassCode code = class_code_for(key);
  const std::optional<ConnectionId> earlier = admit(connection, {code});
  sender_.send(connection, wire::encode_server_message(wire::Opened{code}));
  tell_pupils(classes_.at(code.text()), {true});
  return earlier;
}

std::optional<ConnectionId> ClassRelay::attend(ConnectionId connection, const wire::Attend& attend) {
  const std::optional<ConnectionId> earlier = admit(connection, {attend.code, attend.token});
  sender_.send(connection, wire::encode_server_message(
                               wire::TeacherSeen{classes_.at(attend.code.text()).contains(Token{}.text())}));
  return earlier;
}

bool ClassRelay::post(ConnectionId connection, const wire::Post& post) {
  const Member& from = members_.at(connection);
  const Members& members = classes_.at(from.code.text());
  const bool is_from_teacher = from.token.empty();
  // It is a set, or one post could be made into thousands.
  std::set<ConnectionId> readers;
  for (const Token& device : is_from_teacher ? post.to : std::vector{Token{}}) {
    if (const auto found = members.find(device.text()); found != members.end()) readers.insert(found->second);
  }
  const auto waits_for = [&](ConnectionId reader) {
    const bool is_behind = sender_.is_behind(reader);
    if (is_behind) members_.at(reader).writers.push_back(connection);
    return is_behind;
  };
  // A pupil's post brings a reply, so one who is behind would hold the teacher up again.
  if ((!is_from_teacher && waits_for(connection)) || std::ranges::any_of(readers, waits_for)) return false;
  const std::string mail = wire::encode_server_message(wire::Mail{from.token, post.payload});
  for (const ConnectionId reader : readers) sender_.send(reader, mail);
  return true;
}

void ClassRelay::on_caught_up(ConnectionId connection) {
  if (!has(connection)) return;
  for (const ConnectionId writer : std::exchange(members_.at(connection).writers, {})) sender_.resume(writer);
}

void ClassRelay::on_disconnect(ConnectionId connection) {
  on_caught_up(connection);
  const auto gone = members_.extract(connection);
  if (!gone) return;
  const Member& member = gone.mapped();
  Members& members = classes_.at(member.code.text());
  members.erase(member.token.text());
  if (member.token.empty()) {
    tell_pupils(members, {false});
  } else {
    tell(members, {}, wire::encode_server_message(wire::Gone{member.token}));
  }
  if (members.empty()) classes_.erase(member.code.text());
}

void ClassRelay::tell(const Members& members, const Token& token, const std::string& message) {
  if (const auto found = members.find(token.text()); found != members.end())
    sender_.send(found->second, message);
}

void ClassRelay::tell_pupils(const Members& members, wire::TeacherSeen seen) {
  const std::string message = wire::encode_server_message(seen);
  for (const auto& [token, connection] : members) {
    if (!token.empty()) sender_.send(connection, message);
  }
}

}  // namespace war
