#include "net/server/monitor.hpp"

namespace war {
namespace {

constexpr int most_damage_lines_in_a_minute = 30;

std::string heading(const std::string& name, const char* type, const char* meaning) {
  return "# HELP " + name + " " + meaning + "\n# TYPE " + name + " " + type + "\n";
}

std::string gauge(const std::string& name, const char* meaning, std::size_t value) {
  return heading(name, "gauge", meaning) + name + " " + std::to_string(value) + "\n";
}

std::string counter(const std::string& name, const char* meaning, std::int64_t value) {
  return heading(name, "counter", meaning) + name + " " + std::to_string(value) + "\n";
}

}  // namespace

void Monitor::report(const std::string& line) {
  const auto [entry, is_new] = repeats_.try_emplace(line);
  if (is_new) {
    log_(line);
  } else {
    ++entry->second;
  }
}

void Monitor::report_damage(const std::string& line) {
  ++totals_.damage;
  if (repeats_.contains(line) || ++damage_lines_ <= most_damage_lines_in_a_minute) return report(line);
  ++left_out_;
}

void Monitor::note(Limit limit) {
  const auto index = static_cast<std::size_t>(limit);
  ++hits_.at(index);
  report("a limit was hit: " + std::string{words_for(limit).at(index)});
}

void Monitor::note_fault() {
  ++totals_.faults;
  report("a table has met a fault, and will be loaded again");
}

void Monitor::sweep(Timestamp now) {
  if (std::chrono::abs(now - minute_began_) < std::chrono::minutes{1}) return;
  minute_began_ = now;
  for (const auto& [line, repeats] : repeats_) {
    if (repeats > 0) log_(line + " (" + std::to_string(repeats) + " more in the last minute)");
  }
  if (left_out_ > 0)
    log_("other lines about rows were left out (" + std::to_string(left_out_) + " in the last minute)");
  repeats_.clear();
  damage_lines_ = left_out_ = 0;
}

std::string Monitor::metrics(const Gauges& gauges) const {
  std::string text =
      gauge("war_healthy", "1 while moves can be stored, as /health says.", gauges.is_healthy ? 1 : 0) +
      gauge("war_connections", "Open WebSockets.", gauges.connections) +
      gauge("war_classes", "Live classes that have a device connected.", gauges.classes) +
      gauge("war_tables", "Tables on the disk.", gauges.stored_tables) +
      gauge("war_tables_loaded", "Tables in memory.", gauges.loaded_tables) +
      gauge("war_tables_queued", "Tables that are waiting for a slice of long work.", gauges.queued_tables) +
      gauge("war_thoughts", "Computers that are thinking, or waiting to.", gauges.thoughts) +
      counter("war_moves_total", "Moves and changes of seat that have been stored.", totals_.steps) +
      counter("war_commits_total", "Commits of changed tables.", totals_.commits) +
      counter("war_failed_commits_total", "Commits that the disk refused.", totals_.failed_commits) +
      counter("war_damage_total", "Times that a table could not be read, written or deleted.",
              totals_.damage) +
      counter("war_faults_total", "Faults of the server's own.", totals_.faults) +
      heading("war_limit_hits_total", "counter", "Times that each limit was hit.");
  for (std::size_t index = 0; const std::string_view word : words_for(Limit{}))
    text += "war_limit_hits_total{limit=\"" + std::string{word} + "\"} " + std::to_string(hits_.at(index++)) +
            "\n";
  return text;
}

}  // namespace war
