// The part of `players` that brings in a class list.
#pragma once

#include "app/classroom/class_import.hpp"
#include "options/command_line.hpp"

namespace war {

/// With the marks and ticks that the options give. Throws an Error that names the option to use, if a row or
/// a column of names is unexplained.
[[nodiscard]] ClassImport plan_import(const PlayersRequest& request, const PlayerList& list);

/// Tells on standard error of all that is left out or changed.
void report_on(const ClassImport& import, bool is_dry_run);

}  // namespace war
