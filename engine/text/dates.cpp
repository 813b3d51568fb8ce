#include "war/text/dates.hpp"

#include <fmt/chrono.h>

#include <array>

namespace war {
namespace {

WallTime on_the_wall(std::chrono::sys_seconds time) {
  using namespace std::chrono;
  try {
    const std::tm local = fmt::localtime(static_cast<std::time_t>(time.time_since_epoch().count()));
    return Day{year{local.tm_year + 1900} / (local.tm_mon + 1) / local.tm_mday} + hours{local.tm_hour} +
           minutes{local.tm_min} + seconds{local.tm_sec};
  } catch (const fmt::format_error&) {
    // A file may bear a date that the system cannot put in its zone.
    return WallTime{time.time_since_epoch()};
  }
}

std::string_view month_of(Day day) {
  constexpr std::array months{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                              "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
  return months.at(static_cast<unsigned>(std::chrono::year_month_day{day}.month()) - 1);
}

}  // namespace

WallTime wall_time_now() {
  return on_the_wall(std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
}

WallTime wall_time_of(std::filesystem::file_time_type written) {
  return on_the_wall(std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(written)));
}

std::string iso_date(Day day) {
  const std::chrono::year_month_day date{day};
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

std::string readable_date(Day day) {
  return fmt::format("{} {}", static_cast<unsigned>(std::chrono::year_month_day{day}.day()),
                     month_and_year(day));
}

std::string day_and_month(Day day) {
  return fmt::format("{} {}", static_cast<unsigned>(std::chrono::year_month_day{day}.day()), month_of(day));
}

std::string month_and_year(Day day) {
  return fmt::format("{} {}", month_of(day), static_cast<int>(std::chrono::year_month_day{day}.year()));
}

std::string time_of_day(WallTime time) {
  const auto seconds = (time - day_of(time)).count();
  return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string readable_time(WallTime time) {
  return readable_date(day_of(time)) + ", " + time_of_day(time).substr(0, 5);
}

}  // namespace war
