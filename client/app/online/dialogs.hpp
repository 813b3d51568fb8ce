// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/lessons/school.hpp"
#include "app/online/remote_tables.hpp"

namespace war {

/// Gives `use` the usual server. With none, it first asks where, and gives nothing for this computer's own.
void choose_server(AppContext& context, const std::function<void(const std::optional<ServerAddress>&)>& use);
void open_join(AppContext& context, RemoteTables& tables, School& school);
/// For a link or a code, to a table or a class: goes back to the place that the device has there, or else
/// asks who is joining. Throws Error.
void follow_link(AppContext& context, RemoteTables& tables, School& school, const std::string& typed);
/// For the one that is on the screen.
void open_table(AppContext& context, RemoteTables& tables);
void open_cheers(AppContext& context, RemoteTable& table);

}  // namespace war
