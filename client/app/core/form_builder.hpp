// Makes a dialog's Form, and notes beside each control what it does.
#pragma once

#include <set>

#include "view/form.hpp"
#include "view/names.hpp"

namespace war {

class DialogStack;

/// It may throw Error, which the dialog then shows.
using Callback = std::function<void()>;

/// Without a callback it is disabled.
struct Button {
  ControlId id;
  Phrase name;
  Callback callback;
  bool on = false;
  std::optional<Emblem> emblem{};
  Phrase detail{};
  Phrase aside{};
  std::optional<Swatch> swatch{};
  bool is_way_out = false;
};

[[nodiscard]] inline Callback only_if(bool possible, Callback callback) {
  return possible ? std::move(callback) : nullptr;
}

class FormBuilder {
 public:
  FormBuilder(DialogStack& dialogs, Form form) : dialogs_(dialogs), form_(std::move(form)) {}

  [[nodiscard]] Form take();
  /// Does nothing if the control is not there, or is disabled.
  void handle(const Use& use) const;

  /// Whether doing it again would be more of the same: typing, a key, a step or a choice.
  [[nodiscard]] bool repeats(const Use& use) const {
    return use.value.index() > 0 || repeating_.contains(use.id);
  }

  /// `width` is in ems.
  void title(Phrase title, float width);
  /// For a dialog whose first line says what it is.
  void unseen_title(Phrase title, float width);
  /// A short dialog's title and its sentence, both of which are read aloud.
  void question(const Phrase& title, const Phrase& words);
  void working(bool working) { form_.working = working; }
  void read_aloud(bool on) { form_.reads_aloud = on; }
  void say(Phrase words) { form_.spoken = std::move(words); }
  /// Unless this is called, it is to press the footer's first button.
  void next_step(Phrase words) { form_.next_step = std::move(words); }
  /// For a dialog in which something is to be chosen before its first button is pressed. Call it after
  /// `footer`.
  void first_step(const Phrase& words);
  void footnote(Phrase words) { form_.footnote = std::move(words); }
  /// It is the footer's first button unless this is called after `footer`.
  void focus(std::optional<ControlId> id) { form_.focus = std::move(id); }

  /// The same, but only where there are real keys.
  void offer_focus(ControlId id) {
    form_.focus = std::move(id);
    form_.focus_is_optional = true;
  }

  void add(Part part) { form_.parts.push_back(std::move(part)); }
  void text(Phrase text, Tone tone = Tone::plain) { add(Words{std::move(text), tone}); }
  void quiet(Phrase words) { text(std::move(words), Tone::quiet); }
  void columns(float left_share, const Callback& left, const Callback& right);
  /// As a Scroller.
  void scroller(const Callback& parts, float height = 0);

  // What these return lasts until the next part is added.
  Controls& group(Look look, Role role, const std::vector<Button>& buttons, Phrase caption = {});
  Controls& buttons(const std::vector<Button>& buttons) {
    return group(Look::buttons, Role::button, buttons);
  }
  /// A button with a sentence about it.
  void offer(Button button, Phrase about);
  Controls& dropdown(const ControlId& id, Phrase caption, Phrases choices, int chosen,
                     std::function<void(int)> choose);
  /// With `steps`, it has buttons for one less and one more. `shown` is the value in words.
  void slider(const ControlId& id, Phrase caption, std::pair<int, int> range, int value, Phrase shown,
              const std::function<void(int)>& set, bool steps);
  /// `enter` is for Enter. `name` is for a screen reader.
  Controls& field(const ControlId& id, Phrase caption, Phrase name, std::string& value,
                  const Callback& enter = {}, const std::optional<Button>& beside = {});

  /// A button for each label, which stands for the value that has its index.
  template <class Choice>
  void choice(const ControlId& id, Phrase caption, Choice& value, const Phrases& labels,
              Look look = Look::choices) {
    std::vector<Button> choices;
    choices.reserve(labels.size());
    for (std::size_t index = 0; index < labels.size(); ++index)
      choices.push_back({id / index, labels[index], [&value, index] { value = static_cast<Choice>(index); },
                         static_cast<std::size_t>(value) == index});
    group(look, Role::choice, choices, std::move(caption));
  }
  template <class Page>
  void tabs(Page& page, const Phrases& labels) {
    choice("page", "", page, labels, Look::tabs);
  }

  /// The first is the usual choice, and is gold unless it is the way out.
  void footer(std::vector<Button> buttons);
  /// One button that is not the usual choice, and so has neither the gold nor the focus.
  void way_out(const Button& button) { form_.footer = {control_for(button, Role::button)}; }

  // Kinds of button.
  /// The way out.
  [[nodiscard]] Button close(Phrase name) const;
  /// It closes the dialog too, but is the safe answer to its question.
  [[nodiscard]] Button decline(Phrase name) const;
  [[nodiscard]] Button sends(ControlId id, Phrase name, Command command) const;
  [[nodiscard]] static Button toggle(ControlId id, Phrase name, bool& flag);
  /// It asks "Really delete?" first, and `sure` is whether it has.
  [[nodiscard]] static Button deletes(bool& sure, const Callback& callback);

  // These two are for a list whose items are of several kinds.
  [[nodiscard]] Control control_for(const Button& button, Role role);
  [[nodiscard]] Control dropdown_control(const ControlId& id, Phrase name, Phrases choices, int chosen,
                                         std::function<void(int)> choose);

 private:
  DialogStack& dialogs_;
  Form form_;
  std::map<ControlId, std::function<void(const Use&)>> handlers_;
  std::set<ControlId> repeating_;
};

}  // namespace war
