#include "app/online/remote_tables.hpp"

#include "app/online/table_news.hpp"

namespace war {

wire::Place place_for(const SeatedPlayer& seated_player) {
  const Player& player = seated_player.player;
  return {player.is_computer()     ? wire::Who::computer
          : is_listed(player.id()) ? wire::Who::host
                                   : wire::Who::guest,
          is_placeholder(player.name()) ? stored_name(seated_player.emblem.mascot) : player.name(),
          seated_player.emblem.mascot, seated_player.emblem.hue, player.level()};
}

std::optional<ServerAddress> RemoteTables::server_of(const KeptSeat& seat) const {
  HomeHost* const home = context_.platform.home;
  return seat.is_hosted_here && home != nullptr ? home->address() : ServerAddress{seat.server};
}

std::vector<KeptSeat> RemoteTables::waiting() {
  std::vector<KeptSeat> seats = can_reach_servers(context_) ? seats_.all() : std::vector<KeptSeat>{};
  std::erase_if(seats, [&](const KeptSeat& seat) { return current_ && current_->seat().code == seat.code; });
  return seats;
}

void RemoteTables::host(const std::optional<ServerAddress>& server, const wire::Setup& setup,
                        std::vector<PlayerId> players) {
  const wire::Open open{new_token(), setup};
  sit({.server = (server ? *server : context_.platform.home->start()).text(),
       .code = {},
       .token = open.token,
       .players = std::move(players),
       .is_hosted_here = !server},
      open);
}

void RemoteTables::join(const TableLink& link, const Player& player) {
  const wire::Place place = place_for({player, context_.household.list().profile_of(player.id()).emblem});
  const wire::Knock knock{link.code, new_token(), place.name, place.mascot, place.hue};
  sit({.server = link.server.text(),
       .code = link.code,
       .token = knock.token,
       .knock = knock,
       .players = {player.id()},
       .game = language_of(context_)(tr("Not let in yet")),
       .names = language_of(context_)(tr("Table {code}", link.code.text()))},
      knock);
}

void RemoteTables::carry_on(KeptSeat seat) {
  if (HomeHost* const home = context_.platform.home; seat.is_hosted_here && home != nullptr)
    seat.server = home->start().text();
  const TableClient::Greeting greeting = greeting_for(seat);
  sit(std::move(seat), greeting);
}

bool RemoteTables::carry_on(const TableCode& code) {
  if (current_ && current_->seat().code == code) {
    context_.dialogs.clear();
    return true;
  }
  const std::vector<KeptSeat> seats = waiting();
  const auto seat = std::ranges::find(seats, code, &KeptSeat::code);
  if (seat != seats.end()) carry_on(*seat);
  return seat != seats.end();
}

void RemoteTables::begin(bool go_back) {
  for (KeptSeat& seat : waiting()) {
    if (!seat.is_current) continue;
    seat.is_current = false;
    seats_.write(seat);
    if (go_back && !current_) context_.dialogs.attempt([&] { carry_on(seat); });
  }
}

void RemoteTables::sit(KeptSeat seat, const TableClient::Greeting& greeting) {
  if (current_ && current_->client().table()) left_ = current_->seat().code;
  put_away();
  context_.dialogs.clear();
  seat.is_current = true;
  context_.household.put_to_use(seat.players);
  current_ = std::make_unique<RemoteTable>(context_, std::move(seat), greeting, games_);
  game_ = std::make_unique<GameActivity>(context_, *current_);
  keep();
}

void RemoteTables::keep() {
  const KeptSeat& seat = current_->seat();
  kept_at_ = current_->client().changes();
  std::string bytes = encode(seat);
  if (!seat.code.empty() && kept_ != bytes) seats_.write(seat);
  kept_ = std::move(bytes);
}

void RemoteTables::close() {
  game_.reset();
  current_.reset();
  kept_.clear();
}

void RemoteTables::step_away() {
  if (!current_) return;
  const KeptSeat seat = current_->seat();
  put_away();
  const std::optional<TableCode> left = std::exchange(left_, std::nullopt);
  if (!seat.knock && !seat.code.empty()) return tell_of_kept_seat(seat.code);
  if (left) tell_of_kept_seat(*left);
}

void RemoteTables::tell_of_kept_seat(const TableCode& code) {
  context_.notices.news(tr("Your seat at table {code} is kept under Game > Open.", code.text()),
                        Notice::Topic::kept_games);
}

void RemoteTables::put_away() {
  if (!current_) return;
  KeptSeat seat = current_->seat();
  seat.is_current = false;
  close();
  if (seat.code.empty()) return;
  // Whoever has not been let in has nothing to come back to.
  if (seat.knock) return seats_.remove(seat);
  seats_.write(seat);
}

void RemoteTables::give_up(const KeptSeat& seat) {
  seats_.remove(seat);
  const std::optional<ServerAddress> server = server_of(seat);
  if (server)
    farewells_.emplace_back(context_.platform.network->connect(*server, seat.code))
        ->send(wire::encode_request(wire::StatusRequest{seat.code, seat.token, true}));
}

void RemoteTables::tick() {
  std::erase_if(farewells_, [](const auto& socket) { return socket->take().end.has_value(); });
  if (!current_) return;
  game_->tick();
  if (kept_at_ != current_->client().changes()) keep();
  if (left_ && current_->client().table()) tell_of_kept_seat(*std::exchange(left_, std::nullopt));
  if (const std::optional<wire::Refusal> refusal = current_->client().refusal()) deal_with(*refusal);
}

void RemoteTables::deal_with(const wire::Refusal& refusal) {
  using wire::Reason;
  const KeptSeat seat = current_->seat();
  const bool had_seat = !seat.knock && !seat.code.empty();
  // Another window has it now, or another version may yet.
  const bool is_kept =
      refusal.reason == Reason::elsewhere || (had_seat && refusal.reason <= Reason::guessing);
  if (!is_kept && !seat.code.empty()) seats_.remove(seat);
  close();
  if (const std::optional<TableCode> left = std::exchange(left_, std::nullopt)) carry_on(*left);
  open_refusal(context_, seat.code, refusal, had_seat);
}

}  // namespace war
