#include "view/speech.hpp"

#include <algorithm>

#include "view/beats.hpp"
#include "view/first_game.hpp"
#include "view/game_result.hpp"
#include "view/lesson_words.hpp"
#include "view/worked_method.hpp"

namespace war {
namespace {

Phrase cue_to_answer(const Quiz& quiz) {
  if (quiz.stage() == Quiz::Stage::explained) return cue_to_press(tr("Go on"));
  if (is_choice(quiz.question().skill))
    return by_device(tr("Click your answer, or type it."), tr("Tap your answer."));
  // Translators: the tick is the button with a ✓, after the numbers.
  if (quiz.stage() == Quiz::Stage::copying)
    return by_device(tr("Then press Enter."), tr("Then tap the tick."));
  return by_device(tr("Type the number, and then press Enter."), tr("Tap the number, and then the tick."));
}

Phrase cue_for_hand(const std::optional<ShownHand>& hand) {
  if (hand && hand->covered)
    return by_device(tr("Enter shows the cards."), cue_to_press(tr("Show my cards")));
  if (!hand || !hand->playable) return tr("Wait for your turn.");
  return by_device(tr("Click a card, or choose one with the arrow keys and press Enter."),
                   tr("Tap a card to play it."));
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
    return as_sentences({worked_answer(question), method_for(question), cue_to_answer(quiz)});
  const Phrase words = labelled(asked.is_you ? "" : name_of(asked), asked_in_words(question, own_cards));
  if (quiz.stage() == Quiz::Stage::copying) return as_sentences({words, prompt_to_copy(question)});
  return as_sentences({quiz.stage() == Quiz::Stage::second_try ? tr("Not quite. Try again!") : "", words});
}

Phrase spoken_quiz(const SeatState& state) {
  if (!state.quiz) return "";
  const Quiz& quiz = *state.quiz;
  if (quiz.asking() && !state.people.contains(quiz.question().seat))
    return tr("{name} is working it out…", name_of(state, quiz.question().seat));
  return as_sentences({spoken_verdict(state), spoken_question(quiz, state.seated_players, false)});
}

Phrase spoken_hand(const GameScene& scene) {
  const std::optional<ShownHand>& hand = scene.hand;
  if (hand && hand->covered)
    return as_sentences({tr("Pass it to {name}", name_of(scene.state, hand->seat)), cue_for_hand(hand)});
  if (!hand || !hand->playable) return "";
  return as_sentences(
      {first_game_prompt(scene), labelled(call_to_play(scene), joined(names_of(hand->cards), "; "))});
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

Phrase spoken_without_hint(const GameScene& scene) {
  const SeatState& state = scene.state;
  const Phrase offer = scene.offer && !is_over(state) ? scene.offer->words : "";
  if (!is_asking(state))
    return as_sentences({spoken_quiz(state), spoken_table(scene), offer, spoken_hand(scene)});
  // The cards were told with the first question.
  return as_sentences({state.quiz->so_far() == OpenBattle{} ? spoken_table(scene) : "", spoken_quiz(state)});
}

Phrase spoken_end(const LessonScene& scene) {
  Phrases words;
  for (const Seat seat : pupils_of(scene)) {
    const SeatedPlayer& pupil = scene.seated_players[index_of(seat)];
    const LessonSeat& own = scene.standing.seats[seat];
    if (own.placement.is_done()) words.push_back(starts_on(pupil, own.placement.level()));
    if (!scene.standing.plan.levels[index_of(seat)])
      words.push_back(labelled(name_of(pupil), tr("Still finding your level")));
    if (own.marks.asked == 0) continue;
    words.push_back(labelled(name_of(pupil), marks_right(own.marks)));
    if (scene.is_over) words.push_back(praise_for(own.marks));
  }
  if (scene.is_over) words.push_back(outcome_of(scene));
  return as_sentences(words);
}

}  // namespace

Phrase spoken_verdict(const SeatState& state) {
  if (!state.quiz || !state.quiz->solved()) return "";
  const Question solved = *state.quiz->solved();
  return as_sentences({praise_for(solved, state.seated_players), worked_answer(solved)});
}

Phrase spoken_verdict(const LessonScene& scene) {
  const std::optional<Seat> last = last_to_answer(scene);
  if (!last) return "";
  const Question question = question_of(scene.standing, *last);
  return as_sentences({scene.standing.seats[*last].right == true ? praise_for(question, scene.seated_players)
                                                                 : tr("Now you have it"),
                       worked_answer(question)});
}

Phrase cue_to_press(const Phrase& button) {
  // Translators: these are read out. {button} is what is written on a button.
  return by_device(tr("To go on, press “{button}”.", button), tr("To go on, tap “{button}”.", button));
}

Phrase next_step_in(const GameScene& scene) {
  const SeatState& state = scene.state;
  if (scene.offer) return cue_to_press(scene.offer->buttons.back().name);
  if (is_over(state)) return cue_to_press(what_next(state));
  if (scene.autoplay != Autoplay::off || state.people.empty()) return "";
  if (is_asking(state))
    return state.people.contains(state.quiz->question().seat) ? cue_to_answer(*state.quiz)
                                                              : tr("Wait for your turn.");
  if (has_hands(state)) return is_looking_back(state) && !state.to_play ? "" : cue_for_hand(scene.hand);
  const bool waits = scene.online_status && !state.awaited.empty() && (state.awaited & state.people).empty();
  return waits ? tr("Wait for your turn.") : how_to_turn(state.people.size());
}

Phrase next_step_in(const LessonScene& scene) {
  if (scene.stage == LessonStage::asking) return cue_to_answer(*scene.quiz);
  if (scene.stage == LessonStage::waiting)
    return scene.may_go_alone ? cue_to_press(tr("Go on alone")) : tr("Wait for your turn.");
  return cue_to_press(scene.is_over ? tr("See my stars") : tr("Turn the cards"));
}

Phrase spoken_selection(const GameScene& scene) {
  const std::optional<ShownHand>& hand = scene.hand;
  if (!hand || !hand->playable || !hand->selected) return "";
  const Card card = hand->cards[*hand->selected];
  if (card != hand->hinted) return name_of(card);
  const Announcement hint = announce(scene);
  return as_sentences({hint.headline, hint.detail});
}

Phrase spoken(const GameScene& scene) {
  // A hint is said with the selection, and must not have all the rest said again.
  if (scene.hand && scene.hand->hinted) {
    GameScene unhinted = scene;
    unhinted.hand->hinted.reset();
    return spoken_without_hint(unhinted);
  }
  return spoken_without_hint(scene);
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
                             is_asking(state) ? spoken_quiz(state) : spoken_hand(scene),
                             scene.hand && scene.hand->selected
                                 ? tr("Selected: {card}", name_of(scene.hand->cards[*scene.hand->selected]))
                                 : ""});
  return as_sentences(words);
}

Phrase spoken(const LessonScene& scene) {
  if (scene.stage == LessonStage::ended) return spoken_end(scene);
  const Announcement announcement = announce(scene);
  if (scene.stage == LessonStage::waiting)
    return as_sentences({spoken_verdict(scene), announcement.headline});
  if (scene.stage != LessonStage::asking)
    return as_sentences({spoken_verdict(scene), announcement.headline,
                         scene.stage == LessonStage::result ? announcement.detail : ""});
  return as_sentences({spoken_verdict(scene), is_war(scene) ? announcement.headline : "",
                       spoken_question(*scene.quiz, scene.seated_players, true)});
}

Phrase recap_of(const LessonScene& scene) {
  // A child who asks again wants the question, and nothing else.
  if (scene.stage == LessonStage::asking) return spoken_question(*scene.quiz, scene.seated_players, true);
  Phrases words{spoken(scene), scene.status};
  for (const Seat seat : table_of(scene))
    words.push_back(labelled(name_of(scene.seated_players[index_of(seat)]),
                             count_of_cards(scene.standing.seats[seat].cards)));
  return as_sentences(words);
}

}  // namespace war
