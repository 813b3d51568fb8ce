// The real war-cli, in a folder that lasts from one command to the next.
#pragma once

#include <doctest/doctest.h>

#include <sstream>

#include "support/process.hpp"

namespace war::test {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

class Terminal {
 public:
  [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const {
    return folder_ / name;
  }

  /// `words` are the arguments, with a space between each and the next.
  [[nodiscard]] Ran run(const std::string& words, std::string_view input = "") const {
    std::vector<std::string> command{WAR_CLI_PROGRAM};
    std::istringstream stream{words};
    for (std::string word; std::getline(stream, word, ' ');) command.push_back(word);
    Process process{command, environment_, input, folder_.path()};
    const int status = process.exit_status();
    return {status, process.out(), process.err()};
  }

  /// Keeps its players in the folder too. Not on Windows, where the tests cannot change an environment.
  void keep_data_apart() { environment_ = {{"XDG_DATA_HOME", (folder_ / "data").string()}}; }

 private:
  Scratch folder_;
  Environment environment_;
};

inline void check_error(const Ran& ran, int status, const std::string& cause) {
  const std::string report = "for \"" + cause + "\" it said " + ran.err;
  CAPTURE(report);
  CHECK(ran.status == status);
  CHECK(contains(ran.err, cause));
  CHECK(std::ranges::count(ran.err, '\n') == 1);
}

}  // namespace war::test
