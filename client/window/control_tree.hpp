// Every control that the last frame drew, under the pane that it is in, and the words between them. Input,
// tests and screen readers go by this, and not by pixels.
#pragma once

#include <algorithm>
#include <functional>

#include "view/control.hpp"
#include "window/machine/geometry.hpp"

namespace war {

enum class Pane { menu, table, timeline, side, lesson, notice, dialog };

struct ControlNode {
  Control control;
  Box box;        // the part that is in sight
  int layer = 0;  // how many menus, lists and dialogs it is within
  bool focused = false;
  CommandState state{};  // of its command
  Pane pane{};
  std::pair<int, int> range{};  // of a slider in a dialog
};

/// What a screen reader is told of something that is no control.
struct Passage {
  Role role{};
  Phrase words;
  int layer = 0;
  std::size_t follows = 0;  // How many controls come before it.
};

/// A line of text, as it was drawn.
struct DrawnText {
  std::string text;
  Box box;
  Box clip;  // of its window
  bool is_cut = false;
  int layer = 0;
  const void* surface = nullptr;  // the same for all that is drawn in one window
};

class ControlTree {
 public:
  [[nodiscard]] const std::vector<ControlNode>& nodes() const { return nodes_; }
  [[nodiscard]] const std::vector<Passage>& passages() const { return passages_; }
  [[nodiscard]] const std::vector<DrawnText>& texts() const { return texts_; }
  /// How many menus, lists and dialogs are open.
  [[nodiscard]] int layers() const { return layers_; }

  // These give only what can be reached past any open menu or dialog, or else null.
  [[nodiscard]] const ControlNode* at(Point point) const {
    return find([&](const ControlNode& node) { return contains(node.box, point); });
  }
  [[nodiscard]] const ControlNode* focused() const { return find(&ControlNode::focused); }
  [[nodiscard]] const ControlNode* with(const ControlId& id) const {
    return find([&](const ControlNode& node) { return node.control.id == id; });
  }
  /// The button that a dialog suggests.
  [[nodiscard]] const ControlNode* usual() const { return usual_ ? with(*usual_) : nullptr; }

  // In this order, for each frame.
  void clear() {
    nodes_.clear();
    passages_.clear();
    texts_.clear();
    usual_.reset();
  }
  void enter(Pane pane) { pane_ = pane; }
  void add(ControlNode node) { nodes_.emplace_back(std::move(node)).pane = pane_; }
  void add(Role role, Phrase words, int layer) {
    passages_.push_back({role, std::move(words), layer, nodes_.size()});
  }
  void add(DrawnText text) { texts_.push_back(std::move(text)); }
  void set_usual(ControlId id) { usual_ = std::move(id); }
  void set_layers(int layers) { layers_ = layers; }

 private:
  /// What was drawn last lies on top.
  [[nodiscard]] const ControlNode* find(const std::function<bool(const ControlNode&)>& fits) const {
    const bool in_menu = !nodes_.empty() && nodes_.back().pane != Pane::dialog;
    const auto found = std::find_if(nodes_.rbegin(), nodes_.rend(), [&](const ControlNode& node) {
      const bool is_of_a_menu =
          node.pane == Pane::menu && (node.layer > 0 || node.control.role == Role::menu);
      return (node.layer >= layers_ || (in_menu && is_of_a_menu)) && fits(node);
    });
    return found != nodes_.rend() ? &*found : nullptr;
  }

  std::vector<ControlNode> nodes_;
  std::vector<Passage> passages_;
  std::vector<DrawnText> texts_;
  std::optional<ControlId> usual_;
  Pane pane_{};
  int layers_ = 0;
};

}  // namespace war
