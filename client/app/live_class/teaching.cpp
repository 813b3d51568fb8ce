#include "app/live_class/teaching.hpp"

#include "app/core/app_context.hpp"

namespace war {
namespace {

Phrase open_elsewhere() { return tr("that class is open in another window"); }

}  // namespace

std::optional<KeptClass> Teaching::kept(const std::optional<Name>& group) const {
  const std::vector<KeptClass> all = files_.all();
  const auto found = std::ranges::find(all, group, &KeptClass::group);
  return found == all.end() ? std::nullopt : std::optional{*found};
}

std::optional<KeptClass> Teaching::kept(const ClassCode& code) const {
  const std::vector<KeptClass> all = files_.all();
  const auto found = std::ranges::find(all, code, &KeptClass::code);
  return found == all.end() ? std::nullopt : std::optional{*found};
}

KeptClass Teaching::take_up(KeptClass kept) {
  std::erase_if(closed_, [&](const auto& live) { return live->kept().id == kept.id; });
  if (files_.is_claimed(kept)) throw Error(open_elsewhere());
  if (kept.session && kept.session->closed) kept.session.reset();
  return kept;
}

void Teaching::open(const std::optional<Name>& group, const std::optional<ServerAddress>& server,
                    ClassRegister::Watch watch) {
  open(kept(group).value_or(KeptClass{new_token(), new_token(), group}), server, watch);
}

void Teaching::open(KeptClass kept, const std::optional<ServerAddress>& server, ClassRegister::Watch watch) {
  if (current_) throw Error(tr("a class is open already"));
  kept = take_up(std::move(kept));
  kept.server = (server ? *server : context_.platform.home->start()).text();
  kept.is_hosted_here = !server;
  current_ = std::make_unique<LiveClass>(context_, files_, std::move(kept), watch);
}

std::optional<ServerAddress> Teaching::last_server_of(const KeptClass& kept) const {
  if (kept.is_hosted_here && context_.platform.home != nullptr) return std::nullopt;
  return ServerAddress{kept.server};
}

void Teaching::open_again(const KeptClass& kept) {
  open(this->kept(kept.code).value_or(kept), last_server_of(kept), ClassRegister::Watch::by_teacher);
}

void Teaching::replace_key(const std::optional<Name>& group) {
  // A backup may have brought a second link for the class. The one in use is written last, and so stays in
  // use.
  std::vector<KeptClass> all = files_.all();
  std::ranges::reverse(all);
  for (const KeptClass& kept : all) {
    if (kept.group != group) continue;
    files_.write({.id = kept.id,
                  .key = new_token(),
                  .group = group,
                  .name_uses = take_up(kept).name_uses,
                  .key_replaced = context_.platform.calendar()});
    context_.writes.finish();
  }
}

void Teaching::carry_on() {
  if (!can_reach_servers(context_)) return;
  for (const KeptClass& kept : files_.all()) {
    if (kept.is_current && is_in_session(kept, context_.platform.calendar()) && !files_.is_claimed(kept))
      return open_again(kept);
  }
}

void Teaching::carry_on_closing() {
  if (!can_reach_servers(context_)) return;
  for (KeptClass& kept : files_.all()) {
    if (!kept.session || !kept.session->closed || files_.is_claimed(kept)) continue;
    if (!is_in_session(kept, context_.platform.calendar())) {
      files_.write(take_up(kept));
      continue;
    }
    if (!last_server_of(kept)) kept.server = context_.platform.home->start().text();
    closed_.push_back(std::make_unique<LiveClass>(context_, files_, kept, ClassRegister::Watch::by_teacher));
  }
}

std::unique_ptr<LiveClass> Teaching::put_away() {
  // A closed class may live on, to tell its last devices.
  current_->dialogs().close_all();
  return std::move(current_);
}

void Teaching::step_away() {
  if (!current_) return;
  current_->step_away();
  put_away();
}

void Teaching::keep() {
  if (current_) current_->keep();
  for (const auto& live : closed_) live->keep();
}

Time Teaching::next_tick() const {
  Time next = current_ ? current_->next_follow() : never;
  for (const auto& live : closed_) next = std::min(next, live->next_follow());
  return next;
}

void Teaching::finish_closing() {
  std::unique_ptr<LiveClass> live = put_away();
  live->keep();
  context_.dialogs.then({Action::classroom});
  if (live->has_told_everyone()) return;
  context_.notices.news(
      tr_n("The class is closed here, but {count} device has not heard yet. It is told once it can be "
           "reached, if War is open.",
           "The class is closed here, but {count} devices have not heard yet. Each is told once it can be "
           "reached, if War is open.",
           live->desks().devices_with_a_name()));
  closed_.push_back(std::move(live));
}

void Teaching::follow_closed_classes() {
  for (const auto& live : closed_) {
    live->follow();
    if (!live->has_told_everyone()) continue;
    live->keep();
    if (live->desks().devices_with_a_name() == 0)
      context_.notices.news(tr("Every device has now heard that the class is closed."));
  }
  std::erase_if(closed_, [](const auto& live) { return live->has_told_everyone() || live->refusal(); });
}

void Teaching::tick() {
  follow_closed_classes();
  if (!current_) return;
  current_->follow();
  if (current_->has_closed()) return finish_closing();
  const std::optional<wire::Refusal> refusal = current_->refusal();
  if (!refusal) return;
  step_away();
  throw Error(refusal->reason == wire::Reason::elsewhere ? open_elsewhere() : wire::explain(*refusal));
}

}  // namespace war
