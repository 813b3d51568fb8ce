#include <array>

#include "war/error.hpp"

namespace war {

Phrase cause_of(std::error_code failure) {
  // As the C library words them.
  [[maybe_unused]] constexpr std::array commonest{msgid("Permission denied"),
                                                  msgid("Operation not permitted"),
                                                  msgid("No space left on device"),
                                                  msgid("Disk quota exceeded"),
                                                  msgid("Read-only file system"),
                                                  msgid("No such file or directory"),
                                                  msgid("Not a directory"),
                                                  msgid("File name too long"),
                                                  msgid("File too large"),
                                                  msgid("Input/output error"),
                                                  msgid("Connection refused"),
                                                  msgid("Connection reset by peer"),
                                                  msgid("Connection timed out"),
                                                  msgid("Network is unreachable"),
                                                  msgid("No route to host"),
                                                  msgid("Address already in use"),
                                                  msgid("Host not found (authoritative)"),
                                                  msgid("End of file")};
  return tr_msgid(failure.message());
}

}  // namespace war
