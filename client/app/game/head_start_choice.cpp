#include "app/game/head_start_choice.hpp"

#include "view/narration.hpp"

namespace war {

HeadStartChoice::HeadStartChoice(Jobs& jobs, const Match& last) : chance_(jobs) {
  if (const std::optional<HeadStart> head_start = last.head_start()) {
    player_ = last.player(head_start->seat).id();
    aces_ = head_start->aces;
    chosen_under_ = last.rules();
  }
}

bool HeadStartChoice::is_offered(const Table& table, int aces) const {
  const auto is_elsewhere = [](const SeatedPlayer& seated) { return seated.player.id() == PlayerId::guest; };
  // A head start that has been chosen must not be lost by dealing while the games are counted again.
  return std::ranges::none_of(table.players, is_elsewhere) &&
         can_give_aces(table.rules.settings(), static_cast<int>(table.players.size()), aces) &&
         (table.rules == chosen_under_ || do_aces_help(table.tally));
}

std::optional<HeadStart> HeadStartChoice::chosen_at(const Table& table) const {
  const auto place = std::ranges::find(table.players, player_,
                                       [](const SeatedPlayer& seated) { return seated.player.id(); });
  if (aces_ == 0 || place == table.players.end() || !is_offered(table, aces_)) return std::nullopt;
  return HeadStart{seat_at(static_cast<int>(place - table.players.begin())), aces_};
}

Phrase HeadStartChoice::summary(const Table& table) const {
  const std::optional<HeadStart> head_start = chosen_at(table);
  if (!head_start) return {};
  return labelled(own_name_of(table.players[index_of(head_start->seat)]), count_of_aces(aces_));
}

void HeadStartChoice::describe(FormBuilder& form, const Table& table, const Callback& chosen) {
  const std::optional<HeadStart> head_start = chosen_at(table);
  form.working(table.tally.totals().games == 0);
  std::vector<Button> people;
  PlayerId first_person{};
  for (const SeatedPlayer& seated : table.players) {
    const PlayerId id = seated.player.id();
    if (seated.player.is_computer()) continue;
    if (people.empty()) first_person = id;
    people.push_back({ControlId{"head-start-for"} / people.size(), own_name_of(seated),
                      [this, id] { player_ = id; }, id == player_});
  }
  std::vector<Button> counts{{"aces/0", tr_as("head start", "None"), [this] { forget(); }, !head_start}};
  for (const int aces : head_start_aces) {
    const auto choose = [this, aces, chosen, rules = table.rules,
                         player = head_start ? player_ : first_person] {
      chosen_under_ = rules;
      player_ = player;
      aces_ = aces;
      chosen();
    };
    if (is_offered(table, aces))
      counts.push_back({ControlId{"aces"} / aces, count_of_aces(aces), choose, head_start && aces == aces_});
  }
  if (people.empty() || counts.size() == 1) return;
  form.group(Look::choices, Role::choice, counts, tr("Head start"));
  if (!head_start) return form.quiet(tr("More aces give a younger player a better chance."));

  if (people.size() > 1) form.group(Look::choices, Role::choice, people, tr_as("head start", "For"));
  const std::optional<double> chance =
      chance_for({*head_start, table.rules, static_cast<int>(table.players.size()), table.last_round});
  form.working(!chance);
  form.text(dotted({own_name_of(table.players[index_of(head_start->seat)]),
                    labelled(tr("Chance to win"), chance ? per_cent(100 * *chance) : Phrase{"…"})}),
            Tone::bold);
  form.quiet(tr("The game is recorded as played with help."));
}

std::optional<double> HeadStartChoice::chance_for(const Question& question) {
  if (question != asked_) {
    asked_ = question;
    chance_.clear();
    chance_.start([question, chances = Chances{}](const auto& publish) mutable {
      constexpr int trials = 4000;
      add_trial(chances, question.head_start, question.rules, question.seats, question.last_round);
      if (chances.trials < trials) return Slice::more;
      publish(static_cast<double>(chances.wins[question.head_start.seat]) / trials);
      return Slice::last;
    });
  }
  return *chance_.answer();
}

}  // namespace war
