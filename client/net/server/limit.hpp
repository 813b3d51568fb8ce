// The server's limits, as the operator is told of them. docs/server/server.md gives their sizes.
#pragma once

#include <array>
#include <string_view>

namespace war {

enum class Limit {
  message_size,
  messages,
  unread_news,
  silence,
  guesses,
  new_tables,
  tables_held,
  work,
  class_entries,
  class_size,
  connections,
  knocks,
  all_tables
};

[[nodiscard]] constexpr auto words_for(Limit /*limit*/) {
  return std::to_array<std::string_view>({"message_size", "messages", "unread_news", "silence", "guesses",
                                          "new_tables", "tables_held", "work", "class_entries", "class_size",
                                          "connections", "knocks", "all_tables"});
}

}  // namespace war
