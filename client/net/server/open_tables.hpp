// The tables that are in memory. It shares the loop's time among them, and lets nothing be said of a change
// until that is on the disk.
#pragma once

#include "net/server/address_limits.hpp"
#include "net/server/room.hpp"
#include "net/server/table_keeper.hpp"
#include "net/server/thinkers.hpp"

namespace war {

class OpenTables {
 public:
  /// Whether a request may give the table's devices much to read.
  enum class News { little, much };

  OpenTables(TableStore& store, const Registry& registry, MessageSender& sender, Monitor& monitor,
             Addresses& addresses, WallClock clock);

  // A room that is given out is looked at by the next flush, and its work is charged to `address`.
  /// Throws Refused at a limit, and Error for a setup that could not be played.
  [[nodiscard]] Room& open(const wire::Open& open, const std::string& address);
  /// Null if there is none. Throws Refused if it cannot be read.
  [[nodiscard]] Room* find(const TableCode& code, const std::string& address);
  /// Returns true if the room cannot take a request just now. The connection is resumed when it can.
  [[nodiscard]] bool puts_off(ConnectionId connection, const Room& room, News news);

  // These do nothing for a table that is not in memory.
  void on_caught_up(const TableCode& code);
  void on_disconnect(const TableCode& code, ConnectionId connection);
  /// Its devices are refused. They come back to it as it was last stored.
  void unload(const TableCode& code, const wire::Refusal& refusal);

  // These are as a MessageHandler's.
  [[nodiscard]] std::optional<std::chrono::milliseconds> flush();
  void sweep();
  [[nodiscard]] bool is_healthy() { return keeper_.is_healthy(clock_()); }
  /// All but those of connections and classes.
  [[nodiscard]] Monitor::Gauges gauges();

 private:
  struct PutOff {
    ConnectionId connection{};
    News news{};
  };

  struct Table {
    Room room;
    Timestamp touched;  // as the store has it
    Timestamp used{};
    std::string address{};  // Its work is charged to this.
    Effort paid = 0;        // This much of the room's effort has been granted to it.
    std::vector<PutOff> put_off{};
    std::shared_ptr<Thinkers::Job> thinking{};
    std::pair<int, int> thinking_at{};
    std::optional<wire::Refusal> failure{};  // The next flush unloads it with this.
    bool is_new = false;
    bool is_due = false;
    bool is_queued = false;
  };

  [[nodiscard]] Table* loaded(const TableCode& code);
  Table& use(Table& table);
  [[nodiscard]] TableCode unused_code();
  void forget_opener(const TableCode& code);

  [[nodiscard]] bool has_slow_reader(const Table& table) const;
  [[nodiscard]] bool is_ready(const Table& table, News news) const;
  [[nodiscard]] bool can_go_on(const Table& table) const;
  /// Returns how much of `grant` was used.
  Effort work_at(Table& table, Effort grant);
  void go_on(Table& table);
  void think(Table& table);
  void fail(Table& table);

  void work_at_due_tables();
  void work_at_queued_tables();
  void commit(std::span<Table* const> due);
  void speak_for(Table& table);

  TableStore& store_;
  const Registry& registry_;
  MessageSender& sender_;
  Monitor& monitor_;
  Addresses& addresses_;
  WallClock clock_;
  TableKeeper keeper_{store_, monitor_};
  Thinkers thinkers_{sender_};
  std::unordered_map<std::string, Table> tables_;            // by code
  std::unordered_map<std::string, AddressLimits*> openers_;  // by code, of tables in memory or not
  std::vector<Table*> due_;
  FairQueue<TableCode> queue_;  // These have more work than a flush gives to any one table.
  bool is_queue_throttled_ = false;
};

}  // namespace war
