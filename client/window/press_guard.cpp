#include "window/press_guard.hpp"

#include <cmath>

namespace war {
namespace {

constexpr Seconds double_press_time{0.4};

}  // namespace

Meaning meaning_of(const ControlNode* node) {
  if (node == nullptr || !node->control.enabled) return {};
  const Control& control = node->control;
  return {control.id, control.command, node->state.epoch,
          control.command ? node->state.on : control.on && control.role != Role::choice};
}

bool DrummingGuard::admits(std::optional<Point> place, float reach, bool is_on_result, Time now) {
  constexpr Seconds longest_gap{1.1};
  const bool is_near = place && place_ ? length_of(*place - *place_) <= reach : place == place_;
  if (is_on_result && (now >= until_ || !is_near)) {
    forget();
    return true;
  }
  place_ = place;
  until_ = now + longest_gap;
  return !is_on_result;
}

bool PressGuard::admits(Shortcut key, const Meaning& meaning, Time now) {
  const auto* const last = std::get_if<KeyPress>(&last_);
  if (last != nullptr && now < until_ && last->key == key && last->meaning != meaning) return drop(now);
  last_ = KeyPress{key, meaning};
  begin(now);
  return true;
}

bool PressGuard::admits(Point place, float reach, const ControlTree& controls, Time now) {
  const auto* const last = std::get_if<PointerPress>(&last_);
  if (last != nullptr && now < until_ && length_of(place - last->place) <= reach &&
      meaning_of(last->controls.at(place)) != meaning_of(controls.at(place)))
    return drop(now);
  last_ = PointerPress{place, controls};
  begin(now);
  return true;
}

void PressGuard::begin(Time now) {
  began_ = now;
  until_ = now + double_press_time;
}

/// A third press is no more meant than the second. But whoever keeps on pressing does mean it.
bool PressGuard::drop(Time now) {
  until_ = std::max(until_, std::min(now, began_ + double_press_time) + double_press_time);
  return false;
}

void PressGuard::note_release(Time now) {
  if (std::holds_alternative<PointerPress>(last_)) begin(now);
}

void PressGuard::note_busy_until(Time time) { until_ = std::max(until_, time + double_press_time / 4); }

}  // namespace war
