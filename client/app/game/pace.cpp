#include "app/game/pace.hpp"

#include <cmath>

#include "view/beats.hpp"

namespace war {
namespace {

// What people are supposed to take.
constexpr Seconds to_look_and_press{1.9};
constexpr Seconds to_wait_for_another{0.7};
constexpr Seconds to_choose_a_card{3};
constexpr Seconds to_type_an_answer{6};
constexpr Seconds to_point_at_the_winner{3};

double ties_a_round(const Tally& tally) {
  const Totals& totals = tally.totals();
  std::uint64_t ties = 0;
  for (int depth = 1; depth <= counted_depths; ++depth) ties += depth * totals.wars_by_depth[depth - 1];
  return totals.rounds == 0 ? 0 : static_cast<double>(ties) / static_cast<double>(totals.rounds);
}

/// Otherwise one person says who wins.
bool each_types_an_answer(const Settings& settings) {
  return has_sums(settings) && settings.score != Scoring::fraction;
}

int answers_a_battle(const Settings& settings, const Pace& pace) {
  if (!pace.questions) return 0;
  return each_types_an_answer(settings) ? pace.people : std::min(pace.people, 1);
}

Seconds time_a_round(const Tally& tally, const Settings& settings, const Pace& pace) {
  const Seconds wars =
      has_hands(settings) ? Seconds{} : extra_time_of_a_war(pace.speed) * ties_a_round(tally);
  if (pace.people == 0) return battle_time(pace.speed) * (1 + ties_a_round(tally)) + wars;
  Seconds battle =
      has_hands(settings)
          ? battle_time(pace.speed) + to_choose_a_card * pace.people * settings.face_up
          : motion_time(pace.speed) + to_look_and_press + to_wait_for_another * (pace.people - 1);
  battle += (each_types_an_answer(settings) ? to_type_an_answer : to_point_at_the_winner) *
            answers_a_battle(settings, pace);
  return battle * (1 + ties_a_round(tally)) + wars;
}

}  // namespace

Seconds typical_time(const Tally& tally, const Settings& settings, const Pace& pace) {
  const Seconds whole = time_a_round(tally, settings, pace) * tally.median();
  const bool is_cut_short = pace.time_limit.count() > 0 && (rarely_ends(tally) || whole > pace.time_limit);
  return is_cut_short ? pace.time_limit : whole;
}

std::optional<int> rounds_in_time_limit(const Tally& tally, const Settings& settings, const Pace& pace) {
  if (pace.time_limit.count() == 0) return std::nullopt;
  return std::max(1, static_cast<int>(std::lround(pace.time_limit / time_a_round(tally, settings, pace))));
}

Phrase about(Seconds time) {
  const double seconds = time.count();
  if (seconds < 55)
    return tr_n("about {count} second", "about {count} seconds", std::max(1LL, std::llround(seconds)));
  if (seconds < 100 * 60)
    return tr_n("about {count} minute", "about {count} minutes", std::llround(seconds / 60));
  return tr_n("about {count} hour", "about {count} hours", std::llround(seconds / 3600));
}

Phrase in_short(Seconds time) {
  const double seconds = time.count();
  if (seconds < 55) return tr("{seconds} s", std::max(1LL, std::llround(seconds)));
  if (seconds < 100 * 60) return tr_n("{count} min", "{count} min", std::llround(seconds / 60));
  return tr_n("{count} h", "{count} h", std::llround(seconds / 3600));
}

bool rarely_ends(const Tally& tally) { return 2 * tally.ended() < tally.totals().games; }

Phrase usual_length(const Tally& tally, const Settings& settings, const Pace& pace) {
  const Totals& totals = tally.totals();
  if (totals.games == 0) return tr("Working out how long it takes…");
  const auto answers_in = [&](std::int64_t rounds) {
    const auto answers = std::llround(static_cast<double>(rounds) * (1 + ties_a_round(tally)) *
                                      answers_a_battle(settings, pace));
    return answers > 0 ? tr_n("{count} answer", "{count} answers", answers) : "";
  };
  const bool timed = pace.time_limit.count() > 0;
  if (timed && typical_time(tally, settings, pace) == pace.time_limit) {
    const int rounds = rounds_in_time_limit(tally, settings, pace).value();
    return tr_n("{count} minute (about {rounds})", "{count} minutes (about {rounds})",
                pace.time_limit.count(),
                joined({tr_n("{count} round", "{count} rounds", rounds), answers_in(rounds)}, ", "));
  }
  if (tally.ended() == 0) return tr("These games hardly ever end");
  const Phrase answers = answers_in(tally.median());
  const Phrase time = joined(
      {about(typical_time(tally, settings, pace)), answers.empty() ? "" : joined({"(", answers, ")"}, "")},
      " ");
  const double endless = share_of(totals.games - tally.ended(), totals.games).value;
  // Translators: as in "Usually about 6 minutes".
  if (endless < 0.005 || timed) return tr("Usually {time}", time);
  return tr("Usually {time}, but {share} never end", time, per_cent(100 * endless));
}

}  // namespace war
