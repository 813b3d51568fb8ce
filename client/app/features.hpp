// The app's parts, each of which owns one feature. They all last as long as the app does.
#pragma once

#include "app/files/import_export.hpp"
#include "app/lessons/school.hpp"
#include "app/live_class/teaching.hpp"
#include "app/online/remote_tables.hpp"

namespace war {

struct Features {
  Features(Platform platform, Time now) : context{std::move(platform), now} {}

  AppContext context;
  LocalTable table{context};
  GameActivity local_game{context, table};
  SavedGames saved_games{context, table};
  Importer importer{context, table, saved_games};
  ImportExport import_export{context, saved_games, importer};
  School school{context};
  RemoteTables remote_tables{context};
  Teaching teaching{context};
};

}  // namespace war
