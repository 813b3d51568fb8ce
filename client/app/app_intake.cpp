// Files that bring people: results, backups and saves.
#include <fmt/format.h>

#include "app/app.hpp"
#include "app/folder_listing.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

/// As in "Ann, Ben and 3 more".
std::string some_of(std::span<const Name> names) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> shown;
  for (const Name& name : names.first(std::min(names.size(), most_named))) shown.push_back(name.shown());
  return fmt::format(
      "{}{}", fmt::join(shown, ", "),
      shown.size() < names.size() ? fmt::format(" and {} more", names.size() - shown.size()) : "");
}

/// Nothing, for nobody.
std::string sentence(std::string_view heading, std::span<const Name> names) {
  return names.empty() ? "" : fmt::format("{}: {}. ", heading, some_of(names));
}

}  // namespace

void App::open_all(std::span<const std::filesystem::path> paths) {
  if (paths.size() == 1 || (!paths.empty() && is_in_class())) return open(paths.front());
  bool any = false;
  for (const std::filesystem::path& path : paths) {
    try {
      const std::string bytes = surroundings_.documents.read(path, largest_file_called(path));
      if (!has_extension(path, results_extension) && !bytes.starts_with(results_format.magic))
        throw Error("only results can be opened several at a time");
      receive(parcel_of_results(path.filename().string(), bytes));
      any = true;
    } catch (const Error& error) {
      notices_.problem(fmt::format("{} was left out: {}.", path.filename().string(), error.what()));
    }
  }
  if (!any)
    throw Error(paths.empty() ? "there are no results files here" : "none of those files could be merged");
  consider_intake();
}

void App::receive(Parcel parcel) {
  if (parcel.origin != Origin::results || !intake_.has(Origin::results)) {
    intake_ = {};
    unpacked_.reset();
  }
  intake_.add(std::move(parcel));
}

void App::consider_intake() {
  household_.refresh();
  ++files_taken_;
  prompt_ = Prompt::strangers;
  beneath_ = intake_.has(Origin::results) ? Prompt::classroom : Prompt::none;
  if (!intake_.strangers(household_.list()).empty()) return;
  try {
    place_strangers({});
  } catch (...) {
    dismiss();
    throw;
  }
}

void App::place_strangers(const Placings& placings) {
  const Receipt receipt = household_.take_in(intake_, placings);
  const Intake taken = std::exchange(intake_, {});
  ++files_taken_;
  for (const std::string& warning : receipt.wrong_clocks) notices_.problem(warning);
  const std::string newcomers =
      trimmed(sentence("Added as new", receipt.new_players) +
              sentence("Taken for the players of the same name here", receipt.known_by_name));
  beneath_ = Prompt::none;
  prompt_ = taken.has(Origin::results) ? Prompt::classroom : Prompt::none;
  if (taken.has(Origin::results)) {
    notices_.news(fmt::format("Merged {}: {}. {}", counted(std::ssize(taken.parcels()), "file"),
                              counted(static_cast<std::int64_t>(receipt.new_answers), "new answer"),
                              newcomers));
  } else if (const auto unpacked = std::exchange(unpacked_, std::nullopt)) {
    bring_back(*unpacked);
    notices_.news(fmt::format("Brought back {}, {} and {} of house rules.",
                              counted(std::ssize(taken.parcels().front().players.players()), "player"),
                              counted(std::ssize(unpacked->games), "game"),
                              counted(std::ssize(unpacked->rules), "set")));
  } else {
    match_->rename_from(household_.list());
    if (!newcomers.empty()) notices_.news(newcomers);
  }
}

void App::bring_back(const Unpacked& unpacked) {
  const auto latest = put_away(unpacked, {household_, shelf_, autosave_, preferences(), match_->save()});
  kept_ = {};  // so that the game on the table stays the latest
  if (latest && match_->timeline().furthest() == Moment{} && match_->occasion().games_won == PerSeat<int>{})
    carry_on(*latest);
}

void App::welcome_players(const Save& save, const std::filesystem::path& file) {
  if (is_in_class()) return;
  // The terminal gives its people names, but no ids.
  std::vector<Player> players = save.players();
  std::vector<Name> guests;
  for (Player& player : players) {
    if (player.id() != PlayerId::guest) continue;
    const Verdict verdict = who_is({player.name()}, household_.list());
    if (verdict.likeness == Likeness::same &&
        std::ranges::count(players, verdict.players.front(), &Player::id) == 0) {
      player = *household_.list().find(verdict.players.front());
    } else {
      guests.push_back(player.name());
    }
  }
  match_->reseat(players);
  match_->rename_from(household_.list());
  if (!guests.empty()) notices_.news("Guests get no record: " + some_of(guests) + ".");
  if (std::ranges::none_of(players, [&](const Player& player) {
        return is_listed(player.id()) && household_.list().known_as(player.id()) == nullptr;
      }))
    return;
  receive(parcel_of(file.filename().string(), save));
  attempt([this] { consider_intake(); });
}

/// So that a game under somebody else's house rules does not share the record of one's own of that name.
Rules App::with_own_name(const Rules& rules) {
  try {
    return rules.name() ? shelf_.take_in_played(rules) : rules;
  } catch (const Error& error) {
    notices_.problem(std::string{"These house rules could not be kept. "} + error.what());
    return shelf_.as_kept({&rules, 1}).front();
  }
}

void App::undo_merge() {
  household_.undo();
  std::vector<Name> guests;
  for (const Player& player : match_->players()) {
    if (is_listed(player.id()) && household_.list().known_as(player.id()) == nullptr)
      guests.push_back(player.name());
  }
  notices_.news(trimmed("The merge has been undone. " +
                        sentence("Still at the table, as guests who get no record", guests)));
}

bool App::needs_export() const {
  constexpr std::size_t smallest_class = 2;
  return surroundings_.host == Host::browser && school_.pupils().size() >= smallest_class &&
         household_.has_unexported();
}

}  // namespace war
