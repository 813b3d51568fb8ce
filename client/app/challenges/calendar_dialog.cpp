// The deal of the day, and a month of them.

#include "app/challenges/challenger_picker.hpp"
#include "app/challenges/daily.hpp"
#include "app/challenges/dialogs.hpp"
#include "view/opponents.hpp"

namespace war {
namespace {

using std::chrono::year_month;
using std::chrono::year_month_day;

constexpr int least_win = 27;  // of the 52 cards

year_month month_of(Day day) { return year_month_day{day}.year() / year_month_day{day}.month(); }

bool has_played(const AppContext& context, PlayerId player, Day day) {
  return daily_results(context.household.list(), player).contains(day);
}

UnfinishedChallenges::Test is_day(const AppContext& context, PlayerId player, Day day) {
  return [day, ids = context.household.list().ids_of(player)](const Save& save) {
    return save.match_info().challenge == Challenge::daily && day_of_deal(save.start().deal()) == day &&
           ids.contains(save.players().front().id());
  };
}

void play_day(AppContext& context, SavedGames& saved_games, PlayerId player, Day day) {
  if (!UnfinishedChallenges{context, saved_games}.carry_on(is_day(context, player, day)))
    saved_games.start(daily_match(context, player, day));
}

class CalendarDialog final : public Dialog {
 public:
  CalendarDialog(AppContext& context, SavedGames& saved_games)
      : context_(context), saved_games_(saved_games) {
    const Match& match = saved_games.match();
    const bool is_daily = match.match_info().challenge == Challenge::daily;
    choose(std::min((is_daily ? day_of_deal(match.start().deal()) : std::nullopt).value_or(today_), today_));
  }

  void describe(FormBuilder& form) override {
    const std::map<Day, DailyResult> results = daily_results(context_.household.list(), picker_.id());
    const auto found = results.find(day_);
    const std::optional<DailyResult> result =
        found != results.end() ? std::optional{found->second} : std::nullopt;
    form.title(tr("Deal of the day"), 46);
    form.columns(
        0.46F, [&] { describe_day(form, result); }, [&] { describe_month(form, results); });
    const auto waiting = std::ranges::find_if_not(
        picker_.people(), [&](PlayerId id) { return has_played(context_, id, day_); });
    const PlayerId next = result && waiting != picker_.people().end() ? *waiting : picker_.id();
    const Player* const other = next != picker_.id() ? context_.household.list().find(next) : nullptr;
    const Phrase label = other != nullptr ? with_sign("▶", name_of(*other))
                         : is_under_way() ? with_sign("▶", tr("Carry on"))
                         : result         ? tr("Try again")
                                          : with_sign("▶", tr_as("button", "Play"));
    picker_.footer(form, {{"play", label, [this, next] { play_day(context_, saved_games_, next, day_); }}});
  }

 private:
  [[nodiscard]] bool is_under_way() const { return unfinished_.has(is_day(context_, picker_.id(), day_)); }

  [[nodiscard]] bool can_earn_star() const {
    const UnfinishedChallenges::Test is_this_day = is_day(context_, picker_.id(), day_);
    if (is_under_way())
      return unfinished_.has(
          [&](const Save& save) { return is_this_day(save) && save.help() == Help::none; });
    return !context_.household.list().has_tried(picker_.id(), Start{deal_of_the_day(year_month_day{day_})});
  }

  void choose(Day day) {
    day_ = day;
    month_ = month_of(day);
    par_ = par_for(context_.platform.registry, day);
  }

