#include "view/speech.hpp"

#include <algorithm>

#include "view/beats.hpp"
#include "view/first_game.hpp"
#include "view/lesson_words.hpp"
#include "view/worked_method.hpp"

namespace war {
namespace {

/// Nothing for a choice, which takes one press.
Phrase cue_to_answer(const Quiz& quiz) {
  if (is_choice(quiz.question().skill) || quiz.stage() == Quiz::Stage::explained) return "";
  // Translators: the yellow button is the one with a tick, under the numbers.
  return quiz.stage() == Quiz::Stage::copying ? tr("Then press the yellow button.")
                                              : tr("Type the number, and then press the yellow button.");
}

/// With the name where several people answer.
Phrase praise_for(const Question& solved, std::span<const SeatedPlayer> seated_players) {
  const bool is_shared = std::ranges::count_if(seated_players, [](const SeatedPlayer& seated_player) {
                           return !seated_player.player.is_computer();
                         }) > 1;
  return is_shared ? tr("Right, {name}!", name_of(seated_players[index_of(solved.seat)])) : tr("Right!");
}

Phrase asked_in_words(const Question& question, bool own_cards) {
  const Phrase terms = question_phrase(question.skill, question.terms);
  // Translators: these are read out to children who may not read yet. {sum} is as in "7 plus 5".
  if (has_gap(question.skill)) return tr("What is missing? {sum}.", terms);
  if (question.skill == Skill::place_value) return tr("Make the biggest number from {digits}.", terms);
  if (!is_choice(question.skill)) return tr("What is {sum}?", terms);
  return own_cards ? tr("Which is bigger: {numbers}?", terms) : tr("Which wins: {numbers}?", terms);
}

/// The open question alone, with no word on the last.
Phrase spoken_question(const Quiz& quiz, std::span<const SeatedPlayer> seated_players, bool own_cards) {
  if (!quiz.asking()) return "";
  const Question& question = quiz.question();
  const SeatedPlayer& asked = seated_players[index_of(question.seat)];
  if (quiz.stage() == Quiz::Stage::explained)
    return as_sentences({worked_answer(question), method_for(question), cue_to_go_on()});
  const Phrase words = labelled(asked.is_you ? "" : name_of(asked), asked_in_words(question, own_cards));
  if (quiz.stage() == Quiz::Stage::copying) return as_sentences({words, prompt_to_copy(question)});
  return as_sentences({quiz.stage() == Quiz::Stage::second_try ? tr("Not quite. Try again!") : "", words});
}

Phrase spoken_quiz(const SeatState& state) {
  if (!state.quiz) return "";
  const Quiz& quiz = *state.quiz;
  if (quiz.asking() && !state.people.contains(quiz.question().seat))
    return tr("{name} is working it out…", name_of(state, quiz.question().seat));
  const Phrase question = spoken_question(quiz, state.seated_players, false);
  return quiz.solved() ? as_sentences({praise_for(*quiz.solved(), state.seated_players),
                                       worked_answer(*quiz.solved()), question})
                       : question;
}

Phrase spoken_hand(const GameScene& scene) {
  const std::optional<ShownHand>& hand = scene.hand;
  if (hand && hand->covered)
    return as_sentences(
        {tr("Pass it to {name}", name_of(scene.state, hand->seat)), tr("Enter shows the cards.")});
  if (!hand || !hand->playable) return "";
  return as_sentences({hand->selected ? "" : first_game_prompt(scene),
                       labelled(call_to_play(scene), joined(names_of(hand->cards), "; ")),
                       hand->selected ? tr("Selected: {card}", name_of(hand->cards[*hand->selected])) : ""});
}

Phrase spoken_table(const GameScene& scene) {
  const SeatState& state = scene.state;
  const Snapshot& table = state.table;
  Phrases words{table.round() > 0 ? round_text(table.round()) : title_of(state.rules)};
  for (const Seat seat : table.table()) {
    // Its tied card is not the one that it will fight with.
    if (table.phase() == Phase::turning && !has_turned_after(table, seat, table.ties())) continue;
    Phrases cards = names_of(table.seat(seat).showing);
    cards.push_back(score_text(table, seat).whole);
    if (cards.size() > 1) words.push_back(labelled(name_of(state, seat), joined(cards, ", ")));
  }
  const Announcement announcement = announce(scene);
  words.insert(words.end(),
               {announcement.headline, announcement.detail, is_over(state) ? scene.record_news.words : ""});
  return as_sentences(words);
}

Phrase spoken_end(const LessonScene& scene) {
  Phrases words;
  for (const Seat seat : pupils_of(scene)) {
    const SeatedPlayer& pupil = scene.seated_players[index_of(seat)];
    const LessonSeat& own = scene.standing.seats[seat];
    if (own.placement.is_done()) words.push_back(starts_on(pupil, own.placement.level()));
    if (own.marks.asked == 0) continue;
    words.push_back(labelled(name_of(pupil), marks_right(own.marks)));
    if (scene.is_over) words.push_back(praise_for(own.marks));
  }
  words.insert(words.end(), {scene.is_over ? outcome_of(scene) : "", cue_to_go_on()});
  return as_sentences(words);
}

/// Of the answer that has just been given.
Phrase spoken_verdict(const LessonScene& scene) {
  const std::optional<Seat> last = last_to_answer(scene);
  if (!last) return "";
  const Question question = question_of(scene.standing, *last);
  return as_sentences({scene.standing.seats[*last].right == true ? praise_for(question, scene.seated_players)
                                                                 : tr("Now you have it"),
                       worked_answer(question)});
}

}  // namespace

Phrase cue_to_go_on() { return tr("Press the big yellow button to go on."); }

Phrase cue_to_press(const Phrase& button) {
  // Translators: these are read out. {button} is what is written on a button.
  return by_device(tr("To go on, press “{button}”.", button), tr("To go on, tap “{button}”.", button));
}

Phrase spoken(const GameScene& scene) {
  const SeatState& state = scene.state;
  const Phrase offer = scene.offer && !is_over(state) ? scene.offer->words : "";
  if (!is_asking(state))
    return as_sentences({spoken_quiz(state), spoken_table(scene), offer, spoken_hand(scene)});
  // The cards were told with the first question.
  return as_sentences({state.quiz->so_far() == OpenBattle{} ? spoken_table(scene) : "", spoken_quiz(state)});
}

Phrase recap_of(const GameScene& scene) {
  const SeatState& state = scene.state;
  const Snapshot& table = state.table;
  Phrases words{table.round() > 0 ? title_of(state.rules) : "", scene.challenge_title};
  for (const Seat seat : table.table()) {
    const SeatView& view = table.seat(seat);
    const Phrase wars =
        table.settings().wars_to_win > 0 ? tr_n("{count} war", "{count} wars", view.wars_won) : "";
    words.push_back(labelled(name_of(state, seat),
                             joined({count_of_cards(view.pile + view.won),
                                     view.won > 0 ? tr_n("{count} won", "{count} won", view.won) : "", wars},
                                    ", ")));
  }
  words.insert(words.end(), {table.pot() > 0 ? tr("Pot: {cards}", table.pot()) : "", time_left(state),
                             scene.online_status ? scene.online_status->status : "", spoken_table(scene),
                             is_asking(state) ? spoken_quiz(state) : spoken_hand(scene)});
  return as_sentences(words);
}

Phrase spoken(const LessonScene& scene) {
  if (scene.stage == LessonStage::ended) return spoken_end(scene);
  const Announcement announcement = announce(scene);
  if (scene.stage == LessonStage::waiting)
    return as_sentences({spoken_verdict(scene), announcement.headline});
  if (scene.stage != LessonStage::asking)
    return as_sentences({spoken_verdict(scene), announcement.headline,
                         scene.stage == LessonStage::result ? announcement.detail : "", cue_to_go_on()});
  const bool needs_cue = scene.standing.battles == 0 || scene.quiz->stage() == Quiz::Stage::copying;
  return as_sentences({spoken_verdict(scene), is_war(scene) ? announcement.headline : "",
                       spoken_question(*scene.quiz, scene.seated_players, true),
                       needs_cue ? cue_to_answer(*scene.quiz) : ""});
}

Phrase recap_of(const LessonScene& scene) {
  // A child who asks again wants the question and what to do, and nothing else.
  if (scene.stage == LessonStage::asking)
    return as_sentences(
        {spoken_question(*scene.quiz, scene.seated_players, true), cue_to_answer(*scene.quiz)});
  Phrases words{spoken(scene), scene.status};
  for (const Seat seat : table_of(scene))
    words.push_back(labelled(name_of(scene.seated_players[index_of(seat)]),
                             count_of_cards(scene.standing.seats[seat].cards)));
  return as_sentences(words);
}

}  // namespace war
