#include "window/dialogs/link_field.hpp"

namespace war {

std::string LinkField::address() const {
  const std::string& own = app_.surroundings().address;
  const std::string address = own.empty() ? trimmed(app_.preferences().page_address) : own;
  return address.substr(0, address.find_first_of("?#"));
}

void LinkField::draw(const Widgets& widgets, const std::string& query) {
  const bool has_own = !app_.surroundings().address.empty();
  if (!has_own) {
    constexpr std::size_t longest_address = 500;
    std::string& given = app_.preferences().page_address;
    widgets.caption("War's site", em(7));
    widgets.text_field("The address of War's page", given);
    given = to_utf8(code_points(given).substr(0, longest_address));
  }
  std::string link = address() + query;
  const bool failed = tried_ == link && !surface_.has_copied();
  // A page has one field at a time.
  if (has_own) {
    widgets.text_field("Link", link);
  } else if (has_address()) {
    widgets.text(link, Face::body, palette::gold);
  } else {
    widgets.quiet("A link has to lead to a site that has War's page. Give that site's address first.");
  }
  if (failed)
    widgets.text(has_own ? "This browser has not copied it. Select it above, and copy it from there."
                         : "This browser has not copied it.",
                 Face::bold);
}

void LinkField::copy(const std::string& query) {
  if (!has_address()) throw Error("first give the address of War's page");
  surface_.set_clipboard(tried_ = address() + query);
}

}  // namespace war
