#include "window/school/lesson_choices.hpp"

#include "war/text/words.hpp"

namespace war {
namespace {

/// A figure that was written into the preferences by hand is offered too.
void draw_choice_of_number(const Widgets& widgets, const char* id, int& number, std::set<int> offered,
                           const std::function<std::string(int)>& label_for) {
  offered.insert(number);
  const std::vector<int> numbers(offered.begin(), offered.end());
  std::vector<std::string> labels(numbers.size());
  std::ranges::transform(numbers, labels.begin(), label_for);
  int index = static_cast<int>(std::ranges::find(numbers, number) - numbers.begin());
  widgets.combo(id, index, labels);
  number = numbers[index];
}

}  // namespace

void draw_level_choice(const Widgets& widgets, MathsLevel& level) {
  std::vector<std::string> titles(all_topics.size());
  std::ranges::transform(all_topics, titles.begin(), &TopicInfo::title);
  int topic = static_cast<int>(level.topic());
  if (widgets.combo("##topic", topic, titles)) level = MathsLevel{static_cast<Topic>(topic)};
  if (level.topic() != Topic::tables) return;

  ButtonRows rows{highest_table, std::max(em(2), widgets.sizing().target)};
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, Point{0, ImGui::GetStyle().FramePadding.y});
  const Scope padding{[] { ImGui::PopStyleVar(); }};
  for (int table = 0; table < highest_table; ++table) {
    const std::string label = "×" + std::to_string(table + 1);
    const std::string id = "###table" + label;
    rows.next();
    const bool pressed = level.tables()[table] ? widgets.gold_button(label, {rows.width(), 0}, id)
                                               : widgets.button(label, {rows.width(), 0}, id);
    // The last one stays.
    if (const Tables tables = level.tables().flip(table); pressed && tables.any())
      level = MathsLevel{Topic::tables, tables};
  }
}

void draw_lesson_settings(const Widgets& widgets, Preferences& preferences) {
  widgets.caption("Length", em(7));
  int& minutes = preferences.lesson_minutes;
  // Minutes come after any number of questions.
  int length = minutes > 0 ? most_lesson_questions + minutes : preferences.lesson_questions;
  std::set<int> lengths{5, 10, 15, 20, 25, 30, 40, 50, 100};
  for (const int offered : {2, 3, 5, 10, 15}) lengths.insert(most_lesson_questions + offered);
  draw_choice_of_number(widgets, "##length", length, lengths, [](int one) {
    return one > most_lesson_questions ? counted(one - most_lesson_questions, "minute")
                                       : counted(one, "question");
  });
  minutes = std::max(length - most_lesson_questions, 0);
  if (minutes == 0) preferences.lesson_questions = length;

  widgets.caption("Known if right", em(7));
  draw_choice_of_number(
      widgets, "##seconds", preferences.answer_seconds, {0, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30},
      [](int seconds) { return seconds == 0 ? "in any time" : "within " + counted(seconds, "second"); });
}

}  // namespace war
