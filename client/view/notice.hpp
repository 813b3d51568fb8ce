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

  Kind kind = Kind::news;
  Phrase text;

  bool operator==(const Notice&) const = default;
};

}  // namespace war
