// What is left to all who call from one address. It is kept in memory only.
#pragma once

#include <unordered_map>

#include "net/server/connections.hpp"
#include "net/server/effort.hpp"
#include "net/server/rate_limit.hpp"

namespace war {

/// A school of a thousand could play ten games each, two to a table, before the first has expired.
inline constexpr int most_tables_of_one_address = 5000;
/// One of these comes back each millisecond, so an address gets about a quarter of the loop's time.
inline constexpr Effort effort_of_one_work_unit = 2500;

struct AddressLimits {
  int connections = 0;
  int tables_held = 0;
  RateLimit guesses{30, std::chrono::seconds{2}};
  RateLimit new_tables{500, std::chrono::seconds{10}};
  RateLimit work{4000, std::chrono::milliseconds{1}};
  RateLimit teachers{200, std::chrono::milliseconds{500}};
  RateLimit pupils{2 * most_connections_from_one_address, std::chrono::milliseconds{20}};
};

/// Whether forgetting them would change nothing.
[[nodiscard]] inline bool are_untouched(const AddressLimits& all, Timestamp now) {
  return all.connections == 0 && all.tables_held == 0 &&
         std::ranges::all_of(std::array{all.guesses, all.new_tables, all.work, all.teachers, all.pupils},
                             [&](const RateLimit& one) { return one.is_whole(now); });
}

using Addresses = std::unordered_map<std::string, AddressLimits>;

}  // namespace war
