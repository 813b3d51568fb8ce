#include "window/accessible_nodes.hpp"

#include "maths/progress.hpp"

namespace war {
namespace {

/// What is painted on it besides its name.
Phrase description_of(const Control& control) {
  if (control.role != Role::button || control.cells.empty() || !control.detail.empty())
    return joined({control.detail, control.aside}, ", ");
  // A row of the class's table.
  const Phrases headings = class_headings();
  Phrases cells;
  for (std::size_t column = 1; column < control.cells.size(); ++column) {
    if (const Phrase& cell = control.cells[column]; !cell.empty() && cell != "–")
      cells.push_back(labelled(headings.at(column), cell));
  }
  return joined(cells, ", ");
}

/// The question that a choice answers, since several groups may each have a "Blue".
Phrase caption_over(const Control& choice, const Screen& screen) {
  if (!screen.form || choice.role != Role::choice) return "";
  for (const Part& part : screen.form->parts) {
    const auto* const group = std::get_if<Controls>(&part);
    if (group != nullptr && std::ranges::find(group->items, choice.id, &Control::id) != group->items.end())
      return group->caption;
  }
  return "";
}

AccessibleNode accessible_node_of(const ControlNode& node, const Screen& screen, const Language& language) {
  const Control& control = node.control;
  return {control.id.text(),
          control.role,
          language(control.name),
          language(control.value),
          language(joined({caption_over(control, screen), description_of(control)}, ", ")),
          control.enabled,
          control.on,
          node.focused,
          node.box,
          control.number,
          node.range};
}

/// What is on top, and its name.
std::pair<AccessibleNodes::Within, Phrase> top_of(const ControlTree& tree, const Screen& screen) {
  using Within = AccessibleNodes::Within;
  if (tree.layers() == 0) return {Within::table, screen.title};
  if (screen.form && tree.layers() == 1) return {Within::dialog, screen.form->title};
  Phrase opener = tr("Menu");
  for (const ControlNode& node : tree.nodes()) {
    if (node.control.on && (node.control.role == Role::menu || node.control.role == Role::dropdown))
      opener = node.control.name;
  }
  return {screen.form ? Within::list : Within::menu, opener};
}

}  // namespace

AccessibleNodes accessible_nodes_of(const ControlTree& tree, const Screen& screen,
                                    const std::optional<Command>& for_enter) {
  const Language language = screen.language.aloud();
  const auto [within, title] = top_of(tree, screen);
  AccessibleNodes all{within, language(title), std::string{language.info().tag}};
  auto passage = tree.passages().begin();
  for (std::size_t place = 0; place <= tree.nodes().size(); ++place) {
    for (; passage != tree.passages().end() && passage->follows == place; ++passage) {
      if (passage->layer == tree.layers())
        all.items.push_back({"words/" + std::to_string(passage - tree.passages().begin()), passage->role,
                             language(passage->words)});
    }
    if (place == tree.nodes().size()) break;
    const ControlNode& node = tree.nodes()[place];
    // A lesson's piles and cards only repeat its buttons.
    const bool is_idle =
        node.control.role == Role::rest || (screen.lesson && node.control.role == Role::pile);
    if (node.layer != tree.layers() || is_idle) continue;
    AccessibleNode& item = all.items.emplace_back(accessible_node_of(node, screen, language));
    // Two cards of a hand may be alike, and only one of them is selected.
    if (tree.layers() == 0)
      item.focused =
          for_enter && node.control.command == for_enter && (node.control.on || item.role != Role::card);
  }
  return all;
}

Phrase spoken(const Control& control) {
  // Translators: these are spoken after the name of a button or a tick box.
  const Phrase ticked = control.on ? tr_as("spoken", "ticked") : tr_as("spoken", "not ticked");
  const bool is_chosen = control.on && (control.role == Role::choice || control.role == Role::button);
  return joined({control.name, control.value, control.role == Role::toggle ? ticked : "",
                 is_chosen ? tr_as("spoken", "chosen") : "",
                 control.enabled ? "" : tr_as("spoken", "not available"), description_of(control)},
                ", ");
}

}  // namespace war
