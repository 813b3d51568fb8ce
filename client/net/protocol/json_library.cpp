#include <nlohmann/json.hpp>

#include "net/protocol/json.hpp"
#include "war/error.hpp"

namespace war {
namespace {

using Node = nlohmann::json;

const Node& node_in(const std::shared_ptr<const void>& node) { return *static_cast<const Node*>(node.get()); }

const Node& node_if(const std::shared_ptr<const void>& node, bool (Node::*is_right)() const noexcept,
                    const char* complaint) {
  if (!(node_in(node).*is_right)()) throw Error(tr_msgid(complaint));
  return node_in(node);
}

}  // namespace

JsonValue::JsonValue(std::string_view text)
    : node_(std::make_shared<const Node>(Node::parse(text, nullptr, false))) {
  if (node_in(node_).is_discarded()) throw Error(tr("it is not JSON"));
}

std::optional<JsonValue> JsonValue::find(const char* key) const {
  const Node& object = node_if(node_, &Node::is_object, msgid("it should be an object"));
  const auto found = object.find(key);
  if (found == object.end()) return std::nullopt;
  return JsonValue{std::shared_ptr<const void>{node_, &*found}};
}

std::vector<JsonValue> JsonValue::items() const {
  std::vector<JsonValue> values;
  for (const Node& item : node_if(node_, &Node::is_array, msgid("it should be a list")))
    values.push_back(JsonValue{std::shared_ptr<const void>{node_, &item}});
  return values;
}

bool JsonValue::is_null() const { return node_in(node_).is_null(); }

bool JsonValue::flag() const {
  return node_if(node_, &Node::is_boolean, msgid("it should be true or false")).get<bool>();
}

int JsonValue::number() const {
  const auto value =
      node_if(node_, &Node::is_number_integer, msgid("it should be a whole number")).get<double>();
  if (std::abs(value) > std::numeric_limits<int>::max()) throw Error(tr("it is out of range"));
  return static_cast<int>(value);
}

std::string JsonValue::text() const {
  return node_if(node_, &Node::is_string, msgid("it should be a string")).get<std::string>();
}

std::string json_string(const std::string& text) { return Node(text).dump(); }

}  // namespace war
