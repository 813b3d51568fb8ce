// All that the window needs from the system that it runs on. client/systems has a folder for each.
#pragma once

#include "window/machine/file_chooser.hpp"
#include "window/machine/font_source.hpp"
#include "window/machine/speaker.hpp"
#include "window/machine/surface.hpp"
#include "window/machine/text_entry.hpp"

namespace war {

/// For About: what this system's build is made of, beyond what every build is.
struct Credits {
  struct Library {
    std::string name;
    std::string licence;
  };

  std::vector<Library> libraries;
  std::string remark;
};

struct Machine {
  Surface& surface;
  FontSource& fonts;
  Speaker& speaker;
  // Without these, the window draws its own.
  FileChooser* chooser = nullptr;
  TextEntry* text_entry = nullptr;
  Credits credits{};
};

}  // namespace war
