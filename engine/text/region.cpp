#include "war/text/region.hpp"

#include <algorithm>

#include "war/text/words.hpp"

namespace war {
namespace {

// Each list is of regions in small letters, with a space after each. The customs are those that Unicode's
// CLDR records.
constexpr std::string_view sunday_first =
    "ag as bd br bs bt bw bz ca co dm do et gt gu hk hn id il in jm jp ke kh kr la mh mm mo mt mx mz ni np "
    "pa pe ph pk pr pt py sa sg sv th tt tw um us ve vi ws ye za zw ";
constexpr std::string_view saturday_first = "af bh dj dz eg iq ir jo kw ly om qa sd sy ";

struct NumberCustom {
  std::string_view language;
  std::string_view regions;
  const char* thousands;
  const char* point;
};

constexpr auto number_customs = std::to_array<NumberCustom>({
    {"es", "419 bz cu do gt hn mx ni pa pe pr sv us ", ",", "."},
    {"es", "cr ", "\u00A0", ","},
    {"de", "ch li ", "’", "."},
    {"de", "at ", "\u00A0", ","},
    {"fr", "lu ma ", ".", ","},
    {"pt", "ao cv gw mo mz pt st tl ", "\u00A0", ","},
    {"en", "at be de dk nl si ", ".", ","},
    {"en", "fi se za ", "\u00A0", ","},
    {"en", "ch ", "’", "."},
});

bool lists(std::string_view regions, const std::string& region) {
  return regions.find(region + " ") != std::string_view::npos;
}

/// "mx" for "es_MX.UTF-8", and "tw" for "zh-Hant-TW". It is empty if the locale names none.
std::string region_in(std::string_view locale) {
  locale = locale.substr(0, locale.find_first_of(".@"));
  for (auto at = locale.find_first_of("-_"); at != std::string_view::npos; at = locale.find_first_of("-_")) {
    locale.remove_prefix(at + 1);
    const std::string_view part = locale.substr(0, locale.find_first_of("-_"));
    if (part.size() == 2 || part == "419") return keyword(part);
  }
  return "";
}

/// The one that goes with this language, or else the first that is named.
std::string region_for(std::span<const std::string> locales, const std::string& language) {
  std::string first;
  for (const std::string& locale : locales) {
    std::string region = region_in(locale);
    if (!region.empty() && without_region(locale) == language) return region;
    if (first.empty()) first = region;
  }
  return first;
}

}  // namespace

Notation in_region_of(std::span<const std::string> locales, const LanguageInfo& language, Notation usual) {
  const std::string tongue = without_region(language.tag);
  const std::string region = region_for(locales, tongue);
  if (region.empty()) return usual;
  usual.first_weekday = std::chrono::Monday;
  if (lists(sunday_first, region)) usual.first_weekday = std::chrono::Sunday;
  if (lists(saturday_first, region)) usual.first_weekday = std::chrono::Saturday;
  for (const NumberCustom& custom : number_customs) {
    if (custom.language != tongue || !lists(custom.regions, region)) continue;
    usual.thousands = custom.thousands;
    usual.point = custom.point;
  }
  return usual;
}

}  // namespace war
