// Lessons and the class: which dialog leads to which, and what pupil mode shuts out.
#include "app/app.hpp"

namespace war {

bool App::is_in_class() const { return preferences().pupil_mode || school_.lesson() != nullptr; }

std::optional<Command> App::lesson_command_for(Shortcut shortcut, bool held) const {
  if (held) return std::nullopt;
  const Key key = shortcut.key;
  if (key == Key::escape) return Command{Action::stop_lesson};
  if (!shortcut.ctrl && !shortcut.alt && (is_for_answers(key) || key == Key::left || key == Key::right))
    return Command{Action::lesson_key, key};
  const auto command = war::command_for(shortcut, held, surroundings_.host);
  return command && can(command->action) ? command : std::nullopt;
}

void App::begin_lesson(std::span<const PlayerId> pupils, const LessonPlan& plan) {
  school_.begin(pupils, plan);
  autopilot_.stop();
  beneath_ = prompt_ = Prompt::none;
}

void App::offer_lesson(const LessonPlan& plan) {
  school_.link(plan);
  settle_prompt();
}

void App::stop_lesson() {
  school_.stop_lesson();
  // With no answers there is nothing to sum up.
  if (school_.lesson() != nullptr && school_.lesson()->lesson().seat(Seat::one).marks.asked == 0)
    school_.clear_lesson();
  dismiss();
}

void App::settle_prompt() {
  // However the question went away, the files that waited for its answer go with it.
  if (prompt_ != Prompt::strangers && beneath_ != Prompt::strangers && !intake_.parcels().empty()) {
    if (intake_.has(Origin::save))
      notices_.news("Players who are not on the list get no record of this game.");
    intake_ = {};
    unpacked_.reset();
  }
  if (prompt_ != Prompt::none) return;
  if (const LessonPlay* const lesson = school_.lesson()) {
    if (lesson->stage() == LessonPlay::Stage::ended) prompt_ = Prompt::lesson_over;
  } else if (preferences().pupil_mode || school_.linked()) {
    prompt_ = Prompt::pupil;
  }
}

bool App::opens_pupil_mode(std::string_view typed) const {
  std::string date = iso_date(day_of(surroundings_.calendar()));
  std::erase(date, '-');
  return typed == preferences().pin || typed == date;
}

bool App::paste(std::string_view text) {
  const bool is_list = trimmed(text).find_first_of("\r\n\t") != std::string::npos;
  const bool wants_names = prompt_ == Prompt::classroom || prompt_ == Prompt::players;
  if (prompt_ != Prompt::class_list && !(wants_names && is_list)) return false;
  attempt([&] { at_place("what was pasted", [&] { offer_class(text); }); });
  return true;
}

void App::offer_class(std::string_view bytes) {
  school_.offer(bytes);
  ++files_taken_;
  prompt_ = Prompt::class_list;
  if (beneath_ == Prompt::none) beneath_ = Prompt::classroom;
}

void App::remove_player(PlayerId id) {
  const auto without_them = [ids = household_.list().ids_of(id)](std::vector<Player> players) {
    std::ranges::replace_if(
        players, [&](const Player& player) { return ids.contains(player.id()); },
        Player{PlayerId::guest, Name{"Guest"}});
    return players;
  };
  household_.remove(id);
  autosave_.rewrite([&](const Save& save) {
    return without_them(save.players()) != save.players()
               ? std::optional{save.with(without_them(save.players()))}
               : std::nullopt;
  });
  match_->reseat(without_them(match_->players()));
  if (std::ranges::count(preferences().seats, id) > 0) preferences().seats.clear();
  keep();
}

}  // namespace war
