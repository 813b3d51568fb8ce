#include "app/live/live_class.hpp"

#include "app/read_aloud.hpp"
#include "app/school/roll.hpp"
#include "remote/kept_stay.hpp"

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

LiveClass::LiveClass(Device& device, KeptFiles<KeptClass>& files, KeptClass kept, ClassRegister::Watch watch)
    : Uplink(*device.surroundings.network, ServerAddress{kept.server}, device.now),
      device_(device),
      files_(files),
      kept_(std::move(kept)),
      meeting_(std::exchange(kept_.meeting, std::nullopt).value_or(Meeting{})),
      register_(meeting_, device.preferences, watch) {
  kept_.is_current = watch == ClassRegister::Watch::by_teacher;
  // Nobody could undo these.
  if (!kept_.is_current) meeting_.paused = meeting_.locked = false;
  keep_up_meeting();
  read_roll();
  keep();
  come_back();
}

void LiveClass::come_back() { connect(wire::Teach{kept_.key}); }

void LiveClass::lose() {
  is_open_ = false;
  for (const auto& [token, listener] : std::exchange(listeners_, {})) register_.lose(listener.token);
  ++news_;
}

void LiveClass::note_change() {
  has_new_orders_ = true;
  keep_at_ = std::min(keep_at_, device_.now + 2s);
  ++news_;
}

ClassRegister& LiveClass::change() {
  note_change();
  keep_at_ = device_.now;
  return register_;
}

void LiveClass::read_roll() {
  device_.household.refresh();
  register_.set_roll(roll_of(device_.household, kept_.group, language_of(device_)));
  roll_at_ = device_.now + 30s;  // another window may change it
  note_change();
}

void LiveClass::keep() {
  keep_at_ = never;
  // Another window has it now.
  if (refusal() && refusal()->reason == wire::Reason::elsewhere) return;
  KeptClass whole = kept_;
  if (!is_closing()) whole.meeting = meeting_;
  files_.write(whole);
}

void LiveClass::step_away() {
  kept_.is_current = false;
  keep();
}

void LiveClass::close() {
  closes_at_ = device_.now + 3s;
  note_change();
  step_away();
}

bool LiveClass::has_closed() const {
  return device_.now >= closes_at_ || (is_closing() && std::ranges::all_of(listeners_, [](const auto& entry) {
                                         return entry.second.is_done;
                                       }));
}

Seconds LiveClass::time_on_question(PlayerId pupil) const {
  return asked_at_.contains(pupil) ? device_.now - asked_at_.at(pupil) : Seconds{};
}

void LiveClass::take(const wire::News& news) {
  if (const auto* const refusal = std::get_if<wire::Refusal>(&news)) return be_refused(*refusal);
  if (const auto* const opened = std::get_if<wire::Opened>(&news)) {
    is_open_ = true;
    if (std::exchange(kept_.code, opened->code) != opened->code) keep();
    note_all_well();
  } else if (const auto* const gone = std::get_if<wire::Gone>(&news)) {
    listeners_.erase(gone->device.text());
    register_.lose(gone->device);
  } else if (const auto* const mail = std::get_if<wire::Mail>(&news);
             mail != nullptr && !mail->from.empty()) {
    try {
      const std::optional<wire::ClassLetter> letter = wire::decode_letter(mail->letter);
      if (const auto* const report = letter ? std::get_if<wire::Report>(&*letter) : nullptr)
        hear(mail->from, *report);
    } catch (const Error& error) {
      // One device must not end the class.
      if (error.fault() == Fault::newer)
        device_.notices.problem(
            tr("A pupil's device has another version of War. Update War, or reload the page."));
    }
  }
  note_change();
}

void LiveClass::hear(const Token& from, const wire::Report& report) {
  Listener& listener = listeners_.try_emplace(from.text(), Listener{from}).first->second;
  listener.is_board = report.board;
  listener.is_done = report.opened == WallTime{} && !report.has_more && !listener.orders.empty();
  for (const wire::Given& given : report.answers) {
    if (!register_.is_removed(from)) store(from, given);
  }
  if (is_closing()) return;
  const auto place_in_lesson = [&] {
    const Desk* const desk = register_.desk_with(from);
    return desk != nullptr ? std::pair{desk->headway.done, desk->headway.question.has_value()}
                           : std::pair{-1, false};
  };
  const auto before = place_in_lesson();
  register_.take(from, report);
  const Desk* const desk = register_.desk_with(from);
  if (desk == nullptr) return;
  if (before != place_in_lesson() || !asked_at_.contains(desk->pupil)) asked_at_[desk->pupil] = device_.now;
  if (before.first < 0) keep_at_ = device_.now;
  send_past(listener, report);
}

