// Shows the dialog for the app's Prompt, over everything else.
#pragma once

#include "window/dialogs/dialog.hpp"

namespace war {

class DialogHost {
 public:
  DialogHost(App& app, CardTextures& cards, Machine machine)
      : app_(app), cards_(cards), machine_(std::move(machine)) {}

  void draw(const Widgets& widgets);
  /// Goes back a page, or else closes the dialog.
  void escape() {
    if (!dialog_ || prompt_ != app_.prompt() || !dialog_->go_back()) app_.dismiss();
  }
  [[nodiscard]] bool is_showing() const { return dialog_ && prompt_ == app_.prompt() && settling_ == 0; }
  /// When it next needs a frame though no input comes, given that it was last drawn at `drawn`.
  [[nodiscard]] Time next_change(Time drawn) const;

 private:
  [[nodiscard]] std::unique_ptr<Dialog> make_dialog();
  [[nodiscard]] bool begin_centred(const std::string& id);

  App& app_;
  CardTextures& cards_;
  Machine machine_;
  Prompt prompt_ = Prompt::none;
  std::unique_ptr<Dialog> dialog_;
  int files_taken_ = 0;
  int settling_ = 0;
  int growing_ = 0;  // frames still to draw after a job has ended
  bool was_working_ = false;
  std::string title_;
  Point screen_;
  float top_ = 0;
  float height_ = 0;
};

}  // namespace war
