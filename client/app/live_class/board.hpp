// What a whole class may see: its pile, and how to join. It has no name and nobody's marks.
#pragma once

#include "app/online/link_card.hpp"
#include "net/protocol/class_messages.hpp"

namespace war {

struct Board {
  ServerAddress server;
  ClassCode code;
  wire::Contest contest;
  bool is_locked = false;
  bool is_paused = false;
};

/// All but the footer.
void describe_board(FormBuilder& form, const Board& board, LinkCard& link_card);

}  // namespace war