  void describe_day(FormBuilder& form, const std::optional<DailyResult>& result) {
    const PlayerList& list = context_.household.list();
    picker_.describe(form);
    form.add(Portraits{{list.profile_of(picker_.id()).emblem, opponent_at(daily_level).emblem}});
    form.text(dotted({day_ == today_ ? tr("Today, {date}", date_phrase(day_)) : date_phrase(day_),
                      tr_n("target: {count} card", "target: {count} cards", par_)}),
              Tone::heading);
    for (const PlayerId id : picker_.people()) {
      const std::map<Day, DailyResult> results = daily_results(list, id);
      if (const Player* const player = list.find(id); player != nullptr && results.contains(day_))
        form.text(as_sentences({labelled(name_of(*player), in_words(results.at(day_)))}));
    }
    if (!result) {
      if (!can_earn_star())
        return form.text(tr("You have tried these cards, so they can now earn only a dot."));
      return form.quiet(
          as_sentences({tr("Everyone gets these cards against {name}.", name_of(opponent_at(daily_level))),
                        par_ < least_win ? tr("It is a hard deal.") : "",
                        tr_n("For a star, take {count} card as the expert does, with no hint.",
                             "For a star, take {count} cards as the expert does, with no hint.", par_)}));
    }
    const std::string line = language_of(context_)(line_to_share(day_, *result));
    Clipboard* const clipboard = context_.services.clipboard;
    const bool is_copied = line_to_copy_ == line && clipboard->has_copied();
    if (line_to_copy_ == line && !is_copied) form.text(tr("This browser has not copied it."), Tone::bold);
    form.buttons({{"copy", is_copied ? with_sign("✓", tr("Copied")) : tr("Copy the result"),
                   only_if(clipboard != nullptr,
                           [this, clipboard, line] { clipboard->set_clipboard(line_to_copy_ = line); })}});
  }

  void describe_month(FormBuilder& form, const std::map<Day, DailyResult>& results) {
    constexpr year_month earliest = std::chrono::year{2026} / 1;
    const auto step = [this](int months) {
      return [this, months] { month_ += std::chrono::months{months}; };
    };
    const Day first{month_ / 1};
    form.group(Look::pager, Role::button,
               {{"month/less", said_as("◀", tr("The month before")), only_if(month_ > earliest, step(-1))},
                {"month/more", said_as("▶", tr("The month after")),
                 only_if(month_ < month_of(today_), step(1))}})
        .notes = {month_and_year_phrase(first)};
    std::vector<Button> days;
    for (Day day = first; month_of(day) == month_; day += std::chrono::days{1}) {
      days.push_back({ControlId{"day"} / (days.size() + 1), std::to_string(days.size() + 1),
                      only_if(day <= today_, [this, day] { choose(day); }), day == day_, std::nullopt,
                      results.contains(day) ? in_words(results.at(day)) : ""});
    }
    Controls& calendar = form.group(Look::calendar, Role::choice, days);
    const std::chrono::weekday leftmost = language_of(context_).notation().first_weekday;
    calendar.range.first = static_cast<int>((std::chrono::weekday{first} - leftmost).count());
    // Translators: the days of the week, in two or three letters.
    calendar.notes = {tr_as("weekday", "Su"), tr_as("weekday", "Mo"), tr_as("weekday", "Tu"),
                      tr_as("weekday", "We"), tr_as("weekday", "Th"), tr_as("weekday", "Fr"),
                      tr_as("weekday", "Sa")};
    std::rotate(calendar.notes.begin(), calendar.notes.begin() + leftmost.c_encoding(), calendar.notes.end());
    for (Day day = first; Control & item : calendar.items) {
      item.number = static_cast<int>(results.contains(day) ? results.at(day).mark : DayMark::none);
      item.stands_out = day == today_;
      day += std::chrono::days{1};
    }
    form.quiet(
        tr("A star is a target reached, a tick a win, and a dot a game played. Any earlier day can still be "
           "played."));
  }

  AppContext& context_;
  SavedGames& saved_games_;
  ChallengerPicker picker_{context_, saved_games_};
  UnfinishedChallenges unfinished_{context_, saved_games_};
  Day today_ = today_on(context_);
  Day day_{};
  year_month month_{};
  int par_ = 0;
  std::string line_to_copy_;
};

}  // namespace

void open_calendar(AppContext& context, SavedGames& saved_games) {
  context.household.refresh();
  context.dialogs.open(DialogId::calendar, std::make_shared<CalendarDialog>(context, saved_games));
}

void play_todays_deal(AppContext& context, SavedGames& saved_games) {
  const std::vector<PlayerId> people = people_at_home(context, saved_games);
  const auto waiting = std::ranges::find_if_not(
      people, [&](PlayerId id) { return has_played(context, id, today_on(context)); });
  play_day(context, saved_games, waiting != people.end() ? *waiting : people.front(), today_on(context));
}

}  // namespace war
