// The dialogs that come unasked, with news from a table's server.
#pragma once

#include "app/core/app_context.hpp"
#include "net/protocol/messages.hpp"
#include "view/scenes.hpp"

namespace war {

/// For a table that the device had no seat at, or no longer has.
void open_refusal(AppContext& context, const TableCode& code, const wire::Refusal& refusal, bool had_seat);
/// Any press answers it, so `answer` is only for its own button.
void open_still_there(const DialogOwner& owner, const Callback& answer);
/// `end` is of a game that the others finished, and went on from, while the device was away.
void open_missed_game(const DialogOwner& owner, const SeatState& end, const RecordNews& news);

}  // namespace war
