#include "app/play/sitter.hpp"

namespace war {
namespace {

class PersonSitter final : public Sitter {
 public:
  [[nodiscard]] bool ready() const override { return pressed_; }
  [[nodiscard]] bool has_turned() const override { return pressed_; }
  void press() override { pressed_ = true; }
  void await_next_battle() override { pressed_ = false; }

 private:
  bool pressed_ = false;
};

/// It turns its cards together with the last person.
class ComputerSitter final : public Sitter {
 public:
  [[nodiscard]] bool ready() const override { return true; }
  [[nodiscard]] bool has_turned() const override { return false; }
  void press() override {}
  void await_next_battle() override {}
};

}  // namespace

std::unique_ptr<Sitter> sitter_for(const Player& player) {
  if (player.is_computer()) return std::make_unique<ComputerSitter>();
  return std::make_unique<PersonSitter>();
}

}  // namespace war
