#include "maths/lesson.hpp"

#include <algorithm>
#include <set>

#include "war/error.hpp"

namespace war {
namespace {

constexpr int cards_turned = 2;
constexpr int cards_laid_for_a_tie = 3;
constexpr int one_tie_in = 6;
// In units of urgency: what may be given up for a tie, and for a fact that no neighbour's answer gives away.
constexpr int worth_of_a_tie = 15;
constexpr int worth_of_own_fact = 25;

Fact fact_at(const LessonSeat& seat) { return {seat.skill, seat.terms}; }

bool has_level(const std::optional<MathsLevel>& level) { return level.has_value(); }
bool is_placing(const LessonPlan& plan) { return !std::ranges::all_of(plan.levels, has_level); }

/// They never make more than the pupil's, so that no right answer beats a bigger number.
Fact computers_match(const Fact& pupils, std::span<const Offer> offers, bool wants_tie,
                     RandomStream& random) {
  std::vector<Fact> lower;
  std::vector<Fact> level;
  for (const auto& [fact, urgency] : offers) {
    if (fact.skill() == pupils.skill() && fact != pupils && worth_of(fact) <= worth_of(pupils))
      (worth_of(fact) < worth_of(pupils) ? lower : level).push_back(fact);
  }
  const std::vector<Fact>& facts = lower.empty() || (wants_tie && !level.empty()) ? level : lower;
  return facts.empty() ? pupils : facts[random.below(facts.size())];
}

}  // namespace

SeatSet pupils_in(const LessonPlan& plan) { return all_seats(static_cast<int>(plan.levels.size())); }

std::optional<Seat> computer_in(const LessonPlan& plan) {
  const int pupils = pupils_in(plan).size();
  return pupils == 1 || plan.sides == Sides::together ? std::optional{seat_at(pupils)} : std::nullopt;
}

SeatSet table_for(const LessonPlan& plan) {
  return all_seats(pupils_in(plan).size() + (computer_in(plan) ? 1 : 0));
}

int at_stake(const LessonSeat& seat) {
  if (seat.terms.empty()) return 0;
  const auto loss = std::ranges::find(seat.losses, fact_at(seat), &Loss::fact);
  return loss == seat.losses.end() ? 0 : loss->cards;
}

bool is_over(const LessonState& standing, std::chrono::duration<double> played) {
  const LessonPlan& plan = standing.plan;
  return standing.battles > 0 && !standing.is_tie && !is_placing(plan) &&
         (plan.minutes.count() > 0 ? played >= plan.minutes : standing.battles >= plan.questions);
}

SeatSet winners_of(const LessonState& standing) {
  const std::optional<Seat> computer = computer_in(standing.plan);
  int together = 0;
  for (const Seat pupil : pupils_in(standing.plan)) together += standing.seats[pupil].cards;
  return leaders(table_for(standing.plan), [&](Seat seat) {
    return computer && seat != computer ? together : standing.seats[seat].cards;
  });
}

void check_standing(const LessonState& standing) {
  const LessonPlan& plan = standing.plan;
  if (plan.levels.empty() || plan.levels.size() > most_seats)
    throw Error(tr("a lesson is for one to four pupils"));
  if (plan.levels.size() == most_seats && plan.sides == Sides::together)
    throw Error(tr("up to three pupils can play together, since the computer needs a seat"));
  if (plan.questions < 1) throw Error(tr("a lesson needs a question"));
  const bool is_dealt = standing.battles > 0 || !standing.seats[Seat::one].terms.empty();
  for (const Seat seat : table_for(plan)) {
    const LessonSeat& own = standing.seats[seat];
    const bool has_two_cards = own.terms.size() == (own.skill == Skill::fractions ? 4U : 2U);
    if (is_dealt ? !has_two_cards : !own.terms.empty()) throw Error(tr("a seat does not have two cards"));
    if (is_dealt) static_cast<void>(fact_at(own));
    if (seat != computer_in(plan) && !plan.levels[index_of(seat)] && own.placement.is_done())
      throw Error(tr("a pupil who has been placed has no level"));
  }
}

LessonState opening_for(LessonPlan plan) {
  // So that a pupil's first turn leaves marks for the teacher.
  constexpr int fewest_after_placing = 8;
  if (is_placing(plan)) plan.questions = std::max(plan.questions, placing_questions + fewest_after_placing);
  return {std::move(plan)};
}

Lesson::Lesson(LessonState standing, std::vector<Memory> memories, DealNumber deal)
    : standing_(std::move(standing)), memories_(std::move(memories)), random_(deal) {
  check_standing(standing_);
  if (memories_.size() != standing_.plan.levels.size())
    throw Error(tr("the lesson is for another number of pupils"));
}

std::vector<Offer> Lesson::offers_for(Seat pupil) {
  if (const std::optional<MathsLevel>& level = standing_.plan.levels[index_of(pupil)])
    return facts_to_offer(*level, memory_of(pupil), random_);
  const LessonSeat& own = standing_.seats[pupil];
  std::vector<Offer> offers;
  for (const Fact& fact : own.placement.facts_to_ask()) {
    const bool is_again = !own.terms.empty() && fact == fact_at(own);
    offers.push_back(
        {fact, is_again ? -worth_of_own_fact : static_cast<int>(random_.below(worth_of_own_fact))});
  }
  return offers;
}

void Lesson::lay(Seat seat, const Fact& fact) {
  LessonSeat& own = standing_.seats[seat];
  own.skill = fact.skill();
  own.terms = fact.terms();
  const bool has_one_order =
      own.skill == Skill::subtracting || own.skill == Skill::dividing || own.skill == Skill::bonds;
  if (has_one_order ? own.skill == Skill::bonds : random_.below(2) == 0)
    std::rotate(own.terms.begin(), own.terms.begin() + std::ssize(own.terms) / 2, own.terms.end());
  own.right.reset();
  own.taken = own.won_back = 0;
}

void Lesson::deal() {
  const bool wants_tie = random_.below(one_tie_in) == 0;
  std::vector<Fact> dealt;
  std::vector<std::vector<Offer>> offers;
  const auto appeal = [&](const Offer& offer) {
    if (std::ranges::count(dealt, offer.fact) > 0) return offer.urgency - worth_of_own_fact;
    const bool ties = wants_tie && std::ranges::count(dealt, worth_of(offer.fact), worth_of) > 0;
    return offer.urgency + (ties ? worth_of_a_tie : 0);
  };
  for (const Seat pupil : pupils_in(standing_.plan)) {
    offers.push_back(offers_for(pupil));
    dealt.push_back(std::ranges::max_element(offers.back(), {}, appeal)->fact);
    lay(pupil, dealt.back());
  }
  if (const std::optional<Seat> computer = computer_in(standing_.plan)) {
    const auto lowest = std::ranges::min_element(dealt, {}, worth_of);
    lay(*computer, computers_match(*lowest, offers[lowest - dealt.begin()], wants_tie, random_));
  }
}

void Lesson::note(Seat pupil, bool right, std::chrono::milliseconds time) {
  LessonSeat& own = standing_.seats[pupil];
  own.right = right;
  if (!standing_.plan.levels.at(index_of(pupil))) return;
  mark(own.marks, right);
  memories_[index_of(pupil)].note(fact_at(own), right, time);
}

/// Two seats have made the same number, and neither has missed. It needs a battle to follow, and never
/// follows a tie.
bool Lesson::has_tie() const {
  const LessonPlan& plan = standing_.plan;
  if (standing_.is_tie || (plan.minutes.count() == 0 && standing_.battles + 1 >= plan.questions))
    return false;
  std::set<std::int64_t> worths;
  for (const Seat seat : table_for(plan)) {
    const LessonSeat& own = standing_.seats[seat];
    if (own.right != false && !worths.insert(worth_of(fact_at(own))).second) return true;
  }
  return false;
}

void Lesson::share_pot() {
  const SeatSet pupils = pupils_in(standing_.plan);
  const std::optional<Seat> computer = computer_in(standing_.plan);
  int takers = 0;
  for (const Seat pupil : pupils) takers += computer || standing_.seats[pupil].right == true ? 1 : 0;
  // What cannot be shared evenly stays, and all of it if everyone has missed.
  const int share = takers == 0 ? 0 : standing_.pot / takers;
  for (const Seat pupil : pupils) {
    const std::optional<Seat> taker = standing_.seats[pupil].right == true ? pupil : computer;
    if (!taker) continue;
    standing_.seats[*taker].taken += share;
    standing_.seats[*taker].cards += share;
    standing_.pot -= share;
  }
}

/// The computer gives back what it took. Among pupils the cards come from the pile, so that no right answer
/// is robbed.
void Lesson::settle_losses(Seat pupil, int share) {
  LessonSeat& own = standing_.seats[pupil];
  const int stake = at_stake(own);
  std::erase_if(own.losses, [fact = fact_at(own)](const Loss& loss) { return loss.fact == fact; });
  if (own.right != true) return own.losses.push_back({fact_at(own), stake + share});
  own.cards += own.won_back = stake;
  if (const std::optional<Seat> computer = computer_in(standing_.plan))
    standing_.seats[*computer].cards = std::max(standing_.seats[*computer].cards - stake, 0);
}

void Lesson::settle() {
  const int seats = table_for(standing_.plan).size();
  const SeatSet pupils = pupils_in(standing_.plan);
  standing_.pot += cards_turned * seats;
  const int share = computer_in(standing_.plan) ? standing_.pot / pupils.size() : cards_turned;
  share_pot();
  for (const Seat pupil : pupils) {
    LessonSeat& own = standing_.seats[pupil];
    std::optional<MathsLevel>& level = standing_.plan.levels[index_of(pupil)];
    if (level) {
      settle_losses(pupil, share);
      continue;
    }
    own.placement.note(own.right == true);
    if (own.placement.is_done()) level = own.placement.level();
  }
  standing_.is_tie = has_tie();
  if (standing_.is_tie) standing_.pot += cards_laid_for_a_tie * seats;
  ++standing_.battles;
}

}  // namespace war
