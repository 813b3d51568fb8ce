#include "text/dates.hpp"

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

Phrase month_of(Day day) {
  // Translators: short names of months, which must serve both in "7 Mar 2026" and in "Mar 2026".
  constexpr std::array months{msgid_as("month", "Jan"), msgid_as("month", "Feb"), msgid_as("month", "Mar"),
                              msgid_as("month", "Apr"), msgid_as("month", "May"), msgid_as("month", "Jun"),
                              msgid_as("month", "Jul"), msgid_as("month", "Aug"), msgid_as("month", "Sep"),
                              msgid_as("month", "Oct"), msgid_as("month", "Nov"), msgid_as("month", "Dec")};
  return tr_msgid(months.at(static_cast<unsigned>(std::chrono::year_month_day{day}.month()) - 1), "month");
}

unsigned day_in_month(Day day) { return static_cast<unsigned>(std::chrono::year_month_day{day}.day()); }
int year_of(Day day) { return static_cast<int>(std::chrono::year_month_day{day}.year()); }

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

Phrase date_phrase(Day day) {
  // Translators: put the parts of a date in your language's order, with its marks, as in "{day}. {month}
  // {year}".
  return tr("{day} {month} {year}", day_in_month(day), month_of(day), year_of(day));
}
Phrase day_and_month_phrase(Day day) { return tr("{day} {month}", day_in_month(day), month_of(day)); }
Phrase month_and_year_phrase(Day day) { return tr("{month} {year}", month_of(day), year_of(day)); }
Phrase time_phrase(WallTime time) {
  return joined({date_phrase(day_of(time)), time_of_day(time).substr(0, 5)}, ", ");
}

std::string time_of_day(WallTime time) {
  const auto seconds = (time - day_of(time)).count();
  return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace war
