#include "window/narrator.hpp"

#include "window/accessible_nodes.hpp"

namespace war {
namespace {

Phrase first_words(const Screen& screen) {
  const Language language = screen.language.aloud();
  const Phrase scene = screen.form ? tr("Read aloud") : screen.spoken;
  const bool has_next_step = language(scene).find(language(screen.next_step)) != std::string::npos;
  return as_sentences({scene, has_next_step ? "" : screen.next_step});
}

}  // namespace

Time Narrator::next_step() const { return heard_until_ ? *heard_until_ + Seconds{0.1} : never; }

void Narrator::listen(Time now) {
  using State = Voice::State;
  if (!heard_until_) return;
  const State state = machine_.voice != nullptr ? machine_.voice->state() : State::missing;
  const Time since = *std::exchange(heard_until_, std::nullopt);
  if (state == State::missing || state == State::failed) {
    waiting_.clear();
    if (voiceless_languages_.insert(last_spoken_language_).second)
      app_.execute({state == State::missing ? Action::lack_voice : Action::voice_fails});
    return;
  }
  app_.execute({Action::wait_for_voice, state == State::starting ? Seconds{} : Seconds{now - since}});
  if (state != State::silent && now < give_up_at_) {
    heard_until_ = now;
  } else if (!waiting_.empty()) {
    say(waiting_.front(), now);
    waiting_.pop_front();
  }
}

void Narrator::say(const std::string& words, Time now) {
  // A voice that never reports its end must not stop the clock for good.
  constexpr Seconds longest_speech{30};
  if (machine_.voice != nullptr) machine_.voice->say(words, last_spoken_language_);
  heard_until_ = now;
  give_up_at_ = now + longest_speech;
  app_.execute({Action::wait_for_voice, Seconds{}});
}

void Narrator::read_out(const Phrase& words, const Screen& screen, Time now) {
  constexpr std::size_t most_waiting = 2;
  const bool hides_names = machine_.voice != nullptr && machine_.voice->may_be_remote();
  const Language language = hides_names ? screen.language.aloud().without_names() : screen.language.aloud();
  // What other players do must not cut short the result of one's own move.
  const bool is_at_table = screen.game && screen.game->autoplay == Autoplay::off;
  const bool may_wait = !screen.form && ((is_at_table && !may_interrupt_) || follows_own_result_);
  follows_own_result_ = !screen.reads_aloud;
  may_interrupt_ = false;
  last_spoken_language_ = language.info().tag;
  if (heard_until_ && may_wait) {
    waiting_.push_back(language(words));
    if (waiting_.size() > most_waiting) waiting_.pop_front();
    return;
  }
  waiting_.clear();
  say(language(words), now);
}

Narrator::News Narrator::take_news(const Screen& screen, bool is_settled) {
  const bool is_asked_for = recaps_ != screen.recaps;
  recaps_ = screen.recaps;
  if (!is_settled && !is_asked_for) return {};
  const Language language = screen.language.aloud();
  const auto if_changed = [&](const Phrase& phrase, std::string& last) {
    const std::string before = std::exchange(last, language(phrase));
    return before == last ? Phrase{} : phrase;
  };
  News news{.scene = if_changed(screen.spoken, spoken_),
            .selection = if_changed(screen.selection, selection_),
            .notice = take_notice(screen),
            .next_step = if_changed(screen.next_step, next_step_),
            .own_result = if_changed(screen.own_result, own_result_),
            .is_asked_for = is_asked_for};
  // Under a dialog, the table is news only if others have played on.
  const bool is_covered = screen.game && screen.form && screen.form->spoken.empty();
  if (is_covered && (!screen.game->online_status || screen.form->serial != dialog_.first)) news.scene = {};
  if (is_asked_for) news.scene = screen.recap;
  if (!news.scene.empty()) news.next_step = screen.next_step;
  // At the deal, the table's own words say it.
  if (language(news.scene).find(next_step_) != std::string::npos) news.next_step = {};
  return news;
}

Phrase Narrator::take_notice(const Screen& screen) {
  const auto shown = screen.notices.empty() ? std::nullopt : std::optional{screen.notices.front()};
  if (notice_ == shown) return {};
  notice_ = shown;
  return shown ? shown->text : "";
}

Phrase Narrator::take_dialog(const Screen& screen, News& news) {
  const std::optional<Form>& form = screen.form;
  const std::pair<int, int> dialog = form ? std::pair{form->serial, form->errors} : std::pair{0, 0};
  const std::pair<int, int> before = std::exchange(dialog_, dialog);
  if (!form || before == dialog) return {};
  if (before.first == dialog.first) return form->error;
  focus_ = decltype(focus_){};
  news.next_step = screen.next_step;
  return as_sentences({form->spoken.empty() ? form->title : "", form->error});
}

Phrase Narrator::take_focus(const Screen& screen, const ControlTree& tree) {
  const ControlNode* const node =
      tree.layers() > 0 && machine_.accessibility == nullptr ? tree.focused() : nullptr;
  const auto focus = node != nullptr ? std::pair{node->control.id, screen.language(spoken(node->control))}
                                     : decltype(focus_){};
  const bool has_moved = focus_ != focus;
  focus_ = focus;
  return has_moved && node != nullptr && node->control.role != Role::rest ? spoken(node->control) : "";
}

void Narrator::tell(const Screen& screen, const ControlTree& tree, bool is_settled, int presses, Time now) {
  if (machine_.accessibility != nullptr) {
    if (AccessibleNodes shown = accessible_nodes_of(tree, screen, app_.command_for({Key::enter}, false));
        shown != nodes_)
      machine_.accessibility->show(nodes_ = std::move(shown));
  }
  News news = take_news(screen, is_settled || screen.form);
  const std::pair<int, int> cause{presses, screen.game ? screen.game->match : 0};
  may_interrupt_ = may_interrupt_ || cause_ != cause || news.is_asked_for;
  cause_ = cause;
  // A screen reader has the controls themselves, and so needs the next step only when it asks.
  const Phrase announcement = as_sentences({news.scene, news.selection, news.notice});
  if (!announcement.empty())
    machine_.surface.announce(
        screen.language.aloud()(as_sentences({announcement, news.is_asked_for ? news.next_step : ""})));
  const Phrase dialog = take_dialog(screen, news);
  const Phrase focus = take_focus(screen, tree);
  const bool was_reading = was_reading_;
  // Until the cards are still, the table's own words are yet to come.
  if (screen.reads_aloud && !was_reading && screen.game && !screen.form && !is_settled) return;
  was_reading_ = screen.reads_aloud;
  if (screen.reads_aloud) {
    const Phrase words = as_sentences({announcement, dialog, news.next_step, focus});
    // Switching it on is answered at once, which also finds out whether there is a voice.
    if (!was_reading && announcement.empty() && dialog.empty()) {
      read_out(first_words(screen), screen, now);
    } else if (!words.empty()) {
      read_out(words, screen, now);
    }
  } else if (!news.own_result.empty()) {
    read_out(news.own_result, screen, now);
  } else if (was_reading && machine_.voice != nullptr) {
    waiting_.clear();
    machine_.voice->hush();
  }
}

}  // namespace war
