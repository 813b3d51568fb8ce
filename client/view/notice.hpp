// Something to tell the player that needs no answer and must not stop play.
#pragma once

#include "war/text/phrase.hpp"

namespace war {

struct Notice {
  /// The most urgent first.
  enum class Kind {
    unsaved,  // stays until it is dismissed or mended
    problem,  // stays until it is dismissed
    news,     // goes by itself
  };

  /// What it is about, so that it can be taken back when it is no longer true.
  enum class Topic { other, game, kept_games, badge, connection, language, merge, live_class, backup };

  Kind kind = Kind::news;
  Phrase text;
  Topic topic = Topic::other;

  bool operator==(const Notice&) const = default;
};

[[nodiscard]] inline bool is_about_play(const Notice& notice) {
  using enum Notice::Topic;
  return notice.topic == game || notice.topic == kept_games || notice.topic == badge;
}

}  // namespace war
