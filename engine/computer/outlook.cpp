#include "war/computer/outlook.hpp"

#include <algorithm>
#include <numeric>

namespace war {
namespace {

constexpr Seat rival_of(Seat seat) { return seat == Seat::one ? Seat::two : Seat::one; }

/// `top` over `bottom`, kept within `most` either way.
std::int16_t share(int top, int bottom, int most = 1) {
  return static_cast<std::int16_t>(
      std::clamp(top * outlook_unit / std::max(bottom, 1), -most * outlook_unit, most * outlook_unit));
}

std::int16_t flag(bool is_set) { return is_set ? outlook_unit : 0; }

/// Sixteen times the square root.
int root_of(int number) {
  int root = 0;
  for (int bit = 128; bit > 0; bit /= 2) root += (root + bit) * (root + bit) <= number * 256 ? bit : 0;
  return root;
}

}  // namespace

bool has_outlook(const View& view) {
  const Settings& settings = view.rules().settings();
  const Snapshot table = view.table();
  const auto ends_with_the_cards = settings.short_hand == ShortHand::lose || last_card_fights(settings);
  const Settings learned{.war_down = 0,
                         .won_cards = WonCards::trunk,
                         .pickup = settings.pickup,
                         .short_hand = settings.short_hand,
                         .ends = settings.ends,
                         .hand = 5};
  if (!view.rules().are_settings_only() || settings != learned || !ends_with_the_cards ||
      table.table().size() != 2)
    return false;
  const auto dealt = [&](Seat seat) { return table.seat(seat).pile + std::ssize(view.laid_by(seat)); };
  constexpr int half_a_deck = 26;
  return dealt(Seat::one) == dealt(Seat::two) && dealt(Seat::one) <= half_a_deck;
}

Prospects::Prospects(const Position& position, Seat seat, std::span<const Card> played) {
  const SeatPosition& own = position.seats[seat];
  const SeatPosition& other = position.seats[rival_of(seat)];
  battles_left_ = own.pile.size();
  held_ = std::min(battles_left_, hand_size);
  std::ranges::copy(own.pile.cards().first(held_), hand_.begin());
  std::stable_sort(hand_.begin(), hand_.begin() + held_);
  for (const auto cards : {own.pile.cards().subspan(held_), other.pile.cards()}) {
    for (const Card card : cards) ++unseen_[static_cast<int>(card.rank())];
  }
  for (int rank = 0; rank < rank_count; ++rank) below_[rank + 1] = below_[rank] + unseen_[rank];
  all_unseen_ = below_.back();
  other_hand_ = std::min(other.pile.size(), hand_size);
  lead_in_battles_ = (own.won.size() - other.won.size()) / 2;
  ties_this_round_ = position.ties;
  if (other.to_lay == 0) led_ = other.laid.cards().back().rank();
  watch(rival_of(seat), played, battles_left_ + static_cast<int>(played.size()) / 2);
}

void Prospects::watch(Seat rival, std::span<const Card> played, int dealt) {
  tells_.fresh.fill(hand_size);
  Seat leader = Seat::two;
  for (; played.size() > 1; played = played.subspan(2)) {
    const auto led = static_cast<int>(played[0].rank());
    const auto answer = static_cast<int>(played[1].rank());
    if (leader == rival) {
      ++tells_.leads;
      tells_.sum_of_leads += led;
    } else {
      note_answer(led, answer);
    }
    if (answer > led) leader = rival_of(leader);
    if (dealt-- <= hand_size) continue;
    for (int& fresh : tells_.fresh) fresh = std::min(fresh + 1, hand_size);
  }
}

/// Most players tie or win as cheaply as they can, so the ranks that they passed over were not in their hand.
void Prospects::note_answer(int led, int answer) {
  ++tells_.answers;
  tells_.ties += answer == led ? 1 : 0;
  tells_.losses += answer < led ? 1 : 0;
  tells_.sum_of_losses += answer < led ? answer : 0;
  std::fill(tells_.fresh.begin() + led, tells_.fresh.begin() + (answer < led ? rank_count : answer), 0);
  if (answer < led) std::fill_n(tells_.fresh.begin(), answer, 0);
}

void Prospects::describe(Rank rank, std::span<std::int16_t> figures) const {
  const int equal = unseen_[static_cast<int>(rank)];
  const int below = below_[static_cast<int>(rank)];
  const int above = all_unseen_ - below - equal;
  figures[0] = share(below - above, all_unseen_);
  // How many of each the other hand may be expected to hold.
  figures[1] = share(equal * other_hand_, all_unseen_, 2);
  figures[2] = share(above * other_hand_, 2 * all_unseen_);
  figures[3] = flag(above == 0);
  // The same, by what its moves have told.
  const auto first = static_cast<int>(rank);
  figures[4] = share(equal * tells_.fresh[first], all_unseen_, 2);
  figures[5] = share(
      std::inner_product(unseen_.begin() + first + 1, unseen_.end(), tells_.fresh.begin() + first + 1, 0),
      2 * all_unseen_);
}

Outlook Prospects::after(Card card) const {
  const Rank laid = card.rank();
  const bool has_tied = led_ == laid;
  const bool has_won = led_ && laid > *led_;
  const bool has_lost = led_ && laid < *led_;
  const int left = battles_left_ - (led_ ? 1 : 0);
  const int pot = has_tied ? ties_this_round_ + 1 : led_ ? 0 : ties_this_round_;
  const int margin = lead_in_battles_ + (has_won    ? ties_this_round_ + 1
                                         : has_lost ? -ties_this_round_ - 1
                                                    : 0);
  const int root = root_of(left + 1);
  int pairs = 0;
  int ranks = 0;
  for (const int count : unseen_) {
    pairs += count * count;
    ranks += count > 0 ? 1 : 0;
  }

  Outlook outlook{flag(!led_),
                  flag(has_won),
                  flag(has_lost),
                  flag(has_tied),
                  share(left, 26),
                  share(16, root),
                  share(2, left + 1),
                  share(left - hand_size, hand_size),
                  share(8 * margin, root, 2),
                  share(margin, left + pot + 1, 2),
                  share(margin, 2),
                  share(16 * pot, root, 2),
                  share(pot, left + 1, 2),
                  share(pot, 2),
                  share(4 * pairs, all_unseen_ * all_unseen_, 2),
                  share(ranks, 13),
                  share(tells_.sum_of_leads - 8 * tells_.leads, 3 * tells_.leads + 3, 2),
                  share(tells_.leads, 13),
                  share(4 * tells_.ties - tells_.answers, tells_.answers + 2, 2),
                  share(tells_.sum_of_losses - 5 * tells_.losses, 3 * tells_.losses + 3, 2),
                  led_ ? share(2 * below_[static_cast<int>(*led_)] - all_unseen_, all_unseen_) : flag(false),
                  share(std::inner_product(unseen_.begin(), unseen_.end(), tells_.fresh.begin(), 0),
                        hand_size * all_unseen_)};
  constexpr int first_kept = 22;
  constexpr int per_card = 8;
  constexpr int first_of_lead = first_kept + (hand_size - 1) * per_card;

  // From the highest, so that a place means the same as the hand runs down.
  std::optional<Rank> higher;
  bool is_gone = false;
  int kept = 0;
  int kept_above = 0;
  int kept_equal = 0;
  for (int place = held_ - 1; place >= 0; --place) {
    const Rank rank = hand_[place].rank();
    if (rank == laid && !is_gone) {
      is_gone = true;
      continue;
    }
    const auto figures = std::span{outlook}.subspan(first_kept + per_card * kept++, per_card);
    describe(rank, figures);
    figures[6] = flag(higher == rank);
    figures[7] = flag(true);
    higher = rank;
    kept_above += rank > laid ? 1 : 0;
    kept_equal += rank == laid ? 1 : 0;
  }
  const auto figures = std::span{outlook}.subspan(first_of_lead);
  if (!led_) {
    describe(laid, figures);
    figures[6] = share(kept_above, hand_size - 1);
    figures[7] = flag(kept_equal > 0);
    figures[8] = flag(unseen_[static_cast<int>(laid)] == 0);
    figures[9] = flag(kept_above == 0);
  }
  return outlook;
}

}  // namespace war
