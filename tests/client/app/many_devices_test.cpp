// A property of merging: whatever is played, renamed, exported and merged, in any order and any number of
// times, each device has just the games and answers that have reached it, and each under the right child.
#include <doctest/doctest.h>

#include "computer.hpp"

namespace war::test {
namespace {

constexpr std::array child_names{"Mia", "Mia", "René", "Rene", "Sam", "Sam Lee"};

/// For each child, the numbers of their answers and the deals of their games.
struct Deeds {
  std::array<std::multiset<int>, child_names.size()> answers;
  std::array<std::multiset<int>, child_names.size()> games;
  bool operator==(const Deeds&) const = default;
};

void add_missing(Deeds& own, const Deeds& other) {
  for (const auto kind : {&Deeds::answers, &Deeds::games}) {
    for (std::size_t child = 0; child < child_names.size(); ++child) {
      for (const int callback : (other.*kind).at(child)) {
        if (!(own.*kind).at(child).contains(callback)) (own.*kind).at(child).insert(callback);
      }
    }
  }
}

class Village {
 public:
  explicit Village(std::uint64_t seed) : random_(DealNumber{seed}) {}

  void step() {
    Device& context = devices_.at(below(devices_.size()));
    switch (below(8)) {
      case 0:
      case 1: answer(context); break;
      case 2: play(context); break;
      case 3: rename(context); break;
      case 4: send(context, below(2) == 0 ? FileUse::export_results : FileUse::export_everything); break;
      case 5:
        context.app.reset();
        context.app = context.computer.start();
        break;
      default:
        if (!files_.empty()) receive(context, files_[below(files_.size())]);
    }
    REQUIRE(found_on(context) == context.expected);
  }

  /// At the end everyone has everything.
  void share_all() {
    for (Device& context : devices_) send(context, FileUse::export_everything);
    for (Device& context : devices_) {
      for (const File& file : std::span{files_}.last(devices_.size())) receive(context, file);
      CHECK(found_on(context) == all_);
    }
  }

 private:
  struct Device {
    Computer computer;
    std::unique_ptr<App> app = computer.start();
    Deeds expected;
  };
  struct File {
    std::filesystem::path path;
    Deeds callbacks;
  };

  std::size_t below(std::size_t count) { return random_.below(count); }

  std::optional<PlayerId> find(const Device& context, std::size_t child) const {
    for (const Player& player : context.app->context().household.list().players()) {
      if (child_of_.contains(player.id()) && child_of_.at(player.id()) == child) return player.id();
    }
    return std::nullopt;
  }

  PlayerId enrol(Device& context, std::size_t child) {
    if (const auto id = find(context, child)) return *id;
    Household& household = context.app->context().household;
    const PlayerId id = household.add(household.list().free_name_like(Name{child_names.at(child)})).id();
    child_of_[id] = child;
    return id;
  }

  void answer(Device& context) {
    const std::size_t child = below(child_names.size());
    answer_for(*context.app, enrol(context, child), ++callbacks_);
    for (Deeds* const callbacks : {&context.expected, &all_}) callbacks->answers.at(child).insert(callbacks_);
  }

  void play(Device& context) {
    const std::size_t one = below(child_names.size());
    const std::size_t other = (one + 1 + below(child_names.size() - 1)) % child_names.size();
    const std::array seats{enrol(context, one), enrol(context, other)};
    dismiss(*context.app);
    start_game(
        *context.app, rules_of("classic"),
        Start{*game_of("K\n2").start().given_hands(), DealNumber{static_cast<std::uint64_t>(++callbacks_)}},
        seat_players(seats, context.app->context().household.list(), {}));
    give(*context.app, {Action::to_end});
    for (Deeds* const callbacks : {&context.expected, &all_}) {
      for (const std::size_t child : {one, other}) callbacks->games.at(child).insert(callbacks_);
    }
  }

  void rename(Device& context) {
    const std::size_t child = below(child_names.size());
    const PlayerId id = enrol(context, child);
    Household& household = context.app->context().household;
    household.rename(id, household.list().free_name_like(Name{child_names.at(child) + std::string{" "} +
                                                              static_cast<char>('A' + below(3))}));
  }

  void send(Device& context, FileUse use) {
    const bool is_backup = use == FileUse::export_everything;
    if (!is_backup && context.expected.answers == Deeds{}.answers) return;
    const File file{
        folder_ / os::path_of(std::to_string(files_.size()) + (is_backup ? ".warbackup" : ".warresults")),
        {context.expected.answers, is_backup ? context.expected.games : Deeds{}.games}};
    use_file(*context.app, use, file.path);
    files_.push_back(file);
  }

  /// The teacher knows the children: she answers each question truly, and afterwards puts right whoever a
  /// name alone has misplaced.
  void receive(Device& context, const File& file) {
    App& app = *context.app;
    const PlayerList& list = app.context().household.list();
    open_file(app, file.path);
    IdentityChoices identities;
    for (const Newcomer& person : strangers_at(app)) {
      const auto known =
          child_of_.contains(person.id) ? find(context, child_of_.at(person.id)) : std::nullopt;
      identities[person.id] =
          known ? IdentityChoice{IdentityChoice::Kind::same_as, *known} : IdentityChoice{};
    }
    if (app.dialog_id() == DialogId::strangers) place_strangers(app, identities);
    for (const auto& entry : child_of_) {
      const PlayerId id = entry.first;
      if (const Player* const owner = list.known_as(id);
          owner != nullptr && child_of_.at(owner->id()) != entry.second)
        app.context().household.separate(id);
    }
    for (const auto& entry : child_of_) {
      if (list.known_as(entry.first) != nullptr)
        app.context().household.join(find(context, entry.second).value(), entry.first);
    }
    add_missing(context.expected, file.callbacks);
  }

  Deeds found_on(const Device& context) const {
    const Household& household = context.app->context().household;
    Deeds found;
    for (const Player& player : household.list().players()) {
      if (is_placeholder(player.name())) continue;
      const std::size_t child = child_of_.at(player.id());
      for (const Workbook workbook = household.workbooks().of_player(player.id());
           const Workbook::Entry& entry : workbook.entries())
        found.answers.at(child).insert(entry.typed);
      const PlayerIds ids = household.list().ids_of(player.id());
      for (const FinishedGame& game : household.list().log().games()) {
        for (const FinishedGame::Place& place : game.seats) {
          if (ids.contains(place.player)) found.games.at(child).insert(static_cast<int>(game.deal));
        }
      }
      CHECK(games_in(household.list().records_of(player.id())) == std::ssize(found.games.at(child)));
    }
    return found;
  }

  RandomStream random_;
  Scratch folder_;
  std::array<Device, 3> devices_;
  std::vector<File> files_;
  std::map<PlayerId, std::size_t> child_of_;
  Deeds all_;
  int callbacks_ = 0;
};

}  // namespace

TEST_CASE("on many devices nothing is lost, doubled or given to another child") {
  const char* const asked = std::getenv("WAR_MERGE_SEEDS");
  for (std::uint64_t seed = 1; seed <= (asked != nullptr ? std::stoull(asked) : 6); ++seed) {
    CAPTURE(seed);
    Village village{seed};
    for (int step = 0; step < 70; ++step) village.step();
    village.share_all();
  }
}

}  // namespace war::test
