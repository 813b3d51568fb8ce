#include "net/protocol/pupil_session.hpp"

#include "maths/lesson_file.hpp"
#include "net/protocol/fields.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

constexpr int kept_session_version = 2;

void check_seating(const PupilSeat& seating) {
  wire::check_assignment(seating.seat);
  wire::check_progress(seating.progress);
  if (seating.partner) wire::check_partner(*seating.partner);
  if (seating.lesson.empty()) return;
  const std::vector<PlayerId> pupils = decode_kept_lesson(seating.lesson.bytes()).pupils;
  if (pupils != std::vector{seating.seat.pupil} && pupils != std::vector{seating.seat.pupil, PlayerId::guest})
    throw Error(tr("its lesson is another pupil's"));
}

}  // namespace

std::string encode(const PupilSession& session) {
  return wire::versioned(session, kept_session_version) + "\n";
}

PupilSession decode_pupil_session(std::string_view bytes) {
  return at_place(tr("it is not a pupil's place in a class"), [&] {
    auto session = wire::from_versioned<PupilSession>(decode_text(bytes), kept_session_version);
    session.server = ServerAddress{session.server}.text();
    if (session.code.empty() || session.token.empty()) throw Error(tr("it has no code or no token"));
    if (session.seating) check_seating(*session.seating);
    for (const wire::SentAnswer& given : session.answers) static_cast<void>(wire::answer_in(given));
    return session;
  });
}

}  // namespace war
