// The tables on servers at which this device has seats, and the one of them that is on the screen. The game
// on the device's own table waits meanwhile.
#pragma once

#include "app/core/app_context.hpp"
#include "app/core/kept_files.hpp"
#include "app/game/game_activity.hpp"
#include "app/online/remote_table.hpp"

namespace war {

class RemoteTables {
 public:
  explicit RemoteTables(AppContext& context) : context_(context) {}

  /// Null if none is on the screen.
  [[nodiscard]] RemoteTable* current() const { return current_.get(); }
  [[nodiscard]] GameActivity* current_game() const { return game_.get(); }
  /// The seats at the other tables.
  [[nodiscard]] std::vector<KeptSeat> waiting();
  /// Where its table is now. Nowhere, if that is this computer's own server and it is not running.
  [[nodiscard]] std::optional<ServerAddress> server_of(const KeptSeat& seat) const;

  // These close every dialog. They throw Error, and nothing has then changed.
  /// `players` has one for each seat. With no `server`, it is this computer's own.
  void host(const std::optional<ServerAddress>& server, const wire::Setup& setup,
            std::vector<PlayerId> players);
  void join(const TableLink& link, const Player& player);
  void carry_on(KeptSeat seat);
  /// Returns false if the device has no seat there.
  bool carry_on(const TableCode& code);

  /// After a reload or a restart: goes back to the table that was on the screen, or else notes that none is.
  void begin(bool go_back);
  /// The seats are kept.
  void step_away();
  /// For good.
  void give_up(const KeptSeat& seat);

  void tick();
  [[nodiscard]] Time next_tick() const { return current_ ? current_->next_tick() : never; }

 private:
  void sit(KeptSeat seat, const TableClient::Greeting& greeting);
  void keep();
  void close();
  void put_away();
  void tell_of_kept_seat(const TableCode& code);
  void deal_with(const wire::Refusal& refusal);

  AppContext& context_;
  KeptFiles<KeptSeat> seats_{context_.platform.folders.data / "tables", decode_kept_seat, largest_kept_seat,
                             context_.writes};
  int games_ = 0;
  std::unique_ptr<RemoteTable> current_;
  std::unique_ptr<GameActivity> game_;
  std::optional<TableCode> left_;  // This table was left for the current one, which has yet to seat us.
  std::string kept_;               // These bytes were last written to the current seat's file.
  int kept_at_ = 0;                // The client had this many changes then.
  std::vector<std::unique_ptr<Socket>> farewells_;
};

/// As the others are to see them. "You" means nothing on another device, so they go by their picture.
[[nodiscard]] wire::Place place_for(const SeatedPlayer& seated_player);

}  // namespace war
