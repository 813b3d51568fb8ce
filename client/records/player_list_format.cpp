// The player list as bytes. docs/reference/file-formats.md lists the fields in this order.
#include "maths/maths_fields.hpp"
#include "records/player_list.hpp"
#include "records/profile_format.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

// Far past any real count, and far enough from INT_MAX that adding to one is safe.
constexpr int highest_count = 1'000'000'000;
// Entries are allocated as they are read, so it is the file's size that bounds them.
constexpr std::size_t most_entries = highest_count;

constexpr std::array record_counts{&Record::played,      &Record::won,         &Record::drawn,
                                   &Record::streak,      &Record::best_streak, &Record::wars_won,
                                   &Record::longest_game};
constexpr std::array place_counts{&FinishedGame::Place::cards, &FinishedGame::Place::deepest_war,
                                  &FinishedGame::Place::furthest_behind};
constexpr std::array meeting_counts{&HeadToHead::won, &HeadToHead::lost, &HeadToHead::neither};

template <class Ids>
void put_ids(ArchiveWriter& out, const Ids& ids) {
  out.put_count(ids.size());
  for (const auto id : ids) out.put<std::uint64_t>(id);
}

template <class Ids>
Ids get_ids(ArchiveReader& in, std::size_t most = most_entries) {
  Ids ids;
  for (auto left = in.get_count(most); left > 0; --left)
    ids.insert(ids.end(), typename Ids::value_type{in.get<std::uint64_t>()});
  return ids;
}

void put_key(ArchiveWriter& out, const RecordKey& key) {
  out.put_text(key.variant);
  out.put_text(key.house);
  out.put<std::uint8_t>(key.level.has_value());
  if (key.level) out.put<std::uint8_t>(*key.level);
  out.put<std::uint8_t>(key.help);
  out.put<std::uint8_t>(key.finish);
}

RecordKey get_key(ArchiveReader& in, std::uint32_t version) {
  RecordKey key{in.get_text(), in.get_text()};
  if (version > 1) {
    if (in.get_flag()) key.level = in.get_up_to<std::uint8_t>(last_level);
    key.help = in.get_up_to<std::uint8_t>(Help::had);
  }
  if (version > 3) key.finish = in.get_up_to<std::uint8_t>(Finish::cut_short);
  if (!is_utf8(key.variant) || !is_utf8(key.house)) throw Error(tr("a record's name is not text"));
  return key;
}

void put_game(ArchiveWriter& out, const FinishedGame& game) {
  out.put<std::uint64_t>(game.id);
  put_time(out, game.when);
  put_key(out, game.key);
  out.put<std::uint64_t>(game.deal);
  out.put<std::uint32_t>(game.rounds);
  out.put<std::uint8_t>(game.seats.size());
  for (const FinishedGame::Place& place : game.seats) {
    out.put<std::uint64_t>(place.player);
    out.put<std::uint32_t>(place.wars_won);
  }
  out.put<std::uint8_t>(game.winner ? number_of(*game.winner) : 0);
  for (const FinishedGame::Place& place : game.seats) {
    for (const auto count : place_counts) out.put<std::uint8_t>(std::clamp(place.*count, 0, most_cards));
  }
  out.put<std::uint8_t>(game.challenge);
  out.put<std::uint8_t>(std::clamp(game.par_or_wins, 0, most_cards));
}

FinishedGame get_game(ArchiveReader& in, std::uint32_t version) {
  FinishedGame game{GameId{in.get<std::uint64_t>()},
                    get_time(in),
                    get_key(in, version),
                    DealNumber{in.get<std::uint64_t>()},
                    in.get_up_to<std::uint32_t>(highest_count),
                    {},
                    {}};
  for (int left = in.get_up_to<std::uint8_t>(most_seats); left > 0; --left)
    game.seats.push_back({PlayerId{in.get<std::uint64_t>()}, in.get_up_to<std::uint32_t>(highest_count)});
  if (const int winner = in.get_up_to<std::uint8_t>(static_cast<int>(game.seats.size())); winner > 0)
    game.winner = seat_at(winner - 1);
  if (version < 5) return game;
  for (FinishedGame::Place& place : game.seats) {
    for (const auto count : place_counts) place.*count = in.get_up_to<std::uint8_t>(most_cards);
  }
  game.challenge = in.get_up_to<std::uint8_t>(Challenge::daily);
  game.par_or_wins = in.get_up_to<std::uint8_t>(most_cards);
  return game;
}

void put_records(ArchiveWriter& out, const Records& records) {
  out.put_count(records.size());
  for (const auto& [key, record] : records) {
    put_key(out, key);
    for (const auto count : record_counts) out.put<std::uint32_t>(record.*count);
    out.put_count(record.against.size());
    for (const auto& [opponent, score] : record.against) {
      out.put<std::uint64_t>(opponent);
      for (const auto count : meeting_counts) out.put<std::uint32_t>(score.*count);
    }
  }
}

Records get_records(ArchiveReader& in, std::uint32_t version) {
  Records records;
  for (auto left = in.get_count(most_entries); left > 0; --left) {
    Record& record = records[get_key(in, version)];
    for (const auto count : record_counts) record.*count = in.get_up_to<std::uint32_t>(highest_count);
    for (auto opponents = in.get_count(most_entries); opponents > 0; --opponents) {
      HeadToHead& score = record.against[PlayerId{in.get<std::uint64_t>()}];
      for (const auto count : meeting_counts) score.*count = in.get_up_to<std::uint32_t>(highest_count);
    }
  }
  return records;
}

