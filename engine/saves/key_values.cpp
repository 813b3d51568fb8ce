#include "war/saves/key_values.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <limits>
#include <map>
#include <sstream>

#include "war/text/lines.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

[[noreturn]] void fail_on_line(std::size_t line, const Phrase& cause) {
  throw Error(labelled(tr("line {line}", line), cause));
}

/// Advice for the slips that toml++ describes in a parser's terms.
Phrase advice_for(const std::string& text, std::size_t line_number) {
  std::istringstream lines{text};
  std::string line;
  for (std::size_t at = 0; at < line_number; ++at) std::getline(lines, line);
  if (line.find("\u00A0") != std::string::npos)
    return tr("there is a no-break space here; type an ordinary one");
  const auto equals = line.find('=');
  if (equals == std::string::npos) return tr("write each line as key = value");
  const std::string value = trimmed(line.substr(equals + 1));
  if (value.empty()) return tr("the value is missing");
  if (value.find_first_of("\"'0123456789[") != 0)
    return tr("words go in straight quotes, as in {key} = {value}",
              printable(trimmed(line.substr(0, equals))),
              in_quotes(unquoted(value.substr(0, value.find('#')))));
  return tr("this is not valid TOML");
}

toml::table parse_toml(const std::string& text) {
  // toml++ recurses once for each part of a dotted key, and does not bound that.
  constexpr int most_dots = 2000;
  if (std::ranges::count(text, '.') > most_dots) {
    throw Error(tr("the file is over the limit of {limit} full stops", most_dots), Fault::too_large);
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    const auto line = error.source().begin.line;
    fail_on_line(line, joined({advice_for(text, line), " (", printable(error.description()), ")"}, ""));
  }
}

std::string text_of(const toml::node& node, std::string_view key, std::size_t line) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* number = node.as_integer()) return std::to_string(number->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  if (node.is_table())
    fail_on_line(line, tr("{key} starts a section, and this file has none", in_quotes(key)));
  fail_on_line(line, tr("{key} must be a whole number, or words in quotes", in_quotes(key)));
}

/// toml++ sorts by key, and errors should come in the order of the file.
std::map<std::size_t, KeyValue> entries_by_line(const toml::table& table) {
  std::map<std::size_t, KeyValue> entries;
  for (const auto& [key, node] : table) {
    const std::size_t line = key.source().begin.line;
    std::vector<std::string> values;
    if (const auto* list = node.as_array()) {
      for (const toml::node& item : *list) values.push_back(text_of(item, key.str(), line));
    } else {
      values.push_back(text_of(node, key.str(), line));
    }
    entries.emplace(
        line, KeyValue{std::string{key.str()}, static_cast<int>(line), std::move(values), node.is_array()});
  }
  return entries;
}

}  // namespace

KeyValue::KeyValue(std::string key, int line, std::vector<std::string> values, bool is_list)
    : key_(std::move(key)), line_(line), values_(std::move(values)), is_list_(is_list) {}

const std::string& KeyValue::value() const {
  if (is_list_) throw Error(tr("{key} takes one value, not a list", in_quotes(key_)));
  return values_.front();
}

std::vector<KeyValue> parse_key_values(std::string_view bytes, int newest_version) {
  const toml::table table = parse_toml(decode_text(bytes));
  // First, because a later release may write what this one would take for a mistake.
  for (const auto& [key, node] : table) {
    if (keyword(key.str()) == "version" && node.value_or(std::int64_t{0}) > newest_version) {
      throw Error(tr("the file is from a newer version of War"), Fault::newer);
    }
  }
  std::vector<KeyValue> entries;
  std::map<std::string, std::size_t> seen;
  for (const auto& [line, entry] : entries_by_line(table)) {
    const auto [earlier, is_new] = seen.emplace(keyword(entry.key()), line);
    if (!is_new)
      fail_on_line(line,
                   tr("{key} was already given on line {line}", in_quotes(entry.key()), earlier->second));
    if (earlier->first != "version") {
      entries.push_back(entry);
    } else {
      entry.on_its_line([&, &version = entry] { return parse_number(version.value(), 1, newest_version); });
    }
  }
  return entries;
}

std::string toml_string(std::string_view text) {
  std::ostringstream out;
  out << toml::toml_formatter{toml::value<std::string>{text}, toml::format_flags::allow_unicode_strings};
  return out.str();
}

}  // namespace war
