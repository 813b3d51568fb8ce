// A save as bytes. docs/reference/file-formats.md lists the fields in this order.
#include "war/rules/setting_table.hpp"
#include "war/saves/save.hpp"
#include "war/saves/shared_fields.hpp"

namespace war {
namespace {

using std::uint32_t;
using std::uint64_t;
using std::uint8_t;

void put_rules(ArchiveWriter& out, const Rules& rules) {
  out.put_text(rules.variant().id().text());
  out.put_text(rules.name() ? rules.name()->text() : "");
  out.put_count(all_settings().size());
  for (const SettingInfo& info : all_settings()) out.put<std::int32_t>(info.get(rules.settings()));
}

Rules get_rules(ArchiveReader& in, const Registry& registry) {
  const VariantId id{in.get_text()};
  auto variant = registry.find(id);
  if (!variant)
    throw Error(tr("it needs the variant \"{id}\", which this program lacks", id.text()), Fault::newer);
  const std::string name = in.get_text();
  Settings settings;
  for (const SettingInfo& info : all_settings().first(in.get_count(all_settings().size()))) {
    set_checked(settings, info, in.get<std::int32_t>());
  }
  return {std::move(variant), settings, name.empty() ? std::nullopt : std::optional{Name{name}}};
}

void put_start(ArchiveWriter& out, const Start& start) {
  out.put<uint64_t>(start.deal());
  out.put<uint8_t>(start.seats());
  out.put<uint8_t>(start.given_hands().has_value());
  for (const Pile& hand : start.given_hands().value_or(Piles{})) out.put_pile(hand);
}

Start get_start(ArchiveReader& in) {
  const DealNumber deal{in.get<uint64_t>()};
  const int seats = in.get_up_to<uint8_t>(most_seats);
  if (!in.get_flag()) return Start{deal, seats};
  Piles hands(seats);
  for (Pile& hand : hands) hand = in.get_pile();
  return Start{std::move(hands), deal};
}

void put_position(ArchiveWriter& out, const Position& position) {
  for (const Seat seat : position.table) {
    const SeatPosition& own = position.seats[seat];
    for (const Pile* pile : {&own.pile, &own.won, &own.laid}) out.put_pile(*pile);
    for (int card = 0; card < own.laid.size(); ++card) out.put<uint8_t>(own.face_down[card]);
    out.put<uint8_t>(own.score.has_value());
    if (own.score) out.put<std::int32_t>(*own.score);
    out.put<uint32_t>(own.wars_won);
    out.put<uint8_t>(position.fighters.contains(seat));
  }
  out.put_pile(position.pot);
  out.put<uint64_t>(position.random.state());
  out.put<uint32_t>(position.rounds);
  out.put<uint32_t>(position.wars);
  out.put<uint8_t>(position.phase);
  out.put<uint8_t>(position.ties);
  out.put<uint8_t>(position.stake);
  put_seat(out, position.taker);
  out.put<uint8_t>(position.taken);
  out.put<uint8_t>(position.outcome);
  put_seat(out, position.winner);
}

Position get_position(ArchiveReader& in, int seats) {
  Position position;
  position.table = all_seats(seats);
  for (const Seat seat : position.table) {
    SeatPosition& own = position.seats[seat];
    for (Pile* pile : {&own.pile, &own.won, &own.laid}) *pile = in.get_pile();
    for (int card = 0; card < own.laid.size(); ++card) own.face_down[card] = in.get_flag();
    if (in.get_flag()) own.score = Score{in.get<std::int32_t>()};
    own.wars_won = in.get_up_to<uint32_t>(most_kept_rounds);
    if (in.get_flag()) position.fighters.insert(seat);
  }
  position.pot = in.get_pile();
  position.random = RandomStream{DealNumber{in.get<uint64_t>()}};
  position.rounds = in.get_up_to<uint32_t>(most_kept_rounds);
  position.wars = in.get_up_to<uint32_t>(most_kept_rounds);
  position.phase = in.get_up_to<uint8_t>(Phase::redealt);
  position.ties = in.get_up_to<uint8_t>(most_cards);
  position.stake = in.get_up_to<uint8_t>(most_cards);
  position.taker = get_seat(in, seats);
  position.taken = in.get_up_to<uint8_t>(most_cards);
  position.outcome = in.get_up_to<uint8_t>(Outcome::endless);
  position.winner = get_seat(in, seats);
  return position;
}

// Far past any real count, and safe to add to.
constexpr int highest_tally = 1'000'000'000;

void put_match_info(ArchiveWriter& out, const MatchInfo& match_info, SeatSet table) {
  out.put<uint8_t>(std::min(match_info.time_limit, longest_time_limit).count());
  out.put<uint32_t>(match_info.time_played.count());
  out.put<uint8_t>(match_info.questions.has_value());
  if (match_info.questions) out.put<uint8_t>(*match_info.questions);
  for (const Seat seat : table) {
    for (const int count :
         {match_info.games_won[seat], match_info.marks[seat].asked, match_info.marks[seat].right})
      out.put<uint32_t>(std::min(count, highest_tally));
  }
}

MatchInfo get_match_info(ArchiveReader& in, SeatSet table) {
  MatchInfo match_info{std::chrono::minutes{in.get_up_to<uint8_t>(longest_time_limit.count())},
                       std::chrono::milliseconds{in.get<uint32_t>()}};
  if (in.get_flag()) match_info.questions = in.get_flag();
  for (const Seat seat : table) {
    match_info.games_won[seat] = in.get_up_to<uint32_t>(highest_tally);
    match_info.marks[seat].asked = in.get_up_to<uint32_t>(highest_tally);
    match_info.marks[seat].right = in.get_up_to<uint32_t>(match_info.marks[seat].asked);
  }
  return match_info;
}

std::optional<PerSeat<Emblem>> get_emblems(ArchiveReader& in, SeatSet table) {
  if (!in.get_flag()) return std::nullopt;
  PerSeat<Emblem> emblems;
  for (const Seat seat : table) emblems[seat] = get_emblem(in);
  return emblems;
}

}  // namespace

std::string encode(const Save& save) {
  ArchiveWriter out;
  out.put<uint64_t>(save.id());
  put_rules(out, save.rules());
  put_start(out, save.start());
  for (const Player& player : save.players()) {
    out.put<uint64_t>(player.id());
    out.put_text(player.name().text());
  }
  put_position(out, save.position());
  out.put<uint32_t>(save.furthest().rounds);
  out.put<uint8_t>(save.furthest().battles);

  out.put<uint8_t>(save.furthest().cards);
  put_seat(out, save.position().leader);
  for (const Seat seat : save.position().table) {
    out.put<uint8_t>(save.players()[index_of(seat)].level());
    out.put<uint8_t>(save.position().seats[seat].laying);
    out.put<uint8_t>(save.position().seats[seat].to_lay);
  }
  out.put<uint8_t>(save.help());
  out.put_count(save.moves().size());
  for (const Card card : save.moves()) out.put<uint8_t>(card.code());

  out.put<uint32_t>(save.last_round().value_or(0));
  put_match_info(out, save.match_info(), save.position().table);

  out.put<uint8_t>(save.emblems().has_value());
  for (const Seat seat : save.emblems() ? save.position().table : SeatSet{})
    put_emblem(out, (*save.emblems())[seat]);

  out.put<uint8_t>(save.match_info().open_hands);
  put_open_battle(out, save.match_info().open_battle);

  out.put<uint8_t>(save.match_info().challenge);
  out.put<uint8_t>(save.match_info().par);
  out.put<uint8_t>(save.match_info().is_second_try);
  return frame(save_format, out.bytes());
}

Save decode_save(std::string_view bytes, const Registry& registry) {
  return read_archive(unframe(save_format, bytes), [&](ArchiveReader& in) {
    const GameId id{in.get<uint64_t>()};
    Rules rules = get_rules(in, registry);
    Start start = get_start(in);
    std::vector<Player> players;
    while (std::ssize(players) < start.seats()) {
      const PlayerId player{in.get<uint64_t>()};
      players.emplace_back(player, Name{in.get_text()});
    }
    Position position = get_position(in, start.seats());
    Moment furthest{in.get_up_to<uint32_t>(most_kept_rounds), in.get_up_to<uint8_t>(most_cards)};
    if (version_of(bytes) == 1)
      return Save{std::move(rules), std::move(start), position, furthest, std::move(players), id};

    furthest.cards = in.get_up_to<uint8_t>(most_cards);
    position.leader = get_seat(in, start.seats());
    for (const Seat seat : position.table) {
      Player& player = players[index_of(seat)];
      player = {player.id(), player.name(), in.get_up_to<uint8_t>(last_level)};
      position.seats[seat].laying = in.get_up_to<uint8_t>(most_cards);
      position.seats[seat].to_lay = in.get_up_to<uint8_t>(position.seats[seat].laying);
    }
    const Help help = in.get_up_to<uint8_t>(Help::had);
    Moves moves(in.get_count(most_kept_moves));
    for (Card& card : moves) card = card_from_code(in.get<uint8_t>());

    const bool is_third = version_of(bytes) >= 3;
    const int last_round = is_third ? in.get_up_to<uint32_t>(most_kept_rounds) : 0;
    const Save save(std::move(rules), std::move(start), position, furthest, std::move(players), id,
                    std::move(moves), help, last_round > 0 ? std::optional{last_round} : std::nullopt);
    MatchInfo match_info = is_third ? get_match_info(in, position.table) : MatchInfo{};
    const auto emblems = version_of(bytes) >= 4 ? get_emblems(in, position.table) : std::nullopt;
    if (version_of(bytes) >= 5) {
      match_info.open_hands = in.get_flag();
      match_info.open_battle = get_open_battle(in);
    }
    if (version_of(bytes) >= 6) {
      match_info.challenge = in.get_up_to<uint8_t>(Challenge::daily);
      match_info.par = in.get_up_to<uint8_t>(most_cards);
    }
    if (version_of(bytes) >= 7) match_info.is_second_try = in.get_flag();
    return save.with(match_info).with_emblems(emblems);
  });
}

}  // namespace war
