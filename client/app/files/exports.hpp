// All that goes through everyone's answers, as tasks: years of a school's take a while.
#pragma once

#include "app/core/task.hpp"
#include "app/game/saved_games.hpp"
#include "maths/progress.hpp"

namespace war {

/// `done` gets the report.
[[nodiscard]] Task report_task(AppContext& context, const std::function<void(const ClassProgress&)>& done);

/// Writes the file, whole or not at all. Its errors name it.
[[nodiscard]] Task export_task(AppContext& context, SavedGames& saved_games, FileUse use,
                               const std::filesystem::path& path);

/// Whether a class's answers are only in a browser, which may clear them.
[[nodiscard]] bool needs_export(const AppContext& context);

}  // namespace war
