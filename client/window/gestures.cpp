#include "window/gestures.hpp"

#include <cmath>

namespace war {

InputEvents Gestures::take(const Touched& touch, float slack, bool on_card) {
  using Stage = Touched::Stage;
  if (touch.stage == Stage::landed && !finger_) {
    finger_ = touch.finger;
    meaning_ = Meaning::unknown;
    on_card_ = on_card;
    landed_ = last_ = touch.at;
  }
  if (touch.finger != finger_ || touch.stage == Stage::landed) return {};
  if (touch.stage == Stage::moved) return follow(touch.at, slack);
  finger_.reset();
  if (meaning_ == Meaning::drag) return {ButtonChanged{false, true, touch.made_at}};
  if (meaning_ == Meaning::scroll || touch.stage == Stage::cancelled) return {};
  // ImGui presses only what the pointer was over in the frame before.
  return {MouseMoved{landed_}, ButtonChanged{true, true}, ButtonChanged{false, true, touch.made_at}};
}

InputEvents Gestures::follow(Point to, float slack) {
  if (meaning_ == Meaning::drag) return {MouseMoved{to}};
  if (meaning_ == Meaning::scroll) return {Pulled{landed_, to.y - std::exchange(last_, to).y}};
  const Point way = to - landed_;
  if (length_of(way) <= slack) return {};
  meaning_ = on_card_ || std::abs(way.x) > std::abs(way.y) ? Meaning::drag : Meaning::scroll;
  if (meaning_ == Meaning::drag) return {MouseMoved{landed_}, ButtonChanged{true, true}, MouseMoved{to}};
  last_ = to;
  return {MouseMoved{}, Pulled{landed_, way.y}};
}

}  // namespace war