void put_optional_name(ArchiveWriter& out, const std::optional<Name>& name) {
  out.put_text(name ? name->text() : "");
}

std::optional<Name> get_optional_name(ArchiveReader& in) {
  const std::string text = in.get_text();
  return text.empty() ? std::nullopt : std::optional{Name{text}};
}

/// Up to version 3, a list had only totals.
PlayerList get_older_list(ArchiveReader& in, std::uint32_t version) {
  std::vector<Player> players;
  std::map<PlayerId, Records> records;
  for (auto left = in.get_count(most_players); left > 0; --left) {
    const PlayerId id{in.get<std::uint64_t>()};
    players.emplace_back(id, Name{in.get_text()});
    records[id] = get_records(in, version);
  }
  PlayerList list{players, std::move(records), get_ids<std::deque<GameId>>(in, most_counted_games)};
  if (version < 3) return list;
  for (const Player& player : players) {
    list.set_profile(player.id(), get_profile(in));
    // Nobody knows when these were chosen, but it was before any choice that has a time.
    list.note_choice(player.id(), Trait::emblem, {});
    if (list.profile_of(player.id()).level != MathsLevel{}) list.note_choice(player.id(), Trait::level, {});
  }
  return list;
}

}  // namespace

void put_log(ArchiveWriter& out, const GameLog& log) {
  out.put_count(log.totals_.size());
  for (const auto& [id, records] : log.totals_) {
    out.put<std::uint64_t>(id);
    put_records(out, records);
  }
  out.put_count(log.legacy_ids_.size());
  for (const auto& [players, legacy_ids] : log.legacy_ids_) {
    put_ids(out, players);
    put_ids(out, legacy_ids);
  }
  out.put_count(log.tries_.size());
  for (const auto& [id, tries] : log.tries_) {
    out.put<std::uint64_t>(id);
    put_ids(out, tries);
  }
  out.put_count(log.games_.size());
  for (const FinishedGame& game : log.games_) put_game(out, game);
}

GameLog get_log(ArchiveReader& in, std::uint32_t version) {
  std::map<PlayerId, Records> totals;
  for (auto left = in.get_count(most_player_ids); left > 0; --left) {
    const PlayerId id{in.get<std::uint64_t>()};
    totals[id] = get_records(in, version);
  }
  GameLog log{{}, std::move(totals), {}};
  for (auto left = in.get_count(most_player_ids); left > 0; --left) {
    const auto players = get_ids<PlayerIds>(in, most_players);
    log.legacy_ids_[players] = get_ids<std::deque<GameId>>(in);
  }
  for (auto left = in.get_count(most_player_ids); left > 0; --left) {
    const PlayerId id{in.get<std::uint64_t>()};
    log.tries_[id] = get_ids<std::set<GameId>>(in);
  }
  std::set<GameId> seen;
  for (auto left = in.get_count(most_entries); left > 0; --left) {
    if (!seen.insert(log.games_.emplace_back(get_game(in, version)).id).second)
      throw Error(tr("it has one game twice"));
  }
  log.settle();
  return log;
}

std::string encode(const PlayerList& list) {
  ArchiveWriter out;
  out.put_count(list.players().size());
  for (const Player& player : list.players()) {
    out.put<std::uint64_t>(player.id());
    out.put_text(player.name().text());
    const Profile profile = list.profile_of(player.id());
    put_profile(out, profile);
    put_optional_name(out, profile.group);
    put_optional_name(out, profile.first_name);
    out.put<std::uint8_t>(list.placeholder_ == player.id());
    for (const WallTime time : list.chosen_.at(player.id())) put_time(out, time);
  }
  out.put_count(list.came_as_.size());
  for (const auto& [id, name] : list.came_as_) {
    out.put<std::uint64_t>(id);
    out.put_text(name.text());
  }
  out.put_count(list.apart_.size());
  for (const auto& [one, other] : list.apart_) {
    out.put<std::uint64_t>(one);
    out.put<std::uint64_t>(other);
  }
  put_log(out, list.log_);
  return frame(player_list_format, out.bytes());
}

PlayerList decode_player_list(std::string_view bytes) {
  return read_archive(unframe(player_list_format, bytes), [&](ArchiveReader& in) {
    if (version_of(bytes) < 4) return get_older_list(in, version_of(bytes));
    PlayerList list;
    for (auto left = in.get_count(most_players); left > 0; --left) {
      const PlayerId id{in.get<std::uint64_t>()};
      list.add({id, Name{in.get_text()}});
      Profile profile = get_profile(in);
      std::size_t traits = 3;
      if (version_of(bytes) >= 6) {
        profile.group = get_optional_name(in);
        ++traits;
      }
      if (version_of(bytes) >= 7) {
        profile.first_name = get_optional_name(in);
        ++traits;
        if (in.get_flag()) list.placeholder_ = id;
      }
      list.set_profile(id, profile);
      for (WallTime& time : std::span{list.chosen_.at(id)}.first(traits)) time = get_time(in);
    }
    for (auto left = in.get_count(most_entries); left > 0; --left) {
      const PlayerId id{in.get<std::uint64_t>()};
      list.came_as_.emplace(id, Name{in.get_text()});
    }
    for (auto left = in.get_count(most_entries); left > 0; --left) {
      const PlayerId one{in.get<std::uint64_t>()};
      list.keep_apart(one, PlayerId{in.get<std::uint64_t>()});
    }
    list.log_ = get_log(in, version_of(bytes));
    return list;
  });
}

}  // namespace war
