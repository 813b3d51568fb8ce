// class: a live class with nobody at its screen.
#include "app/classroom/roll.hpp"
#include "app/core/disk_store.hpp"
#include "app/core/thread_jobs.hpp"
#include "app/live_class/desk_words.hpp"
#include "app/live_class/teaching.hpp"
#include "maths/answers_csv.hpp"
#include "net/sockets/system_network.hpp"
#include "terminal/commands.hpp"
#include "terminal/json_report.hpp"
#include "terminal/stored_players.hpp"
#include "terminal/waiting.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

/// Throws Error unless it has pupils.
std::optional<Name> group_to_open(const ClassRequest& request, const Household& household) {
  const std::optional<Name> group =
      request.group ? group_named(request.group->text(), household.list()) : std::nullopt;
  if (!roll_of(household, group).empty()) return group;
  if (!group) throw Error("there are no pupils yet; add some with war-cli players --import");
  std::string known;
  for (const Name& name : groups_on(household.list()))
    known += (known.empty() ? "; there is " : ", ") + in_quotes(name.text());
  throw Error("there is no class called " + in_quotes(group->text()) + known);
}

void print(const LiveClass::Arrival& arrival, bool as_json, Output& output) {
  const Answer& answer = arrival.answer;
  const std::string typed = typed_text(answer.fact, answer.typed);
  output.write(as_json ? json::answer_line(arrival.pupil, answer.fact, typed, answer.right)
                       : arrival.pupil.shown() + ": " + answer.fact.text() + ": " + typed +
                             (answer.right ? ", right\n" : ", wrong\n"));
}

void tell_notices(Notices& notices) {
  for (const Notice& notice : notices.all()) {
    tell("war-cli: " + notice.text.english());
    notices.dismiss(notice);
  }
}

/// It tries for as long as it runs, once the server has answered.
class ServerWatch {
 public:
  void look_at(const LiveClass& live, const ClassRequest& request, Output& output) {
    const std::string link = live.server().link_to_class(live.kept().code);
    if (live.is_open() && !has_opened_) {
      has_opened_ = true;
      output.write(request.json ? json::room_line(live.kept().code.text(), link) : link + "\n");
    }
    const std::optional<Time> since = live.troubled_since();
    if (since && !has_opened_ && time_now() - *since > first_patience)
      throw Error(live.server().text() + ": " + live.trouble().english(), Fault::system);
    if (is_troubled_ != since.has_value() && has_opened_)
      tell(since ? "war-cli: " + live.trouble().english() + "; answers are waiting on the pupils' devices"
                 : "war-cli: the class is open again");
    is_troubled_ = since.has_value();
  }

 private:
  bool has_opened_ = false;
  bool is_troubled_ = false;
};

}  // namespace

void run(const ClassRequest& request, const Registry& registry, Output& output) {
  const ServerAddress server = as_usage("", [&] { return ServerAddress{request.server}; });
  const os::UserFolders folders = os::user_folders();
  check_stored_players(folders);
  const auto wake_signal = std::make_shared<WakeSignal>();  // the output's watch outlives all this
  const auto ring = [wake_signal] { wake_signal->ring(); };
  const os::QuitWatch& quit = output.watch_for_quit(ring);
  const os::Disk disk;
  DiskStore store{disk};
  DiskDocuments documents{disk};
  ThreadJobs jobs{ring};
  const std::unique_ptr<Network> network = system_network(ring);
  AppContext context{{.folders = folders,
                      .registry = registry,
                      .store = store,
                      .documents = documents,
                      .jobs = jobs,
                      .network = network.get()},
                     time_now()};
  // No job may outlive the files that it writes.
  const std::shared_ptr<void> finishing{nullptr, [&](void* /*nothing*/) { context.writes.finish(); }};
  Teaching teaching{context};
  teaching.open(group_to_open(request, context.household), server, ClassRegister::Watch::by_nobody);

  if (const Phrase warning = warning_of_placing(teaching.current()->desks().roll()); !warning.empty())
    tell(warning);
  if (const auto unconfirmed = std::ssize(unconfirmed_on(teaching.current()->desks().roll()));
      unconfirmed > 0)
    tell("The pictures' names are sent for " + counted(unconfirmed, "pupil") +
         ", whose first names are not confirmed. To confirm them, run war-cli players --name-order "
         "given-first, "
         "or --name-order surname-first.");

  ServerWatch watch;
  for (; !quit.asked() && !output.closed();
       wake_signal->wait(std::min(teaching.next_tick(), context.writes.next_tick()))) {
    context.writes.tick(context.now = time_now());
    teaching.tick();
    watch.look_at(*teaching.current(), request, output);
    for (const LiveClass::Arrival& arrival : teaching.current()->arrivals())
      print(arrival, request.json, output);
    tell_notices(context.notices);
    output.flush();
  }
  teaching.current()->keep();
  context.writes.finish();
  teaching.current()->confirm_stored();
  for (const LiveClass::Arrival& arrival : teaching.current()->arrivals())
    print(arrival, request.json, output);
  if (context.writes.failure()) throw Error(*context.writes.failure(), Fault::system);
}

}  // namespace war
