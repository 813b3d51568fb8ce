// What the operator is told: the log, at a bounded rate, and the figures for /metrics. Neither ever has a
// name, a code or an address.
#pragma once

#include <map>

#include "net/server/limit.hpp"
#include "net/server/table_record.hpp"

namespace war {

class Monitor {
 public:
  using Log = std::function<void(const std::string&)>;

  /// Since the server was started.
  struct Totals {
    std::int64_t steps = 0;
    std::int64_t commits = 0;
    std::int64_t failed_commits = 0;
    std::int64_t damage = 0;
    std::int64_t faults = 0;
  };

  /// Just now.
  struct Gauges {
    bool is_healthy = false;
    std::size_t connections = 0;
    std::size_t classes = 0;
    std::size_t stored_tables = 0;
    std::size_t loaded_tables = 0;
    std::size_t queued_tables = 0;
    std::size_t thoughts = 0;
  };

  explicit Monitor(Log log) : log_(std::move(log)) {}

  /// A line is logged at once, and its repeats are summed up at the end of the minute.
  void report(const std::string& line);
  /// The same, for a line about one row. There may be any number of those, so some may be left out.
  void report_damage(const std::string& line);
  void note(Limit limit);
  /// For an exception that nothing expected. Its words might have a name in them, so they are not asked for.
  void note_fault();
  [[nodiscard]] Totals& totals() { return totals_; }
  /// Every few seconds.
  void sweep(Timestamp now);

  /// In Prometheus's text format.
  [[nodiscard]] std::string metrics(const Gauges& gauges) const;

 private:
  Log log_;
  Totals totals_;
  std::array<std::int64_t, words_for(Limit{}).size()> hits_{};
  Timestamp minute_began_;
  std::map<std::string, int> repeats_;  // of this minute's lines
  int damage_lines_ = 0;
  int left_out_ = 0;
};

}  // namespace war
