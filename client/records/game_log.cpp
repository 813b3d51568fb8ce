#include "records/game_log.hpp"

#include <algorithm>
#include <sstream>

#include "war/error.hpp"

namespace war {
namespace {

using Owner = std::function<PlayerId(PlayerId)>;

void add_to(int& count, int more) {
  // Far past any real count. No stored one is higher, so the sum fits.
  count = std::min(count + more, 1'000'000'000);
}

void add_game(Record& record, const FinishedGame& game, Seat seat, const Owner& owner) {
  const bool won = game.winner == seat;
  add_to(record.played, 1);
  add_to(record.won, won ? 1 : 0);
  add_to(record.drawn, game.winner ? 0 : 1);
  add_to(record.streak, won ? 1 : -record.streak);
  record.best_streak = std::max(record.best_streak, record.streak);
  add_to(record.wars_won, game.seats[index_of(seat)].wars_won);
  record.longest_game = std::max(record.longest_game, game.rounds);

  const auto seated_player = [&](Seat place) { return owner(game.seats[index_of(place)].player); };
  // Three computers are still one opponent, and so are three guests.
  PlayerIds met{seated_player(seat)};
  for (const Seat other : all_seats(static_cast<int>(game.seats.size()))) {
    if (!met.insert(seated_player(other)).second) continue;
    HeadToHead& score = record.against[seated_player(other)];
    add_to(won                                                                  ? score.won
           : game.winner && seated_player(*game.winner) == seated_player(other) ? score.lost
                                                                                : score.neither,
           1);
  }
}

void add_totals(Record& own, const Record& other, const Owner& owner) {
  if (own.played == 0) own.streak = other.streak;
  for (const auto count : {&Record::played, &Record::won, &Record::drawn, &Record::wars_won})
    add_to(own.*count, other.*count);
  for (const auto best : {&Record::best_streak, &Record::longest_game})
    own.*best = std::max(own.*best, other.*best);
  for (const auto& [opponent, score] : other.against) {
    for (const auto count : {&HeadToHead::won, &HeadToHead::lost, &HeadToHead::neither})
      add_to(own.against[owner(opponent)].*count, score.*count);
  }
}

/// For totals of which one grew from the other.
void keep_fuller(Records& own, const Records& other) {
  const auto fullness = [](const Record& record) {
    return std::tuple{record.played, record.won, record.wars_won, record.against.size()};
  };
  for (const auto& [key, record] : other) {
    if (fullness(record) > fullness(own[key])) own[key] = record;
  }
}

class Fingerprint {
 public:
  void mix(std::uint64_t part) { mark_ = RandomStream{DealNumber{mark_ ^ part}}.draw(); }
  void mix(const Start& start) {
    mix(static_cast<std::uint64_t>(start.deal()));
    for (const Pile& pile : start.given_hands().value_or(Piles{})) {
      for (const Card card : pile.cards()) mix(card.code());
    }
  }
  [[nodiscard]] GameId id() const { return GameId{mark_}; }

 private:
  std::uint64_t mark_ = 0;
};

GameId id_of_try(PlayerId player, const Start& start) {
  Fingerprint fingerprint;
  fingerprint.mix(static_cast<std::uint64_t>(player));
  fingerprint.mix(start);
  return fingerprint.id();
}

GameId as_legacy_id(PlayerId id) { return GameId{static_cast<std::uint64_t>(id)}; }

/// A save may have been played to its end on two devices. The earlier ending stands.
void reconcile(FinishedGame& own, FinishedGame other) {
  if (std::tie(other.when, other.rounds, other.winner) < std::tie(own.when, own.rounds, own.winner))
    std::swap(own, other);
  // Someone who was deleted on one device is a guest there.
  for (std::size_t seat = 0; seat < std::min(own.seats.size(), other.seats.size()); ++seat) {
    if (own.seats[seat].player == PlayerId::guest) own.seats[seat].player = other.seats[seat].player;
  }
}

/// By playing it again, since a game keeps no history.
void note_course(const Game& game, std::vector<FinishedGame::Place>& places) {
  const Referee& referee = game.referee();
  Position position = referee.opening();
  std::span<const Card> moves = game.moves();
  while (position.rounds < game.position().rounds) {
    if (!has_hands(game.rules().settings())) {
      referee.play_battle(position, nullptr);
    } else if (referee.prepare(position, nullptr)) {
      referee.lay(position, moves.front(), nullptr);
      moves = moves.subspan(1);
    }
    if (!position.taker) continue;
    int& deepest = places[index_of(*position.taker)].deepest_war;
    deepest = std::max(deepest, position.ties);
    for (const Seat seat : position.table) {
      int& behind = places[index_of(seat)].furthest_behind;
      behind = std::max(behind, owned(position.seats[*position.taker]) - owned(position.seats[seat]));
    }
  }
}

void append_missing(std::deque<GameId>& legacy_ids, const std::deque<GameId>& more) {
  const std::set known(legacy_ids.begin(), legacy_ids.end());
  std::ranges::copy_if(more, std::back_inserter(legacy_ids),
                       [&](GameId legacy_id) { return !known.contains(legacy_id); });
}

}  // namespace

RecordKey record_key(const Rules& rules) {
  if (rules.name()) return {"", rules.name()->text()};
  return {rules.variant().id().text(), rules.are_house_rules() ? msgid("house rules") : ""};
}

std::int64_t games_in(const Records& records) {
  std::int64_t games = 0;
  for (const auto& [key, record] : records) games += record.played;
  return games;
}

FinishedGame finished_game(GameId id, WallTime when, const Game& game, std::span<const Player> seated,
                           Help help, const MatchInfo& match_info) {
  const Position& end = game.position();
  FinishedGame entry{id, when, record_key(game.rules()), game.start().deal(), end.rounds, end.winner, {}};
  entry.key.help = help;
  const bool time_was_up =
      match_info.time_limit.count() > 0 && match_info.time_played >= match_info.time_limit;
  if (game.last_round() == end.rounds && !time_was_up) entry.key.finish = Finish::cut_short;
  for (const Seat seat : end.table) {
    const Player& player = seated[index_of(seat)];
    entry.seats.push_back({player.id(), game.wars_won(seat), owned(end.seats[seat])});
    if (player.is_computer() && has_hands(game.rules().settings()))
      entry.key.level =
          std::ranges::max(entry.key.level.value_or(ComputerLevel::easy), player.level(), {}, rung_of);
  }
  note_course(game, entry.seats);
  entry.challenge = match_info.challenge;
  if (match_info.challenge == Challenge::daily) entry.par_or_wins = match_info.par;
  if (match_info.challenge == Challenge::ladder && end.winner)
    entry.par_or_wins = std::min(match_info.games_won[*end.winner], games_to_climb);
  return entry;
}

GameId id_from(const Game& game, std::span<const Player> seated) {
  std::ostringstream words;
  words << game.rules();
  for (const Player& player : seated) words << '\n' << player;
  Fingerprint fingerprint;
  for (const char byte : words.str()) fingerprint.mix(static_cast<unsigned char>(byte));
  fingerprint.mix(game.start());
  return fingerprint.id();
}

GameLog::GameLog(const PlayerIds& players, std::map<PlayerId, Records> totals, std::deque<GameId> legacy_ids)
    : totals_(std::move(totals)) {
  std::erase_if(totals_, [](const auto& entry) { return entry.second.empty(); });
  for (const auto& [id, own] : totals_) {
    for (const auto& [key, record] : own) {
      if (record.won + record.drawn > record.played || record.best_streak > record.won ||
          record.streak > record.best_streak)
        throw Error(tr("a record does not add up"));
    }
  }
  if (!legacy_ids.empty()) legacy_ids_[players] = std::move(legacy_ids);
  settle();
}

std::set<GameId> GameLog::legacy_ids_of(const PlayerIds& ids) const {
  std::set<GameId> known;
  for (const auto& [players, legacy_ids] : legacy_ids_) {
    if (std::ranges::find_first_of(players, ids) != players.end())
      known.insert(legacy_ids.begin(), legacy_ids.end());
  }
  return known;
}

std::vector<PlayerIds> GameLog::lineages_of(const PlayerIds& ids) const {
  std::vector<PlayerIds> lineages;
  for (const PlayerId id : ids) lineages.push_back({id});
  if (ids.size() == 1) return lineages;
  const auto lineage_of = [&](PlayerId id) {
    return std::ranges::find_if(lineages, [id](const PlayerIds& lineage) { return lineage.contains(id); });
  };
  for (const PlayerId taker : ids) {
    const std::set<GameId> legacy_ids = legacy_ids_of({taker});
    for (const PlayerId taken : ids) {
      if (!legacy_ids.contains(as_legacy_id(taken)) || lineage_of(taken) == lineage_of(taker)) continue;
      const auto from = lineage_of(taken);
      lineage_of(taker)->merge(*from);
      lineages.erase(from);
    }
  }
  return lineages;
}

Records GameLog::records_of(const PlayerIds& ids, const Owner& owner) const {
  Records records;
  for (const PlayerIds& lineage : lineages_of(ids)) {
    Records fullest;
    for (const PlayerId id : lineage) {
      if (totals_.contains(id)) keep_fuller(fullest, totals_.at(id));
    }
    for (const auto& [key, record] : fullest) add_totals(records[key], record, owner);
  }
  const std::set<GameId> in_totals = games_.empty() ? std::set<GameId>{} : legacy_ids_of(ids);
  for (const FinishedGame& game : games_) {
    const auto own =
        std::ranges::find_if(game.seats, [&](const auto& place) { return ids.contains(place.player); });
    if (own != game.seats.end() && !in_totals.contains(game.id))
      add_game(records[game.key], game, seat_at(static_cast<int>(own - game.seats.begin())), owner);
  }
  return records;
}

bool GameLog::has_tried(const PlayerIds& ids, const Start& start) const {
  return std::ranges::any_of(ids, [&](PlayerId id) {
    const GameId try_id = id_of_try(id, start);
    return (tries_.contains(id) && tries_.at(id).contains(try_id)) ||
           std::ranges::count(counted_, try_id) > 0;
  });
}

void GameLog::note_try(PlayerId id, const Start& start) { tries_[id].insert(id_of_try(id, start)); }

void GameLog::add(FinishedGame game) {
  // Streaks need their order, and a clock has only seconds.
  while (std::ranges::binary_search(games_, game.when, {}, &FinishedGame::when))
    game.when += std::chrono::seconds{1};
  games_.push_back(std::move(game));
  settle();
}

void GameLog::forget(const PlayerIds& ids) {
  const auto is_theirs = [&](const auto& entry) { return ids.contains(entry.first); };
  std::erase_if(tries_, is_theirs);
  std::erase_if(totals_, is_theirs);
  for (auto& [id, records] : totals_) {
    for (auto& [key, record] : records) std::erase_if(record.against, is_theirs);
  }
  for (FinishedGame& game : games_) {
    for (FinishedGame::Place& place : game.seats)
      place.player = ids.contains(place.player) ? PlayerId::guest : place.player;
  }
  std::erase_if(games_, [](const FinishedGame& game) {
    return std::ranges::none_of(game.seats, is_listed, &FinishedGame::Place::player);
  });
  for (auto& [players, legacy_ids] : std::exchange(legacy_ids_, {})) {
    PlayerIds others;
    std::ranges::set_difference(players, ids, std::inserter(others, others.end()));
    for (const PlayerId id : ids) std::erase(legacy_ids, as_legacy_id(id));
    if (!others.empty()) append_missing(legacy_ids_[others], legacy_ids);
  }
  settle();
}

void GameLog::merge(const GameLog& other) {
  for (const auto& [id, tries] : other.tries_) tries_[id].insert(tries.begin(), tries.end());
  for (const auto& [id, records] : other.totals_) keep_fuller(totals_[id], records);
  for (const auto& [players, legacy_ids] : other.legacy_ids_)
    append_missing(legacy_ids_[players], legacy_ids);
  std::map<GameId, std::size_t> places;
  for (std::size_t place = 0; place < games_.size(); ++place) places[games_[place].id] = place;
  for (const FinishedGame& game : other.games_) {
    const auto [place, is_new] = places.emplace(game.id, games_.size());
    if (is_new) {
      games_.push_back(game);
    } else {
      reconcile(games_[place->second], game);
    }
  }
  settle();
}

void GameLog::rename_house_rules(const std::map<std::string, std::string>& names) {
  const auto renamed = [&](RecordKey key) {
    if (key.variant.empty() && names.contains(key.house)) key.house = names.at(key.house);
    return key;
  };
  for (FinishedGame& game : games_) game.key = renamed(game.key);
  for (auto& [id, records] : totals_) {
    for (const auto& [key, record] : std::exchange(records, {}))
      keep_fuller(records, {{renamed(key), record}});
  }
}

void GameLog::settle() {
  std::ranges::sort(games_, {}, [](const FinishedGame& game) { return std::pair{game.when, game.id}; });
  counted_.clear();
  for (const auto& [players, legacy_ids] : legacy_ids_)
    counted_.insert(counted_.end(), legacy_ids.begin(), legacy_ids.end());
  for (const FinishedGame& game : games_) counted_.push_back(game.id);
}

}  // namespace war
