// A link for other devices: as a QR code, as words, and for copying.
#pragma once

#include "app/core/app_context.hpp"

namespace war {

class LinkCard {
 public:
  /// `caption` goes under it.
  void add_square(FormBuilder& form, const std::string& link, Phrase caption, bool is_large = false);
  void add_link(FormBuilder& form, AppContext& context, const std::string& link);
  /// If this computer is the server, and has no page to serve.
  static void warn_of_no_page(FormBuilder& form, const AppContext& context);

 private:
  std::string link_in_qr_code_;
  QrCode square_;
  std::string linked_;
  std::string link_in_field_;
  bool has_tried_copying_ = false;
};

}  // namespace war
