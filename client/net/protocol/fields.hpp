// Records to and from JSON. A record lists its keys once, in a static `fields(self, visit)`, for both ways.
// A flag that is false, a zero, an empty list and a missing option are left out; an unknown key is passed
// over.
#pragma once

#include <variant>

#include "maths/maths_level.hpp"
#include "maths/workbook.hpp"
#include "net/protocol/address.hpp"
#include "net/protocol/json.hpp"
#include "net/protocol/packed.hpp"
#include "war/error.hpp"
#include "war/play/emblem.hpp"
#include "war/play/player.hpp"
#include "war/play/position.hpp"
#include "war/text/words.hpp"

namespace war::wire {

/// For an enum that goes as a word, `words_for(value)` lists them in its order.
template <class Value>
concept Worded = requires(Value value) {
  words_for(value);
};

template <class Value>
concept Record = requires(Value& value) {
  Value::fields(value, nullptr);
};

void put(std::string& out, bool flag);
void put(std::string& out, int number);
void put(std::string& out, const std::string& text);
void put(std::string& out, const Name& name);
void put(std::string& out, const TableCode& code);
void put(std::string& out, const Token& token);
void put(std::string& out, const Settings& settings);
void put(std::string& out, Card card);
void put(std::string& out, Seat seat);
void put(std::string& out, SeatSet seats);
void put(std::string& out, ComputerLevel level);
void put(std::string& out, Phase phase);
void put(std::string& out, Outcome outcome);
void put(std::string& out, Mascot mascot);
void put(std::string& out, Hue hue);
void put(std::string& out, Skill skill);
void put(std::string& out, const ClassCode& code);
void put(std::string& out, WallTime time);
void put(std::string& out, const MathsLevel& level);
void put(std::string& out, const Packed& bytes);
/// `word` needs no escapes.
void put_word(std::string& out, std::string_view word);
/// After an opening bracket or another value.
void put_key(std::string& out, std::string_view key);

// These throw Error.
void get(const JsonValue& in, bool& flag);
void get(const JsonValue& in, int& number);
void get(const JsonValue& in, std::string& text);
void get(const JsonValue& in, std::optional<Name>& name);
void get(const JsonValue& in, TableCode& code);
void get(const JsonValue& in, Token& token);
void get(const JsonValue& in, Settings& settings);
void get(const JsonValue& in, Card& card);
void get(const JsonValue& in, Seat& seat);
void get(const JsonValue& in, SeatSet& seats);
void get(const JsonValue& in, ComputerLevel& level);
void get(const JsonValue& in, Phase& phase);
void get(const JsonValue& in, Outcome& outcome);
void get(const JsonValue& in, Mascot& mascot);
void get(const JsonValue& in, Hue& hue);
void get(const JsonValue& in, Skill& skill);
void get(const JsonValue& in, ClassCode& code);
void get(const JsonValue& in, WallTime& time);
void get(const JsonValue& in, MathsLevel& level);
void get(const JsonValue& in, Packed& bytes);
[[nodiscard]] std::size_t get_word(const JsonValue& in, std::span<const std::string_view> words);
/// Calls `read(value, target)` if there is such a key, and names the key in any Error.
void get_key(const JsonValue& in, const char* key, void* target, void (*read)(const JsonValue&, void*));

template <Worded Value>
void put(std::string& out, Value value) {
  put_word(out, words_for(value).at(static_cast<std::size_t>(value)));
}

template <Worded Value>
void get(const JsonValue& in, Value& value) {
  value = static_cast<Value>(get_word(in, words_for(value)));
}

/// JavaScript's numbers have only 53 bits, so these go as strings.
template <class Value>
concept WideId = std::is_enum_v<Value> && sizeof(Value) == sizeof(std::uint64_t);
void put(std::string& out, WideId auto id) { put_word(out, std::to_string(static_cast<std::uint64_t>(id))); }
template <WideId Id>
void get(const JsonValue& in, Id& id) {
  id = Id{parse_number(in.text(), 0, UINT64_MAX)};
}

template <Record Value>
void put(std::string& out, const Value& record);
template <Record Value>
void get(const JsonValue& in, Value& record);

template <class Value>
void put(std::string& out, const std::optional<Value>& value) {
  if (value) {
    put(out, *value);
  } else {
    out += "null";
  }
}

template <class Value>
void get(const JsonValue& in, std::optional<Value>& value) {
  if (!in.is_null()) get(in, value.emplace());
}

template <class Value>
void put(std::string& out, const std::vector<Value>& values) {
  out += '[';
  for (const Value& value : values) {
    if (&value != values.data()) out += ',';
    put(out, value);
  }
  out += ']';
}

template <class Value>
void get(const JsonValue& in, std::vector<Value>& values) {
  const std::vector<JsonValue> items = in.items();
  values = std::vector<Value>(items.size());
  for (std::size_t index = 0; index < items.size(); ++index) get(items[index], values[index]);
}

template <class Value>
[[nodiscard]] bool is_left_out(const Value& value) {
  if constexpr (requires { value.empty(); }) {
    return value.empty();
  } else if constexpr (requires { !value; }) {
    return !value;
  } else {
    return false;
  }
}

template <Record Value>
void put_fields(std::string& out, const Value& record) {
  Value::fields(record, [&](std::string_view key, const auto& field) {
    if (is_left_out(field)) return;
    put_key(out, key);
    put(out, field);
  });
}

template <Record Value>
void put(std::string& out, const Value& record) {
  out += '{';
  put_fields(out, record);
  out += '}';
}

template <Record Value>
void get(const JsonValue& in, Value& record) {
  Value::fields(record, [&]<class Field>(const char* key, Field& field) {
    get_key(in, key, &field,
            [](const JsonValue& value, void* target) { get(value, *static_cast<Field*>(target)); });
  });
}

/// Throws an Error whose fault is `newer` for any version outside those.
void check_version(const JsonValue& in, int oldest, int newest);

/// A record that stands alone, in a file or a message, says which version it is of.
template <Record Value>
[[nodiscard]] std::string versioned(const Value& record, int version) {
  std::string out = "{\"version\":" + std::to_string(version);
  if constexpr (requires { Value::type; }) {
    put_key(out, "type");
    put_word(out, Value::type);
  }
  put_fields(out, record);
  out += '}';
  return out;
}

/// It reads every earlier version too, since a later one only adds keys.
template <Record Value>
[[nodiscard]] Value from_versioned(std::string_view text, int version) {
  const JsonValue in{text};
  check_version(in, 1, version);
  Value record{};
  get(in, record);
  return record;
}

/// Throws Error if it is too large, is of another version, or has no type. Leaves `message` empty for a type
/// that is not one of its own.
template <class... Kinds>
void decode_into(std::optional<std::variant<Kinds...>>& message, std::string_view text, int version,
                 std::size_t largest) {
  if (text.size() > largest)
    throw Error(tr("it is over the limit of {limit} bytes", largest), Fault::too_large);
  const JsonValue in{text};
  check_version(in, version, version);
  const auto type = in.find("type");
  if (!type) throw Error(tr("it has no type"));
  const std::string word = type->text();
  ((word == Kinds::type ? get(in, std::get<Kinds>(message.emplace(Kinds{}))) : void()), ...);
}

template <class... Kinds>
[[nodiscard]] std::string encode_any(const std::variant<Kinds...>& message, int version) {
  return std::visit([version](const auto& record) { return versioned(record, version); }, message);
}

}  // namespace war::wire
