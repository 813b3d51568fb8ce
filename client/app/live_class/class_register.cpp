#include "app/live_class/class_register.hpp"

#include "app/live_class/board.hpp"
#include "maths/level_path.hpp"

namespace war {
namespace {

constexpr std::size_t most_known_devices = 2000;

/// The link lasts a year, so it alone lets a device in only while the class is settling down.
constexpr std::chrono::minutes time_to_join{10};

bool has_finished(const wire::LessonProgress& progress) { return progress.over || progress.finished > 0; }

/// How they did stays on the teacher's screen.
void vacate(Desk& desk) {
  const bool shows_earlier =
      desk.earlier && (!has_worked(desk) || (has_finished(*desk.earlier) && !has_finished(desk.progress)));
  desk = {.pupil = desk.pupil,
          .progress = desk.progress,
          .earlier = desk.earlier,
          .use = desk.use,
          .earlier_use = desk.earlier_use};
  if (!shows_earlier) return;
  std::swap(desk.progress, *desk.earlier);
  std::swap(desk.use, desk.earlier_use);
}

bool has_left_pair(const Desk& desk) {
  return desk.progress.pair == desk.pair && (desk.progress.left_pair || desk.progress.over);
}

}  // namespace

const RollEntry* ClassRegister::enrolled(PlayerId pupil) const {
  const auto found = std::ranges::find(roll_, pupil, [](const RollEntry& one) { return one.player.id(); });
  return found == roll_.end() ? nullptr : &*found;
}

std::size_t ClassRegister::place_of(PlayerId pupil) const {
  return std::ranges::find(session_.desks, pupil, &Desk::pupil) - session_.desks.begin();
}

const Desk* ClassRegister::desk_with(const Token& device) const {
  const auto found = std::ranges::find(session_.desks, device, &Desk::device);
  return found == session_.desks.end() ? nullptr : &*found;
}

const Desk* ClassRegister::partner_of(const Desk& desk) const {
  const auto found = std::ranges::find_if(session_.desks, [&](const Desk& other) {
    return other.pair == desk.pair && other.pupil != desk.pupil;
  });
  return desk.pair == 0 || found == session_.desks.end() ? nullptr : &*found;
}

const Desk* ClassRegister::playmate_of(const Desk& desk) const {
  const Desk* const partner = partner_of(desk);
  return partner == nullptr || has_left_pair(desk) || has_left_pair(*partner) ? nullptr : partner;
}

std::vector<PlayerId> ClassRegister::free_to_pair() const {
  std::multimap<std::size_t, PlayerId, std::greater<>> by_level;
  for (const RollEntry& pupil : roll_) {
    if (pupil.level && is_here(desk_of(pupil.player.id())))
      by_level.emplace(levels_after(*pupil.level).size(), pupil.player.id());
  }
  std::vector<PlayerId> pupils;
  pupils.reserve(by_level.size());
  for (const auto& [later_levels, id] : by_level) pupils.push_back(id);
  return pupils;
}

bool ClassRegister::is_removed(const Token& device) const {
  const auto known = std::ranges::find(session_.devices, device, &KnownDevice::token);
  return known != session_.devices.end() && known->is_removed;
}

int ClassRegister::devices_removed() const {
  return static_cast<int>(std::ranges::count(session_.devices, true, &KnownDevice::is_removed));
}

int ClassRegister::devices_without_a_name() const {
  return static_cast<int>(std::ranges::count_if(here_, [&](const auto& entry) {
    return desk_with(Token{entry.first}) == nullptr && !is_removed(Token{entry.first});
  }));
}

bool ClassRegister::must_wait(const Token& device) const {
  return is_late_ && std::ranges::count(session_.devices, device, &KnownDevice::token) == 0;
}

std::vector<ClassRegister::Ticket> ClassRegister::latecomers() const {
  std::vector<Ticket> tickets;
  for (const auto& [token, number] : here_) {
    if (!session_.locked && must_wait(Token{token})) tickets.push_back({Token{token}, number});
  }
  std::ranges::sort(tickets, {}, &Ticket::number);
  return tickets;
}

int ClassRegister::devices_with_a_name() const {
  return static_cast<int>(
      std::ranges::count_if(session_.desks, [](const Desk& desk) { return !desk.device.empty(); }));
}

int ClassRegister::devices_unaware_of_pause() const {
  return static_cast<int>(std::ranges::count_if(session_.desks, [&](const Desk& desk) {
    return !desk.device.empty() && desk.is_paused != session_.paused;
  }));
}

bool ClassRegister::note_time(WallTime now) {
  const bool was_late = is_late_;
  is_late_ = watch_ == Watch::by_teacher && std::chrono::abs(now - session_.opened) >= time_to_join;
  return is_late_ != was_late;
}

int ClassRegister::pupils_joined() const {
  return static_cast<int>(std::ranges::count_if(
      session_.desks, [](const Desk& desk) { return !desk.device.empty() || has_worked(desk); }));
}

bool ClassRegister::is_taken(const Desk& desk) const {
  return watch_ == Watch::by_teacher ? !desk.device.empty() : is_here(desk);
}

void ClassRegister::set_roll(std::vector<RollEntry> roll, const Language& language) {
  roll_ = std::move(roll);
  // In the order of the whole names, a place in the list would hint at a surname.
  std::multimap<std::pair<std::string, Mascot>, PlayerId> sorted;
  for (const RollEntry& pupil : roll_)
    sorted.emplace(std::pair{language.sort_key(language(name_shown_on(pupil.tag))), pupil.tag.mascot},
                   pupil.player.id());
  by_first_name_.clear();
  for (const auto& [key, id] : sorted) {
    by_first_name_.push_back(id);
    if (place_of(id) == session_.desks.size()) session_.desks.push_back({id});
  }
  for (Desk& desk : session_.desks) {
    if (enrolled(desk.pupil) == nullptr) desk = {desk.pupil};
  }
  top_up(session_.contest, pile_for(pupils_joined()));
}

void ClassRegister::take(const Token& device, const wire::Report& report) {
  if (report.board) return;
  if (!here_.contains(device.text())) here_[device.text()] = ++tickets_;
  if (report.opened != session_.opened || report.pick == 0 || is_removed(device) || must_wait(device)) return;
  auto known = std::ranges::find(session_.devices, device, &KnownDevice::token);
  if (known == session_.devices.end()) {
    if (session_.devices.size() == most_known_devices) return;
    known = session_.devices.insert(known, {device});
  }
  if (known->pick < report.pick) {
    known->pick = report.pick;
    seat(device, report.wants);
    top_up(session_.contest, pile_for(pupils_joined()));
  }
  count_totals(known->totals, report.totals);
  for (Desk& desk : session_.desks) {
    if (desk.device != device) continue;
    desk.is_paused = report.paused;
    if (desk.pupil == report.progress.pupil) desk.progress = report.progress;
  }
}

void ClassRegister::seat(const Token& device, int number) {
  for (Desk& desk : session_.desks) {
    if (desk.device == device) vacate(desk);
  }
  if (session_.locked || number < 1 || number > std::ssize(session_.desks)) return;
  if (Desk& desk = session_.desks[number - 1]; enrolled(desk.pupil) != nullptr && !is_taken(desk))
    desk = {.pupil = desk.pupil,
            .device = device,
            .earlier = has_worked(desk) ? desk.progress : desk.earlier,
            .earlier_use = has_worked(desk) ? desk.use : desk.earlier_use};
}

void ClassRegister::count_totals(wire::AnswerTotals& counted, wire::AnswerTotals totals) {
  // More than anyone gives while they are out of reach.
  constexpr int most_at_once = 1000;
  int rights = std::min(totals.rights - counted.rights, most_at_once);
  int misses = std::min(totals.misses - counted.misses, most_at_once);
  while (rights > 0 || misses > 0) {
    if (rights-- > 0) count_answer(session_.contest, true, pile_for(pupils_joined()));
    if (misses-- > 0) count_answer(session_.contest, false, pile_for(pupils_joined()));
  }
  counted = {std::max(counted.rights, totals.rights), std::max(counted.misses, totals.misses)};
}

wire::NameTag ClassRegister::tag_of(const Desk& desk) const {
  wire::NameTag tag = enrolled(desk.pupil)->tag;
  tag.number = static_cast<int>(place_of(desk.pupil)) + 1;
  return tag;
}

wire::TeacherState ClassRegister::teacher_state_for(const Token& device, bool is_board) const {
  wire::TeacherState teacher_state{.opened = session_.opened,
                                   .door = is_removed(device) ? wire::Door::removed
                                           : session_.locked  ? wire::Door::locked
                                                              : wire::Door::open,
                                   .paused = session_.paused};
  if (const auto known = std::ranges::find(session_.devices, device, &KnownDevice::token);
      known != session_.devices.end())
    teacher_state.pick = known->pick;
  if (is_board) {
    teacher_state.contest = session_.contest;
  } else if (const Desk* const desk = desk_with(device)) {
    teacher_state.seat = {desk->pupil,
                          tag_of(*desk),
                          enrolled(desk->pupil)->level,
                          preferences_.lesson_questions,
                          preferences_.lesson_minutes,
                          preferences_.answer_seconds};
    if (const Desk* const other = partner_of(*desk))
      teacher_state.partner = {
          desk->pair,
          tag_of(*other),
          desk->pair_questions,
          !is_here(*other),
          has_left_pair(*other),
          other->progress.pair == desk->pair ? other->progress.pair_moves : std::vector<wire::PairMove>{}};
  } else if (teacher_state.door == wire::Door::open && must_wait(device)) {
    teacher_state.door = wire::Door::locked;
    teacher_state.ticket = here_.contains(device.text()) ? here_.at(device.text()) : 0;
  } else if (teacher_state.door == wire::Door::open) {
    for (const PlayerId pupil : by_first_name_) {
      const Desk& own = desk_of(pupil);
      teacher_state.roll.emplace_back(tag_of(own)).taken = is_taken(own);
    }
  }
  return teacher_state;
}

void ClassRegister::free_name(PlayerId pupil) { vacate(session_.desks.at(place_of(pupil))); }

void ClassRegister::note_use(PlayerId pupil, int use_number) {
  session_.desks.at(place_of(pupil)).use = use_number;
}

void ClassRegister::move_marks_of(int use_number, std::optional<PlayerId> to) {
  std::optional<wire::LessonProgress> marks;
  for (Desk& desk : session_.desks) {
    if (desk.earlier_use == use_number && desk.earlier) marks = std::exchange(desk.earlier, std::nullopt);
    if (desk.use != use_number || !desk.device.empty()) continue;
    marks = desk.progress;
    desk = {.pupil = desk.pupil,
            .progress = desk.earlier.value_or(wire::LessonProgress{}),
            .use = desk.earlier_use};
  }
  for (Desk& desk : session_.desks) {
    if (!marks || desk.pupil != to || !desk.device.empty() || has_worked(desk)) continue;
    desk.progress = *marks;
    desk.progress.pupil = desk.pupil;
    desk.use = use_number;
  }
}

void ClassRegister::let_in(const Token& device) {
  if (must_wait(device)) session_.devices.push_back({device});
}

void ClassRegister::remove_device(PlayerId pupil) {
  for (KnownDevice& device : session_.devices)
    device.is_removed = device.is_removed || device.token == desk_of(pupil).device;
  free_name(pupil);
}

void ClassRegister::readmit_devices() {
  for (KnownDevice& device : session_.devices) device.is_removed = false;
}

void ClassRegister::pair(PlayerId one, PlayerId other) {
  ++session_.pairs;
  for (const PlayerId pupil : {one, other}) {
    Desk& desk = session_.desks.at(place_of(pupil));
    desk.pair = session_.pairs;
    desk.pair_questions = preferences_.lesson_questions;
  }
}

void ClassRegister::unpair(PlayerId pupil) { session_.desks.at(place_of(pupil)).pair = 0; }

}  // namespace war
