#include "app/core/form_builder.hpp"

#include "app/core/dialog_stack.hpp"
#include "view/speech.hpp"

namespace war {

Form FormBuilder::take() {
  if (form_.next_step.empty() && !form_.footer.empty()) {
    const auto first = std::ranges::find_if(form_.footer, &Control::enabled);
    form_.next_step = first != form_.footer.end() ? cue_to_press(first->name) : tr("Please wait");
  }
  return std::move(form_);
}

void FormBuilder::handle(const Use& use) const {
  if (const auto handler = handlers_.find(use.id); handler != handlers_.end()) handler->second(use);
}

void FormBuilder::title(Phrase title, float width) {
  form_.title = std::move(title);
  form_.width = width;
}

void FormBuilder::unseen_title(Phrase title, float width) {
  this->title(std::move(title), width);
  form_.shows_title = false;
}

void FormBuilder::question(const Phrase& title, const Phrase& words) {
  this->title(title, 30);
  text(words);
  say(as_sentences({title, words}));
}

void FormBuilder::first_step(const Phrase& words) {
  form_.next_step = as_sentences({words, cue_to_press(form_.footer.front().name)});
}

void FormBuilder::columns(float left_share, const Callback& left, const Callback& right) {
  add(Columns{Columns::Mark::left, left_share});
  left();
  add(Columns{Columns::Mark::right, left_share});
  right();
  add(Columns{Columns::Mark::end, left_share});
}

void FormBuilder::scroller(const Callback& parts, float height) {
  add(Scroller{true, height});
  parts();
  add(Scroller{false, height});
}

Control FormBuilder::control_for(const Button& button, Role role) {
  if (role == Role::choice) repeating_.insert(button.id);
  if (button.callback)
    handlers_[button.id] = [callback = button.callback](const Use& /*use*/) { callback(); };
  Control control{button.id, role, button.name, Command{Action::use, Use{button.id}}};
  control.enabled = button.callback != nullptr;
  std::tie(control.on, control.detail, control.aside, control.emblem, control.swatch) =
      std::tie(button.on, button.detail, button.aside, button.emblem, button.swatch);
  return control;
}

Controls& FormBuilder::group(Look look, Role role, const std::vector<Button>& buttons, Phrase caption) {
  Controls controls{look, {}, std::move(caption)};
  controls.items.reserve(buttons.size());
  for (const Button& button : buttons) {
    controls.items.push_back(control_for(button, role));
    if (role == Role::button && (look == Look::keys || look == Look::slider || look == Look::pager))
      repeating_.insert(button.id);
  }
  return std::get<Controls>(form_.parts.emplace_back(std::move(controls)));
}

void FormBuilder::offer(Button button, Phrase about) {
  button.detail = std::move(about);
  group(Look::offer, Role::button, {std::move(button)});
}

Controls& FormBuilder::dropdown(const ControlId& id, Phrase caption, Phrases choices, int chosen,
                                std::function<void(int)> choose) {
  Controls& controls = group(Look::dropdown, Role::dropdown, {}, std::move(caption));
  controls.items.push_back(
      dropdown_control(id, controls.caption, std::move(choices), chosen, std::move(choose)));
  return controls;
}

Control FormBuilder::dropdown_control(const ControlId& id, Phrase name, Phrases choices, int chosen,
                                      std::function<void(int)> choose) {
  Control control{.id = id,
                  .role = Role::dropdown,
                  .name = std::move(name),
                  .enabled = choose != nullptr,
                  .value = choices.at(chosen),
                  .cells = std::move(choices),
                  .number = chosen};
  // NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it loses sight of a std::function that is captured.
  handlers_[id] = [choose = std::move(choose), chosen, count = std::ssize(control.cells)](const Use& use) {
    const int* const index = std::get_if<int>(&use.value);
    if (choose && index != nullptr && *index >= 0 && *index < count && *index != chosen) choose(*index);
  };
  // NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
  return control;
}

void FormBuilder::slider(const ControlId& id, Phrase caption, std::pair<int, int> range, int value,
                         Phrase shown, const std::function<void(int)>& set, bool steps) {
  const auto setting = [&](int to) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): as above.
    return only_if(set != nullptr, [=] { set(std::clamp(to, range.first, range.second)); });
  };
  std::vector<Button> buttons;
  if (steps)
    buttons = {{id / "less", said_as("−", labelled(caption, tr("less"))), setting(value - 1)},
               {id / "more", said_as("+", labelled(caption, tr("more"))), setting(value + 1)}};
  Controls& controls = group(Look::slider, Role::button, buttons, std::move(caption));
  controls.range = range;
  controls.items.insert(controls.items.begin(), {.id = id,
                                                 .role = Role::slider,
                                                 .name = controls.caption,
                                                 .enabled = set != nullptr,
                                                 .value = std::move(shown),
                                                 .number = value});
  handlers_[id] = [set, range](const Use& use) {
    if (const int* const to = std::get_if<int>(&use.value); set && to != nullptr)
      set(std::clamp(*to, range.first, range.second));
  };
}

Controls& FormBuilder::field(const ControlId& id, Phrase caption, Phrase name, std::string& value,
                             const Callback& enter, const std::optional<Button>& beside) {
  Controls& controls = group(Look::field, Role::button, beside ? std::vector{*beside} : std::vector<Button>{},
                             std::move(caption));
  controls.items.insert(controls.items.begin(), {.id = id,
                                                 .role = Role::field,
                                                 .name = std::move(name),
                                                 .command = Command{Action::use, Use{id}},
                                                 .value = value});
  handlers_[id] = [&value, enter](const Use& use) {
    if (const auto* const text = std::get_if<std::string>(&use.value)) {
      value = *text;
    } else if (enter) {
      enter();
    }
  };
  return controls;
}

void FormBuilder::footer(std::vector<Button> buttons) {
  form_.focus = form_.usual = buttons.front().id;
  const bool has_main = !buttons.front().is_way_out;
  const auto others = buttons.begin() + 1;
  const auto way_out = std::find_if(others, buttons.end(), std::mem_fn(&Button::is_way_out));
  if (way_out != buttons.end()) std::rotate(others, way_out, way_out + 1);
  // A question's two answers stay together.
  form_.extras = std::max(static_cast<int>(buttons.size()) - (has_main ? 2 : 1), 0);
  for (const Button& button : buttons) form_.footer.push_back(control_for(button, Role::button));
  form_.footer.front().stands_out = has_main;
}

Button FormBuilder::close(Phrase name) const {
  Button button = decline(std::move(name));
  button.is_way_out = true;
  return button;
}

Button FormBuilder::decline(Phrase name) const {
  return {"close", std::move(name), [&dialogs = dialogs_] { dialogs.escape(); }};
}

Button FormBuilder::sends(ControlId id, Phrase name, Command command) const {
  return {std::move(id), std::move(name),
          [&dialogs = dialogs_, command = std::move(command)] { dialogs.then(command); }};
}

Button FormBuilder::toggle(ControlId id, Phrase name, bool& flag) {
  return {std::move(id), std::move(name), [&flag] { flag = !flag; }, flag};
}

Button FormBuilder::deletes(bool& sure, const Callback& callback) {
  return {sure ? "really-delete" : "delete", sure ? tr("Really delete?") : tr("Delete"), [&sure, callback] {
            if (!callback) return;
            sure = !sure;
            if (!sure) callback();
          }};
}

}  // namespace war
