// What a lesson is about, and the facts that it is made of.
#pragma once

#include <array>
#include <bitset>

#include "maths/fact.hpp"

namespace war {

// The player list holds these by number: add new ones at the end.
enum class Topic : std::uint8_t {
  bigger,
  add_5,
  take_5,
  add_10,
  take_10,
  place_value,
  add_20,
  take_20,
  tables,
  negatives,
  fractions,
  bonds,
  missing,
  divide,
};

struct TopicInfo {
  std::string_view id;  // in links
  std::string_view title;
  const char* sign = "";  // It stands for the level on the path.
  bool has_pips = false;
};

/// In the order of Topic. level_path.hpp has the order that they are learned in.
inline constexpr auto all_topics =
    std::to_array<TopicInfo>({{"bigger", msgid("Which is bigger?"), ">", true},
                              {"add-5", msgid("Adding within 5"), "+5", true},
                              {"take-5", msgid("Taking away within 5"), "−5", true},
                              {"add-10", msgid("Adding within 10"), "+10", true},
                              {"take-10", msgid("Taking away within 10"), "−10", true},
                              {"place-value", msgid("Place value"), "73"},
                              {"add-20", msgid("Adding within 20"), "+20"},
                              {"take-20", msgid("Taking away within 20"), "−20"},
                              {"tables", msgid("Times tables"), ""},
                              {"negatives", msgid("Negative numbers"), "±"},
                              {"fractions", msgid("Comparing fractions"), "½"},
                              {"bonds", msgid("Number bonds"), "=10"},
                              {"missing", msgid("Missing numbers"), "?"},
                              {"divide", msgid("Dividing"), ""}});
inline constexpr Topic last_topic = static_cast<Topic>(all_topics.size() - 1);
[[nodiscard]] constexpr TopicInfo info_of(Topic topic) {
  return all_topics.at(static_cast<std::size_t>(topic));
}

[[nodiscard]] constexpr bool has_tables(Topic topic) {
  return topic == Topic::tables || topic == Topic::divide;
}
/// Bit 0 is the one times table.
using Tables = std::bitset<highest_table>;
[[nodiscard]] Tables tables_of(std::initializer_list<int> numbers);
[[nodiscard]] std::vector<int> numbers_in(Tables tables);

class MathsLevel {
 public:
  /// `tables` matter only to a topic that has them, where none means 2, 5 and 10.
  explicit MathsLevel(Topic topic = Topic::add_5, Tables tables = {});

  [[nodiscard]] Topic topic() const { return topic_; }
  [[nodiscard]] Tables tables() const { return tables_; }
  /// The easiest first.
  [[nodiscard]] std::vector<Fact> facts() const;

  bool operator==(const MathsLevel&) const = default;

 private:
  Topic topic_;
  Tables tables_;
};

[[nodiscard]] Phrase title_of(const MathsLevel& level);

}  // namespace war
