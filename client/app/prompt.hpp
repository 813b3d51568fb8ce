// The dialogs that the app can ask for.
#pragma once

namespace war {

enum class Prompt {
  none,
  new_game,
  numbered_deal,
  file,
  link,
  unfinished_games,
  loading,
  unsaved,
  failure,
  players,
  house_rules,
  odds,
  cards_played,
  review,
  preferences,
  how_to_play,
  about,
  menu,  // folded, on a small screen

  lesson,
  pupil,  // who is next, in pupil mode or for a link
  stop_lesson,
  lesson_over,
  classroom,
  class_list,
  strangers,
  lesson_link,
  pupil_mode,
};

}  // namespace war
