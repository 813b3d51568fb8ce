#include "app/live_class/kept_class.hpp"

#include "net/protocol/fields.hpp"
#include "net/protocol/pupil_session.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

constexpr int kept_class_version = 2;

}  // namespace

bool is_in_session(const KeptClass& kept, WallTime now) {
  return kept.session && std::chrono::abs(now - kept.session->seen) <= longest_absence;
}

std::string encode(const KeptClass& kept) { return wire::versioned(kept, kept_class_version) + "\n"; }

KeptClass decode_kept_class(std::string_view bytes) {
  return at_place(tr("it is not a class's file"), [&] {
    auto kept = wire::from_versioned<KeptClass>(decode_text(bytes), kept_class_version);
    if (kept.id.empty() || kept.key.empty()) throw Error(tr("it has no id or no key"));
    for (const Desk& desk : kept.session.value_or(ClassSession{}).desks) wire::check_progress(desk.progress);
    for (const NameUse& use : kept.name_uses) {
      for (const wire::SentAnswer& given : use.held) static_cast<void>(wire::answer_in(given));
    }
    return kept;
  });
}

}  // namespace war
