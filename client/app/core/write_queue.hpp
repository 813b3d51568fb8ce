// Looks after the app's own files. It changes them in a job, so that a slow disk never holds up a frame.
// A change that fails stays in memory and is tried again until it works. A file that cannot be read is
// reported, and never overwritten.
#pragma once

#include <map>

#include "app/core/notices.hpp"
#include "app/core/store.hpp"
#include "match/time.hpp"
#include "view/jobs.hpp"
#include "war/error.hpp"

namespace war {

struct WriteJob {
  std::function<void()> work;          // in the job; it may throw Error
  std::function<void()> done = [] {};  // back with the app, if the work succeeded
};

class WriteQueue {
 public:
  /// For each file, its next bytes, or nothing if it is to go.
  using PendingWrites = std::map<std::filesystem::path, std::optional<std::string>>;

  WriteQueue(Store& store, Jobs& jobs, Notices& notices) : store_(store), jobs_(jobs), notices_(notices) {}

  [[nodiscard]] Store& store() const { return store_; }
  [[nodiscard]] Notices& notices() const { return notices_; }

  // Each of these takes the place of whatever is still waiting for the same file.
  void write(const std::filesystem::path& path, std::string bytes);
  void remove(const std::filesystem::path& path);
  /// `prepare` is called before each try, once all earlier jobs have ended.
  void ask(const std::filesystem::path& path, std::function<WriteJob()> prepare);
  void forget(const std::filesystem::path& path);

  /// What `write` and `remove` have yet to bring about.
  [[nodiscard]] const PendingWrites& unwritten() const { return unwritten_; }
  /// Why the last try failed, if it did.
  [[nodiscard]] const std::optional<Phrase>& failure() const { return failure_; }

  void tick(Time now);
  [[nodiscard]] Time next_tick() const { return failure_ && !job_ ? retry_at_ : never; }
  /// Returns when everything that is waiting has had one more try.
  void finish();

  /// Sets a damaged file aside under another name. One that is from a newer version, or that the system will
  /// not read, is left alone. Either way the player is told. Returns whether `path` is now free to write.
  /// A job may call this.
  [[nodiscard]] bool deal_with_unreadable(const std::filesystem::path& path, const Error& error) const;

 private:
  struct Request {
    std::filesystem::path path;
    std::function<WriteJob()> prepare;
  };
  struct WriteAttempt {
    Request request;
    WriteJob write_job;
    std::optional<Phrase> failure;
  };

  void put(const std::filesystem::path& path, std::optional<std::string> bytes);
  void begin_tries();
  void end_tries();

  Store& store_;
  Jobs& jobs_;
  Notices& notices_;
  PendingWrites unwritten_;
  std::vector<Request> waiting_;  // in the order asked
  bool has_new_request_ = false;
  std::optional<Phrase> failure_;
  Time retry_at_;
  std::vector<WriteAttempt> running_attempts_;
  std::unique_ptr<Job> job_;
};

/// The files of `folder` with this extension, by name.
[[nodiscard]] std::vector<StoredFile> files_with_extension(const Store& store,
                                                           const std::filesystem::path& folder,
                                                           std::string_view extension);
/// In any letter case, so that the folder can go to any system.
[[nodiscard]] bool is_stored(const Store& store, const std::filesystem::path& path);

}  // namespace war
