// The store in a browser. IndexedDB answers only later, so all of it is mirrored in memory: a change shows
// there at once, and is committed behind. An update is run again inside its transaction, on what is really
// stored, so two tabs lose nothing of each other's. What cannot be committed is kept, and tried again.
#pragma once

#include <map>

#include "app/core/store.hpp"
#include "match/time.hpp"
#include "systems/browser/glue.hpp"

namespace war {

class PageStore final : public Store {
 public:
  explicit PageStore(Js storage) : storage_(std::move(storage)) {}

  [[nodiscard]] std::string read(const std::filesystem::path& path, std::size_t limit) const override;
  [[nodiscard]] std::vector<StoredFile> list(const std::filesystem::path& folder) const override;

  void write(const std::filesystem::path& path, std::string_view bytes) override;
  void update(const std::filesystem::path& path, std::size_t limit, const Edit& edit) override;
  void rename(const std::filesystem::path& from, const std::filesystem::path& to) override;
  void remove(const std::filesystem::path& path) override;
  [[nodiscard]] bool has_landed(const std::filesystem::path& path) const override {
    return !waiting_.contains(path) && !committing_.contains(path);
  }

  [[nodiscard]] std::unique_ptr<Claim> claim(const std::filesystem::path& path) override;
  [[nodiscard]] bool is_claimed(const std::filesystem::path& path) const override;

  /// Begins a commit, if one is due.
  void tick(Time now);
  [[nodiscard]] Time next_tick() const {
    return waiting_.empty() || !committing_.empty() ? never : retry_at_;
  }
  /// Why the last commit failed, if it did.
  [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }

  // The script calls these.
  /// What is stored, at the start or after another tab's commit. `written` is in milliseconds.
  void found(const std::filesystem::path& path, std::optional<std::string> bytes, double written);
  /// What a file that is being committed must become, given what it is.
  [[nodiscard]] std::string merged(const std::filesystem::path& path, std::string stored) const;
  void committed(std::optional<std::string> failure, Time now);

 private:
  struct File {
    std::string bytes;
    double written = 0;
  };
  /// With no edits, the file is to be as the mirror has it.
  using Changes = std::map<std::filesystem::path, std::vector<Edit>>;

  Js storage_;
  std::map<std::filesystem::path, File> files_;
  Changes waiting_;
  Changes committing_;
  std::optional<std::string> failure_;
  Time retry_at_;
};

}  // namespace war
