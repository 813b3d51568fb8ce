#include "net/protocol/attendance.hpp"

#include "match/random_id.hpp"
#include "maths/practice_format.hpp"
#include "war/error.hpp"

namespace war {
namespace {

/// A long backlog must not be taken for a flood.
constexpr std::size_t most_under_way = 400;

}  // namespace

Attendance::Attendance(Network& network, KeptStay& stay, std::function<WallTime()> calendar, Time now)
    : Uplink(network, ServerAddress{stay.server}, now), stay_(stay), calendar_(std::move(calendar)) {
  add_waiting_to_workbook();
  come_back();
}

void Attendance::come_back() { connect(wire::Attend{stay_.code, stay_.token}); }

void Attendance::lose() {
  has_teacher_ = false;
  orders_.reset();
  reported_.clear();
  sent_.clear();
}

void Attendance::take(const wire::News& news) {
  if (const auto* const refusal = std::get_if<wire::Refusal>(&news)) return be_refused(*refusal);
  if (const auto* const teacher = std::get_if<wire::TeacherSeen>(&news)) {
    lose();
    has_teacher_ = teacher->here;
    return note_all_well();
  }
  const auto* const mail = std::get_if<wire::Mail>(&news);
  if (const auto letter = mail != nullptr ? wire::decode_letter(mail->letter) : std::nullopt)
    std::visit([this](const auto& kind) { this->hear(kind); }, *letter);
}

WallTime Attendance::date() const {
  return stay_.teachers_time + std::max(calendar_() - stay_.own_time, std::chrono::seconds{});
}

void Attendance::forget_name() {
  stay_.seating.reset();
  stay_.wants = 0;
  workbook_ = {};
  has_past_ = false;
}

void Attendance::pick(int number) {
  forget_name();
  stay_.wants = number;
  ++stay_.pick;
}

void Attendance::hear(const wire::Orders& orders) {
  // A name that was tapped while the device had to wait was not heeded.
  const bool has_had_to_wait = orders.ticket > 0 || (orders_ && orders_->ticket > 0);
  orders_ = orders;
  was_closed_ = orders.door == wire::Door::closed;
  stay_.class_id = orders.class_id;
  stay_.teachers_time = orders.now;
  stay_.seen = stay_.own_time = calendar_();
  stay_.paused = orders.paused;
  // What it sent while it was removed was not taken.
  if (stay_.is_removed && orders.door != wire::Door::removed) sent_.clear();
  stay_.is_removed = orders.door == wire::Door::removed;
  if (std::exchange(stay_.opened, orders.opened) != orders.opened) {
    forget_name();
    stay_.effort = {};
  }
  if (has_had_to_wait) return forget_name();
  // It has yet to hear of the latest pick.
  if (orders.pick < stay_.pick && !stay_.is_removed) return;
  stay_.pick = std::max(stay_.pick, orders.pick);
  if (!orders.seat) return forget_name();
  seat(*orders.seat);
  stay_.seating.value().partner = orders.partner;
}

void Attendance::seat(const wire::Assignment& seat) {
  if (!stay_.seating || stay_.seating->seat.pupil != seat.pupil) {
    forget_name();
    stay_.seating.emplace().headway.pupil = seat.pupil;
  }
  if (seat.level != stay_.seating->seat.level) stay_.seating->chosen.reset();
  stay_.seating->seat = seat;
  stay_.wants = seat.tag.number;
}

void Attendance::hear(const wire::Past& past) {
  if (!stay_.seating || stay_.seating->seat.pupil != past.pupil) return;
  workbook_ = decode_workbook(past.workbook.bytes());
  has_past_ = true;
  add_waiting_to_workbook();
}

void Attendance::add_waiting_to_workbook() {
  for (const wire::Given& given : stay_.answers) {
    if (stay_.seating && given.pupil == stay_.seating->seat.pupil &&
        std::ranges::count(workbook_.entries(), given.id, &Workbook::Entry::id) == 0)
      workbook_.add(wire::answer_in(given));
  }
}

void Attendance::hear(const wire::Stored& stored) {
  for (const AnswerId id : stored.answers) {
    std::erase_if(stay_.answers, [id](const wire::Given& given) { return given.id == id; });
    std::erase_if(stay_.notes, [id](const wire::Note& note) { return note.id == id; });
    sent_.erase(id);
  }
}

void Attendance::give(Answer answer) {
  answer.when = date();
  answer.time = std::min<std::chrono::milliseconds>(answer.time, longest_answer_time);
  workbook_.add(answer);
  stay_.answers.push_back(wire::given_by(stay_.seating.value().seat.pupil, answer));
}

void Attendance::send_note(wire::Note note) {
  note.id = AnswerId{random_id()};
  note.pupil = stay_.seating.value().seat.pupil;
  note.when = date();
  stay_.notes.push_back(note);
}

void Attendance::report() {
  if (!has_teacher_) return;
  wire::Report report{.opened = stay_.opened,
                      .board = stay_.is_board,
                      .pick = stay_.pick,
                      .wants = stay_.wants,
                      .needs_past = stay_.seating && !has_past_,
                      .effort = stay_.effort,
                      .headway = stay_.seating ? stay_.seating->headway : wire::Headway{},
                      .has_more = has_mail(stay_),
                      .paused = stay_.paused};
  std::string state = wire::encode_letter(report);
  bool is_new = reported_ != state;
  reported_ = std::move(state);
  const auto post = [&] {
    tell(wire::Post{{}, wire::encode_letter(report)});
    report.answers.clear();
    report.notes.clear();
    is_new = false;
  };
  // A level that was found counts only for a pupil who has no answers yet, so the notes go first.
  for (const wire::Note& note : stay_.notes) {
    if (!sent_.insert(note.id).second) continue;
    report.notes.push_back(note);
    post();
  }
  for (const wire::Given& given : stay_.answers) {
    if (sent_.size() < most_under_way && sent_.insert(given.id).second) report.answers.push_back(given);
    if (report.answers.size() == wire::most_answers_in_a_report) post();
  }
  if (is_new || !report.answers.empty()) post();
}

}  // namespace war
