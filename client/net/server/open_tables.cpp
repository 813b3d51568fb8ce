#include "net/server/open_tables.hpp"

namespace war {
namespace {

using namespace std::chrono_literals;

constexpr int most_tables = 100'000;
/// Phones come back so often that an empty room is kept ready for a while.
constexpr auto time_kept_empty = 60s;
/// In bytes, of what a room has yet to hand to the sockets.
constexpr std::size_t most_unsaid = 65'536;

/// Any table gets this at once. It is enough for a turn with three computers in it.
constexpr Effort first_grant = 3000;
/// Past this, the rest of a flush's tables wait in the queue even for that.
constexpr Effort most_first_grants = 50'000;
/// Each flush gives this to the queue.
constexpr Effort slice = 10'000;

wire::Refusal unreadable() { return {wire::Reason::busy, msgid("that table cannot be read")}; }

}  // namespace

OpenTables::OpenTables(TableStore& store, const Registry& registry, MessageSender& sender, Monitor& monitor,
                       Addresses& addresses, WallClock clock)
    : store_(store),
      registry_(registry),
      sender_(sender),
      monitor_(monitor),
      addresses_(addresses),
      clock_(std::move(clock)) {}

OpenTables::Table* OpenTables::loaded(const TableCode& code) {
  const auto found = tables_.find(code.text());
  return found != tables_.end() ? &found->second : nullptr;
}

OpenTables::Table& OpenTables::use(Table& table) {
  if (!table.is_due) due_.push_back(&table);
  table.is_due = true;
  return table;
}

TableCode OpenTables::unused_code() {
  for (;;) {
    TableCode code = new_table_code();
    try {
      if (loaded(code) == nullptr && !store_.has(code)) return code;
    } catch (const Error& error) {
      // The device will try again, and another code may be clear of the damage.
      keeper_.report_damage(code, error);
      throw Refused(wire::Reason::not_stored);
    }
  }
}

Room& OpenTables::open(const wire::Open& open, const std::string& address) {
  const Timestamp now = clock_();
  AddressLimits& limits = addresses_[address];
  const auto check = [](bool is_within, Limit limit) {
    if (!is_within) throw Refused(limit, wire::Reason::busy, msgid("too many tables have been opened"));
  };
  check(limits.new_tables.has_any(now), Limit::new_tables);
  check(limits.tables_held < most_tables_of_one_address, Limit::tables_held);
  check(keeper_.count() < most_tables, Limit::all_tables);
  TableRecord record = record_for(open, registry_);
  const TableCode code = unused_code();
  Table made{
      .room = {code, std::move(record), registry_}, .touched = now, .address = address, .is_new = true};
  limits.new_tables.spend(now);
  ++limits.tables_held;
  openers_[code.text()] = &limits;
  return use(tables_.emplace(code.text(), std::move(made)).first->second).room;
}

void OpenTables::forget_opener(const TableCode& code) {
  if (const auto opener = openers_.extract(code.text())) --opener.mapped()->tables_held;
}

Room* OpenTables::find(const TableCode& code, const std::string& address) {
  Table* table = loaded(code);
  if (table == nullptr) {
    try {
      std::optional<TableStore::Stored> stored = store_.load(code);
      if (!stored) return nullptr;
      Table made{{code, std::move(stored->record), registry_}, stored->touched};
      table = &tables_.emplace(code.text(), std::move(made)).first->second;
    } catch (const Error& error) {
      keeper_.report_damage(code, error);
      throw Refused(unreadable());
    }
  }
  if (table->room.changes().is_closed) return nullptr;
  table->address = address;
  return &use(*table).room;
}

bool OpenTables::has_slow_reader(const Table& table) const {
  return table.room.is_any_seated([&](ConnectionId connection) { return sender_.is_behind(connection); });
}

bool OpenTables::is_ready(const Table& table, News news) const {
  const Room& room = table.room;
  // One piece of work, such as a large message, may have cost more than was granted. That is paid off first.
  return !table.failure && !room.is_busy() && room.effort() - table.paid <= first_grant &&
         room.unsaid() <= most_unsaid && (news == News::little || !has_slow_reader(table));
}

bool OpenTables::puts_off(ConnectionId connection, const Room& room, News news) {
  Table& table = tables_.at(room.code().text());
  if (is_ready(table, news)) return false;
  table.put_off.push_back({connection, news});
  return true;
}

void OpenTables::on_caught_up(const TableCode& code) {
  if (Table* const table = loaded(code)) use(*table);
}

void OpenTables::on_disconnect(const TableCode& code, ConnectionId connection) {
  if (Table* const table = loaded(code)) use(*table).room.on_disconnect(connection);
}

void OpenTables::unload(const TableCode& code, const wire::Refusal& refusal) {
  Table* const table = loaded(code);
  if (table == nullptr) return;
  for (const ConnectionId connection : table->room.connections()) refuse(sender_, connection, refusal);
  for (const OutgoingMessage& outgoing : table->room.take_outbox()) refuse(sender_, outgoing.to, refusal);
  for (const PutOff& waiting : table->put_off) refuse(sender_, waiting.connection, refusal);
  if (table->is_new) forget_opener(code);
  std::erase(due_, table);
  tables_.erase(std::string{code.text()});
}

bool OpenTables::can_go_on(const Table& table) const {
  const Room& room = table.room;
  if (table.failure) return false;
  if (room.is_busy()) return room.has_company() || !table.put_off.empty();
  return !table.thinking && room.has_company() && room.awaits_computer() && !has_slow_reader(table);
}

void OpenTables::go_on(Table& table) {
  Room& room = table.room;
  if (room.needs_steps()) return room.replay(store_.steps_of(room.code(), room.progress().second));
  if (room.is_busy()) return room.work();
  think(table);
}

void OpenTables::think(Table& table) {
  std::unique_ptr<Thought> thought = table.room.thought();
  if (thought->is_instant()) return table.room.play_for_computer(thought->decide(), clock_());
  const auto done = [this, &table](std::optional<Card> card) {
    use(table).thinking.reset();
    // A request of this same batch may have taken the turn away.
    if (table.thinking_at != table.room.progress()) return;
    try {
      table.room.play_for_computer(card.value(), clock_());
    } catch (const std::exception&) {
      fail(table);
    }
  };
  table.thinking_at = table.room.progress();
  table.thinking = std::make_shared<Thinkers::Job>(Thinkers::Job{table.address, std::move(thought), done});
  thinkers_.start(table.thinking);
}

/// A fault of War's own must not end every other table.
void OpenTables::fail(Table& table) {
  monitor_.note_fault();
  table.failure = {wire::Reason::busy};
}

Effort OpenTables::work_at(Table& table, Effort grant) {
  const Effort before = table.paid;
  try {
    while (table.room.effort() < before + grant && can_go_on(table)) go_on(table);
  } catch (const Error& error) {
    keeper_.report_damage(table.room.code(), error);
    table.failure = unreadable();
  } catch (const std::exception&) {
    fail(table);
  }
  table.paid = std::min(before + grant, table.room.effort());
  return table.paid - before;
}

void OpenTables::work_at_due_tables() {
  Effort spent = 0;
  for (Table* const table : due_) {
    const Room& room = table->room;
    if (!room.has_company() || table->thinking_at != room.progress()) table->thinking.reset();
    if (table->is_queued) continue;
    if (!can_go_on(*table)) {
      work_at(*table, first_grant);
    } else if (spent < most_first_grants) {
      spent += work_at(*table, first_grant);
    }
  }
}

void OpenTables::work_at_queued_tables() {
  const Timestamp now = clock_();
  const auto has_allowance = [&](const std::string& address) {
    return addresses_[address].work.has_any(now);
  };
  for (Effort left = slice; left > 0;) {
    const std::optional<TableCode> code = queue_.pop(has_allowance);
    if (!code) {
      const bool is_throttled = left == slice && queue_.size() > 0;
      if (is_throttled && !is_queue_throttled_) monitor_.note(Limit::work);
      is_queue_throttled_ = is_throttled;
      return;
    }
    is_queue_throttled_ = false;
    Table* const table = loaded(*code);
    if (table == nullptr) continue;
    table->is_queued = false;
    const Effort used = work_at(use(*table), left);
    addresses_[table->address].work.spend(now, 1 + static_cast<int>(used / effort_of_one_work_unit));
    left -= used;
  }
}

void OpenTables::commit(std::span<Table* const> due) {
  std::vector<Table*> changed;
  std::vector<TableKeeper::Write> writes;
  for (Table* const table : due) {
    const Room& room = table->room;
    if (table->failure || !is_any(room.changes())) continue;
    changed.push_back(table);
    writes.push_back({room.code(), room.record(), room.changes(), table->touched});
  }
  keeper_.commit(writes, clock_());
  for (std::size_t index = 0; Table* const table : changed) {
    if (!writes[index++].is_stored) {
      // The room is ahead of the disk, so it must go.
      table->failure = {wire::Reason::not_stored};
    } else if (std::exchange(table->is_new, false)) {
      keeper_.count_new_table();
    }
  }
}

void OpenTables::speak_for(Table& table) {
  Room& room = table.room;
  const bool is_closed = room.changes().is_closed;
  room.watch_players(table.used);
  for (OutgoingMessage& outgoing : room.take_outbox()) {
    sender_.send(outgoing.to, std::move(outgoing.message));
    if (outgoing.is_last) sender_.disconnect(outgoing.to);
  }
  if (is_closed) {
    forget_opener(room.code());
    return unload(TableCode{room.code()}, {wire::Reason::unknown});
  }
  if (!table.is_queued && (can_go_on(table) || room.effort() - table.paid > first_grant)) {
    table.is_queued = true;
    queue_.push(table.address, room.code());
  }
  std::erase_if(table.put_off, [&](const PutOff& waiting) {
    const bool is_its_turn = is_ready(table, waiting.news);
    if (is_its_turn) sender_.resume(waiting.connection);
    return is_its_turn;
  });
}

std::optional<std::chrono::milliseconds> OpenTables::flush() {
  work_at_due_tables();
  work_at_queued_tables();
  const std::vector<Table*> due = std::exchange(due_, {});
  commit(due);
  const Timestamp now = clock_();
  for (Table* const table : due) {
    table->is_due = false;
    table->used = now;
    if (table->failure) {
      unload(TableCode{table->room.code()}, wire::Refusal{*table->failure});
    } else {
      speak_for(*table);
    }
  }
  if (keeper_.is_expiring()) {
    for (const TableCode& code : keeper_.expire_some()) {
      forget_opener(code);
      unload(code, {wire::Reason::unknown});
    }
  }
  if (keeper_.is_expiring()) return 0ms;
  if (queue_.size() == 0) return std::nullopt;
  return is_queue_throttled_ ? 4ms : 0ms;
}

void OpenTables::sweep() {
  const Timestamp now = clock_();
  for (auto entry = tables_.begin(); entry != tables_.end();) {
    Table& table = entry->second;
    if (table.room.is_watch_due(now)) use(table);
    const bool is_unwanted = !table.is_due && now - table.used > time_kept_empty && table.put_off.empty() &&
                             table.room.connections().empty();
    entry = is_unwanted ? tables_.erase(entry) : std::next(entry);
  }
  keeper_.sweep(now);
}

Monitor::Gauges OpenTables::gauges() {
  return {.is_healthy = is_healthy(),
          .stored_tables = static_cast<std::size_t>(keeper_.count()),
          .loaded_tables = tables_.size(),
          .queued_tables = queue_.size(),
          .thoughts = thinkers_.count()};
}

}  // namespace war
