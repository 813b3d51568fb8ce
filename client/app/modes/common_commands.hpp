// The commands that mean the same in every mode. Most of them open a dialog.
#pragma once

#include "app/modes/mode.hpp"

namespace war {

[[nodiscard]] CommandState state_in_mode(const Command& command, const Features& features, const Mode& mode);
/// Only for a command that is enabled. What is not common goes on to the mode. It may throw Error.
void execute_in_mode(const Command& command, Features& features, Mode& mode);

}  // namespace war
