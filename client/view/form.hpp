// A dialog as a plain value: its parts from top to bottom. The window lays out any form in the same way.
#pragma once

#include "match/interface.hpp"
#include "maths/memory.hpp"
#include "maths/practice_record.hpp"
#include "view/control.hpp"
#include "view/medal.hpp"
#include "war/odds/tally.hpp"
#include "war/play/match_info.hpp"

namespace war {

/// Which dialog it is. At most one of each is open.
enum class DialogId {
  none,
  new_game,
  more_games,
  game_options,
  player_choice,
  numbered_deal,
  hosting,  // where a desktop is to have its table
  join,
  guest,  // who is joining
  guests_picture,
  table,
  cheer,
  still_there,
  missed_game,
  link,
  open,
  transfer,
  file,
  replace_file,
  progress,
  unsaved,
  failure,
  players,
  edit_player,
  join_players,
  delete_player,
  house_rules,
  odds,
  review,
  forfeit,  // what is about to be done would cost a cup or a star
  ladder,
  calendar,
  preferences,
  language,
  how_to_play,
  about,
  licences,
  menu,  // folded, on a small screen
  submenu,
  lesson,
  pupil,  // who is next, in pupil mode or for a link
  kept_lesson,
  stop_lesson,
  lesson_over,
  unsaved_results,
  stars,  // how one pupil is getting on
  classroom,
  class_sources,
  class_list,
  strangers,
  lesson_link,
  pupil_mode,
  leave_pupil_mode,
  open_class,
  first_names,
  replace_code,
  live_class,
  live_pupil,
  whose_work,
  class_links,
  pair_everyone,
  board,
  close_class,
  attending,  // a pupil's device, while it shows no lesson
};

/// A `note` is a warning, or something to copy.
enum class Tone { plain, quiet, bold, note, heading, error };

struct Words {
  Phrase text;
  Tone tone = Tone::plain;
  int step = 0;         // its number, if it is one of a list of steps
  bool steady = false;  // it is as high as a control whatever it says, so that what is below stays put
};

/// How a day of the calendar went.
enum class DayMark { none, played, won, par };

enum class Look {
  buttons,
  place,
  keys,
  offer,
  choices,
  tabs,
  menu,
  ticks,
  seats,    // Each has an `emblem`, but for a last one that adds a seat.
  posters,  // Each has a Felt as `swatch`, and a `game` to picture. A button among them leads to more.
  pictures,
  swatches,
  people,
  language,  // with a globe
  pager,     // a button on each side of its note
  calendar,  // `range` begins with the blank days before the first, `notes` name the weekdays, and a day's
             // `number` is its DayMark
  /// From the lowest step. Each has a name and a level as `cells`. One that `stands_out` has been beaten, and
  /// the climber is on the one that is `on`.
  ladder,
  field,  // and any button beside it
  dropdown,
  slider,  // and any buttons for less and more
  // These are lists that scroll.
  tiles,
  names,
  entries,
  files,
  /// A file's rows, under a dropdown for each column. A row is a toggle with `cells`, the last of which are
  /// what War makes of it and are headed by the `notes`. A toggle without cells is about the row above.
  sheet,
  /// Each has a line as `detail`, and a percentage as `number`. One that `stands_out` needs help, one that is
  /// `on` has finished, and one with an `aside` is not there.
  desks,
  pupils,  // the headings that sort it, and then two for each pupil: the tick and the row
};

struct Controls {
  Look look{};
  std::vector<Control> items;
  Phrase caption{};
  float size = 0;                    // of a list: the most ems that it takes
  float tile = 0;                    // the height of each tile, in ems
  Phrases notes{};                   // a list's last lines, or a line beside a field
  std::map<int, Phrase> headings{};  // in a dropdown, each above the choice of that index
  std::pair<int, int> range{};       // of a slider
  std::optional<Emblem> climber{};
};

struct Column {
  Phrase heading;
  float weight = 1;
};

using GridRows = std::vector<Phrases>;

struct Grid {
  std::vector<Column> columns;
  GridRows rows;
  int marked = -1;  // the row that stands out
};

/// What comes between the three marks stands side by side where there is room.
struct Columns {
  enum class Mark { left, right, end };

