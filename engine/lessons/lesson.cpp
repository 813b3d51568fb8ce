#include "war/lessons/lesson.hpp"

#include <algorithm>
#include <functional>

#include "war/error.hpp"

namespace war {
namespace {

// In units of urgency: what may be given up to have the highest win as usual, and to have a war.
constexpr int worth_of_the_usual_way = 25;
constexpr int worth_of_a_war = 10;
constexpr int one_war_in = 7;
/// And to have a fact that no neighbour's answer gives away.
constexpr int worth_of_not_copying = 20;

struct Picks {
  std::vector<const Offer*> offers;  // one for each seat
  int urgency = 0;
};

bool has_fact(const Picks& picks, const Fact& fact) {
  return std::ranges::any_of(picks.offers, [&](const Offer* offer) { return offer->fact == fact; });
}

using Relation = std::function<bool(std::int64_t, std::int64_t)>;

/// The most urgent facts for which `relation` holds between the worth of `leader`'s and that of each other
/// seat's.
std::optional<Picks> best_picks(std::span<const std::vector<Offer>> offers, std::size_t leader,
                                const Relation& relation) {
  std::optional<Picks> best;
  for (const Offer& lead : offers[leader]) {
    const std::int64_t worth = worth_of(lead.fact);
    Picks picks;
    for (const std::vector<Offer>& own : offers) {
      const auto fits = [&](const Offer& offer) {
        return &own == &offers[leader] ? &offer == &lead : relation(worth, worth_of(offer.fact));
      };
      auto pick = std::ranges::find_if(own, fits);
      if (pick == own.end()) break;
      const auto other = std::find_if(
          pick, own.end(), [&](const Offer& offer) { return fits(offer) && !has_fact(picks, offer.fact); });
      if (other != own.end() && other->urgency + worth_of_not_copying >= pick->urgency) pick = other;
      picks.offers.push_back(&*pick);
      picks.urgency += pick->urgency;
    }
    if (picks.offers.size() == offers.size() && (!best || picks.urgency > best->urgency)) best = picks;
  }
  return best;
}

/// The computer has nothing to learn. It keeps to cards that are like the pupil's.
std::vector<Offer> offers_like(const Fact& pupils, std::span<const Fact> facts, RandomStream& random) {
  std::vector<Offer> offers;
  const auto near = std::ranges::find(facts, pupils) - facts.begin();
  for (const Fact& fact : facts) {
    const bool is_near = std::abs(std::ssize(offers) - near) < 12 && fact != pupils;
    offers.push_back({fact, is_near ? 1 : 0});
  }
  random.shuffle(std::span{offers});
  std::partition(offers.begin(), offers.end(), [](const Offer& offer) { return offer.urgency > 0; });
  return offers;
}

/// Either card may come first, but for a difference.
std::vector<int> as_dealt(const Fact& fact, RandomStream& random) {
  std::vector<int> terms = fact.terms();
  if (fact.skill() != Skill::subtracting && random.below(2) == 0)
    std::rotate(terms.begin(), terms.begin() + std::ssize(terms) / 2, terms.end());
  return terms;
}

}  // namespace

Lesson::Lesson(const LessonPlan& plan, std::vector<Knowledge> pupils, DealNumber deal)
    : plan_(plan), facts_(plan.level.facts()), knowledge_(std::move(pupils)), random_(deal) {
  if (knowledge_.empty() || knowledge_.size() > most_seats)
    throw Error(tr("a lesson is for one to four pupils"));
  for (const Seat seat : this->pupils()) {
    if (knowledge_of(seat).knows(plan_.level)) knew_.insert(seat);
  }
}

bool Lesson::is_over(std::chrono::duration<double> played) const {
  return pot_ == 0 && battles_ > 0 &&
         (plan_.minutes.count() > 0 ? played >= plan_.minutes : battles_ >= plan_.questions);
}

std::vector<Fact> Lesson::to_work_on(Seat seat) const {
  std::vector<Fact> facts;
  for (const Attempt kind : {Attempt::missed, Attempt::slow}) {
    for (const Fact& fact : seats_[seat].stumbles) {
      const FactHistory history = knowledge_of(seat).history_of(fact);
      const bool mended = grasp_of(history) == Grasp::known && history.last[0] == Attempt::good;
      const bool was_missed = std::ranges::count(history.last, Attempt::missed) > 0;
      if (!mended && was_missed == (kind == Attempt::missed)) facts.push_back(fact);
    }
  }
  return facts;
}

/// Pupils stay within a pot of each other. Against the computer there is more chance, which leans the pupil's
/// way.
Seat Lesson::seat_that_is_due() {
  if (pupils().size() == 1) {
    const int lead = seats_[Seat::one].pots - seats_[Seat::two].pots;
    return static_cast<int>(random_.below(10)) < 7 - lead ? Seat::one : Seat::two;
  }
  const SeatSet behind = leaders(table(), [&](Seat seat) { return -seats_[seat].pots; });
  auto seat = behind.begin();
  for (std::size_t skip = random_.below(behind.size()); skip > 0; --skip) ++seat;
  return *seat;
}

void Lesson::deal() {
  std::vector<std::vector<Offer>> offers;
  for (const Seat seat : pupils()) offers.push_back(rank_facts(facts_, knowledge_of(seat), random_));
  if (offers.size() == 1) offers.push_back(offers_like(offers[0].front().fact, facts_, random_));

  // Every level has facts of two worths, so these can always be had.
  const Seat due = seat_that_is_due();
  const Picks high = best_picks(offers, index_of(due), std::greater{}).value();
  const Picks low = best_picks(offers, index_of(due), std::less{}).value();
  const bool turns_round = low.urgency > high.urgency + worth_of_the_usual_way;
  Picks picks = turns_round ? low : high;
  battle_ = {{}, facts_.front().skill(), turns_round ? Wins::low : Wins::high, due};

  const bool has_time_for_war =
      battles_ > 0 && pot_ == 0 && (plan_.minutes.count() > 0 || battles_ + 1 < plan_.questions);
  if (has_time_for_war && random_.below(one_war_in) == 0) {
    const Picks level = best_picks(offers, 0, std::equal_to{}).value();
    if (level.urgency + worth_of_a_war >= picks.urgency) {
      picks = level;
      battle_ = {{}, battle_.skill, Wins::high, {}};
    }
  }
  for (const Seat seat : table()) battle_.terms[seat] = as_dealt(picks.offers[index_of(seat)]->fact, random_);
}

void Lesson::note(Seat seat, bool right, std::chrono::milliseconds time) {
  const Fact fact{battle_.skill, battle_.terms[seat]};
  LessonSeat& own = seats_[seat];
  mark(own.marks, right);
  if (knowledge_.at(index_of(seat)).note(fact, right, time) != Attempt::good &&
      std::ranges::count(own.stumbles, fact) == 0)
    own.stumbles.push_back(fact);
}

int Lesson::settle() {
  ++battles_;
  pot_ += 2 * table().size();
  if (!battle_.taker) return 0;
  ++seats_[*battle_.taker].pots;
  seats_[*battle_.taker].cards += pot_;
  return std::exchange(pot_, 0);
}

}  // namespace war
