#include "net/protocol/messages.hpp"

#include "net/protocol/fields.hpp"
#include "net/protocol/network.hpp"
#include "war/text/unicode.hpp"

namespace war::wire {

std::string encode_request(const Request& request) { return encode_any(request, protocol_version); }
std::string encode_server_message(const ServerMessage& message) {
  return encode_any(message, protocol_version);
}

Request decode_request(std::string_view text, std::size_t largest) {
  std::optional<Request> request;
  decode_into(request, text, protocol_version, largest);
  if (!request) throw Error(tr("its type is unknown"));
  return std::move(*request);
}

std::optional<ServerMessage> decode_server_message(std::string_view text) {
  std::optional<ServerMessage> message;
  decode_into(message, text, protocol_version, largest_message);
  return message;
}

RulesMessage as_message(const Rules& rules) {
  return {rules.variant().id().text(), rules.settings(), rules.name()};
}

Rules rules_in(const RulesMessage& outline, const Registry& registry) {
  const auto variant = registry.match(outline.variant);
  return {variant, outline.settings.value_or(variant->settings()), outline.title};
}

Start start_for(const std::vector<std::vector<Card>>& hands, DealNumber deal, int seats) {
  if (hands.empty()) return Start{deal, seats};
  if (std::ssize(hands) != seats) throw Error(tr("it needs one hand for each seat"));
  return Start{Piles(hands.begin(), hands.end()), deal};
}

Play play_for(const Move& move, int game, Seat seat, int number) {
  Play play{.game = game, .seat = seat, .number = number, .go_on = std::holds_alternative<GoOn>(move)};
  if (const Card* const card = std::get_if<Card>(&move)) play.card = *card;
  if (const Reply* const reply = std::get_if<Reply>(&move)) play.answer = reply->number;
  return play;
}

Move move_in(const Play& play) {
  if (play.card) return *play.card;
  if (play.answer) return Reply{*play.answer};
  return play.go_on ? Move{GoOn{}} : Move{TurnUp{}};
}

Phrase explain(const Refusal& refusal) {
  const std::array causes{
      tr("the server did not allow that"),
      tr("the server cannot store moves just now, and its disk may be full"),
      tr("this device has sent too much, too fast"),
      tr("the server is too busy just now"),
      tr("the server could not read what was sent"),
      tr("what was sent is too large"),
      tr("this War and the server's are different versions; update War, or reload the page"),
      tr("too many wrong codes have come from here; wait a minute, and try again"),
      tr("there is no table with that code; check it, or ask for a new link"),
      tr("your seat at that table has been removed, or given up"),
      tr("that table is full"),
      tr("that table is locked"),
      tr("the host has not let you in"),
      tr("you have been removed from the table"),
      tr("your seat has been opened in another window")};
  static_assert(std::tuple_size_v<decltype(causes)> == words_for(Reason{}).size());
  constexpr std::size_t longest_detail = 200;
  // The server speaks English, in messages that the catalogues have.
  return labelled(causes.at(static_cast<std::size_t>(refusal.reason)),
                  tr_msgid(printable(refusal.detail.substr(0, longest_detail))));
}

}  // namespace war::wire
