#include "war/saves/save.hpp"

#include <algorithm>

#include "war/error.hpp"
#include "war/saves/replay.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

void add_cards(std::vector<Card>& all, const Pile& pile) {
  all.insert(all.end(), pile.cards().begin(), pile.cards().end());
}

std::vector<Card> cards_in_play(const Position& position) {
  std::vector<Card> all;
  add_cards(all, position.pot);
  for (const Seat seat : position.table) {
    add_cards(all, position.seats[seat].pile);
    add_cards(all, position.seats[seat].won);
    if (is_mid_round(position.phase)) add_cards(all, position.seats[seat].laid);
  }
  std::sort(all.begin(), all.end());
  return all;
}

bool cards_add_up(const Referee& referee, const Position& position) {
  const std::vector<Card> dealt = cards_in_play(referee.opening());
  const std::vector<Card> held = cards_in_play(position);
  if (held == dealt) return true;
  // Dealing uneven given hands again puts the odd cards away.
  const std::size_t odd_cards = dealt.size() % position.table.size();
  return referee.rules().settings().short_hand == ShortHand::redeal &&
         held.size() + odd_cards == dealt.size() &&
         std::includes(dealt.begin(), dealt.end(), held.begin(), held.end());
}

}  // namespace

Save::Save(const Game& game, std::vector<Player> players, GameId id, Help help)
    : Save(game.rules(), game.start(), game.position(), game.moment(), std::move(players), id, game.moves(),
           help, game.last_round()) {}

Save::Save(const Timeline& timeline, std::vector<Player> players, GameId id, Help help)
    : Save(timeline.game().rules(), timeline.game().start(), timeline.game().position(), timeline.furthest(),
           std::move(players), id, timeline.moves(), help, timeline.game().last_round()) {}

Save::Save(Rules rules, Start start, const Position& position, Moment furthest, std::vector<Player> players,
           GameId id, Moves moves, Help help, std::optional<int> last_round)
    : rules_(std::move(rules)),
      start_(std::move(start)),
      position_(position),
      furthest_(furthest),
      players_(std::move(players)),
      id_(id),
      moves_(std::move(moves)),
      help_(help),
      last_round_(last_round) {
  if (std::ssize(players_) != start_.seats() || position_.table != all_seats(start_.seats())) {
    throw Error(tr("it needs one player for each seat"));
  }
  if (furthest_.rounds > most_kept_rounds) {
    throw Error(
        tr_n("a save holds {count} round at most", "a save holds {count} rounds at most", most_kept_rounds),
        Fault::too_large);
  }
  if (moves_.size() > most_kept_moves)
    throw Error(
        tr_n("a save holds {count} move at most", "a save holds {count} moves at most", most_kept_moves),
        Fault::too_large);
  if (furthest_ < moment_of(position_)) throw Error(tr("it stands further on than it was played"));
  if (last_round_ && (*last_round_ < 1 || Moment{*last_round_} < furthest_))
    throw Error(tr("it was played past its last round"));
  if (!cards_add_up(Referee{rules_, start_}, position_))
    throw Error(tr("its cards do not add up to those dealt"));
}

Save Save::with(const MatchInfo& match_info) const {
  Save save = *this;
  save.match_info_ = match_info;
  return save;
}

Save Save::with(std::vector<Player> players) const {
  return Save{rules_, start_, position_, furthest_, std::move(players), id_, moves_, help_, last_round_}
      .with(match_info_)
      .with_emblems(emblems_);
}

Save Save::with_emblems(const std::optional<PerSeat<Emblem>>& emblems) const {
  Save save = *this;
  save.emblems_ = emblems;
  return save;
}

Save Save::with_rules_named(const Name& name) const {
  Save save = *this;
  save.rules_ = rules_.named(name);
  return save;
}

bool Save::has_come_as_far_as(const Save& other) const {
  const bool same_line = other.moves_.size() <= moves_.size() &&
                         std::equal(other.moves_.begin(), other.moves_.end(), moves_.begin());
  return same_line && id_ == other.id_ && rules_.named({}) == other.rules_.named({}) &&
         start_ == other.start_ && !(furthest_ < other.furthest_);
}

Timeline Save::resume() const { return Replay{*this}.finish(); }

void write_save(const std::filesystem::path& path, const Save& save, const os::Disk& disk) {
  at_place(printable(path.string()), [&] { disk.replace(path, encode(save)); });
}

Save read_save(const std::filesystem::path& path, const Registry& registry) {
  return at_place(printable(path.string()),
                  [&] { return decode_save(os::read_file(path, largest_stored_file), registry); });
}

}  // namespace war
