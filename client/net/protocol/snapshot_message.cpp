#include "net/protocol/snapshot_message.hpp"

#include "war/error.hpp"

namespace war::wire {
namespace {

SeatMessage outline_of_seat(const SeatView& view, int owns) {
  SeatMessage outline{.pile = view.pile, .won = view.won, .wars_won = view.wars_won, .owns = owns};
  outline.laid.reserve(view.laid.size());
  for (const LaidCard& card : view.laid) {
    if (card.staked) outline.face_down.push_back(static_cast<int>(outline.laid.size()));
    outline.laid.push_back(card.face);
  }
  if (view.score) outline.score = static_cast<int>(*view.score);
  return outline;
}

SnapshotMessage outline_of_view(const View& view) {
  const Position& known = view.known();
  SnapshotMessage outline = as_message(view.table());
  outline.viewer = view.seat();
  outline.leader = known.leader;
  for (const Seat seat : known.table) {
    SeatMessage& own = outline.seats[index_of(seat)];
    own.laying = known.seats[seat].laying;
    own.to_lay = known.seats[seat].to_lay;
    own.won_cards.assign(known.seats[seat].won.cards().begin(), known.seats[seat].won.cards().end());
    if (seat != view.seat()) continue;
    own.hand.assign(view.hand().begin(), view.hand().end());
    if (is_mid_round(known.phase)) own.laid = view.laid_by(seat);
  }
  return outline;
}

QuestionMessage outline_of_question(const Question& question) {
  return {question.seat,   question.skill,  question.terms,
          question.rivals, question.answer, question.may_be_negative};
}

void require(bool holds) {
  if (!holds) throw Error(tr("it describes no table that could be"));
}

bool is_within(int number, int most) { return number >= 0 && number <= most; }

bool is_seated(std::optional<Seat> seat, int seats) { return !seat || index_of(*seat) < seats; }

/// `known` comes first, and blanks make up the number.
Pile pile_of(std::span<const Card> known, int size) {
  require(is_within(size, most_cards) && std::ssize(known) <= size);
  Pile pile{known};
  while (pile.size() < size) pile.add(Card{});
  return pile;
}

SeatPosition seat_in(const SeatMessage& outline) {
  SeatPosition own{pile_of(outline.hand, outline.pile),
                   pile_of(outline.won_cards, outline.won),
                   {},
                   {},
                   {},
                   outline.wars_won,
                   outline.laying,
                   outline.to_lay};
  require(std::ssize(outline.laid) <= most_cards && is_within(outline.owns, most_cards) &&
          outline.wars_won >= 0 && is_within(own.laying, most_cards) && is_within(own.to_lay, own.laying) &&
          own.laying - own.to_lay <= std::ssize(outline.laid));
  for (const std::optional<Card> card : outline.laid) own.laid.add(card.value_or(Card{}));
  for (const int place : outline.face_down) {
    require(is_within(place, own.laid.size() - 1));
    own.face_down.set(place);
  }
  if (outline.score) own.score = Score{*outline.score};
  return own;
}

std::optional<Question> question_in(const std::optional<QuestionMessage>& outline, int seats) {
  if (!outline) return std::nullopt;
  Question question{outline->seat,   outline->skill,  outline->terms,
                    outline->rivals, outline->answer, outline->may_be_negative};
  const Fact fact{question.skill, question.terms};
  require(is_seated(question.seat, seats) && (question.rivals & all_seats(seats)) == question.rivals &&
          (!is_choice(fact.skill()) ||
           std::ssize(choices_in(fact.skill(), question.terms)) == question.rivals.size()));
  return question;
}

}  // namespace

SnapshotMessage as_message(const Snapshot& table) {
  const Result& result = table.result();
  SnapshotMessage outline{.phase = table.phase(),
                          .rounds = result.rounds,
                          .wars = result.wars,
                          .ties = table.ties(),
                          .stake = table.stake(),
                          .pot = table.pot(),
                          .taken = table.taken(),
                          .taker = table.taker(),
                          .outcome = result.outcome,
                          .winner = result.winner,
                          .loop_start = result.loop.value_or(Loop{}).start,
                          .loop_length = result.loop.value_or(Loop{}).length};
  outline.seats.reserve(most_seats);
  for (const Seat seat : table.table()) {
    const SeatView& view = table.seat(seat);
    SeatMessage& own = outline.seats.emplace_back(outline_of_seat(view, result.cards[seat]));
    outline.fighters.insert_if(view.fighting, seat);
    // A sum that is half laid is told from the last battle's cards by what is still to come.
    if (table.phase() != Phase::turning || view.showing.empty() ||
        std::ssize(view.showing) == table.settings().face_up)
      continue;
    own.to_lay = 1;
    own.laying = static_cast<int>(view.showing.size()) + 1;
  }
  return outline;
}

State as_message(std::span<const SeatState> states, const PerSeat<int>& moves) {
  const SeatState& any = states.front();
  const MatchInfo& match_info = any.match_info;
  State state{.awaited = any.awaited,
              .table = as_message(any.table),
              .milliseconds = static_cast<int>(match_info.time_played.count()),
              .finished_early = any.finished_early};
  state.scores.reserve(most_seats);
  for (const Seat seat : any.table.table())
    state.scores.push_back({moves[seat], match_info.games_won[seat], match_info.marks[seat].asked,
                            match_info.marks[seat].right});
  if (any.to_play)
    std::tie(state.turn, state.face_down) = std::tie(any.to_play->seat, any.to_play->face_down);
  for (const SeatState& own : states) {
    if (own.view) state.views.push_back(outline_of_view(*own.view));
  }
  if (!any.quiz) return state;
  if (any.quiz->asking()) state.question = outline_of_question(any.quiz->question());
  if (any.quiz->solved()) state.solved = outline_of_question(*any.quiz->solved());
  state.answered = any.quiz->so_far().answered;
  state.misses = any.quiz->so_far().misses;
  if (match_info.open_battle) state.pending = match_info.open_battle->card;
  return state;
}

Position position_in(const SnapshotMessage& outline, int seats) {
  Position position{.table = all_seats(seats),
                    .seats = {},
                    .pot = pile_of({}, outline.pot),
                    .random = {},
                    .rounds = outline.rounds,
                    .wars = outline.wars,
                    .phase = outline.phase,
                    .fighters = outline.fighters & all_seats(seats),
                    .ties = outline.ties,
                    .stake = outline.stake,
                    .taker = outline.taker,
                    .taken = outline.taken,
                    .outcome = outline.outcome,
                    .winner = outline.winner,
                    .leader = outline.leader};
  require(std::ssize(outline.seats) == seats && is_within(outline.rounds, default_max_rounds) &&
          outline.wars >= 0 && is_within(outline.ties, most_cards) && is_within(outline.stake, most_cards) &&
          is_within(outline.taken, most_cards) && (outline.phase != Phase::won || outline.taker) &&
          (outline.phase != Phase::war || outline.ties > 0));
  for (const std::optional<Seat> seat : {outline.viewer, outline.taker, outline.winner, outline.leader})
    require(is_seated(seat, seats));
  for (const Seat seat : position.table) position.seats[seat] = seat_in(outline.seats[index_of(seat)]);
  return position;
}

Snapshot snapshot_in(const SnapshotMessage& outline, const Settings& settings, int seats) {
  const Position position = position_in(outline, seats);
  Result result{outline.outcome, outline.winner, outline.rounds, outline.wars, {}, {}};
  for (const Seat seat : position.table) result.cards[seat] = outline.seats[index_of(seat)].owns;
  if (outline.loop_length > 0) result.loop = Loop{outline.loop_start, outline.loop_length};
  return {position, settings, result};
}

std::optional<Quiz> quiz_in(const State& state, int seats) {
  if (!state.question && state.answered == 0) return std::nullopt;
  require(is_within(state.answered, most_seats) && is_within(state.misses, most_open_misses));
  return Quiz{question_in(state.question, seats), question_in(state.solved, seats),
              OpenBattle{{}, state.answered, state.misses}};
}

}  // namespace war::wire
