#include "window/narrator.hpp"

#include "window/accessible_nodes.hpp"

namespace war {

Time Narrator::next_step() const { return heard_until_ ? *heard_until_ + Seconds{0.1} : never; }

void Narrator::listen(Time now) {
  if (!heard_until_) return;
  const Voice::State state = machine_.voice != nullptr ? machine_.voice->state() : Voice::State::missing;
  const Time since = *std::exchange(heard_until_, std::nullopt);
  if (state == Voice::State::missing) {
    if (voiceless_languages_.insert(last_spoken_language_).second) app_.execute({Action::lack_voice});
    return;
  }
  app_.execute({Action::wait_for_voice, Seconds{now - since}});
  if (state == Voice::State::speaking && now < give_up_at_) heard_until_ = now;
}

void Narrator::say(const Phrase& words, const Language& language, Time now) {
  // A voice that never reports its end must not stop the clock for good.
  constexpr Seconds longest_speech{30};
  last_spoken_language_ = language.info().tag;
  if (machine_.voice != nullptr) machine_.voice->say(language(words), last_spoken_language_);
  heard_until_ = now;
  give_up_at_ = now + longest_speech;
}

Phrase Narrator::take_announcement(const Screen& screen, bool is_settled) {
  const bool is_asked_for = recaps_ != screen.recaps;
  recaps_ = screen.recaps;
  if (!is_settled && !is_asked_for) return {};
  const std::string words = screen.language.aloud()(screen.spoken);
  const bool has_changed = spoken_ != words;
  spoken_ = words;
  const Phrase scene = is_asked_for ? screen.recap : has_changed ? screen.spoken : "";
  const Phrase notice = take_notice(screen);
  return notice.empty() ? scene : as_sentences({scene, notice});
}

Phrase Narrator::take_notice(const Screen& screen) {
  const auto shown = screen.notices.empty() ? std::nullopt : std::optional{screen.notices.front()};
  if (notice_ == shown) return {};
  notice_ = shown;
  return shown ? shown->text : "";
}

Phrase Narrator::take_place(const Screen& screen, const ControlTree& tree) {
  const std::optional<Form>& form = screen.form;
  const std::pair<int, int> dialog = form ? std::pair{form->serial, form->errors} : std::pair{0, 0};
  const std::pair<int, int> before = std::exchange(dialog_, dialog);
  Phrases words;
  if (form && before.first != dialog.first && form->spoken.empty()) words.push_back(form->title);
  if (form && before != dialog) words.push_back(form->error);

  const ControlNode* const node =
      tree.layers() > 0 && machine_.accessibility == nullptr ? tree.focused() : nullptr;
  if (node == nullptr) {
    focus_ = decltype(focus_){};
  } else {
    const std::pair focus{node->control.id, screen.language(spoken(node->control))};
    if (focus_ != focus || before.first != dialog.first) words.push_back(spoken(node->control));
    focus_ = focus;
  }
  return as_sentences(words);
}

void Narrator::tell(const Screen& screen, const ControlTree& tree, bool is_settled, Time now) {
  if (machine_.accessibility != nullptr) {
    if (AccessibleNodes shown = accessible_nodes_of(tree, screen); shown != nodes_)
      machine_.accessibility->show(nodes_ = std::move(shown));
  }
  const Phrase announcement = take_announcement(screen, is_settled);
  if (!announcement.empty()) machine_.surface.announce(screen.language.aloud()(announcement));
  const Phrase place = take_place(screen, tree);
  const bool was_reading = std::exchange(was_reading_, screen.reads_aloud);
  if (!screen.reads_aloud) {
    if (was_reading && machine_.voice != nullptr) machine_.voice->hush();
    return;
  }
  // Switching it on is answered at once, which also finds out whether there is a voice.
  const Phrase first = screen.form ? tr("Read aloud") : screen.spoken;
  const Phrase words = as_sentences({announcement, place});
  if (!words.empty() || !was_reading) say(words.empty() ? first : words, screen.language.aloud(), now);
}

}  // namespace war
