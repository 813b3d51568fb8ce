#include "app/live_class/class_work.hpp"

#include "app/classroom/roll.hpp"

namespace war {
namespace {

bool is_in_any(const std::vector<AnswerId>& lessons, AnswerId id) {
  return std::ranges::any_of(lessons, [id](AnswerId other) { return are_of_one_lesson(id, other); });
}

bool is_with_named_pupil(const NameUse& use) {
  return use.owner == Owner::named || use.owner == Owner::doubted;
}

}  // namespace

const NameUse* ClassWork::find(int number) const {
  const auto found = std::ranges::find(uses_, number, &NameUse::number);
  return found == uses_.end() ? nullptr : &*found;
}

const NameUse* ClassWork::latest_of(PlayerId pupil) const {
  const auto found = std::ranges::find(uses_.rbegin(), uses_.rend(), pupil, &NameUse::pupil);
  return found == uses_.rend() ? nullptr : &*found;
}

NameUse& ClassWork::at(int number) {
  const auto found = std::ranges::find(uses_, number, &NameUse::number);
  if (found == uses_.end()) throw Error(tr("that player is no longer on the list"));
  return *found;
}

NameUse* ClassWork::use_at(const Token& device, PlayerId pupil, WallTime when) {
  const auto found = std::ranges::find_if(uses_.rbegin(), uses_.rend(), [&](const NameUse& use) {
    return use.device == device && use.pupil == pupil && use.began <= when &&
           when <= use.next_began.value_or(when);
  });
  return found == uses_.rend() ? nullptr : &*found;
}

std::vector<int> ClassWork::questions() const {
  std::vector<int> numbers;
  for (const Owner owner : {Owner::unknown, Owner::doubted}) {
    for (const NameUse& use : uses_) {
      if (use.owner == owner && has_work(use)) numbers.push_back(use.number);
    }
  }
  return numbers;
}

int ClassWork::begin(const Token& device, PlayerId pupil, WallTime now) {
  // One device that taps name after name must not fill the file.
  constexpr std::size_t most_uses = 2000;
  for (NameUse& use : uses_) {
    if (use.device == device && !use.next_began) use.next_began = now;
  }
  const int number = uses_.empty() ? 1 : uses_.back().number + 1;
  if (uses_.size() >= most_uses)
    std::erase_if(uses_, [](const NameUse& use) { return use.next_began && !has_work(use); });
  if (uses_.size() < most_uses) uses_.push_back({number, device, pupil, now});
  return number;
}

void ClassWork::doubt(PlayerId pupil) {
  if (const NameUse* const use = latest_of(pupil); use != nullptr && use->owner == Owner::named)
    at(use->number).owner = Owner::doubted;
}

ClassWork::Filed ClassWork::take(const Token& device, PlayerId pupil, const Answer& answer) {
  // More than a child gives in one go.
  constexpr int most_answers = 2000;
  // Another tab may have taken over the answers of the one that gave them.
  const auto known = std::ranges::find_if(
      uses_, [&](const NameUse& use) { return use.pupil == pupil && is_in_any(use.lessons, answer.id); });
  NameUse* const use = known != uses_.end() ? &*known : use_at(device, pupil, answer.when);
  if (use == nullptr) return {pupil, household_.take(pupil, answer)};

  Filed filed{.needs_class_file = known == uses_.end() || use->owner == Owner::unknown};
  if (use->owner == Owner::unknown) {
    filed.is_new =
        use->answers < most_answers && std::ranges::count(use->held, answer.id, &wire::SentAnswer::id) == 0;
    if (filed.is_new) use->held.push_back(wire::sent_answer_of(pupil, answer));
  } else if (use->owner != Owner::nobody) {
    filed.pupil = use->owner == Owner::other ? use->other : pupil;
    filed.is_new = household_.take(*filed.pupil, answer);
  }
  if (known == uses_.end() && std::ssize(use->lessons) < most_answers) use->lessons.push_back(answer.id);
  if (filed.is_new) ++use->answers;
  if (filed.needs_class_file) keep_();
  return filed;
}

void ClassWork::take(const Token& device, const wire::Note& note) {
  if (household_.list().known_as(note.pupil) == nullptr) return;
  NameUse* const use = use_at(device, note.pupil, note.when);
  if (note.level) take_level(use, note);
  if (note.wrong_name && use != nullptr && is_with_named_pupil(*use)) hold(use->number);
  keep_();
}

void ClassWork::take_level(NameUse* use, const wire::Note& note) {
  if (use == nullptr || is_with_named_pupil(*use)) {
    // The teacher may have chosen another meanwhile.
    if (level_of(household_, household_.list().known_as(note.pupil)->id()) != note.instead_of) return;
    household_.set_level({&note.pupil, 1}, *note.level);
  }
  if (use == nullptr) return;
  if (!use->level) use->level_before = note.instead_of;
  use->level = note.level;
  if (use->owner == Owner::other) pass_level_on(*use, use->other);
}

/// A level that another pupil has already is not changed by work that was done under somebody else's.
void ClassWork::pass_level_on(NameUse& use, PlayerId pupil) {
  const Player* const player = household_.list().known_as(pupil);
  if (!use.level || player == nullptr) return;
  const bool has_none = !household_.list().has_level(pupil);
  if (has_none || (pupil == use.pupil && level_of(household_, player->id()) == use.level_before))
    household_.set_level({&pupil, 1}, *use.level);
  use.other_took_level = has_none;
}

void ClassWork::hold(int number) {
  NameUse& use = at(number);
  if (use.owner == Owner::unknown || use.owner == Owner::nobody) return;
  const PlayerId holder = holder_of(use);
  const auto is_of_use = [lessons = use.lessons](AnswerId id) { return is_in_any(lessons, id); };
  const Workbook workbook = household_.workbooks().under(holder);
  for (const Workbook::Entry& entry : workbook.entries()) {
    if (is_of_use(entry.id))
      use.held.push_back(wire::sent_answer_of(use.pupil, {entry.when, workbook.facts()[entry.fact],
                                                          entry.typed, entry.right, entry.time, entry.id}));
  }
  use.owner = Owner::unknown;
  use.answers = static_cast<int>(use.held.size());
  // The class's file gets the answers before the workbook loses them, so a crash between the two loses none.
  keep_();
  if (!use.held.empty()) household_.take_back(holder, is_of_use);
  const Player* const player = household_.list().known_as(holder);
  if (!use.level || player == nullptr || level_of(household_, player->id()) != use.level) return;
  if (holder != use.pupil) {
    if (use.other_took_level) household_.forget_level(holder);
  } else if (use.level_before) {
    household_.set_level({&holder, 1}, *use.level_before);
  } else {
    household_.forget_level(holder);
  }
}

void ClassWork::give(int number, PlayerId pupil) {
  if (household_.list().known_as(pupil) == nullptr) throw Error(tr("that player is no longer on the list"));
  NameUse& use = at(number);
  if (pupil != holder_of(use)) hold(number);
  if (use.owner == Owner::unknown) pass_level_on(use, pupil);
  for (const wire::SentAnswer& given : std::exchange(use.held, {}))
    household_.take(pupil, wire::answer_in(given));
  use.owner = pupil == use.pupil ? Owner::named : Owner::other;
  use.other = pupil;
  keep_();
}

void ClassWork::discard(int number) {
  hold(number);
  at(number).held.clear();
  at(number).owner = Owner::nobody;
  keep_();
}

void ClassWork::forget_settled(WallTime now) {
  std::erase_if(uses_, [&](const NameUse& use) {
    const bool is_asked_about = use.owner == Owner::unknown && has_work(use);
    return is_with_named_pupil(use) || (!is_asked_about && now - use.began > longest_answer_delay);
  });
}

void ClassWork::forget_deleted_pupils() {
  std::erase_if(uses_, [&](const NameUse& use) { return household_.list().known_as(use.pupil) == nullptr; });
}

}  // namespace war
