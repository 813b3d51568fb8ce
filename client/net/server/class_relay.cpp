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

std::optional<Caller> ClassRelay::admit(Caller caller, const Member& member) {
  std::optional<Caller> earlier;
  if (const Members& members = classes_[member.code.text()]; members.contains(member.token.text()))
    depart(earlier.emplace(members.at(member.token.text())));
  classes_[member.code.text()].emplace(member.token.text(), caller);
  members_.emplace(caller, member);
  return earlier;
}

std::optional<Caller> ClassRelay::teach(Caller caller, const Token& key) {
  const ClassCode code = class_code_for(key);
  const std::optional<Caller> earlier = admit(caller, {code});
  outlet_.send(caller, wire::encode_news(wire::Opened{code}));
  tell_pupils(classes_.at(code.text()), {true});
  return earlier;
}

std::optional<Caller> ClassRelay::attend(Caller caller, const wire::Attend& attend) {
  const std::optional<Caller> earlier = admit(caller, {attend.code, attend.token});
  outlet_.send(
      caller, wire::encode_news(wire::TeacherSeen{classes_.at(attend.code.text()).contains(Token{}.text())}));
  return earlier;
}

void ClassRelay::post(Caller caller, const wire::Post& post) {
  const Member& from = members_.at(caller);
  const Members& members = classes_.at(from.code.text());
  const std::string mail = wire::encode_news(wire::Mail{from.token, post.letter});
  if (!from.token.empty()) return tell(members, {}, mail);
  // Or one post could be made into thousands.
  std::set<std::string> told;
  for (const Token& device : post.to) {
    if (told.insert(device.text()).second) tell(members, device, mail);
  }
}

void ClassRelay::depart(Caller caller) {
  const auto gone = members_.extract(caller);
  if (!gone) return;
  const Member& member = gone.mapped();
  Members& members = classes_.at(member.code.text());
  members.erase(member.token.text());
  member.token.empty() ? tell_pupils(members, {false})
                       : tell(members, {}, wire::encode_news(wire::Gone{member.token}));
  if (members.empty()) classes_.erase(member.code.text());
}

void ClassRelay::tell(const Members& members, const Token& token, const std::string& message) {
  if (const auto found = members.find(token.text()); found != members.end())
    outlet_.send(found->second, message);
}

void ClassRelay::tell_pupils(const Members& members, wire::TeacherSeen news) {
  const std::string message = wire::encode_news(news);
  for (const auto& [token, caller] : members) {
    if (!token.empty()) outlet_.send(caller, message);
  }
}

}  // namespace war
