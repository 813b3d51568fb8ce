#include "terminal/json_report.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "war/rules/setting_table.hpp"
#include "war/text/unicode.hpp"

namespace war::json {
namespace {

using Json = nlohmann::ordered_json;

/// JSON allows some control characters as they are, but a terminal would obey them.
std::string line_of(const Json& value) {
  const std::string dumped = value.dump();
  if (std::ranges::all_of(dumped, [](char byte) { return byte >= ' ' && byte <= '~'; })) return dumped + '\n';
  std::string line;
  for (const char32_t point : code_points(dumped)) {
    line += is_control(point) ? fmt::format("\\u{:04x}", static_cast<std::uint32_t>(point))
                              : to_utf8({&point, 1});
  }
  return line + '\n';
}

template <class Value>
Json for_each_seat(SeatSet table, Value value) {
  Json values = Json::array();
  for (const Seat seat : table) values.push_back(value(seat));
  return values;
}

Json seat_number(std::optional<Seat> seat) { return seat ? Json(number_of(*seat)) : Json(nullptr); }

Json deal_number(std::optional<DealNumber> deal) { return deal ? Json(to_string(*deal)) : Json(nullptr); }

Json settings_of(const Settings& settings) {
  Json object;
  for (const SettingInfo& info : all_settings()) {
    object[std::string{info.key}] =
        info.choices.empty() ? Json(info.get(settings)) : Json(value_text(settings, info));
  }
  return object;
}

void add_setup(Json& object, const Rules& rules, std::optional<DealNumber> deal, int seats,
               bool has_given_hands) {
  object["variant"] = rules.variant().id().text();
  object["title"] = rules.name() ? rules.name()->text() : rules.title();
  object["settings"] = settings_of(rules.settings());
  object["deal"] = deal_number(deal);
  object["seats"] = seats;
  object["given_hands"] = has_given_hands;
}

void add_game(Json& object, const Lineup& lineup) {
  const SeatSet table = all_seats(static_cast<int>(lineup.players.size()));
  add_setup(object, lineup.rules, lineup.deal, table.size(), lineup.has_given_hands);
  object["players"] =
      for_each_seat(table, [&](Seat seat) { return lineup.players[index_of(seat)].name().text(); });
  if (!has_hands(lineup.rules.settings())) return;
  object["choosers"] = for_each_seat(table, [&](Seat seat) {
    const Player& player = lineup.players[index_of(seat)];
    return player.is_computer() ? to_string(player.level()) : "person";
  });
}

void add_cards(Json& object, const Snapshot& table) {
  object["cards"] = for_each_seat(table.table(), [&](Seat seat) { return table.result().cards[seat]; });
}

void add_result(Json& object, const Snapshot& table) {
  const Result& result = table.result();
  object["outcome"] = to_string(result.outcome);
  object["winner"] = seat_number(result.winner);
  object["rounds"] = result.rounds;
  object["wars"] = result.wars;
  add_cards(object, table);
  if (result.loop) {
    object["loop_start"] = result.loop->start;
    object["loop_length"] = result.loop->length;
  }
}

Json notable(const std::optional<NotableDeal>& deal, const char* figure) {
  return deal ? Json{{"deal", to_string(deal->deal)}, {figure, deal->figure}} : Json(nullptr);
}

}  // namespace

std::string start_line(const Lineup& lineup, const Snapshot& table) {
  Json object{{"type", "start"}};
  add_game(object, lineup);
  object["rounds"] = table.result().rounds;
  add_cards(object, table);
  return line_of(object);
}

std::string round_line(const Snapshot& table) {
  Json object{{"type", "round"}, {"round", table.round()}};
  object["laid"] = for_each_seat(table.table(), [&](Seat seat) {
    Json cards = Json::array();
    for (const LaidCard& card : table.seat(seat).laid)
      cards.push_back(card.staked ? "XX" : to_string(*card.face));
    return cards;
  });
  object["ties"] = table.ties();
  object["winner"] = seat_number(table.taker());
  object["taken"] = table.taken();
  object["pot"] = table.pot();
  object["redeal"] = table.phase() == Phase::redealt;
  add_cards(object, table);
  return line_of(object);
}

std::string turn_line(const View& view) {
  const Snapshot table = view.table();
  const Turn turn = view.turn().value();
  Json object{{"type", "turn"},
              {"seat", number_of(turn.seat)},
              {"round", table.round()},
              {"face", turn.face_down ? "down" : "up"}};
  for (const Card card : view.hand()) object["hand"].push_back(to_string(card));
  object["laid"] = for_each_seat(table.table(), [&](Seat seat) {
    Json cards = Json::array();
    for (const auto& card : view.laid_by(seat)) cards.push_back(card ? to_string(*card) : "XX");
    return cards;
  });
  add_cards(object, table);
  return line_of(object);
}

std::string result_line(const Snapshot& table) {
  Json object{{"type", "result"}};
  add_result(object, table);
  return line_of(object);
}

std::string result_line(const std::optional<Snapshot>& table, std::optional<DealNumber> deal) {
  Json object{{"type", "result"}};
  add_result(object, table.value_or(Snapshot{{}, {}, {}}));
  object["deal"] = deal_number(deal);
  return line_of(object);
}

std::string room_line(const std::string& code, const std::string& link) {
  return line_of({{"type", "room"}, {"code", code}, {"link", link}});
}

std::string answer_line(const Name& pupil, const Fact& fact, const std::string& typed, bool right) {
  return line_of({{"type", "answer"},
                  {"pupil", pupil.text()},
                  {"fact", fact.text()},
                  {"typed", typed},
                  {"right", right}});
}

std::string deal(DealNumber deal, const Position& opening) {
  Json object{{"type", "deal"}, {"deal", to_string(deal)}};
  object["hands"] = for_each_seat(opening.table, [&](Seat seat) {
    Json cards = Json::array();
    for (const Card card : opening.seats[seat].pile.cards()) cards.push_back(to_string(card));
    return cards;
  });
  return line_of(object);
}

std::string info(const Game& game, std::span<const Player> players) {
  Json object{{"type", "info"}};
  add_game(object, lineup_of(game, players));
  add_result(object, game.snapshot());
  object["at_war"] = game.at_war();
  return line_of(object);
}

std::string player_list(const Household& household) {
  const PlayerList& list = household.list();
  Json array = Json::array();
  for (const Player& player : list.players()) {
    if (&player == list.placeholder()) continue;
    std::int64_t answers = 0;
    for (const auto& [fact, record] : household.workbooks().of_player(player.id()).totals())
      answers += record.asked;
    const std::optional<Name> first_name = list.first_name_of(player.id());
    array.push_back({{"id", std::to_string(static_cast<std::uint64_t>(player.id()))},
                     {"name", player.name().text()},
                     {"first_name", first_name ? Json(first_name->text()) : Json()},
                     {"level", title_of(list.profile_of(player.id()).level).english()},
                     {"games", games_in(list.records_of(player.id()))},
                     {"answers", answers}});
  }
  return line_of(array);
}

std::string imported_pupils(std::span<const ImportedPupil> pupils) {
  Json array = Json::array();
  for (const ImportedPupil& pupil : pupils) {
    array.push_back({{"name", pupil.name.text()},
                     {"first_name", pupil.first_name ? Json(pupil.first_name->text()) : Json()},
                     {"new", !pupil.listed}});
  }
  return line_of(array);
}

std::string variants(const Registry& registry) {
  Json list = Json::array();
  for (const auto& variant : registry.variants()) {
    list.push_back({{"id", variant->id().text()},
                    {"title", variant->title()},
                    {"summary", variant->summary()},
                    {"settings", settings_of(variant->settings())}});
  }
  return line_of(list);
}

std::string simulation(const SimulationPlan& plan, const Tally& tally) {
  const Totals& totals = tally.totals();
  const SeatSet table = all_seats(plan.first.seats());
  Json object{{"games", totals.games}};
  object["wins"] = for_each_seat(table, [&](Seat seat) { return totals.wins[seat]; });
  object["draws"] = totals.draws;
  object["endless"] = totals.endless;
  object["unfinished"] = totals.unfinished;
  object["rounds"] = {{"total", totals.rounds},
                      {"mean", tally.mean_rounds()},
                      {"median", tally.median()},
                      {"p99", tally.percentile(99)},
                      {"max", tally.percentile(100)}};
  object["wars"] = {{"total", totals.wars}, {"mean", tally.mean_wars()}, {"by_depth", totals.wars_by_depth}};
  object["shortest"] = notable(totals.shortest, "rounds");
  object["longest"] = notable(totals.longest, "rounds");
  object["deepest_war"] = notable(totals.deepest_war, "ties");
  for (int aces = 0, most = aces_in(Referee{plan.rules, plan.first}.deck()); aces <= most; ++aces) {
    const auto [games, wins] = tally.with_aces(aces);
    object["by_aces"].push_back({{"aces", aces}, {"games", games}, {"wins", wins}});
  }
  object["all_alike"] = tally.are_all_alike();
  object["partial"] = totals.games < plan.games;
  add_setup(object, plan.rules, plan.first.deal(), table.size(), plan.first.given_hands().has_value());
  object["shuffle_hands"] = plan.hand_order == HandOrder::shuffled;
  if (has_hands(plan.rules.settings()))
    object["choosers"] =
        for_each_seat(table, [&](Seat seat) { return to_string(level_at(plan.levels, seat)); });
  return line_of(object);
}

}  // namespace war::json
