// The messages of a live class that the server reads. What they carry is in class_messages.hpp, and means
// nothing to it.
#pragma once

#include <vector>

#include "net/protocol/address.hpp"

namespace war::wire {

/// In bytes. A pupil's device has the usual limit.
inline constexpr std::size_t largest_teachers_post = 64'000;
inline constexpr std::size_t most_devices_in_a_class = 300;

/// Opens the class whose code comes from `key`.
struct Teach {
  static constexpr std::string_view type = "teach";
  Token key{};

  static void fields(auto& self, auto visit) { visit("key", self.key); }
};

/// It waits for the teacher, if the class is not open. So a wrong code learns nothing.
struct Attend {
  static constexpr std::string_view type = "attend";
  ClassCode code{};
  Token token{};

  static void fields(auto& self, auto visit) {
    visit("code", self.code);
    visit("token", self.token);
  }
};

/// A pupil's can only go to the teacher. It is dropped for anyone who is not there.
struct Post {
  static constexpr std::string_view type = "post";
  std::vector<Token> to{};
  std::string payload{};

  static void fields(auto& self, auto visit) {
    visit("to", self.to);
    visit("letter", self.payload);
  }
};

struct Opened {
  static constexpr std::string_view type = "class";
  ClassCode code{};

  static void fields(auto& self, auto visit) { visit("code", self.code); }
};

/// For a pupil: on attending, and whenever the teacher comes or goes.
struct TeacherSeen {
  static constexpr std::string_view type = "teacher";
  bool here = false;

  static void fields(auto& self, auto visit) { visit("here", self.here); }
};

/// For the teacher.
struct Gone {
  static constexpr std::string_view type = "gone";
  Token device{};

  static void fields(auto& self, auto visit) { visit("device", self.device); }
};

struct Mail {
  static constexpr std::string_view type = "mail";
  Token from{};  // none for the teacher
  std::string payload{};

  static void fields(auto& self, auto visit) {
    visit("from", self.from);
    visit("letter", self.payload);
  }
};

}  // namespace war::wire
