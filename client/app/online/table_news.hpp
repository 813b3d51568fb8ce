// The dialogs that come unasked, with news from a table's server.
#pragma once

#include "app/core/app_context.hpp"
#include "net/protocol/messages.hpp"
#include "view/scenes.hpp"

namespace war {

/// For a table that the device had no seat at, or no longer has.
void open_refusal(AppContext& context, const TableCode& code, const wire::Refusal& refusal, bool had_seat);
/// Its button only closes it, since the server is told of every press.
void open_still_there(const DialogOwner& owner);
/// `end` is of a game that the others finished, and went on from, while the device was away.
void open_missed_game(const DialogOwner& owner, const SeatState& end, const RecordNews& news);

}  // namespace war
