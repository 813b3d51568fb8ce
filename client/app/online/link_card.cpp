#include "app/online/link_card.hpp"

#include <qrcodegen.h>

namespace war {
namespace {

/// Empty if the text is too long for one.
QrCode qr_code_for(const std::string& text) {
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> scratch{};
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> made{};
  QrCode code{};
  if (qrcodegen_encodeText(text.c_str(), scratch.data(), made.data(), qrcodegen_Ecc_MEDIUM,
                           qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true))
    code.side = qrcodegen_getSize(made.data());
  for (int place = 0; place < code.side * code.side; ++place)
    code.dark.push_back(qrcodegen_getModule(made.data(), place % code.side, place / code.side));
  return code;
}

}  // namespace

void LinkCard::add_square(FormBuilder& form, const std::string& link, Phrase caption, bool is_large) {
  if (link_in_qr_code_ != link) {
    link_in_qr_code_ = link;
    square_ = qr_code_for(link);
  }
  square_.caption = std::move(caption);
  square_.is_large = is_large;
  form.add(square_);
}

void LinkCard::add_link(FormBuilder& form, AppContext& context, const std::string& link) {
  if (linked_ != link) {
    linked_ = link;
    has_tried_copying_ = false;
  }
  link_in_field_ = link;
  // Where a browser will not copy, the link can be selected.
  if (context.platform.host == Host::browser) {
    form.field("link", "", tr("The link"), link_in_field_);
  } else {
    form.text(link, Tone::note);
  }
  const bool is_copied = has_tried_copying_ && context.services.clipboard->has_copied();
  form.buttons(
      {{"copy", is_copied ? with_sign("✓", tr("Copied")) : tr("Copy the link"), [this, &context, link] {
          context.services.clipboard->set_clipboard(link);
          has_tried_copying_ = true;
        }}});
  if (has_tried_copying_ && !is_copied)
    form.text(tr("This browser has not copied it. Select it above, and copy it from there."), Tone::bold);
}

void LinkCard::warn_of_no_page(FormBuilder& form, const AppContext& context) {
  if (const HomeHost* const home = context.platform.home; home != nullptr && !home->has_page())
    form.text(
        tr("This copy of War has no page for phones. They can join once \"./run web build\" has made it."),
        Tone::error);
}

}  // namespace war
