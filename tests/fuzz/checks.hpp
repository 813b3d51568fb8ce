// What must hold for any bytes at all: they are refused with a one-line Error, or they make something that
// can be used, written and read back. Anything else throws std::logic_error, or crashes.
// Each returns whether the bytes were accepted.
#pragma once

#include <string_view>

namespace war::fuzz {

// These four try the bytes as a whole file, and also as the contents of a good frame, to get past the
// checksum.
bool check_save(std::string_view bytes);
/// The player list, the practice record and the backup.
bool check_players(std::string_view bytes);

/// A results file, or one pupil's dated answers.
bool check_results(std::string_view bytes);
bool check_lesson(std::string_view bytes);

bool check_class(std::string_view bytes);
bool check_rules(std::string_view bytes);
bool check_hands(std::string_view bytes);
/// Messages, one on each line.
bool check_message(std::string_view bytes);

}  // namespace war::fuzz
