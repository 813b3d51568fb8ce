#include "systems/browser/page_senses.hpp"

#include "war/error.hpp"

namespace war {

std::vector<std::string> PageLanguages::preferred() const {
  return emscripten::vecFromJSArray<std::string>(languages_["preferred"]);
}

std::optional<Language> PageLanguages::fetch(const LanguageInfo& info) {
  const Js bytes = languages_.call<Js>("take", std::string{info.tag});
  if (bytes.isNull())
    throw Error(tr("this language could not be fetched; check the connection, and choose it again"),
                Fault::system);
  return bytes.isUndefined() ? std::nullopt : std::optional{Language{info, bytes.as<std::string>()}};
}

Voice::State PageVoice::state() const {
  constexpr std::array<std::string_view, 5> names{"silent", "starting", "speaking", "missing", "failed"};
  return static_cast<State>(std::ranges::find(names, voice_.call<std::string>("state")) - names.begin());
}

void PageAccessibility::show(const AccessibleNodes& nodes) {
  constexpr std::array roles{"button", "toggle", "choice", "field",   "dropdown", "slider", "menu",
                             "pile",   "card",   "rest",   "heading", "text",     "alert"};
  static_assert(roles.size() == static_cast<std::size_t>(Role::alert) + 1);
  constexpr std::array places{"table", "dialog", "menu", "list"};
  const Js items = Js::array();
  for (const AccessibleNode& one : nodes.items) {
    Js item = Js::object();
    item.set("id", one.id);
    item.set("role", std::string{roles.at(static_cast<std::size_t>(one.role))});
    item.set("name", one.name);
    item.set("value", one.value);
    item.set("description", one.description);
    item.set("enabled", one.enabled);
    item.set("on", one.on);
    item.set("focused", one.focused);
    item.set("box",
             Js::array(std::vector{one.box.low.x, one.box.low.y, size_of(one.box).x, size_of(one.box).y}));
    item.set("number", one.number);
    item.set("range", Js::array(std::vector{one.range.first, one.range.second}));
    items.call<void>("push", item);
  }
  show_(std::string{places.at(static_cast<std::size_t>(nodes.within))}, nodes.title, nodes.language, items);
}

}  // namespace war
