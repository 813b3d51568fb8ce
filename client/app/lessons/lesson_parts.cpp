#include "app/lessons/lesson_parts.hpp"

#include "app/classroom/roll.hpp"
#include "maths/level_path.hpp"

namespace war {
namespace {

using ChooseLevel = std::function<void(const std::optional<MathsLevel>&)>;

/// A figure that was written into the preferences by hand is offered too.
void add_choice_of_number(FormBuilder& form, const ControlId& id, Phrase caption, int number,
                          std::set<int> offered, const std::function<Phrase(int)>& label_for,
                          const std::function<void(int)>& choose) {
  offered.insert(number);
  const std::vector<int> numbers(offered.begin(), offered.end());
  Phrases labels(numbers.size());
  std::ranges::transform(numbers, labels.begin(), label_for);
  form.dropdown(id, std::move(caption), labels,
                static_cast<int>(std::ranges::find(numbers, number) - numbers.begin()),
                [=](int index) { choose(numbers[index]); });
}

Phrase sign_for(Topic topic) {
  if (!has_tables(topic)) return info_of(topic).sign;
  return sign_of(topic == Topic::tables ? Operation::multiply : Operation::divide);
}

void add_table_keys(FormBuilder& form, const ControlId& id, const Phrase& whose, const MathsLevel& level,
                    const ChooseLevel& choose) {
  std::vector<Button> buttons(highest_table);
  for (std::size_t table = 0; table < buttons.size(); ++table) {
    // The last one stays.
    const auto flip = [choose, topic = level.topic(), tables = level.tables().flip(table)] {
      if (tables.any()) choose(MathsLevel{topic, tables});
    };
    buttons[table] = {id / "table" / (table + 1),
                      said_as(joined({sign_for(level.topic()), std::to_string(table + 1)}, ""),
                              labelled(whose, title_of(MathsLevel{level.topic(), Tables{}.set(table)}))),
                      flip, level.tables()[table]};
  }
  form.group(Look::keys, Role::toggle, buttons);
}

/// `topics` come first, and the path's follow them.
void add_topic_choice(FormBuilder& form, const ControlId& id, const Phrase& caption, const Phrase& whose,
                      const std::optional<MathsLevel>& level, std::vector<std::optional<Topic>> topics,
                      const ChooseLevel& choose) {
  for (const MathsLevel& step : level_path()) {
    if (std::ranges::count(topics, std::optional{step.topic()}) == 0) topics.emplace_back(step.topic());
  }
  Phrases titles;
  titles.reserve(topics.size());
  for (const std::optional<Topic> topic : topics)
    titles.emplace_back(topic ? tr_msgid(all_topics.at(static_cast<std::size_t>(*topic)).title)
                              : tr("Find my level"));
  const auto chosen = std::ranges::find(topics, level ? std::optional{level->topic()} : std::nullopt);
  const auto pick = [=, tables = level ? level->tables() : Tables{}](int index) {
    choose(topics[index] ? std::optional{MathsLevel{*topics[index], tables}} : std::nullopt);
  };
  form.dropdown(id, caption, titles, static_cast<int>(chosen - topics.begin()), pick).items[0].name =
      labelled(whose, tr("Level"));
  if (level && has_tables(level->topic())) add_table_keys(form, id, whose, *level, choose);
}

Phrase sign_for(const MathsLevel& level) {
  return joined({sign_for(level.topic()),
                 has_tables(level.topic()) ? std::to_string(numbers_in(level.tables()).front()) : ""},
                "");
}

}  // namespace

void add_level_choice(FormBuilder& form, const Phrase& caption, const MathsLevel& level,
                      const std::function<void(const MathsLevel&)>& choose) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): it loses sight of a std::function that is
  // captured.
  add_topic_choice(form, "level", caption, "", level, {}, [choose](const std::optional<MathsLevel>& chosen) {
    choose(chosen.value_or(MathsLevel{}));
  });
}

void add_level_or_placing(FormBuilder& form, const ControlId& id, const Phrase& whose,
                          const std::optional<MathsLevel>& level, const ChooseLevel& choose) {
  add_topic_choice(form, id, whose.empty() ? tr("Level") : whose, whose, level, {std::nullopt}, choose);
}

void add_lesson_length(FormBuilder& form, Preferences& preferences) {
  // Minutes come after any number of questions.
  add_choice_of_number(
      form, "length", tr("Length"),
      preferences.lesson_minutes > 0 ? most_lesson_questions + preferences.lesson_minutes
                                     : preferences.lesson_questions,
      {10, 20, 40, most_lesson_questions + 5},
      [](int length) {
        return length > most_lesson_questions
                   ? tr_n("{count} minute", "{count} minutes", length - most_lesson_questions)
                   : tr_n("{count} question", "{count} questions", length);
      },
      [&preferences](int length) {
        preferences.lesson_minutes = std::max(length - most_lesson_questions, 0);
        if (preferences.lesson_minutes == 0) preferences.lesson_questions = length;
      });
}

void add_lesson_settings(FormBuilder& form, Preferences& preferences) {
  add_lesson_length(form, preferences);
  // Translators: a caption, and then its choices: how quickly a fact must be answered to count as known.
  add_choice_of_number(
      form, "seconds", tr("A quick answer comes"), preferences.answer_seconds,
      {0, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30},
      [](int seconds) {
        return seconds == 0 ? tr("in any time")
                            : tr_n("within {count} second", "within {count} seconds", seconds);
      },
      [&preferences](int seconds) { preferences.answer_seconds = seconds; });
}

void add_group_choice(FormBuilder& form, AppContext& context) {
  const std::vector<Name> groups = groups_on(context.household.list(), language_of(context));
  if (groups.empty()) return;
  Phrases names{tr("Every class")};
  for (const Name& group : groups) names.emplace_back(group.text());
  const auto chosen = std::ranges::find(groups, context.preferences.group, &Name::text);
  form.dropdown("class", "", names,
                chosen == groups.end() ? 0 : static_cast<int>(chosen - groups.begin()) + 1,
                [&context, groups](int index) {
                  context.preferences.group = index > 0 ? groups[index - 1].text() : "";
                })
      .items[0]
      .name = tr("Class");
}

void offer_own_pictures(FormBuilder& form, AppContext& context, std::span<const Player> pupils,
                        const Callback& then) {
  const auto changes = pictures_to_change(context.household.list(), pupils);
  if (changes.empty()) return;
  const auto change = [&context, changes, then] {
    for (const auto& [id, emblem] : changes) context.household.set_emblem(id, emblem);
    then();
  };
  form.offer({"own-pictures", tr("Give each their own"), change},
             tr_n("The picture of {count} pupil is also another's.",
                  "The picture of {count} pupils is also another's.", changes.size()));
}

LevelPath path_for(const std::optional<MathsLevel>& level, const Memory& memory, Emblem emblem) {
  LevelPath path{{}, {}, emblem};
  for (const MathsLevel& step : level_path_through(level.value_or(MathsLevel{}))) {
    if (step == level) path.here = path.steps.size();
    const std::vector<Fact> facts = step.facts();
    const float share =
        static_cast<float>(memory.count_in(facts, Mastery::nearly)) / static_cast<float>(facts.size());
    path.steps.push_back({sign_for(step), title_of(step), share, memory.cup_for(step).has_value()});
  }
  return path;
}

FactMap chips_for(std::span<const std::pair<Fact, Mastery>> facts) {
  FactMap map;
  for (const auto& [fact, mastery] : facts) map.facts.push_back({phrase_of(fact), mastery});
  return map;
}

}  // namespace war
