#include "net/protocol/json.hpp"

#include <emscripten/val.h>

#include "war/error.hpp"

namespace war {
namespace {

using Node = emscripten::val;

const Node& node_in(const std::shared_ptr<const void>& node) { return *static_cast<const Node*>(node.get()); }

void expect(bool is_right) {
  if (!is_right) throw Error(tr("it has a value of the wrong kind"));
}

}  // namespace

// An exception of JavaScript's cannot be caught here, so the page's script does the catching.
JsonValue::JsonValue(std::string_view text)
    : node_(std::make_shared<const Node>(Node::module_property("parseJson")(std::string{text}))) {
  if (node_in(node_).isUndefined()) throw Error(tr("it is not JSON"));
}

std::optional<JsonValue> JsonValue::find(const char* key) const {
  expect(!is_null());
  const auto found = std::make_shared<const Node>(node_in(node_)[key]);
  return found->isUndefined() ? std::nullopt : std::optional{JsonValue{found}};
}

std::vector<JsonValue> JsonValue::items() const {
  expect(node_in(node_).isArray());
  std::vector<JsonValue> values;
  for (int index = 0, count = node_in(node_)["length"].as<int>(); index < count; ++index)
    values.push_back(JsonValue{std::make_shared<const Node>(node_in(node_)[index])});
  return values;
}

bool JsonValue::is_null() const { return node_in(node_).isNull(); }

bool JsonValue::flag() const { return node_in(node_).isTrue(); }

int JsonValue::number() const {
  expect(node_in(node_).isNumber());
  return node_in(node_).as<int>();
}

std::string JsonValue::text() const {
  expect(node_in(node_).isString());
  return node_in(node_).as<std::string>();
}

std::string json_string(const std::string& text) {
  return Node::global("JSON").call<std::string>("stringify", text);
}

}  // namespace war
