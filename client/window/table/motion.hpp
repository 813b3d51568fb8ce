// Animation. It only ever draws the way from one Snapshot to the next, so it holds nothing up:
// when the game moves on sooner, the way to the newer Snapshot simply takes its place.
#pragma once

#include "match/time.hpp"
#include "window/cards/card_textures.hpp"
#include "window/sound/synth.hpp"
#include "window/table/row_layout.hpp"

namespace war {

struct Sprite {
  Point centre;
  std::optional<Card> face;
  CardLook look;
  float scale = 1;
  bool winning = false;
  bool was_face_down = false;
};

/// One instant of the way.
struct Instant {
  std::vector<Sprite> sprites;  // from the bottom up
  PerSeat<int> pile;            // as they look, not counting cards in the air
  PerSeat<int> won;
  int staked = 0;  // face-down cards counted out so far in this battle
};

class Motion {
 public:
  /// At rest.
  explicit Motion(const Snapshot& table) : from_(table), to_(table) {}

  /// Heads for `table` from the last one, taking about `length`. Going back is instant.
  void show(const Snapshot& table, Time now, Seconds length);
  /// Begins another game, dealing it if it has not been played yet.
  void begin(const Snapshot& table, Time now, Seconds length);

  [[nodiscard]] const Snapshot& target() const { return to_; }
  [[nodiscard]] bool moving(Time now) const { return now < began_ + length_; }
  /// When the cards have been seen, and the outcome may be told.
  [[nodiscard]] Time verdict_time() const;
  /// What the words and the counts should speak of: the old table until the verdict.
  [[nodiscard]] const Snapshot& told(Time now) const { return now < verdict_time() ? from_ : to_; }
  /// Whether the way is forwards, and so worth a sound or a celebration.
  [[nodiscard]] bool shows_play() const { return kind_ != Kind::still; }

  [[nodiscard]] Instant instant(const TableLayout& layout, Time now) const;
  /// The sounds that have fallen due since the last call.
  [[nodiscard]] std::vector<Sound> take_sounds(Time now);

 private:
  enum class Kind { still, deal, same_round, next_round, called };

  void start(Kind kind, Time now, Seconds length);

  Snapshot from_;
  Snapshot to_;
  Kind kind_ = Kind::still;
  Time began_;
  Seconds length_{};
  std::vector<std::pair<Time, Sound>> sounds_;
};

}  // namespace war
