// The app's parts, each of which owns one feature. They all last as long as the app does.
#pragma once

#include "app/files/exchange.hpp"
#include "app/lessons/school.hpp"
#include "app/live_class/teaching.hpp"
#include "app/online/remote_tables.hpp"

namespace war {

struct Features {
  Features(Surroundings surroundings, Time now) : device{std::move(surroundings), now} {}

  Device device;
  CardTable table{device};
  Library library{device, table};
  Arrivals arrivals{device, table, library};
  Exchange exchange{device, library, arrivals};
  School school{device};
  RemoteTables remote_tables{device};
  Teaching teaching{device};
};

}  // namespace war
