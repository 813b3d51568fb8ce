#include "net/protocol/class_client.hpp"

#include "match/random_id.hpp"
#include "maths/practice_format.hpp"

namespace war {
namespace {

/// A long backlog must not be taken for a flood.
constexpr std::size_t most_under_way = 400;

}  // namespace

ClassClient::ClassClient(Network& network, PupilSession& session, std::function<WallTime()> calendar,
                         Time now)
    : Connection(network, ServerAddress{session.server}, now),
      session_(session),
      calendar_(std::move(calendar)) {
  add_waiting_to_workbook();
  come_back();
}

void ClassClient::come_back() { connect(wire::Attend{session_.code, session_.token}); }

void ClassClient::lose() {
  has_teacher_ = false;
  teacher_state_.reset();
  reported_.clear();
  sent_.clear();
}

void ClassClient::take(const wire::ServerMessage& message) {
  if (const auto* const refusal = std::get_if<wire::Refusal>(&message)) return be_refused(*refusal);
  if (const auto* const teacher = std::get_if<wire::TeacherSeen>(&message)) {
    lose();
    has_teacher_ = teacher->here;
    return note_all_well();
  }
  const auto* const mail = std::get_if<wire::Mail>(&message);
  if (const auto payload = mail != nullptr ? wire::decode_class_message(mail->payload) : std::nullopt)
    std::visit([this](const auto& kind) { this->hear(kind); }, *payload);
}

WallTime ClassClient::date() const {
  return session_.teachers_time + std::max(calendar_() - session_.own_time, std::chrono::seconds{});
}

void ClassClient::forget_name() {
  session_.seating.reset();
  session_.wants = 0;
  workbook_ = {};
  has_past_ = false;
}

void ClassClient::pick(int number) {
  forget_name();
  session_.wants = number;
  ++session_.pick;
}

void ClassClient::hear(const wire::TeacherState& teacher_state) {
  // A name that was tapped while the device had to wait was not heeded.
  const bool has_had_to_wait = teacher_state.ticket > 0 || (teacher_state_ && teacher_state_->ticket > 0);
  teacher_state_ = teacher_state;
  was_closed_ = teacher_state.door == wire::Door::closed;
  session_.class_id = teacher_state.class_id;
  session_.teachers_time = teacher_state.now;
  session_.seen = session_.own_time = calendar_();
  session_.paused = teacher_state.paused;
  // What it sent while it was removed was not taken.
  if (session_.is_removed && teacher_state.door != wire::Door::removed) sent_.clear();
  session_.is_removed = teacher_state.door == wire::Door::removed;
  if (session_.opened != teacher_state.opened) {
    session_.opened = teacher_state.opened;
    forget_name();
    session_.totals = {};
  }
  if (has_had_to_wait) return forget_name();
  // It has yet to hear of the latest pick.
  if (teacher_state.pick < session_.pick && !session_.is_removed) return;
  session_.pick = std::max(session_.pick, teacher_state.pick);
  if (!teacher_state.seat) return forget_name();
  seat(*teacher_state.seat);
  session_.seating.value().partner = teacher_state.partner;
}

void ClassClient::seat(const wire::Assignment& seat) {
  if (!session_.seating || session_.seating->seat.pupil != seat.pupil) {
    forget_name();
    session_.seating.emplace().progress.pupil = seat.pupil;
  }
  if (seat.level != session_.seating->seat.level) session_.seating->chosen.reset();
  session_.seating->seat = seat;
  session_.wants = seat.tag.number;
}

void ClassClient::hear(const wire::AnswerHistory& past) {
  if (!session_.seating || session_.seating->seat.pupil != past.pupil) return;
  workbook_ = decode_workbook(past.workbook.bytes());
  has_past_ = true;
  add_waiting_to_workbook();
}

void ClassClient::add_waiting_to_workbook() {
  for (const wire::SentAnswer& given : session_.answers) {
    if (session_.seating && given.pupil == session_.seating->seat.pupil &&
        std::ranges::count(workbook_.entries(), given.id, &Workbook::Entry::id) == 0)
      workbook_.add(wire::answer_in(given));
  }
}

void ClassClient::hear(const wire::Stored& stored) {
  for (const AnswerId id : stored.answers) {
    std::erase_if(session_.answers, [id](const wire::SentAnswer& given) { return given.id == id; });
    std::erase_if(session_.notes, [id](const wire::Note& note) { return note.id == id; });
    sent_.erase(id);
  }
}

void ClassClient::give(Answer answer) {
  answer.when = date();
  answer.time = std::min<std::chrono::milliseconds>(answer.time, longest_answer_time);
  workbook_.add(answer);
  session_.answers.push_back(wire::sent_answer_of(session_.seating.value().seat.pupil, answer));
}

void ClassClient::send_note(wire::Note note) {
  note.id = AnswerId{random_id()};
  note.pupil = session_.seating.value().seat.pupil;
  note.when = date();
  session_.notes.push_back(note);
}

void ClassClient::report() {
  if (!has_teacher_) return;
  wire::Report report{.opened = session_.opened,
                      .board = session_.is_board,
                      .pick = session_.pick,
                      .wants = session_.wants,
                      .needs_past = session_.seating && !has_past_,
                      .totals = session_.totals,
                      .progress = session_.seating ? session_.seating->progress : wire::LessonProgress{},
                      .has_more = has_mail(session_),
                      .paused = session_.paused};
  std::string state = wire::encode_class_message(report);
  bool is_new = reported_ != state;
  reported_ = std::move(state);
  const auto post = [&] {
    tell(wire::Post{{}, wire::encode_class_message(report)});
    report.answers.clear();
    report.notes.clear();
    is_new = false;
  };
  // A level that was found counts only for a pupil who has no answers yet, so the notes go first.
  for (const wire::Note& note : session_.notes) {
    if (!sent_.insert(note.id).second) continue;
    report.notes.push_back(note);
    post();
  }
  for (const wire::SentAnswer& given : session_.answers) {
    if (sent_.size() < most_under_way && sent_.insert(given.id).second) report.answers.push_back(given);
    if (report.answers.size() == wire::most_answers_in_a_report) post();
  }
  if (is_new || !report.answers.empty()) post();
}

}  // namespace war
