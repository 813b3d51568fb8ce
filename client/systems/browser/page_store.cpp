#include "systems/browser/page_store.hpp"

#include <utility>

#include "war/error.hpp"
#include "war/os/files.hpp"

namespace war {
namespace {

class WebLock final : public Claim {
 public:
  explicit WebLock(Js release) : release_(std::move(release)) {}
  WebLock(const WebLock&) = delete;
  WebLock& operator=(const WebLock&) = delete;
  ~WebLock() override { release_(); }

 private:
  Js release_;
};

}  // namespace

std::string PageStore::read(const std::filesystem::path& path, std::size_t limit) const {
  const auto file = files_.find(path);
  if (file == files_.end()) throw Error(tr("there is no such file"), Fault::missing);
  os::check_size(file->second.bytes.size(), limit);
  return file->second.bytes;
}

std::vector<StoredFile> PageStore::list(const std::filesystem::path& folder) const {
  std::vector<StoredFile> listed;
  for (const auto& [path, file] : files_) {
    const std::chrono::microseconds written{static_cast<std::int64_t>(file.written * 1000)};
    if (path.parent_path() == folder) listed.push_back({path, std::filesystem::file_time_type{written}});
  }
  return listed;
}

void PageStore::write(const std::filesystem::path& path, std::string_view bytes) {
  files_[path] = {std::string{bytes}, storage_.call<double>("stamp")};
  waiting_[path].clear();
}

void PageStore::update(const std::filesystem::path& path, std::size_t limit, const Edit& edit) {
  const std::string edited = edit(files_.contains(path) ? std::optional{read(path, limit)} : std::nullopt);
  files_[path] = {edited, storage_.call<double>("stamp")};
  // After a write or a removal that is still waiting, the mirror is all that counts.
  if (!waiting_.contains(path) || !waiting_.at(path).empty()) waiting_[path].push_back(edit);
}

void PageStore::rename(const std::filesystem::path& from, const std::filesystem::path& to) {
  write(to, read(from, std::string::npos));
  remove(from);
}

void PageStore::remove(const std::filesystem::path& path) {
  files_.erase(path);
  waiting_[path].clear();
}

std::unique_ptr<Claim> PageStore::claim(const std::filesystem::path& path) {
  return std::make_unique<WebLock>(storage_.call<Js>("claim", path.string()));
}

bool PageStore::is_claimed(const std::filesystem::path& path) const {
  return storage_.call<bool>("isClaimed", path.string());
}

void PageStore::tick(Time now) {
  if (now < next_tick()) return;
  committing_ = std::exchange(waiting_, {});
  const Js changes = Js::array();
  for (const auto& [path, edits] : committing_) {
    Js change = Js::object();
    const auto file = files_.find(path);
    change.set("path", path.string());
    change.set("merge", !edits.empty());
    change.set("bytes", file != files_.end() ? js_bytes(file->second.bytes) : Js::null());
    change.set("written", file != files_.end() ? file->second.written : 0);
    changes.call<void>("push", change);
  }
  storage_.call<void>("commit", changes);
}

void PageStore::found(const std::filesystem::path& path, std::optional<std::string> bytes, double written) {
  if (waiting_.contains(path) || committing_.contains(path)) return;
  files_.erase(path);
  if (bytes) files_[path] = {std::move(*bytes), written};
}

std::string PageStore::merged(const std::filesystem::path& path, std::string stored) const {
  try {
    for (const Edit& edit : committing_.at(path)) stored = edit(stored);
  } catch (const Error&) {
    // A newer version has written it. It stays as it is, and the next read reports that.
  }
  return stored;
}

void PageStore::committed(std::optional<std::string> failure, Time now) {
  failure_ = std::move(failure);
  retry_at_ = failure_ ? now + Seconds{2} : Time{};
  for (auto& [path, edits] : std::exchange(committing_, {})) {
    if (!failure_) continue;
    const auto later = waiting_.find(path);
    if (later != waiting_.end() && (edits.empty() || later->second.empty())) {
      later->second.clear();
    } else {
      waiting_[path].insert(waiting_[path].begin(), edits.begin(), edits.end());
    }
  }
}

}  // namespace war
