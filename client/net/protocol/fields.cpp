#include "net/protocol/fields.hpp"

#include <cereal/external/base64.hpp>

#include "war/rules/setting_table.hpp"
#include "war/text/lines.hpp"

namespace war::wire {
namespace {

constexpr std::array<std::string_view, 6> phase_words{"dealt", "turning", "war", "won", "nobody", "redealt"};

template <class Value>
void get_between(const JsonValue& in, Value& value, Value highest) {
  const int number = in.number();
  if (number < 0 || number > static_cast<int>(highest)) throw Error(tr("it is out of range"));
  value = static_cast<Value>(number);
}

/// For a type that has few values, each with a `to_string`.
template <class Value, class Nth>
void get_named(const JsonValue& in, Value& value, int count, Nth nth) {
  const std::string word = in.text();
  for (int index = 0; index < count; ++index) {
    value = nth(index);
    if (to_string(value) == word) return;
  }
  throw Error(tr("it is not one of the words that go there"));
}

}  // namespace

void put_word(std::string& out, std::string_view word) { ((out += '"') += word) += '"'; }

void put_key(std::string& out, std::string_view key) {
  if (out.back() != '{') out += ',';
  put_word(out, key);
  out += ':';
}

std::size_t get_word(const JsonValue& in, std::span<const std::string_view> words) {
  const auto found = std::ranges::find(words, in.text());
  if (found == words.end()) throw Error(tr("it is not one of the words that go there"));
  return found - words.begin();
}

void get_key(const JsonValue& in, const char* key, void* target, void (*read)(const JsonValue&, void*)) {
  if (const auto value = in.find(key)) at_place(key, [&] { read(*value, target); });
}

void check_version(const JsonValue& in, int oldest, int newest) {
  const auto given = in.find("version");
  if (!given) throw Error(tr("it has no version"));
  if (given->number() < oldest || given->number() > newest)
    throw Error(tr("it is from another version of War"), Fault::newer);
}

void put(std::string& out, bool flag) { out += flag ? "true" : "false"; }
void put(std::string& out, int number) { out += std::to_string(number); }
void put(std::string& out, const std::string& text) { out += json_string(text); }
void put(std::string& out, const Name& name) { put(out, name.text()); }
void put(std::string& out, const TableCode& code) { put_word(out, code.text()); }
void put(std::string& out, const Token& token) { put_word(out, token.text()); }
void put(std::string& out, const Settings& settings) { put_word(out, changes_from({}, settings)); }
void put(std::string& out, Card card) { put_word(out, to_string(card)); }
void put(std::string& out, Seat seat) { put(out, number_of(seat)); }
void put(std::string& out, ComputerLevel level) { put_word(out, to_string(level)); }
void put(std::string& out, Phase phase) { put_word(out, phase_words.at(static_cast<std::size_t>(phase))); }
void put(std::string& out, Outcome outcome) { put_word(out, to_string(outcome)); }
void put(std::string& out, Mascot mascot) { put(out, static_cast<int>(mascot)); }
void put(std::string& out, Hue hue) { put(out, static_cast<int>(hue)); }
void put(std::string& out, Skill skill) { put(out, static_cast<int>(skill)); }

void put(std::string& out, const ClassCode& code) { put_word(out, code.text()); }
void put(std::string& out, WallTime time) {
  put_word(out, std::to_string(std::max(time, WallTime{}).time_since_epoch().count()));
}

void put(std::string& out, const MathsLevel& level) {
  std::string word{info_of(level.topic()).id};
  for (const int table : numbers_in(level.tables())) (word += ' ') += std::to_string(table);
  put_word(out, word);
}

void put(std::string& out, const Packed& bytes) {
  put_word(out, cereal::base64::encode(reinterpret_cast<const unsigned char*>(bytes.bytes().data()),
                                       bytes.bytes().size()));
}

void put(std::string& out, SeatSet seats) {
  out += '[';
  for (const Seat seat : seats) {
    if (seat != seats.first()) out += ',';
    put(out, seat);
  }
  out += ']';
}

void get(const JsonValue& in, bool& flag) { flag = in.flag(); }
void get(const JsonValue& in, int& number) { number = in.number(); }
void get(const JsonValue& in, std::string& text) { text = in.text(); }
void get(const JsonValue& in, TableCode& code) { code = TableCode{in.text()}; }
void get(const JsonValue& in, Token& token) { token = Token{in.text()}; }
void get(const JsonValue& in, Phase& phase) { phase = static_cast<Phase>(get_word(in, phase_words)); }
void get(const JsonValue& in, Mascot& mascot) { get_between(in, mascot, last_mascot); }
void get(const JsonValue& in, Hue& hue) { get_between(in, hue, last_hue); }
void get(const JsonValue& in, Skill& skill) { get_between(in, skill, last_skill); }

void get(const JsonValue& in, ClassCode& code) { code = ClassCode{in.text()}; }
void get(const JsonValue& in, Packed& bytes) { bytes = Packed{cereal::base64::decode(in.text())}; }

void get(const JsonValue& in, WallTime& time) {
  constexpr std::uint64_t latest = std::uint64_t{1} << 40U;  // safe to add and to take away
  time = WallTime{std::chrono::seconds{parse_number(in.text(), 0, latest)}};
}

void get(const JsonValue& in, MathsLevel& level) {
  const std::vector<std::string> words = cells_of(in.text(), " ");
  const auto topic = words.empty()
                         ? std::ssize(all_topics)
                         : std::ranges::find(all_topics, words.front(), &TopicInfo::id) - all_topics.begin();
  if (topic == std::ssize(all_topics)) throw Error(tr("there is no such level"));
  Tables tables;
  for (const std::string& table : std::span{words}.subspan(1))
    tables.set(static_cast<std::size_t>(parse_number(table, 1, highest_table)) - 1);
  level = MathsLevel{static_cast<Topic>(topic), tables};
}

void get(const JsonValue& in, std::optional<Name>& name) {
  if (!in.is_null()) name = Name{in.text()};
}

void get(const JsonValue& in, Settings& settings) {
  for (const std::string& change : cells_of(in.text(), " ")) {
    if (change.empty()) continue;
    const std::size_t equals = change.find('=');
    if (equals == std::string::npos) throw Error(tr("it should be KEY=VALUE"));
    set_from_text(settings, find_setting(change.substr(0, equals)), change.substr(equals + 1));
  }
}

void get(const JsonValue& in, Card& card) {
  get_named(in, card, joker.code() - Card{}.code() + 1,
            [](int index) { return card_from_code(static_cast<std::uint8_t>(Card{}.code() + index)); });
}

void get(const JsonValue& in, ComputerLevel& level) {
  get_named(in, level, static_cast<int>(all_levels.size()), [](int index) { return all_levels.at(index); });
}

void get(const JsonValue& in, Outcome& outcome) {
  get_named(in, outcome, static_cast<int>(Outcome::endless) + 1,
            [](int index) { return static_cast<Outcome>(index); });
}

void get(const JsonValue& in, Seat& seat) {
  const int number = in.number();
  if (number < 1 || number > most_seats) throw Error(tr("there is no such seat"));
  seat = seat_at(number - 1);
}

void get(const JsonValue& in, SeatSet& seats) {
  for (const JsonValue& item : in.items()) {
    Seat seat{};
    get(item, seat);
    seats.insert(seat);
  }
}

}  // namespace war::wire
