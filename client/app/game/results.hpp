#pragma once

#include "app/core/app_context.hpp"

namespace war {

/// Counts a match that is over for the listed players in it, and tells of any badges that it has earned.
void record_result(AppContext& context, const Match& match);

}  // namespace war
