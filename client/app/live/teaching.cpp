#include "app/live/teaching.hpp"

#include "app/remote/servers.hpp"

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

KeptClass Teaching::to_change(const std::optional<Name>& group) const {
  const std::optional<KeptClass> found = kept(group);
  if (found && files_.is_claimed(*found)) throw Error(open_elsewhere());
  return found.value_or(KeptClass{new_token(), new_token(), group});
}

void Teaching::open(const std::optional<Name>& group, const std::optional<ServerAddress>& server,
                    ClassRegister::Watch watch) {
  if (current_) throw Error(tr("a class is open already"));
  KeptClass kept = to_change(group);
  kept.server = (server ? *server : device_.surroundings.home->start()).text();
  kept.is_hosted_here = !server;
  current_ = std::make_unique<LiveClass>(device_, files_, std::move(kept), watch);
}

void Teaching::open_again(const KeptClass& kept) {
  const bool is_at_home = kept.is_hosted_here && device_.surroundings.home != nullptr;
  open(kept.group, is_at_home ? std::nullopt : std::optional{ServerAddress{kept.server}});
}

void Teaching::replace_key(const std::optional<Name>& group) {
  files_.write({to_change(group).id, new_token(), group});
}

void Teaching::carry_on() {
  if (!can_reach_servers(device_)) return;
  for (const KeptClass& kept : files_.all()) {
    if (kept.is_current && is_meeting(kept, device_.surroundings.calendar()) && !files_.is_claimed(kept))
      return open_again(kept);
  }
}

void Teaching::put_away() {
  // These have been lent the class.
  for (const Prompt prompt : {Prompt::live_class, Prompt::live_pupil, Prompt::class_links,
                              Prompt::pair_everyone, Prompt::board, Prompt::close_class})
    device_.prompts.close(prompt);
  current_.reset();
}

void Teaching::step_away() {
  if (!current_) return;
  current_->step_away();
  put_away();
}

void Teaching::tick() {
  if (!current_) return;
  current_->follow();
  if (current_->has_closed()) {
    put_away();
    return device_.prompts.then({Action::classroom});
  }
  const std::optional<wire::Refusal> refusal = current_->refusal();
  if (!refusal) return;
  step_away();
  throw Error(refusal->reason == wire::Reason::elsewhere ? open_elsewhere() : wire::explain(*refusal));
}

}  // namespace war
