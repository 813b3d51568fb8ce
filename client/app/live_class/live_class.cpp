#include "app/live_class/live_class.hpp"

#include "app/preferences/read_aloud.hpp"
#include "net/protocol/pupil_session.hpp"

namespace war {
namespace {

using namespace std::chrono_literals;

/// As many of the latest answers as one post has room for, which is some years' worth.
std::string packed_to_send(const Workbook& workbook) {
  constexpr std::size_t largest = wire::largest_teachers_post * 2 / 3;
  for (std::span entries{workbook.entries()};; entries = entries.last(entries.size() * 3 / 4)) {
    std::string bytes = encode(Workbook{{}, workbook.facts(), {entries.begin(), entries.end()}});
    if (bytes.size() <= largest) return bytes;
    if (entries.empty()) return encode(Workbook{});
  }
}

}  // namespace

LiveClass::LiveClass(AppContext& context, KeptFiles<KeptClass>& files, KeptClass kept,
                     ClassRegister::Watch watch)
    : Connection(*context.platform.network, ServerAddress{kept.server}, context.now),
      context_(context),
      files_(files),
      kept_(std::move(kept)),
      session_(std::exchange(kept_.session, std::nullopt).value_or(ClassSession{})),
      register_(session_, context.preferences, watch) {
  kept_.is_current = watch == ClassRegister::Watch::by_teacher && !is_closing();
  // Nobody could undo these.
  if (watch == ClassRegister::Watch::by_nobody) session_.paused = session_.locked = false;
  keep_up_session();
  read_roll();
  keep();
  come_back();
}

void LiveClass::come_back() { connect(wire::Teach{kept_.key}); }

void LiveClass::lose() {
  is_open_ = false;
  for (const auto& [token, connection] : std::exchange(connections_, {})) register_.lose(connection.token);
  ++screen_changes_;
}

void LiveClass::note_change() {
  has_new_teacher_state_ = true;
  keep_at_ = std::min(keep_at_, context_.now + 2s);
  ++screen_changes_;
}

ClassRegister& LiveClass::change() {
  note_change();
  keep_at_ = context_.now;
  return register_;
}

void LiveClass::read_roll() {
  context_.household.refresh();
  register_.set_roll(roll_of(context_.household, kept_.group, language_of(context_)), language_of(context_));
  work_.forget_deleted_pupils();
  roll_at_ = context_.now + 30s;  // another window may change it
  note_change();
}

void LiveClass::keep() {
  keep_at_ = never;
  // Another window has it now.
  if (refusal() && refusal()->reason == wire::Reason::elsewhere) return;
  KeptClass whole = kept_;
  if (!has_told_everyone()) whole.session = session_;
  files_.write(whole);
}

void LiveClass::step_away() {
  kept_.is_current = false;
  keep();
}

void LiveClass::close() {
  session_.closed = true;
  closes_at_ = context_.now + 3s;
  note_change();
  step_away();
}

bool LiveClass::has_closed() const {
  const bool are_all_done =
      std::ranges::all_of(connections_, [](const auto& entry) { return entry.second.is_done; });
  return is_closing() && (context_.now >= closes_at_ || are_all_done);
}

bool LiveClass::has_told_everyone() const {
  return is_closing() && (register_.devices_with_a_name() == 0 ||
                          std::chrono::abs(context_.platform.calendar() - session_.seen) > longest_absence);
}

void LiveClass::follow_owner_of(int use_number, bool was_moved) {
  const NameUse* const use = work_.find(use_number);
  if (use != nullptr && (use->owner > Owner::doubted || was_moved)) {
    const bool has_holder = use->owner == Owner::other || use->owner == Owner::named;
    register_.move_marks_of(use_number, has_holder ? std::optional{holder_of(*use)} : std::nullopt);
  }
  read_roll();
}

void LiveClass::settle_work(int number, std::optional<PlayerId> pupil) {
  const bool was_moved = work_.find(number) != nullptr && work_.find(number)->owner == Owner::other;
  if (pupil) {
    work_.give(number, *pupil);
  } else {
    work_.discard(number);
  }
  const Player* const owner = pupil ? context_.household.list().known_as(*pupil) : nullptr;
  just_settled_ = owner != nullptr ? tr("That work now counts for {name}.", owner->name().text())
                                   : tr("That work was discarded.");
  settled_at_ = context_.now;
  follow_owner_of(number, was_moved);
}

Phrase LiveClass::just_settled() const { return context_.now < settled_at_ + 20s ? just_settled_ : Phrase{}; }

void LiveClass::hold_work(int number) {
  work_.hold(number);
  follow_owner_of(number);
}

Seconds LiveClass::time_on_question(PlayerId pupil) const {
  return asked_at_.contains(pupil) ? context_.now - asked_at_.at(pupil) : Seconds{};
}

void LiveClass::take(const wire::ServerMessage& message) {
  if (const auto* const refusal = std::get_if<wire::Refusal>(&message)) return be_refused(*refusal);
  if (const auto* const opened = std::get_if<wire::Opened>(&message)) {
    is_open_ = true;
    if (kept_.code != opened->code) {
      kept_.code = opened->code;
      keep();
    }
    note_all_well();
  } else if (const auto* const gone = std::get_if<wire::Gone>(&message)) {
    connections_.erase(gone->device.text());
    register_.lose(gone->device);
  } else if (const auto* const mail = std::get_if<wire::Mail>(&message);
             mail != nullptr && !mail->from.empty()) {
    try {
      const std::optional<wire::ClassMessage> payload = wire::decode_class_message(mail->payload);
      if (const auto* const report = payload ? std::get_if<wire::Report>(&*payload) : nullptr)
        hear(mail->from, *report);
    } catch (const Error& error) {
      // One device must not end the class.
      if (error.fault() == Fault::newer)
        context_.notices.problem(
            tr("A pupil's device has another version of War. Update War, or reload the page."),
            Notice::Topic::live_class);
    }
  }
  note_change();
}

void LiveClass::hear(const Token& from, const wire::Report& report) {
  PupilConnection& connection = connections_.try_emplace(from.text(), PupilConnection{from}).first->second;
  connection.is_board = report.board;
  connection.is_done = report.opened == WallTime{} && !report.has_more && !connection.teacher_state.empty();
  if (!register_.is_removed(from)) {
    for (const wire::Note& note : report.notes) store(from, note);
    for (const wire::SentAnswer& given : report.answers) store(from, given);
  }
  if (is_closing()) {
    if (const Desk* const desk = register_.desk_with(from); desk != nullptr && connection.is_done)
      change().free_name(desk->pupil);
    return;
  }
  follow_report(from, report);
  if (register_.desk_with(from) != nullptr) send_past(connection, report);
  for (const wire::Note& note : report.notes) {
    if (const NameUse* const use = work_.latest_of(note.pupil); use != nullptr && note.wrong_name)
      follow_owner_of(use->number);
  }
}

void LiveClass::follow_report(const Token& from, const wire::Report& report) {
  const auto desk_now = [&] {
    const Desk* const desk = register_.desk_with(from);
    return desk != nullptr ? *desk : Desk{};
  };
  const Desk before = desk_now();
  register_.take(from, report);
  const Desk after = desk_now();
  if (after.pupil != before.pupil) {
    if (is_listed(before.pupil) && !before.progress.over && before.progress.finished == 0)
      work_.doubt(before.pupil);
    if (is_listed(after.pupil))
      register_.note_use(after.pupil, work_.begin(from, after.pupil, context_.platform.calendar()));
    keep_at_ = context_.now;
  }
  const bool has_moved_on = after.pupil != before.pupil || after.progress.done != before.progress.done ||
                            after.progress.question.has_value() != before.progress.question.has_value();
  if (has_moved_on || !asked_at_.contains(after.pupil)) asked_at_[after.pupil] = context_.now;
}

void LiveClass::send_past(PupilConnection& connection, const wire::Report& report) {
  const PlayerId pupil = register_.desk_with(connection.token)->pupil;
  if (!report.needs_past || report.progress.pupil != pupil || connection.past_sent_for == report.pick) return;
  connection.past_sent_for = report.pick;
  post({connection.token},
       wire::AnswerHistory{pupil,
                           wire::Packed{packed_to_send(context_.household.workbooks().of_player(pupil))}});
}

void LiveClass::store(const Token& from, const wire::SentAnswer& given) {
  const WallTime now = context_.platform.calendar();
  Answer answer = wire::answer_in(given);
  answer.when = std::clamp<WallTime>(answer.when, now - longest_answer_delay, now);
  if (given.level) {
    work_.take(from, {{}, given.pupil, answer.when, given.level, given.instead_of});
    read_roll();
  }
  unconfirmed_answers_.push_back({from, answer, work_.take(from, given.pupil, answer)});
}

void LiveClass::store(const Token& from, const wire::Note& note) {
  work_.take(from, note);
  unconfirmed_notes_.push_back({from, note.id});
  read_roll();
}

void LiveClass::confirm_stored() {
  const Household& household = context_.household;
  arrivals_.clear();
  std::map<std::string, wire::Stored> receipts;
  std::erase_if(unconfirmed_notes_, [&](const UnconfirmedNote& note) {
    if (!household.has_stored_list() || !files_.has_stored(kept_)) return false;
    receipts[note.device.text()].answers.push_back(note.id);
    return true;
  });
  std::erase_if(unconfirmed_answers_, [&](const UnconfirmedAnswer& one) {
    const auto& [pupil, is_new, needs_class_file] = one.filed;
    if ((pupil && !household.workbooks().has_stored(*pupil)) ||
        (needs_class_file && !files_.has_stored(kept_)))
      return false;
    receipts[one.device.text()].answers.push_back(one.answer.id);
    if (const Player* const player = pupil ? household.list().known_as(*pupil) : nullptr;
        player != nullptr && is_new)
      arrivals_.push_back({player->name(), one.answer});
    return true;
  });
  for (const auto& [token, summary] : receipts) {
    if (connections_.contains(token)) post({Token{token}}, summary);
  }
}

void LiveClass::send_teacher_state() {
  // Those who are picking a name all get the same.
  std::map<std::string, std::pair<wire::TeacherState, std::vector<Token>>> payloads;
  for (auto& [token, connection] : connections_) {
    wire::TeacherState teacher_state =
        is_closing() ? wire::TeacherState{.door = wire::Door::closed}
                     : register_.teacher_state_for(connection.token, connection.is_board);
    teacher_state.class_id = kept_.id;
    if (teacher_state.seat)
      teacher_state.seat->aloud = any_is_read_to(context_, {&teacher_state.seat->pupil, 1});
    std::string text = wire::encode_class_message(teacher_state);
    if (text == connection.teacher_state) continue;
    connection.teacher_state = std::move(text);
    teacher_state.now = context_.platform.calendar();
    payloads.try_emplace(connection.teacher_state, std::move(teacher_state), std::vector<Token>{})
        .first->second.second.push_back(connection.token);
  }
  for (const auto& [text, payload] : payloads) {
    // The longest roll and the most addresses would not fit in one post.
    constexpr std::size_t most_addresses = 50;
    for (std::span to{payload.second}; !to.empty(); to = to.subspan(std::min(to.size(), most_addresses)))
      post({to.begin(), to.begin() + static_cast<std::ptrdiff_t>(std::min(to.size(), most_addresses))},
           payload.first);
  }
}

void LiveClass::post(std::vector<Token> to, const wire::ClassMessage& payload) {
  tell(wire::Post{std::move(to), wire::encode_class_message(payload)});
}

/// A laptop that wakes up the next day has another lesson before it.
void LiveClass::keep_up_session() {
  const WallTime now = context_.platform.calendar();
  if (is_closing() || std::chrono::abs(now - session_.seen) <= 1min) return;
  const bool was_long_away = std::chrono::abs(now - session_.seen) > longest_absence;
  session_.seen = now;
  if (was_long_away) {
    session_ = {now, now};
    work_.forget_settled(now);
    register_.set_roll(register_.roll(), language_of(context_));
  }
  note_change();
}

void LiveClass::follow() {
  keep_up_session();
  if (register_.note_time(context_.platform.calendar())) note_change();
  if (context_.now >= roll_at_) read_roll();
  tick(context_.now);
  confirm_stored();
  if (has_new_teacher_state_) {
    has_new_teacher_state_ = false;
    send_teacher_state();
  }
  if (context_.now >= keep_at_) keep();
  if (session_.paused) {
    for (auto& [pupil, time] : asked_at_) time = context_.now;
  }
  // Someone may have become stuck just by waiting.
  if (context_.now < beat_at_) return;
  beat_at_ = context_.now + 2s;
  ++screen_changes_;
}

Time LiveClass::next_follow() const {
  return std::min({next_tick(), keep_at_, beat_at_, closes_at_ > context_.now ? closes_at_ : never});
}

}  // namespace war
