#include <doctest/doctest.h>

#include "../computer.hpp"
#include "app/files/folder_listing.hpp"

namespace war::test {

TEST_CASE("a path that goes up from a link means what it means to the system") {
  const Computer computer;
  std::filesystem::create_directories(computer / "real/sub");
  std::filesystem::create_directory_symlink("real/sub", computer / "link");
  write_save(computer / "real/g.war", Save{deal_of(42), guests()});
  write_bytes(computer / "g.war", "unrelated");
  give(*computer.start(open_save(computer / "link/../g.war", built_in_variants())),
       {Action::round, Action::save});
  CHECK(read_bytes(computer / "g.war") == "unrelated");
  CHECK(read_save(computer / "real/g.war", built_in_variants()).position().rounds == 1);
  CHECK(read_bytes(resolve_typed("../g.war", computer / "link", {})).starts_with(save_format.magic));
}

TEST_CASE("the file browser lists folders first, and follows typed paths") {
  const Scratch scratch;
  for (const char* const name : {"b.WAR", "a.war", "notes.txt", ".hidden.war", "z/inner.war"})
    write_bytes(scratch / name, "");
  CHECK(list_folder(scratch.path(), ".war", {}) ==
        std::vector<FolderEntry>{{"z", true}, {"a.war"}, {"b.WAR"}});
  CHECK_THROWS_AS((void)list_folder(scratch / "none", "", {}), Error);
  CHECK(resolve_typed("../x", "/a/b", "/home") == "/a/x");
  CHECK(resolve_typed("~/x/", "/a/b", "/home") == "/home/x");
  CHECK(resolve_typed("/x", "/a/b", "/home") == "/x");
}

}  // namespace war::test
