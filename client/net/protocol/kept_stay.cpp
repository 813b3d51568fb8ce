#include "net/protocol/kept_stay.hpp"

#include "maths/lesson_file.hpp"
#include "net/protocol/fields.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

constexpr int kept_stay_version = 2;

void check_seating(const Seating& seating) {
  wire::check_assignment(seating.seat);
  wire::check_headway(seating.headway);
  if (seating.partner) wire::check_partner(*seating.partner);
  if (seating.lesson.empty()) return;
  const std::vector<PlayerId> pupils = decode_kept_lesson(seating.lesson.bytes()).pupils;
  if (pupils != std::vector{seating.seat.pupil} && pupils != std::vector{seating.seat.pupil, PlayerId::guest})
    throw Error(tr("its lesson is another pupil's"));
}

}  // namespace

std::string encode(const KeptStay& stay) { return wire::versioned(stay, kept_stay_version) + "\n"; }

KeptStay decode_kept_stay(std::string_view bytes) {
  return at_place(tr("it is not a pupil's place in a class"), [&] {
    auto stay = wire::from_versioned<KeptStay>(decode_text(bytes), kept_stay_version);
    stay.server = ServerAddress{stay.server}.text();
    if (stay.code.empty() || stay.token.empty()) throw Error(tr("it has no code or no token"));
    if (stay.seating) check_seating(*stay.seating);
    for (const wire::Given& given : stay.answers) static_cast<void>(wire::answer_in(given));
    return stay;
  });
}

}  // namespace war
