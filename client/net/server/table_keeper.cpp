#include "net/server/table_keeper.hpp"

namespace war {
namespace {

using namespace std::chrono_literals;

/// A table's age is stored only this exactly, which spares most moves a second write.
constexpr auto age_step = 1h;
constexpr auto time_between_expiries = 10min;
constexpr std::size_t deletions_at_once = 20;
/// A device whose move was refused tries again within this, and its try is the truer test.
constexpr auto time_between_probes = 4s;

/// A table that has not begun is dated back, so that it expires sooner.
Timestamp stamp_for(const TableRecord& record, Timestamp now) {
  return record.game == 0 ? now - wire::table_life + wire::life_before_beginning : now;
}

Timestamp oldest_kept(Timestamp now) { return now - wire::table_life - age_step; }

bool needs_stamp(const TableKeeper::Write& write, Timestamp now) {
  return write.changes.has_new_record || now - write.touched > age_step;
}

}  // namespace

void TableKeeper::write(const Write& write, Timestamp now) {
  const Timestamp stamp = stamp_for(write.record, now);
  store_.write(write.code, write.record, write.changes, stamp);
  if (!write.changes.has_new_record && needs_stamp(write, now)) store_.touch(write.code, stamp);
}

void TableKeeper::commit(std::span<Write> writes, Timestamp now) {
  if (writes.empty()) return;
  TableStore::Failures failures;
  try {
    failures = store_.each_at_once(writes.size(), [&](std::size_t index) { write(writes[index], now); });
  } catch (const Error& error) {
    ++monitor_.totals().failed_commits;
    return note_commit(error.what(), now);
  }
  for (std::size_t index = 0; index < writes.size(); ++index) {
    Write& one = writes[index];
    if (const auto failure = failures.find(index); failure != failures.end()) {
      report_row(store_.row_of(one.code), "cannot be written: " + failure->second);
      continue;
    }
    one.is_stored = true;
    if (needs_stamp(one, now)) one.touched = stamp_for(one.record, now);
    if (one.changes.is_closed) count_ = std::max(count_ - 1, 0);
    monitor_.totals().steps += std::ssize(one.changes.steps);
  }
  if (failures.size() == writes.size()) return;
  ++monitor_.totals().commits;
  note_commit(std::nullopt, now);
}

void TableKeeper::note_commit(const std::optional<std::string>& failure, Timestamp now) {
  if (failure && !is_failing_) monitor_.report("moves are being refused: " + *failure);
  if (!failure && is_failing_) monitor_.report("moves are being stored again");
  is_failing_ = failure.has_value();
  committed_at_ = now;
}

bool TableKeeper::is_healthy(Timestamp now) {
  const auto is_stale = [&](Timestamp then) { return std::chrono::abs(now - then) >= time_between_probes; };
  // Moves may go through while damage stops every new table, so it probes even when they do.
  if (is_stale(probed_at_)) {
    probed_at_ = now;
    try {
      store_.probe(now);
      has_probe_failed_ = false;
      if (is_stale(committed_at_)) note_commit(std::nullopt, now);
    } catch (const Error& error) {
      has_probe_failed_ = true;
      monitor_.report(std::string{"the health check cannot write: "} + error.what());
    }
  }
  return !is_failing_ && !has_probe_failed_;
}

void TableKeeper::report_damage(const TableCode& code, const Error& error) {
  // Only the database's own words are sure to have no name in them.
  const std::string cause = error.fault() == Fault::system ? error.what() : "it makes no sense";
  report_row(store_.row_of(code), "cannot be read: " + cause);
}

void TableKeeper::report_row(std::optional<TableStore::RowId> row, const std::string& trouble) {
  monitor_.report_damage((row ? "the table in row " + std::to_string(*row) : "a table with no known row") +
                         " " + trouble);
}

void TableKeeper::sweep(Timestamp now) {
  if (is_expiring() || std::chrono::abs(now - swept_at_) < time_between_expiries) return;
  swept_at_ = now;
  try {
    store_.find_older_than(oldest_kept(now), expired_);
  } catch (const Error& error) {
    monitor_.report(std::string{"some old tables may not have been found: "} + error.what());
  }
  if (!is_expiring()) finish_expiry();
}

std::vector<TableCode> TableKeeper::expire_some() {
  const auto first =
      expired_.end() - static_cast<std::ptrdiff_t>(std::min(expired_.size(), deletions_at_once));
  std::vector<TableStore::RowId> rows(first, expired_.end());
  expired_.erase(first, expired_.end());
  std::vector<TableCode> codes;
  try {
    delete_rows(std::move(rows), codes);
  } catch (const Error& error) {
    monitor_.report(std::string{"old tables could not be deleted: "} + error.what());
    expired_.clear();
  }
  if (!is_expiring()) finish_expiry();
  return codes;
}

void TableKeeper::delete_rows(std::vector<TableStore::RowId> rows, std::vector<TableCode>& codes) {
  using enum TableStore::Erasing;
  // Where damage is in the way, it is the names that must go.
  for (const TableStore::Erasing erasing : {all, record, names}) {
    std::vector<std::optional<TableCode>> erased(rows.size());
    const TableStore::Failures failures = store_.each_at_once(rows.size(), [&](std::size_t index) {
      erased[index] = store_.erase_if_older(rows[index], oldest_kept(swept_at_), erasing);
    });
    for (const std::optional<TableCode>& code : erased) {
      if (code) codes.push_back(*code);
    }
    std::vector<TableStore::RowId> left;
    for (const auto& [index, cause] : failures) {
      left.push_back(rows[index]);
      if (erasing == all) report_row(rows[index], "cannot be wholly deleted: " + cause);
      if (erasing == names) report_row(rows[index], "may still hold names: " + cause);
    }
    if (left.empty()) return;
    rows = std::move(left);
  }
}

void TableKeeper::finish_expiry() {
  try {
    store_.wipe_traces();
    count_ = store_.count();
  } catch (const Error& error) {
    monitor_.report(std::string{"the tables could not be tidied and counted: "} + error.what());
  }
}

}  // namespace war
