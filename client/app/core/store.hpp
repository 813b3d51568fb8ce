// Where the app keeps its own files, which other windows may be using too.
// Failures throw an Error that gives the cause; the caller adds the file's name. Jobs may call any of it.
#pragma once

#include <functional>
#include <memory>

#include "match/interface.hpp"
#include "war/os/files.hpp"

namespace war {

using StoredFile = os::ListedFile;

/// Tells other windows that a file is in use, for as long as it and its window live.
class Claim : public Interface {};

class Store : public Interface {
 public:
  /// From a file's bytes, if it has any yet, to what they should become. It may be run again, later, should
  /// another window have got there first, so it must own what it uses.
  using Edit = std::function<std::string(const std::optional<std::string>&)>;

  [[nodiscard]] virtual std::string read(const std::filesystem::path& path, std::size_t limit) const = 0;
  /// By name. None if there is no such folder.
  [[nodiscard]] virtual std::vector<StoredFile> list(const std::filesystem::path& folder) const = 0;

  /// Whole or not at all.
  virtual void write(const std::filesystem::path& path, std::string_view bytes) = 0;
  /// No other window's update comes between the reading and the writing.
  virtual void update(const std::filesystem::path& path, std::size_t limit, const Edit& edit) = 0;
  virtual void rename(const std::filesystem::path& from, const std::filesystem::path& to) = 0;
  /// A file that is not there is no failure.
  virtual void remove(const std::filesystem::path& path) = 0;

  /// Whether what has been written to it would outlast a crash. A browser knows that only later.
  [[nodiscard]] virtual bool has_landed(const std::filesystem::path& /*path*/) const { return true; }

  /// For a name that no other window has.
  [[nodiscard]] virtual std::unique_ptr<Claim> claim(const std::filesystem::path& path) = 0;
  [[nodiscard]] virtual bool is_claimed(const std::filesystem::path& path) const = 0;
};

}  // namespace war
