// Files among Windows' other programs, and under its kinds of name.
#include <doctest/doctest.h>

#include <future>

#include "support/helpers.hpp"
#include "war/os/windows/calls.hpp"

namespace war::test {
namespace {

namespace fs = std::filesystem;

/// As a virus scanner has a file: open, and not to be shared.
os::Descriptor seize(const fs::path& path) {
  os::Descriptor file = os::open_file(path, GENERIC_READ, 0, OPEN_EXISTING);
  REQUIRE(file.is_open());
  return file;
}

std::future<void> seize_for_a_moment(const fs::path& path) {
  return std::async(std::launch::async, [file = seize(path)]() mutable {
    Sleep(150);
    file = os::Descriptor{-1};
  });
}

}  // namespace

TEST_CASE("a file that another program has for a moment is waited for") {
  const Scratch scratch;
  const fs::path file = scratch / "file";
  write_bytes(file, "earlier");
  [[maybe_unused]] const std::future<void> scanner = seize_for_a_moment(file);
  SUBCASE("to be read") { CHECK(os::read_file(file, 100) == "earlier"); }
  SUBCASE("to be locked") { CHECK(os::try_lock(file)); }
  SUBCASE("to be replaced") {
    os::Disk{}.replace(file, "later");
    CHECK(read_bytes(file) == "later");
  }
  SUBCASE("to be moved") {
    os::move_file(file, scratch / "moved");
    CHECK(files_in(scratch.path()) == std::vector{scratch / "moved"});
  }
  SUBCASE("to be deleted") {
    os::remove_file(file);
    CHECK(files_in(scratch.path()).empty());
  }
}

TEST_CASE("a file that is held for good, or is read-only, stays whole and is reported") {
  const Scratch scratch;
  const fs::path file = scratch / "file";
  write_bytes(file, "earlier");
  const auto refusal = [&] {
    return std::string{error_from([&] { os::Disk{}.replace(file, "later"); }).what()};
  };
  {
    const os::Descriptor spreadsheet = seize(file);
    CHECK(contains(refusal(), "another program"));
  }
  SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_READONLY);
  CHECK(contains(refusal(), "read-only"));
  SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_NORMAL);
  CHECK(read_bytes(file) == "earlier");
  CHECK(files_in(scratch.path()).size() == 1);
}

TEST_CASE("a path may be longer than 260 characters") {
  const Scratch scratch;
  fs::path folder = scratch.path();
  for (int level = 0; level < 12; ++level) folder /= u8"Zoë 小明 and the rest of the class";
  os::make_folder(folder);
  os::Disk{}.replace(folder / "file", "kept");
  CHECK(os::full_name(folder).starts_with(LR"(\\?\)"));
  CHECK(os::read_file(os::list_files(folder).at(0).path, 100) == "kept");
}

TEST_CASE("a path on a server keeps its two backslashes") {
  CHECK(os::tidy_path(u8R"(\\school\pupils\Zoë\..\a.war)").string() == R"(\\school\pupils\a.war)");
  const std::string deep(300, 'x');
  CHECK(os::narrow(os::full_name(fs::path{R"(\\school\pupils)"} / os::path_of(deep))) ==
        R"(\\?\UNC\school\pupils\)" + deep);
}

TEST_CASE("half a character in a name does not stop it from being shown") {
  CHECK(os::path_from(std::wstring{L'a', wchar_t{0xD83C}}).string() == "a\uFFFD");
}

}  // namespace war::test
