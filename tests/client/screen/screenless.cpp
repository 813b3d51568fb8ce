#include <map>
#include <utility>

#include "screenless.hpp"
#include "stand_ins.hpp"
#include "systems/desktop/system.hpp"

namespace war::test {

class Screenless::Parts {
 public:
  Parts(Point size, Pointing pointing, float density) : surface(size, pointing, density) {}

  NoSurface surface;
  NoGraphics graphics;
  NoSpeaker speaker;
  NotedVoice voice;
  std::unique_ptr<FontSource> fonts = system_fonts();
  ThreadJobs jobs;
  Relay relay;
};

Screenless::Screenless(Point size, Pointing pointing, float density, Graphics* graphics)
    : parts_(std::make_unique<Parts>(size, pointing, density)),
      graphics_(graphics != nullptr ? graphics : &parts_->graphics) {}

Screenless::~Screenless() = default;

NotedVoice& Screenless::voice() { return parts_->voice; }

const std::string& Screenless::title() const { return parts_->surface.title(); }

void Screenless::slow_down() { parts_->relay.slow_down(); }

void Screenless::read_to_everyone() { parts_->relay.read_to_everyone(); }

void Screenless::start(const Game& game, const std::vector<const char*>& names,
                       const std::function<void(App&)>& prepare) {
  // A menu that is open would outlive the app.
  for (int presses = 0; window_ && app_->dialog_id() == DialogId::none && compat::open_popups() > 0;
       ++presses) {
    if (presses > 5) throw std::runtime_error("Escape does not close the menu");
    hit(Key::escape);
  }
  app_.reset();
  computer_ = std::make_unique<Computer>();
  if (languages_ != nullptr) computer_->take_languages_from(*languages_);
  app_ = computer_->start(game, names);
  app_->context().services.clipboard = &parts_->surface;
  app_->context().preferences.reduced_motion = true;
  app_->tick(now_);
  if (prepare) prepare(*app_);
  parts_->relay.connect(*app_);
  if (!window_)
    window_ = std::make_unique<MainWindow>(
        parts_->relay,
        Machine{parts_->surface, *graphics_, *parts_->fonts, parts_->speaker, nullptr, &parts_->voice},
        parts_->jobs, start_decoding(Png::backs, parts_->jobs));
  wait(Seconds{2});
}

std::vector<Command> Screenless::send(const InputEvents& events) {
  InputEvents& queue = parts_->surface.events();
  queue.insert(queue.end(), events.begin(), events.end());
  now_ += Seconds{0.05};
  for (int steps = 0; steps == 0 || !queue.empty() || window_->next_step() == Time{}; ++steps) {
    if (steps > 1000) throw std::runtime_error("the window does not come to rest");
    window_->step(now_);
  }
  return parts_->relay.take_commands();
}

void Screenless::wait(Seconds time) {
  now_ += time;
  for (int frame = 0; frame < 2; ++frame) send({Exposed{}});
}

void Screenless::resize(Point size) {
  parts_->surface.resize(size);
  send({Exposed{}});
}

std::vector<Command> Screenless::tap_at(Point point) {
  if (parts_->surface.pointing() == Pointing::touch)
    return send({Touched{1, Touched::Stage::landed, point}, Touched{1, Touched::Stage::lifted, point}});
  return send({MouseMoved{point}, ButtonChanged{true}, ButtonChanged{false}});
}

std::vector<Command> Screenless::hit(Key key) {
  const std::map<Key, ImGuiKey> for_widgets{{Key::enter, ImGuiKey_Enter},
                                            {Key::space, ImGuiKey_Space},
                                            {Key::escape, ImGuiKey_Escape},
                                            {Key::left, ImGuiKey_LeftArrow},
                                            {Key::right, ImGuiKey_RightArrow}};
  InputEvents events{
      KeyPressed{{key}, for_widgets.contains(key) ? std::optional{for_widgets.at(key)} : std::nullopt}};
  if (key < Key::enter) events.emplace_back(CharacterTyped{static_cast<char32_t>(key)});
  return send(events);
}

Box Screenless::box_of(const ControlId& id) const {
  const ControlNode* const node = controls().with(id);
  if (node == nullptr || controls().at(centre_of(node->box)) != node)
    throw std::runtime_error(id.text() + " is not in sight");
  return node->box;
}

void Screenless::tap(const ControlId& id) {
  tap_at(centre_of(box_of(id)));
  wait(Seconds{2});
}

void Screenless::type(std::string_view keys) {
  for (const char key : keys) {
    hit(key == '\n' ? Key::enter : key_of(key));
    wait(Seconds{2});
  }
}

}  // namespace war::test
