// What must hold of files on every system.
#include <doctest/doctest.h>

#include <algorithm>

#include "support/crowded_disk.hpp"
#include "support/failing_disk.hpp"
#include "support/helpers.hpp"

namespace war::test {

TEST_CASE("what a killed writer left is cleared away, and a live writer's file is not") {
  const Scratch scratch;
  write_bytes(scratch / ".war-0123abcd.tmp", "half");
  write_bytes(scratch / ".war-notes.tmp", "not ours");
  CrowdedDisk{}.replace(scratch / "file", "ours");
  CHECK(files_in(scratch.path()) ==
        std::vector{scratch / ".war-notes.tmp", scratch / "file", scratch / "other"});
}

TEST_CASE("a file that is written in pieces changes only when it is committed") {
  const Scratch scratch;
  write_bytes(scratch / "file", "earlier");
  FailingDisk disk;
  std::string expected = "earlier";
  {
    os::Disk::Replacement replacement{disk, scratch / "file"};
    replacement.append("one, ");
    disk.replace(scratch / "other", "theirs");
    replacement.append("two");
    CHECK(read_bytes(scratch / "file") == "earlier");
    SUBCASE("given up") {}
    SUBCASE("committed") {
      replacement.commit();
      expected = "one, two";
      CHECK_THROWS_AS(replacement.append("three"), Error);
    }
    SUBCASE("with a piece lost") {
      disk.fail(Failure::full);
      CHECK_THROWS_AS(replacement.append("three"), Error);
      disk.fail(Failure::none);
      CHECK_THROWS_AS(replacement.commit(), Error);
    }
  }
  CHECK(read_bytes(scratch / "file") == expected);
  CHECK(files_in(scratch.path()) == std::vector{scratch / "file", scratch / "other"});
}

TEST_CASE("a path is made from UTF-8, and gives it back") {
  CHECK(os::path_of("Zoë 小明 🎉") == u8"Zoë 小明 🎉");
  CHECK(os::path_of("Zoë 小明 🎉").string() == "Zoë 小明 🎉");
}

TEST_CASE("a claim has one holder at a time") {
  const Scratch scratch;
  auto first = os::try_lock(scratch / "lock");
  CHECK(first);
  CHECK_FALSE(os::try_lock(scratch / "lock"));
  first.reset();
  CHECK(os::try_lock(scratch / "lock"));
}

TEST_CASE("files that are stamped one after another are listed with times in that order") {
  const Scratch scratch;
  const std::vector files{scratch / "b", scratch / u8"小明", scratch / "a"};
  for (const auto& file : files) {
    os::Disk{}.replace(file, "");
    os::stamp_as_written_now(file);
  }
  std::vector<os::ListedFile> listed = os::list_files(scratch.path());
  std::ranges::sort(listed, {}, &os::ListedFile::written);
  CHECK(std::ranges::equal(listed, files, {}, &os::ListedFile::path));
  CHECK(std::ranges::adjacent_find(listed, {}, &os::ListedFile::written) == listed.end());
}

TEST_CASE("a file that is not there cannot be moved, and need not be deleted") {
  const Scratch scratch;
  CHECK(error_from([&] { os::move_file(scratch / "none", scratch / "other"); }).fault() == Fault::missing);
  CHECK_NOTHROW(os::remove_file(scratch / "none"));
  CHECK(os::list_files(scratch / "none").empty());
}

}  // namespace war::test
