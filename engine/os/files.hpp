// Files, as the operating system offers them. Each system defines these in a folder of its own.
// Failures throw an Error that gives the cause; the caller adds the file's name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace war::os {

/// An open file, closed when this goes.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

 private:
  int number_;
};

/// From UTF-8, as `path::string` gives it. On Windows, a path's own constructor may take another code page.
[[nodiscard]] std::filesystem::path path_of(std::string_view text);

enum class Pipes { refuse, allow };

/// Throws the Error for a file that is too large, if it is.
void check_size(std::uintmax_t size, std::size_t limit);

/// The whole file. One of more than `limit` bytes is refused unread.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t limit,
                                    Pipes pipes = Pipes::refuse);

/// Writes files so that a crash or a failure leaves the old file or the new one, whole.
class Disk {
 public:
  class Replacement;

  Disk() = default;
  Disk(const Disk&) = delete;
  Disk& operator=(const Disk&) = delete;
  virtual ~Disk() = default;

  /// Writes a temporary file beside `path`, flushes it to disk, then renames it. It follows links, keeps the
  /// file's owner and mode (on Windows, its rights), and clears away what killed writers have left in the
  /// folder.
  void replace(const std::filesystem::path& path, std::string_view bytes) const;

 protected:
  // The steps that can fail, so that a test can make them.
  [[nodiscard]] virtual Descriptor create(const std::filesystem::path& path) const;
  virtual void write(const Descriptor& file, std::string_view bytes) const;
  virtual void rename(const std::filesystem::path& from, const std::filesystem::path& to) const;
};

/// Disk::replace a piece at a time, for a file too large to hold in memory. Until `commit` the old file is
/// untouched, and if this goes first it leaves nothing behind. After a commit or a failure, both calls throw.
class Disk::Replacement {
 public:
  /// `disk` must outlive it.
  Replacement(const Disk& disk, const std::filesystem::path& path);
  Replacement(const Disk&& disk, const std::filesystem::path& path) = delete;
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  /// Each is a call to the system, so large pieces are quicker.
  void append(std::string_view bytes);
  void commit();

 private:
  [[nodiscard]] Descriptor take_file();
  void put_in_place(const Descriptor& file) const;

  const Disk& disk_;
  std::filesystem::path target_;
  std::filesystem::path temporary_;  // empty once committed
  Descriptor file_{-1};
  bool keeps_owner_ = true;
};

/// Makes the folder and any above it, for this user alone.
void make_folder(const std::filesystem::path& folder);

struct ListedFile {
  std::filesystem::path path;
  std::filesystem::file_time_type written;
};

/// In no order. None if the folder cannot be read.
[[nodiscard]] std::vector<ListedFile> list_files(const std::filesystem::path& folder);
[[nodiscard]] bool is_there(const std::filesystem::path& path);
/// A system's own stamp is too coarse to tell which of two files was written last. This one is not.
void stamp_as_written_now(const std::filesystem::path& path);
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);
/// A file that is not there is no failure.
void remove_file(const std::filesystem::path& path);

/// Absolute, and with no "." or "..". It leads where `path` does, even where ".." comes after a link.
[[nodiscard]] std::filesystem::path tidy_path(const std::filesystem::path& path);

/// Claims `path`, creating it, unless it is claimed already. The claim ends when the descriptor closes,
/// so it cannot outlive a crash. Where the file system has no locks, it binds only this computer.
[[nodiscard]] std::optional<Descriptor> try_lock(const std::filesystem::path& path);
/// As try_lock, but waits a few seconds for its turn.
[[nodiscard]] Descriptor lock(const std::filesystem::path& path);

}  // namespace war::os
