// Files on file systems, and with owners, that are not the usual ones.
#include <doctest/doctest.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

#include "support/crowded_disk.hpp"
#include "support/helpers.hpp"
#include "support/posix/refused_call.hpp"

namespace war::test {
namespace {

namespace fs = std::filesystem;

std::pair<uid_t, gid_t> owner_of(const fs::path& path) {
  struct stat status {};
  REQUIRE(stat(path.c_str(), &status) == 0);
  return {status.st_uid, status.st_gid};
}

}  // namespace

TEST_CASE("a write that the kernel stops part of the way through leaves the earlier file whole") {
  const Scratch scratch;
  write_bytes(scratch / "file", "earlier");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{100, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const Error error = error_from([&] { os::Disk{}.replace(scratch / "file", std::string(200, 'x')); });
  setrlimit(RLIMIT_FSIZE, &usual);
  CHECK(contains(error.what(), "File too large"));
  CHECK(read_bytes(scratch / "file") == "earlier");
  CHECK(files_in(scratch.path()).size() == 1);
}

TEST_CASE("writing through links keeps them, whether or not the file is there yet") {
  const Scratch scratch;
  fs::create_directory(scratch / "sub");
  fs::create_symlink("../real", scratch / "sub/inner");
  fs::create_symlink("sub/inner", scratch / "link");
  for (const char* const bytes : {"first", "second"}) {
    os::Disk{}.replace(scratch / "link", bytes);
    CHECK(read_bytes(scratch / "real") == bytes);
    CHECK(fs::is_symlink(scratch / "link"));
  }
  fs::create_symlink("loop", scratch / "loop");
  CHECK_THROWS_AS(os::Disk{}.replace(scratch / "loop", "x"), Error);
}

TEST_CASE("a file keeps its owner and its mode" * doctest::skip(geteuid() != 0)) {
  const Scratch scratch;
  const fs::path file = scratch / "theirs";
  write_bytes(file, "a longer text than the next");
  REQUIRE(chown(file.c_str(), 1234, 5678) == 0);
  fs::permissions(file, fs::perms{0660});
  SUBCASE("written by root") { os::Disk{}.replace(file, "new"); }
  SUBCASE("written by someone who may not give files away") {
    with_call_refused(SYS_fchown, EPERM, [&] { os::Disk{}.replace(file, "new"); });
  }
  CHECK(read_bytes(file) == "new");
  CHECK(owner_of(file) == std::pair<uid_t, gid_t>{1234, 5678});
  CHECK(fs::status(file).permissions() == fs::perms{0660});
  CHECK(files_in(scratch.path()).size() == 1);
}

TEST_CASE("someone else's file takes every piece of a long replacement" * doctest::skip(geteuid() != 0)) {
  const Scratch scratch;
  const fs::path file = scratch / "theirs";
  write_bytes(file, "earlier");
  REQUIRE(chown(file.c_str(), 1234, 5678) == 0);
  const std::string first(100'000, 'a');
  const std::string second(100'001, 'b');
  with_call_refused(SYS_fchown, EPERM, [&] {
    const os::Disk disk;
    os::Disk::Replacement replacement{disk, file};
    replacement.append(first);
    replacement.append(second);
    replacement.commit();
  });
  CHECK(read_bytes(file) == first + second);
  CHECK(owner_of(file) == std::pair<uid_t, gid_t>{1234, 5678});
  CHECK(files_in(scratch.path()).size() == 1);
}

TEST_CASE("a file system that cannot flush is written to, and one that fails to is not") {
  const Scratch scratch;
  with_call_refused(SYS_fsync, EINVAL, [&] { os::Disk{}.replace(scratch / "file", "kept"); });
  with_call_refused(SYS_fsync, EIO,
                    [&] { CHECK_THROWS_AS(os::Disk{}.replace(scratch / "file", "lost"), Error); });
  CHECK(read_bytes(scratch / "file") == "kept");
}

TEST_CASE("a file system with no locks still gives a claim to one holder at a time") {
  const Scratch scratch;
  with_call_refused(SYS_flock, ENOLCK, [&] {
    auto first = os::try_lock(scratch / "lock");
    CHECK(first);
    CHECK_FALSE(os::try_lock(scratch / "lock"));
    CHECK(os::try_lock(scratch / "other"));
    first.reset();
    CHECK(os::try_lock(scratch / "lock"));
    CrowdedDisk{}.replace(scratch / "file", "ours");
  });
  CHECK(read_bytes(scratch / "file") == "ours");
}

TEST_CASE("new folders are private") {
  const Scratch scratch;
  os::make_folder(scratch / "war/games/");
  for (const char* const folder : {"war", "war/games"})
    CHECK(fs::status(scratch / folder).permissions() == fs::perms::owner_all);
  write_bytes(scratch / "file", "");
  CHECK_THROWS_AS(os::make_folder(scratch / "file/games"), Error);
}

}  // namespace war::test
