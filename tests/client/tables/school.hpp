// A teacher's computer and some pupils' devices, with a server between them.
#pragma once

#include "../app/pupils.hpp"
#include "families.hpp"

namespace war::test {

/// By the class screen.
inline void open_class(App& app) {
  app.context().preferences.server = LocalServer::address().text();
  give(app, {Action::classroom});
  use(app, "open-class");
  use(app, "open");
  if (app.dialog_id() == DialogId::first_names) use(app, "confirm");
}

[[nodiscard]] inline LiveClass& live_of(App& app) {
  if (app.teaching().current() == nullptr) throw std::runtime_error("no class is open");
  return *app.teaching().current();
}

[[nodiscard]] inline std::string link_of(App& teacher) {
  return LocalServer::address().link_to_class(live_of(teacher).kept().code);
}

/// The names that a pupil's device offers.
[[nodiscard]] inline std::vector<std::string> roll_on(App& app) {
  std::vector<std::string> names;
  for (const Control& control : controls_of(app)) {
    if (control.id.text().starts_with("name/")) names.push_back(control.name.english());
  }
  return names;
}

inline void tap_name(App& app, std::string_view name) {
  for (const Control& control : controls_of(app)) {
    if (control.name.english() == name &&
        (control.aside.empty() || std::ranges::count(roll_on(app), name) == 1))
      return use(app, control.id);
  }
  throw std::runtime_error("that name is not offered");
}

/// It keeps all that one device is sent, and can be cut off.
class Cable final : public Network {
 public:
  explicit Cable(LocalServer& server) : server_(server) {}

  [[nodiscard]] const std::string& heard() const { return heard_; }
  void cut(bool is_cut) { is_cut_ = is_cut; }
  /// While it is, what the device says arrives, but it hears nothing.
  void deafen(bool is_deaf) { is_deaf_ = is_deaf; }

  [[nodiscard]] std::unique_ptr<Socket> connect(const ServerAddress& server, const TableCode& code) override {
    return std::make_unique<Plug>(*this, is_cut_ ? nullptr : server_.connect(server, code));
  }

 private:
  class Plug final : public Socket {
   public:
    Plug(Cable& cable, std::unique_ptr<Socket> socket) : cable_(cable), socket_(std::move(socket)) {}

    void send(std::string message) override {
      if (socket_ && !cable_.is_cut_) socket_->send(std::move(message));
    }

    [[nodiscard]] Received take() override {
      if (!socket_ || cable_.is_cut_) return {{}, "the cable is out"};
      Received received = socket_->take();
      if (cable_.is_deaf_) received.messages.clear();
      for (const std::string& message : received.messages) cable_.heard_ += message + "\n";
      return received;
    }

   private:
    Cable& cable_;
    std::unique_ptr<Socket> socket_;
  };

  LocalServer& server_;
  std::string heard_;
  bool is_cut_ = false;
  bool is_deaf_ = false;
};

/// One person's device.
struct Station {
  explicit Station(LocalServer& server, std::chrono::hours ahead = {}) : cable(server), computer(ahead) {
    computer.connect_to(cable);
    app = computer.start();
  }

  Cable cable;
  Computer computer;
  std::unique_ptr<App> app;
};

/// Ann Archer and Ben Baxter are on Adding within 10, and Cy Cooper has no level. Their class is open.
class SchoolRoom {
 public:
  SchoolRoom() {
    Household& household = teacher().context().household;
    household.add_class(std::array{Name{"Ann Archer"}, Name{"Ben Baxter"}, Name{"Cy Cooper"}});
    household.set_level(std::array{id_of("Ann Archer"), id_of("Ben Baxter")}, MathsLevel{Topic::add_10});
    teacher().context().preferences.lesson_questions = 4;
    open_class(teacher());
    wait();
    link_ = link_of(teacher());
  }

  [[nodiscard]] LocalServer& server() { return server_; }
  [[nodiscard]] Station& front() { return stations_.front(); }
  [[nodiscard]] App& teacher() { return *front().app; }
  [[nodiscard]] const std::string& link() const { return link_; }
  [[nodiscard]] PlayerId id_of(const char* name) {
    return teacher().context().household.find_or_add(Name{name}).id();
  }
  [[nodiscard]] std::string status_of_desk(const char* name) {
    return control_of(teacher(), tile_of(teacher(), name)).detail.english();
  }
  [[nodiscard]] Workbook workbook_of(const char* name) {
    return teacher().context().household.workbooks().stored(id_of(name));
  }

  /// Another device opens the link, and taps `name` if there is one.
  Station& arrive(const char* name = nullptr, std::chrono::hours ahead = {}) {
    Station& station = stations_.emplace_back(server_, ahead);
    station.app->accept_invitation(link_);
    wait();
    if (name != nullptr) tap_name(*station.app, name);
    wait();
    return station;
  }

  /// Long enough for everyone to have come back, and for all to have been said and stored.
  void wait(Seconds time = Seconds{4}) {
    constexpr int steps = 10;
    for (int step = 0; step < steps; ++step) {
      now_ += time / steps;
      for (const Station& station : stations_) {
        if (!station.app) continue;
        station.app->tick(now_);
        station.app->context().writes.finish();
      }
    }
  }

  void restart(Station& station) {
    station.app.reset();
    station.app = station.computer.start();
    wait();
  }

  /// Turns the cards if they are not turned yet, and answers.
  void answer(Station& pupil, bool right = true) {
    App& app = *pupil.app;
    if (app.screen().lesson.value().stage != LessonStage::asking) press(app, " ");
    const std::string keys = keys_to_answer(app);
    if (!right) press(app, keys.ends_with('\n') ? "999\n" : keys == "A" ? "B" : "A");
    press(app, keys);
    wait();
  }

  /// The teacher presses a pupil's name, and then each of `ids`.
  void deal_with(const char* name, std::initializer_list<const char*> ids) {
    use(teacher(), tile_of(teacher(), name));
    for (const char* const id : ids) use(teacher(), id);
    wait();
  }

  void pair_everyone() {
    use(teacher(), "pair");
    use(teacher(), "start-pairs");
    wait();
  }

 private:
  LocalServer server_;
  std::deque<Station> stations_ = [this] {
    std::deque<Station> stations;
    stations.emplace_back(server_);
    return stations;
  }();
  std::string link_;
  Time now_ = morning;
};

[[nodiscard]] inline LessonScene lesson_on(const Station& station) {
  return station.app->screen().lesson.value();
}

/// Every file under `folder`, one after another.
[[nodiscard]] inline std::string all_stored_in(const std::filesystem::path& folder) {
  std::string bytes;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
    if (entry.is_regular_file()) bytes += read_bytes(entry.path());
  }
  return bytes;
}

}  // namespace war::test
