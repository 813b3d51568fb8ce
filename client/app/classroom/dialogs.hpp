// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/files/import_export.hpp"

namespace war {

/// Unless it is open already.
void open_classroom(AppContext& context, ImportExport& import_export, Importer& importer);
void open_class_sources(AppContext& context, ImportExport& import_export);
void open_class_list(AppContext& context, std::string bytes);

}  // namespace war