void LiveClass::send_past(Listener& listener, const wire::Report& report) {
  const PlayerId pupil = register_.desk_with(listener.token)->pupil;
  if (!report.needs_past || report.headway.pupil != pupil ||
      std::exchange(listener.past_sent_for, report.pick) == report.pick)
    return;
  post({listener.token},
       wire::Past{pupil, wire::Packed{packed_to_send(device_.household.workbooks().of_player(pupil))}});
}

void LiveClass::store(const Token& from, const wire::Given& given) {
  const WallTime now = device_.surroundings.calendar();
  Answer answer = wire::answer_in(given);
  answer.when = std::clamp<WallTime>(answer.when, now - std::chrono::days{366}, now);
  Household& household = device_.household;
  const Player* const pupil = household.list().known_as(given.pupil);
  const bool takes_level =
      pupil != nullptr && given.level && level_of(household, pupil->id()) == given.instead_of;
  const bool is_new = household.take(given.pupil, answer);
  unconfirmed_.push_back({from, given.pupil, answer, is_new});
  if (!is_new || !takes_level) return;
  household.set_level({&given.pupil, 1}, *given.level);
  read_roll();
}

void LiveClass::confirm_stored() {
  arrivals_.clear();
  std::map<std::string, wire::Stored> receipts;
  std::erase_if(unconfirmed_, [&](const Unconfirmed& one) {
    if (!device_.household.workbooks().has_stored(one.pupil)) return false;
    receipts[one.device.text()].answers.push_back(one.answer.id);
    if (const Player* const pupil = device_.household.list().known_as(one.pupil);
        pupil != nullptr && one.is_new)
      arrivals_.push_back({pupil->name(), one.answer});
    return true;
  });
  for (const auto& [token, receipt] : receipts) {
    if (listeners_.contains(token)) post({Token{token}}, receipt);
  }
}

void LiveClass::send_orders() {
  // Those who are picking a name all get the same.
  std::map<std::string, std::pair<wire::Orders, std::vector<Token>>> letters;
  for (auto& [token, listener] : listeners_) {
    wire::Orders orders = is_closing() ? wire::Orders{.door = wire::Door::closed}
                                       : register_.orders_for(listener.token, listener.is_board);
    orders.class_id = kept_.id;
    if (orders.seat) orders.seat->aloud = any_is_read_to(device_, {&orders.seat->pupil, 1});
    std::string text = wire::encode_letter(orders);
    if (text == listener.orders) continue;
    listener.orders = std::move(text);
    orders.now = device_.surroundings.calendar();
    letters.try_emplace(listener.orders, std::move(orders), std::vector<Token>{})
        .first->second.second.push_back(listener.token);
  }
  for (const auto& [text, letter] : letters) {
    // The longest roll and the most addresses would not fit in one post.
    constexpr std::size_t most_addresses = 50;
    for (std::span to{letter.second}; !to.empty(); to = to.subspan(std::min(to.size(), most_addresses)))
      post({to.begin(), to.begin() + static_cast<std::ptrdiff_t>(std::min(to.size(), most_addresses))},
           letter.first);
  }
}

void LiveClass::post(std::vector<Token> to, const wire::ClassLetter& letter) {
  tell(wire::Post{std::move(to), wire::encode_letter(letter)});
}

/// A laptop that wakes up the next day has another lesson before it.
void LiveClass::keep_up_meeting() {
  const WallTime now = device_.surroundings.calendar();
  if (std::chrono::abs(now - meeting_.seen) <= 1min) return;
  if (std::chrono::abs(now - std::exchange(meeting_.seen, now)) > longest_absence) {
    meeting_ = {now, now};
    register_.set_roll(register_.roll());
  }
  note_change();
}

void LiveClass::follow() {
  keep_up_meeting();
  if (device_.now >= roll_at_) read_roll();
  tick(device_.now);
  confirm_stored();
  if (std::exchange(has_new_orders_, false)) send_orders();
  if (device_.now >= keep_at_) keep();
  if (meeting_.paused) {
    for (auto& [pupil, time] : asked_at_) time = device_.now;
  }
  // Someone may have become stuck just by waiting.
  if (device_.now < beat_at_) return;
  beat_at_ = device_.now + 2s;
  ++news_;
}

Time LiveClass::next_follow() const { return std::min({next_tick(), keep_at_, beat_at_, closes_at_}); }

}  // namespace war
