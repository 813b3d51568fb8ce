// Shows the dialog on top, over everything else.
#pragma once

#include "window/dialogs/form_layout.hpp"

namespace war {

class DialogHost {
 public:
  void draw(const Widgets& widgets, CardTextures& cards, const Screen& screen);

  [[nodiscard]] bool is_showing(const Screen& screen) const {
    return screen.form && screen.form->serial == serial_ && settling_ == 0;
  }
  /// On a small screen a dialog takes all of it, unless it has only a little to say.
  [[nodiscard]] bool covers_all(const Screen& screen, const Sizing& sizing) const;
  /// When it next needs a frame though no input comes, given that it was last drawn at `drawn`.
  [[nodiscard]] Time next_change(const Screen& screen, Time drawn) const;

 private:
  [[nodiscard]] bool begin_centred(const std::string& id, float ems);

  FormLayout layout_;
  int serial_ = 0;
  int settling_ = 0;
  int frames_to_resize_ = 0;
  bool was_working_ = false;
  Point screen_;
  float top_ = 0;
  float height_ = 0;
  float content_ = 0;
};

}  // namespace war
