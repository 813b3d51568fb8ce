#include "war/cards/pile.hpp"

#include <algorithm>
#include <ostream>

#include "war/error.hpp"

namespace war {

bool Pile::operator==(const Pile& other) const { return std::ranges::equal(cards(), other.cards()); }

[[gnu::noinline]] void Pile::move_to_front(int room) {
  if (size() + room > capacity) throw Error(tr("too many cards for one pile"), Fault::too_large);
  std::ranges::copy(cards(), cards_.begin());
  end_ -= top_;
  top_ = 0;
}

std::ostream& operator<<(std::ostream& out, const Pile& pile) {
  const char* gap = "";
  for (const Card card : pile.cards()) out << std::exchange(gap, " ") << card;
  return out;
}

}  // namespace war
