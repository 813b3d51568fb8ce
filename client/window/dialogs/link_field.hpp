// A link to War's page, shown so that it can be copied.
#pragma once

#include "app/app.hpp"
#include "window/look/widgets.hpp"
#include "window/machine/surface.hpp"

namespace war {

class LinkField {
 public:
  LinkField(App& app, Surface& surface) : app_(app), surface_(surface) {}

  /// Where this is no page on a site, it first asks for the address of one.
  void draw(const Widgets& widgets, const std::string& query);
  [[nodiscard]] bool has_address() const { return !address().empty(); }
  /// Throws Error without an address.
  void copy(const std::string& query);
  /// It says "Copied" only once the system has.
  [[nodiscard]] std::string_view button_label(const std::string& query) const {
    return tried_ == address() + query && surface_.has_copied() ? "✓ Copied" : "Copy the link";
  }

 private:
  [[nodiscard]] std::string address() const;

  App& app_;
  Surface& surface_;
  std::string tried_;
};

}  // namespace war
