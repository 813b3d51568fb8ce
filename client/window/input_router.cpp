#include "window/input_router.hpp"

namespace war {
namespace {

/// A key is down for a frame and up for one. What it opens is measured, placed and given the keys in three
/// more.
constexpr int frames_to_settle = 6;
/// How far the second half of a double press may be from the first, in the pixels of an ordinary screen.
constexpr float mouse_reach = 16;
constexpr float finger_reach = 60;

}  // namespace

FrameInput InputRouter::route(Time now) {
  now_ = now;
  InputEvents& events = surface_.events();
  input_ = {.mouse = input_.mouse, .button_down = input_.button_down, .key = {}};
  frames_to_wait_ = std::max(frames_to_wait_ - 1, 0);
  frames_to_draw_ = std::max(frames_to_draw_ - 1, 0);
  wait_if_a_popup_changed();
  while (!events.empty() && frames_to_wait_ == 0 && !app_.quitting()) {
    // ImGui would take a key before the characters that were typed ahead of it.
    const auto* const press = std::get_if<KeyPressed>(&events.front());
    const bool for_widgets =
        (press != nullptr && press->widget_key) || std::holds_alternative<ButtonChanged>(events.front());
    if (!input_.typed.empty() && for_widgets) break;
    const InputEvent event = std::move(events.front());
    events.pop_front();
    if (!std::holds_alternative<MouseMoved>(event) && !std::holds_alternative<Exposed>(event)) {
      ++presses_;
      app_.note_press();
    }
    std::visit([this](const auto& happening) { take(happening); }, event);
    frames_to_draw_ = 2;
    wait_if_a_popup_changed();
  }
  return input_;
}

void InputRouter::wait_if_a_popup_changed() {
  if (dialog_id_ != app_.dialog_id() || popups_ != compat::open_popups()) wait(frames_to_settle);
  if (dialog_id_ != app_.dialog_id()) is_focus_clicked_ = false;
  dialog_id_ = app_.dialog_id();
  popups_ = compat::open_popups();
}

void InputRouter::note_shown(Time time) {
  if (has_pressed_) guard_.note_busy_until(time);
  has_pressed_ = has_pressed_ && frames_to_wait_ > 0;
}

const ControlNode* InputRouter::usual_for(const KeyPressed& press) const {
  const ControlNode* const usual = tree_.usual();
  if (press.shortcut.key != Key::enter || usual == nullptr || ImGui::GetIO().WantTextInput) return nullptr;
  const ControlNode* const focused = tree_.focused();
  if (focused != nullptr && focused->control.role == Role::field) return nullptr;
  const bool is_chosen_already =
      focused != nullptr && focused->control.role == Role::choice && focused->control.on;
  return is_focus_clicked_ || (is_chosen_already && usual->control.stands_out) ? usual : nullptr;
}

Meaning InputRouter::meaning_of_key(const KeyPressed& press) const {
  const Key key = press.shortcut.key;
  if (key == Key::escape) return {};  // it always means "back"
  if (app_.dialog_id() == DialogId::none && compat::open_popups() == 0) {
    const std::optional<Command> command = app_.command_for(press.shortcut, false);
    const CommandState state = command ? app_.state_of(*command) : CommandState{};
    return {{}, command, state.epoch, state.on};
  }
  if (key != Key::enter && (key != Key::space || ImGui::GetIO().WantTextInput)) return {};
  const ControlNode* const usual = usual_for(press);
  return {meaning_of(usual != nullptr ? usual : tree_.focused()).control, Command{Action::use},
          app_.state_of({Action::use}).epoch};
}

void InputRouter::take_at_table(const KeyPressed& press) {
  const Key key = press.shortcut.key;
  // Enter must not deal again before the result has been seen.
  const bool may_be_drummed = key == Key::enter || key == Key::space;
  if (!may_be_drummed) drumming_.forget();
  if (may_be_drummed && !drumming_.admits({}, 0, shows_result(), press.made_at.value_or(now_))) return;
  const bool goes_on =
      key == Key::space || key == Key::right || key == Key::enter || key == Key::end || key == Key::escape;
  if (goes_on && table_.skip_to_result(now_)) return;
  if (const auto command = app_.command_for(press.shortcut, press.held)) app_.execute(*command);
}

std::optional<Command> InputRouter::command_in_dialog(const KeyPressed& press) const {
  // These two are for someone who cannot read the dialog.
  if (auto command = command_for(press.shortcut, press.held);
      command && (command->action == Action::language || command->action == Action::read_aloud))
    return command;
  if (app_.dialog_id() == DialogId::open && press.shortcut == info_of(Action::open).shortcut && !press.held)
    return Command{Action::open};
  const bool is_busy = compat::open_popups() > 1 || (!ImGui::GetIO().WantTextInput && compat::is_editing());
  if (press.shortcut.key == Key::escape && !is_busy) return Command{Action::escape};
  if (const ControlNode* const usual = usual_for(press); usual != nullptr && !press.held)
    return usual->control.command;
  if (press.shortcut != Shortcut{key_of('V'), true}) return std::nullopt;
  const Command paste{Action::paste, surface_.clipboard()};
  return app_.state_of(paste).enabled ? std::optional{paste} : std::nullopt;
}

void InputRouter::take(const KeyPressed& press) {
  const Key key = press.shortcut.key;
  const bool in_dialog = app_.dialog_id() != DialogId::none;
  const bool typing = ImGui::GetIO().WantTextInput;
  drop_next_space_ = key == Key::space && !typing;
  if (!press.held && !guard_.admits(press.shortcut, meaning_of_key(press), press.made_at.value_or(now_))) {
    drop_next_space_ = true;
    return;
  }
  has_pressed_ = true;
  if (!in_dialog && !press.held && app_.state_of({Action::menu}).enabled && menu_bar_.take(press))
    return wait(frames_to_settle);
  if (!in_dialog && compat::open_popups() == 0) return take_at_table(press);
  if (press.shortcut == info_of(Action::quit).shortcut) return app_.execute({Action::quit});
  if (const std::optional<Command> command = in_dialog ? command_in_dialog(press) : std::nullopt) {
    app_.execute(*command);
    return wait(frames_to_settle);
  }
  // A key that was held down when a dialog opened must not answer it.
  if (!press.widget_key || (key == Key::space && typing) ||
      (press.held && (key == Key::space || key == Key::enter)))
    return;
  is_focus_clicked_ = false;
  input_.key = press.widget_key;
  input_.ctrl = press.shortcut.ctrl;
  input_.shift = press.shortcut.shift;
  wait(frames_to_settle);
}

void InputRouter::take(const CharacterTyped& typed) {
  if (!ImGui::GetIO().WantTextInput || (typed.character == ' ' && drop_next_space_)) return;
  input_.typed += typed.character;
}

void InputRouter::take(const MouseMoved& move) {
  input_.mouse = move.to;
  wait(1);
}

bool InputRouter::is_used_by_ending(Point place, float reach, Time made_at) {
  if (tree_.layers() > 0) return false;
  if (!drumming_.admits(place, reach * surface_.scale(), shows_result(), made_at)) return true;
  return tree_.at(place) == nullptr && table_.skip_to_result(now_);
}

void InputRouter::take(const ButtonChanged& change) {
  // A finger was judged as it landed.
  if (!change.by_finger && change.down &&
      !guard_.admits(input_.mouse.value_or(Point{}), mouse_reach * surface_.scale(), tree_,
                     change.made_at.value_or(now_)))
    return;
  if (!change.by_finger && change.down &&
      is_used_by_ending(input_.mouse.value_or(Point{}), mouse_reach, change.made_at.value_or(now_)))
    return;
  if (input_.button_down && !change.down) guard_.note_release(change.made_at.value_or(now_));
  input_.button_down = change.down;
  is_focus_clicked_ = true;
  has_pressed_ = true;
  wait(change.down ? 1 : 2);
}

void InputRouter::take(const WheelTurned& turn) {
  guard_.forget();
  input_.wheel += turn.steps;
}

void InputRouter::take(const Touched& touch) {
  const ControlNode* const node = tree_.at(touch.at);
  if (touch.stage == Touched::Stage::landed) {
    if (!guard_.admits(touch.at, finger_reach * surface_.scale(), tree_, touch.made_at.value_or(now_)))
      return;
    has_pressed_ = true;
    if (is_used_by_ending(touch.at, finger_reach, touch.made_at.value_or(now_))) return;
    // A pile answers as a finger lands, to any number of fingers at once.
    if (node != nullptr && node->control.role == Role::pile) {
      app_.execute(node->control.command.value());
      fingers_on_piles_.insert(touch.finger);
      return wait(1);
    }
  } else if (touch.stage != Touched::Stage::moved && fingers_on_piles_.erase(touch.finger) > 0) {
    guard_.note_release(touch.made_at.value_or(now_));
  }
  InputEvents as_mouse =
      gestures_.take(touch, 10 * surface_.scale(), node != nullptr && node->control.role == Role::card);
  // A finger that has pressed a button is gone, and does not point at whatever comes to that place.
  if (touch.stage == Touched::Stage::lifted && !as_mouse.empty() && node != nullptr &&
      node->control.role == Role::button)
    as_mouse.emplace_back(MouseMoved{});
  surface_.events().insert(surface_.events().begin(), as_mouse.begin(), as_mouse.end());
}

void InputRouter::take(const Pulled& pull) {
  guard_.forget();
  input_.pull = {pull.from, input_.pull.by + pull.by};
}

void InputRouter::take(const FilesDropped& drop) {
  app_.execute({Action::open_files, drop.paths});
  wait(frames_to_settle);
}

void InputRouter::take(const ControlAsked& ask) {
  const ControlNode* const node = tree_.with(ask.id);
  if (node == nullptr || !node->control.enabled) return;
  guard_.forget();
  is_focus_clicked_ = false;
  if (ask.wish == ControlAsked::Wish::set) {
    app_.execute({Action::use, Use{ask.id, ask.number}});
  } else if (node->layer > 0 || node->control.role == Role::menu) {
    // Through ImGui, which has its menus and lists to open and close.
    if (node->layer > 0 || ask.wish == ControlAsked::Wish::press) input_.asked = ask;
  } else if (ask.wish == ControlAsked::Wish::press && node->control.command) {
    app_.execute(*node->control.command);
  } else if (node->control.role == Role::card) {
    // The focus and the selection are one thing.
    app_.execute({Action::select, node->control.command.value().argument});
  }
  wait(input_.asked ? frames_to_settle : 1);
}

void InputRouter::take(const CloseAsked& /*ask*/) { app_.execute({Action::quit}); }

}  // namespace war
