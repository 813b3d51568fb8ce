// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/files/import_export.hpp"

namespace war {

/// Only what a family needs.
void open_backup(AppContext& context, ImportExport& import_export, Importer& importer);
/// The same, with results and reports.
void open_transfer(AppContext& context, ImportExport& import_export, Importer& importer);
void open_file_dialog(AppContext& context, ImportExport& import_export, const FileRequest& request);
void open_strangers(AppContext& context, Importer& importer,
                    const std::shared_ptr<const PendingImport>& pending);

}  // namespace war
