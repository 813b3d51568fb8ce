#include "war/storage/results_file.hpp"

#include "war/storage/practice_format.hpp"
#include "war/storage/profile_format.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

std::optional<PlayerId> the_only(const PlayerList& list,
                                 const std::function<bool(const std::string&)>& folded_name_fits) {
  std::vector<PlayerId> found;
  for (const Player& player : list.players()) {
    if (folded_name_fits(folded(player.name().text()))) found.push_back(player.id());
  }
  return found.size() == 1 ? std::optional{found.front()} : std::nullopt;
}

}  // namespace

std::string encode(const Results& results) {
  ArchiveWriter out;
  out.put_count(results.size());
  for (const auto& [pupil, profile, workbook] : results) {
    out.put<std::uint64_t>(pupil.id());
    out.put_text(pupil.name().text());
    put_profile(out, profile);
    out.put_text(workbook);
  }
  return frame(results_format, out.bytes());
}

Results decode_results(std::string_view bytes) {
  return read_archive(unframe(results_format, bytes), [&](ArchiveReader& in) {
    Results results;
    for (auto left = in.get_count(most_players); left > 0; --left) {
      const PlayerId id{in.get<std::uint64_t>()};
      if (!is_listed(id)) throw Error("it has answers from nobody");
      results.push_back({{id, Name{in.get_text()}}, get_profile(in), in.get_text(bytes.size())});
      static_cast<void>(decode_workbook(results.back().workbook));
    }
    return results;
  });
}

std::optional<PlayerId> recognise(const Player& pupil, const PlayerList& list) {
  if (list.find(pupil.id()) != nullptr) return pupil.id();
  for (const Player& player : list.players()) {
    if (list.profile_of(player.id()).aliases.contains(pupil.id())) return player.id();
  }
  // Every device has a "You". "Sam" could as well be the "Sam 2" of a class with two, or its "Sam Lee".
  const std::string name = folded(pupil.name().text());
  const auto only = the_only(
      list, [&](const std::string& other) { return other == name || other.starts_with(name + " "); });
  return name != "you" && only && folded(list.find(*only)->name().text()) == name ? only : std::nullopt;
}

std::optional<PlayerId> guess_at(const Player& pupil, const PlayerList& list) {
  const std::string name = folded(pupil.name().text());
  return name == "you" ? std::nullopt
                       : the_only(list, [&](const std::string& other) { return other.starts_with(name); });
}

}  // namespace war
