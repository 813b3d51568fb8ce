#include "options/link.hpp"

#include <fmt/format.h>

#include <limits>
#include <sstream>

#include "maths/practice_record.hpp"
#include "text/escaping.hpp"
#include "war/rules/setting_table.hpp"
#include "war/saves/hands_file.hpp"
#include "war/text/language.hpp"
#include "war/text/lines.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

constexpr std::size_t longest_query = 4000;

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char byte : text) {
    const bool plain = (byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'Z') ||
                       (byte >= 'a' && byte <= 'z') || byte == '-';
    safe += plain         ? std::string(1, byte)
            : byte == ' ' ? "+"
                          : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return safe;
}

std::string unescaped(std::string text) {
  std::ranges::replace(text, '+', ' ');
  return percent_decoded(text);
}

/// What other sites add to a link that passes through them.
bool is_tracking(const std::string& key) {
  return key.starts_with("utm_") || key.ends_with("clid") || key == "authuser";
}

struct LinkOptions {
  GameOptions game;
  std::optional<Name> title;
  std::optional<Piles> hands;

  bool operator==(const LinkOptions&) const = default;
};

/// Returns whether it knows the key.
bool take(LinkOptions& options, const std::string& key, std::string value) {
  if (key == "variant") {
    options.game.variant = value;
  } else if (key == "set") {
    options.game.changes.push_back(value);
  } else if (key == "deal") {
    options.game.deal = DealNumber{parse_number(value, 0, std::numeric_limits<std::uint64_t>::max())};
  } else if (key == "seats") {
    options.game.seats = static_cast<int>(parse_number(value, fewest_seats, most_seats));
  } else if (key == "name") {
    options.game.names.emplace_back(value);
  } else if (key == "player") {
    options.game.choosers.push_back(parse_chooser(value));
  } else if (key == "title") {
    options.title = Name{value};
  } else if (key == "hands") {
    std::ranges::replace(value, '/', '\n');
    options.hands = parse_hands(value).hands;
  } else {
    return false;
  }
  return true;
}

struct LessonOptions {
  std::optional<Topic> topic;
  Tables tables;
  LessonPlan plan;
  bool given = false;
};

/// Returns whether it knows the key.
bool take(LessonOptions& options, const std::string& key, const std::string& value) {
  if (key == "lesson") {
    std::vector<std::string_view> ids(all_topics.size());
    std::ranges::transform(all_topics, ids.begin(), &TopicInfo::id);
    options.topic = static_cast<Topic>(match_keyword(value, ids, "level"));
  } else if (key == "tables") {
    for (const std::string& table : cells_of(value, ", "))
      options.tables.set(static_cast<std::size_t>(parse_number(table, 1, highest_table)) - 1);
  } else if (key == "questions") {
    options.plan.questions = static_cast<int>(parse_number(value, 1, most_lesson_questions));
  } else if (key == "minutes") {
    options.plan.minutes = std::chrono::minutes{parse_number(value, 1, longest_lesson.count())};
  } else if (key == "seconds") {
    options.plan.answer_time = AnswerTime{parse_number(value, 0, AnswerTime{longest_answer_time}.count())};
  } else {
    return false;
  }
  return options.given = true;
}

LessonPlan lesson_from(LessonOptions options) {
  if (!options.topic) throw Error(tr("it does not say which lesson"));
  if (options.tables.any() && !has_tables(*options.topic))
    throw Error(tr("tables go only with lesson=tables or lesson=divide"));
  options.plan.levels = {MathsLevel{*options.topic, options.tables}};
  return options.plan;
}

ChosenGame game_from(LinkOptions options, const Registry& registry) {
  if (options.hands) {
    if (options.game.seats.value_or(std::ssize(*options.hands)) != std::ssize(*options.hands))
      throw Error(tr("seats and hands do not agree"));
    options.game.seats = static_cast<int>(options.hands->size());
  }
  try {
    ChosenGame game =
        choose_game(options.game, registry, options.hands ? std::optional{DealNumber{}} : std::nullopt);
    game.rules = game.rules.named(options.title);
    if (options.hands) game.start = Start{*options.hands, game.start.deal()};
    return game;
  } catch (const UsageError& error) {
    // An address has the options without their dashes.
    throw Error(Phrase{Phrase::Wording{[phrase = error.phrase()](const Language& language) {
      const std::string message = language(phrase);
      return message.substr(message.starts_with("--") ? 2 : 0);
    }}});
  }
}

}  // namespace

std::string query_for(const Rules& rules, const Start& start) {
  std::string query =
      fmt::format("?variant={}&deal={}", rules.variant().id().text(), to_string(start.deal()));
  if (start.seats() != fewest_seats) query += fmt::format("&seats={}", start.seats());
  std::istringstream changes{changes_from(rules.variant().settings(), rules.settings())};
  for (std::string change; changes >> change;) query += "&set=" + change;
  if (rules.name()) query += "&title=" + escaped(rules.name()->text());
  const char* gap = "&hands=";
  for (const Pile& hand : start.given_hands().value_or(Piles{})) {
    query += std::exchange(gap, "/");
    for (const char* space = ""; const Card card : hand.cards())
      query.append(std::exchange(space, "+")).append(to_string(card));
  }
  return query;
}

std::string query_for(const LessonPlan& plan) {
  const MathsLevel& level = plan.levels.at(0).value();
  std::string query = fmt::format("?lesson={}", info_of(level.topic()).id);
  if (level.tables().any()) query += fmt::format("&tables={}", fmt::join(numbers_in(level.tables()), ","));
  query += plan.minutes.count() > 0 ? fmt::format("&minutes={}", plan.minutes.count())
                                    : fmt::format("&questions={}", plan.questions);
  return query + fmt::format("&seconds={}", plan.answer_time.count());
}

LinkedGame parse_query(std::string_view query, const Registry& registry) {
  if (query.size() > longest_query)
    throw Error(tr_n("it is over the limit of {count} character",
                     "it is over the limit of {count} characters", longest_query),
                Fault::too_large);
  LinkedGame linked;
  LinkOptions options;
  LessonOptions lesson;
  std::istringstream pairs{std::string{query.substr(query.starts_with('?') ? 1 : 0)}};
  for (std::string pair; std::getline(pairs, pair, '&');) {
    const std::size_t equals = std::min(pair.find('='), pair.size());
    const std::string key = keyword(unescaped(pair.substr(0, equals)));
    const bool known = at_place(printable(key), [&] {
      const std::string value = unescaped(pair.substr(std::min(equals + 1, pair.size())));
      const bool invites = key == "room" || key == "class" || key == "board";
      if (invites) linked.invitation = fmt::format("{}={}", key, value);
      return invites || take(options, key, value) || take(lesson, key, value);
    });
    if (!known && !key.empty() && !is_tracking(key)) linked.unknown_keys.push_back(key);
  }
  if (options != LinkOptions{}) linked.game = game_from(options, registry);
  if (lesson.given) linked.lesson = lesson_from(lesson);
  return linked;
}

}  // namespace war
