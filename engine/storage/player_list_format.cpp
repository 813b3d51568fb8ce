// The player list as bytes. docs/file-formats.md lists the fields in this order.
#include "war/storage/player_list.hpp"
#include "war/storage/profile_format.hpp"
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
constexpr std::array meeting_counts{&HeadToHead::won, &HeadToHead::lost, &HeadToHead::neither};

void put_records(ArchiveWriter& out, const Records& records) {
  out.put_count(records.size());
  for (const auto& [key, record] : records) {
    out.put_text(key.variant);
    out.put_text(key.house);
    out.put<std::uint8_t>(key.level.has_value());
    if (key.level) out.put<std::uint8_t>(*key.level);
    out.put<std::uint8_t>(key.help);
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
    RecordKey key{in.get_text(), in.get_text()};
    if (version > 1) {
      if (in.get_flag()) key.level = in.get_up_to<std::uint8_t>(Level::hard);
      key.help = in.get_up_to<std::uint8_t>(Help::had);
    }
    if (!is_utf8(key.variant) || !is_utf8(key.house)) throw Error("a record's name is not text");
    Record& record = records[key];
    for (const auto count : record_counts) record.*count = in.get_up_to<std::uint32_t>(highest_count);
    for (auto opponents = in.get_count(most_entries); opponents > 0; --opponents) {
      HeadToHead& score = record.against[PlayerId{in.get<std::uint64_t>()}];
      for (const auto count : meeting_counts) score.*count = in.get_up_to<std::uint32_t>(highest_count);
    }
  }
  return records;
}

}  // namespace

std::string encode(const PlayerList& list) {
  ArchiveWriter out;
  out.put_count(list.players().size());
  for (const Player& player : list.players()) {
    out.put<std::uint64_t>(player.id());
    out.put_text(player.name().text());
    put_records(out, list.records_of(player.id()));
  }
  out.put_count(list.counted_games().size());
  for (const GameId game : list.counted_games()) out.put<std::uint64_t>(game);
  for (const Player& player : list.players()) put_profile(out, list.profile_of(player.id()));
  return frame(player_list_format, out.bytes());
}

PlayerList decode_player_list(std::string_view bytes) {
  return read_archive(unframe(player_list_format, bytes), [&](ArchiveReader& in) {
    std::vector<Player> players;
    std::map<PlayerId, Records> records;
    for (auto left = in.get_count(most_players); left > 0; --left) {
      const PlayerId id{in.get<std::uint64_t>()};
      players.emplace_back(id, Name{in.get_text()});
      records[id] = get_records(in, version_of(bytes));
    }
    std::deque<GameId> games(in.get_count(most_counted_games));
    for (GameId& game : games) game = GameId{in.get<std::uint64_t>()};
    PlayerList list{players, std::move(records), std::move(games)};
    if (version_of(bytes) < 3) return list;
    for (const Player& player : players) list.set_profile(player.id(), get_profile(in));
    return list;
  });
}

}  // namespace war
