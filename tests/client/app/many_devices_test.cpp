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
      for (const int deed : (other.*kind).at(child)) {
        if (!(own.*kind).at(child).contains(deed)) (own.*kind).at(child).insert(deed);
      }
    }
  }
}

class Village {
 public:
  explicit Village(std::uint64_t seed) : random_(DealNumber{seed}) {}

  void step() {
    Device& device = devices_.at(below(devices_.size()));
    switch (below(8)) {
      case 0:
      case 1: answer(device); break;
      case 2: play(device); break;
      case 3: rename(device); break;
      case 4: send(device, below(2) == 0 ? FileUse::export_results : FileUse::export_everything); break;
      case 5:
        device.app.reset();
        device.app = device.computer.start();
        break;
      default:
        if (!files_.empty()) receive(device, files_[below(files_.size())]);
    }
    REQUIRE(found_on(device) == device.expected);
  }

  /// At the end everyone has everything.
  void share_all() {
    for (Device& device : devices_) send(device, FileUse::export_everything);
    for (Device& device : devices_) {
      for (const File& file : std::span{files_}.last(devices_.size())) receive(device, file);
      CHECK(found_on(device) == all_);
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
    Deeds deeds;
  };

  std::size_t below(std::size_t count) { return random_.below(count); }

  std::optional<PlayerId> find(const Device& device, std::size_t child) const {
    for (const Player& player : device.app->device().household.list().players()) {
      if (child_of_.contains(player.id()) && child_of_.at(player.id()) == child) return player.id();
    }
    return std::nullopt;
  }

  PlayerId enrol(Device& device, std::size_t child) {
    if (const auto id = find(device, child)) return *id;
    Household& household = device.app->device().household;
    const PlayerId id = household.add(household.list().free_name_like(Name{child_names.at(child)})).id();
    child_of_[id] = child;
    return id;
  }

  void answer(Device& device) {
    const std::size_t child = below(child_names.size());
    answer_for(*device.app, enrol(device, child), ++deeds_);
    for (Deeds* const deeds : {&device.expected, &all_}) deeds->answers.at(child).insert(deeds_);
  }

  void play(Device& device) {
    const std::size_t one = below(child_names.size());
    const std::size_t other = (one + 1 + below(child_names.size() - 1)) % child_names.size();
    const std::array seats{enrol(device, one), enrol(device, other)};
    dismiss(*device.app);
    start_game(
        *device.app, rules_of("classic"),
        Start{*game_of("K\n2").start().given_hands(), DealNumber{static_cast<std::uint64_t>(++deeds_)}},
        seat_players(seats, device.app->device().household.list(), {}));
    give(*device.app, {Action::to_end});
    for (Deeds* const deeds : {&device.expected, &all_}) {
      for (const std::size_t child : {one, other}) deeds->games.at(child).insert(deeds_);
    }
  }

  void rename(Device& device) {
    const std::size_t child = below(child_names.size());
    const PlayerId id = enrol(device, child);
    Household& household = device.app->device().household;
    household.rename(id, household.list().free_name_like(Name{child_names.at(child) + std::string{" "} +
                                                              static_cast<char>('A' + below(3))}));
  }

  void send(Device& device, FileUse use) {
    const bool is_backup = use == FileUse::export_everything;
    if (!is_backup && device.expected.answers == Deeds{}.answers) return;
    const File file{
        folder_ / os::path_of(std::to_string(files_.size()) + (is_backup ? ".warbackup" : ".warresults")),
        {device.expected.answers, is_backup ? device.expected.games : Deeds{}.games}};
    use_file(*device.app, use, file.path);
    files_.push_back(file);
  }

  /// The teacher knows the children: she answers each question truly, and afterwards puts right whoever a
  /// name alone has misplaced.
  void receive(Device& device, const File& file) {
    App& app = *device.app;
    const PlayerList& list = app.device().household.list();
    open_file(app, file.path);
    Placings placings;
    for (const Newcomer& person : strangers_at(app)) {
      const auto known = child_of_.contains(person.id) ? find(device, child_of_.at(person.id)) : std::nullopt;
      placings[person.id] = known ? Placing{Placing::Kind::same_as, *known} : Placing{};
    }
    if (app.prompt() == Prompt::strangers) place_strangers(app, placings);
    for (const auto& entry : child_of_) {
      const PlayerId id = entry.first;
      if (const Player* const owner = list.known_as(id);
          owner != nullptr && child_of_.at(owner->id()) != entry.second)
        app.device().household.separate(id);
    }
    for (const auto& entry : child_of_) {
      if (list.known_as(entry.first) != nullptr)
        app.device().household.join(find(device, entry.second).value(), entry.first);
    }
    add_missing(device.expected, file.deeds);
  }

  Deeds found_on(const Device& device) const {
    const Household& household = device.app->device().household;
    Deeds found;
    for (const Player& player : household.list().players()) {
      if (is_stand_in(player.name())) continue;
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
  int deeds_ = 0;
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
