// Every screen, on a small phone, in languages that need more room than English.
#include <doctest/doctest.h>

#include "ways.hpp"
#include "window/imgui/compat.hpp"

namespace war::test {
namespace {

/// It takes the place of German.
class MadeUpLanguage final : public LanguageSource {
 public:
  [[nodiscard]] std::vector<std::string> preferred() const override { return {"de"}; }
  [[nodiscard]] std::optional<Language> fetch(const LanguageInfo& info) override {
    return Language{info, os::read_file(WAR_MADE_UP_LANGUAGE, largest_stored_file)};
  }
};

Box shared_by(Box one, Box other) {
  return {{std::max(one.low.x, other.low.x), std::max(one.low.y, other.low.y)},
          {std::min(one.high.x, other.high.x), std::min(one.high.y, other.high.y)}};
}

bool do_overlap(Box one, Box other) {
  const Point size = size_of(shared_by(one, other));
  return size.x > 1.5F && size.y > 1.5F;
}

/// Without the room above and below its letters.
Box ink_in(const DrawnText& text) {
  const Point leading{0, std::min(size_of(text.box).y * 0.2F, 5.0F)};
  return shared_by({text.box.low + leading, text.box.high - leading}, text.clip);
}

void note_faults_of_texts(const ControlTree& tree, std::set<std::string>& faults) {
  std::vector<DrawnText> texts = tree.texts();
  std::erase_if(texts, [&](const DrawnText& text) {
    return text.layer != tree.layers() || size_of(ink_in(text)).y <= 0;
  });
  for (auto text = texts.begin(); text != texts.end(); ++text) {
    const Box room = shared_by(text->clip, {{}, small_phone});
    if (text->is_cut || text->box.low.x < room.low.x - 1 || text->box.high.x > room.high.x + 1)
      faults.insert("cut off: " + text->text);
    for (auto other = text + 1; other != texts.end(); ++other) {
      if (text->surface == other->surface && do_overlap(ink_in(*text), ink_in(*other)))
        faults.insert(text->text + " overlaps " + other->text);
    }
  }
}

void note_faults_of_controls(const ControlTree& tree, const std::optional<Form>& form,
                             std::set<std::string>& faults) {
  // What is scrolled passes under the footer, and the whole of a seat answers for its pile.
  const auto is_in_footer = [&](const ControlNode& node) {
    return form && std::ranges::count(form->footer, node.control.id, &Control::id) > 0;
  };
  std::vector<ControlNode> nodes = tree.nodes();
  std::erase_if(nodes, [&](const ControlNode& node) {
    return node.layer != tree.layers() || node.control.role == Role::pile;
  });
  for (auto node = nodes.begin(); node != nodes.end(); ++node) {
    for (auto other = node + 1; other != nodes.end(); ++other) {
      if (is_in_footer(*node) == is_in_footer(*other) && do_overlap(node->box, other->box))
        faults.insert(node->control.id.text() + " overlaps " + other->control.id.text());
    }
  }
}

/// Calls `look` at the top of each screen, and again each time that it has been pulled further up.
void walk(Screenless& window, const std::function<void(const Way&)>& look) {
  LocalServer server;
  for (const Way& way : ways_to_walk(server)) {
    go(window, way);
    std::vector<Box> before;
    for (int pulls = 0; pulls < 40; ++pulls) {
      std::vector<Box> boxes;
      std::ranges::transform(window.controls().texts(), std::back_inserter(boxes), &DrawnText::box);
      if (std::exchange(before, boxes) == boxes) break;
      look(way);
      window.send({Pulled{small_phone * 0.5F, -200}});
    }
  }
}

/// Returns how many lines of text it has seen.
std::size_t check_room(Screenless& window, const std::function<void(const Way&)>& look_too = {}) {
  std::map<std::string, std::set<std::string>> faults;
  std::size_t seen = 0;
  walk(window, [&](const Way& way) {
    note_faults_of_texts(window.controls(), faults[way.name]);
    note_faults_of_controls(window.controls(), window.app().screen().form, faults[way.name]);
    seen += window.controls().texts().size();
    if (look_too) look_too(way);
  });
  std::string all;
  for (const auto& [screen, own] : faults) {
    for (const std::string& fault : own) all.append(screen).append(": ").append(fault).append("\n");
  }
  CHECK(all == "");
  return seen;
}

/// Four plain small letters in a row, which the made-up language never has.
bool has_english(std::string_view text) {
  const auto is_plain = [](char letter, bool /*wanted*/) { return letter >= 'a' && letter <= 'z'; };
  return std::search_n(text.begin(), text.end(), 4, true, is_plain) != text.end();
}

}  // namespace

TEST_CASE("in a made-up language that is 40% longer, nothing is cut off, overlaps or is left in English") {
  MadeUpLanguage source;
  Screenless window{small_phone, Pointing::touch};
  window.take_languages_from(source);
  const Phrase sample = tr("Click your pile, or press Space");
  CHECK(code_points(source.fetch(language_among(source.preferred())).value()(sample)).size() >=
        sample.english().size() * 14 / 10);

  std::set<std::string> english;
  const std::size_t seen = check_room(window, [&](const Way& way) {
    // These have the names of libraries and of languages, words that the test has made up, or a file's.
    if (way.name == "about licences" || way.name == "language" || way.name == "a problem" ||
        way.name == "a class list")
      return;
    for (const DrawnText& text : window.controls().texts()) {
      const bool is_address = text.text.find_first_of("/_?") != std::string::npos ||
                              contains(text.text, ".war") || contains(text.text, ".example");
      if (has_english(text.text) && !is_address && text.text != "Deutsch")
        english.insert(way.name + ": " + text.text);
    }
  });
  CHECK(seen > 100);
  for (const std::string& text : english) FAIL_CHECK(text);
}

TEST_CASE("in every real language, nothing is cut off or overlaps") {
  // One window for all, since decoding its cards takes a while.
  Screenless window{small_phone, Pointing::touch};
  for (const LanguageInfo& info : all_languages()) {
    CAPTURE(std::string{info.tag});
    BuiltInLanguages source{{std::string{info.tag}}};
    window.take_languages_from(source);
    CHECK(check_room(window) > 100);
    CHECK(language_of(window.app().context()).info().tag == info.tag);
  }
}

TEST_CASE("the globe leads to the languages, and the screen changes at once") {
  for (const bool on_phone : {false, true}) {
    Screenless window{on_phone ? small_phone : desk_size, on_phone ? Pointing::touch : Pointing::mouse};
    const auto shows = [&](const std::string& words) {
      return std::ranges::count(window.controls().texts(), words, &DrawnText::text) > 0;
    };
    window.start(deal_of(42));
    CHECK(shows("Classic War"));
    window.tap("language");
    for (const LanguageInfo& info : all_languages()) CHECK(shows(std::string{info.name}));
    window.tap("language/uk");
    CHECK(shows(language_of(window.app().context())(title_of(rules_of("classic")))));
    CHECK_FALSE(shows("Classic War"));
  }
}

}  // namespace war::test
