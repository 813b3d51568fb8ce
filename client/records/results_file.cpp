#include "records/results_file.hpp"

#include "maths/practice_format.hpp"
#include "records/profile_format.hpp"

namespace war {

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

}  // namespace war