  Mark mark{};
  float left_share = 0;
};

/// What comes between the two marks scrolls by itself if it must, so that the dialog need not.
struct Scroller {
  bool begins = false;
  float height =
      0;  // If set, it keeps this height in ems whatever it holds, so that what is below stays put.
};

struct Rule {};
struct CardSample {};
/// The game's name over a fan of cards.
struct Logo {};

/// A game's cards, as on its tile in New game.
struct GameBanner {
  Settings settings;
  Felt felt{};
};

/// A few keys, each drawn as on a keyboard, with what it does.
struct KeyCaps {
  struct Cap {
    Phrase key;
    Phrase purpose;
  };

  std::vector<Cap> caps;
};

struct ProgressBar {
  float share = 0;
};

struct FactGrid {
  PracticeRecord record;
  Skill skill{};
};

struct Stars {
  Emblem emblem;
  Phrase name;
  Marks marks;
};

/// A moment of choice: the cards to beat, if any, and the hand.
struct HandPicture {
  std::vector<Card> to_beat;
  std::vector<Card> hand;
  Card played;
  std::optional<Card> better;
};

/// Players, in front of a fan of cards.
struct Portraits {
  std::vector<Emblem> emblems;
};

struct Shelf {
  std::vector<Medal> medals;
};

struct Cup {
  Phrase headline;
  Phrase detail;
};

struct FactChip {
  Phrase text;
  Mastery mastery{};
  int missed_by = 0;  // pupils
};

struct FactMap {
  std::vector<FactChip> facts;
  bool is_small = false;  // A small one has no words.
};

struct PathStep {
  Phrase sign;  // a few letters
  Phrase title;
  float share = 0;  // The share of its facts known or nearly known.
  bool has_cup = false;
};

struct LevelPath {
  std::vector<PathStep> steps;
  std::optional<std::size_t> here;
  Emblem emblem;
};

struct QrCode {
  int side = 0;
  std::vector<bool> dark;  // row by row
  Phrase caption;
  bool is_large = false;  // to be scanned from across a room
};

/// A class against the computer.
struct PileFight {
  int ours = 0;
  int left = 0;
  int computers = 0;
};

/// Somebody at a table, or with no picture a free seat.
struct SeatLine {
  std::optional<Emblem> emblem;
  Phrase name;
  Phrase standing;
};

/// How many games lasted how many rounds.
struct LengthChart {
  Tally tally;
  int this_game = 0;  // rounds; 0 for no mark
};

/// How often a seat wins, by the aces that it was dealt.
struct AceChart {
  struct Bar {
    int aces = 0;
    Share chance;
  };

  std::vector<Bar> bars;
};

using Part = std::variant<Words, Controls, Grid, Columns, Scroller, Rule, CardSample, Logo, GameBanner,
                          KeyCaps, ProgressBar, FactGrid, Stars, Cup, LengthChart, AceChart, HandPicture,
                          Portraits, Shelf, FactMap, LevelPath, QrCode, SeatLine, PileFight>;

struct Form {
  DialogId dialog_id{};
  int serial = 0;  // differs for each dialog that is opened
  Phrase title{};
  bool shows_title = true;  // a screen reader has it anyway
  float width = 30;         // in ems
  std::vector<Part> parts{};
  /// From the right: any main button, any way out, and then the `extras`, which stand apart at the left.
  std::vector<Control> footer{};
  int extras = 0;
  std::optional<ControlId> usual{};  // the button for Enter
  std::optional<ControlId> focus{};  // what has the keys at first
  bool focus_is_optional = false;    // so not worth raising a phone's keyboard for
  Phrase error{};
  int errors = 0;     // It counts repeats of the same error too.
  Phrase footnote{};  // in the footer, where that has room
  Phrase spoken{};
  Phrase next_step{};        // for someone who is read to
  bool reads_aloud = false;  // It is read out, though nobody who is known has asked for that.
  bool working = false;      // a job may change it
};

}  // namespace war
