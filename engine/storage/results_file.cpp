#include "war/storage/results_file.hpp"

#include "war/storage/practice_format.hpp"
#include "war/storage/profile_format.hpp"
#include "war/storage/who_is_who.hpp"

namespace war {
namespace {

Verdict verdict_on(const Player& pupil, const PlayerList& list) {
  return who_is({pupil.name(), is_listed(pupil.id()) ? std::set{pupil.id()} : std::set<PlayerId>{},
                 is_stand_in(pupil.name())},
                list);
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
    for (auto left = in.get_count(most_player_ids); left > 0; --left) {
      const PlayerId id{in.get<std::uint64_t>()};
      if (!is_listed(id)) throw Error(tr("it has answers from nobody"));
      results.push_back({{id, Name{in.get_text()}}, get_profile(in), in.get_text(bytes.size())});
      check_sent_workbook(results.back().workbook);
    }
    return results;
  });
}

std::optional<PlayerId> recognise(const Player& pupil, const PlayerList& list) {
  const Verdict verdict = verdict_on(pupil, list);
  return verdict.likeness == Likeness::same ? std::optional{verdict.players.front()} : std::nullopt;
}

std::optional<PlayerId> guess_at(const Player& pupil, const PlayerList& list) {
  const Verdict verdict = verdict_on(pupil, list);
  return verdict.players.size() == 1 ? std::optional{verdict.players.front()} : std::nullopt;
}

}  // namespace war
