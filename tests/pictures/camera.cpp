#include "camera.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <opengl.hpp>

#include "war/computer/habit.hpp"

namespace war::test {

Preferences Camera::largest_window() {
  Preferences preferences;
  fit_to(preferences, {1920, 1280});
  return preferences;
}

void Camera::save(const std::string& name) {
  const char* const folder = std::getenv("WAR_PICTURES");
  REQUIRE_MESSAGE(folder != nullptr, "./run pictures starts this program");
  graphics_->render();
  const auto width = static_cast<int>(ImGui::GetIO().DisplaySize.x);
  const auto height = static_cast<int>(ImGui::GetIO().DisplaySize.y);
  const std::size_t row_size = std::size_t{3} * width;
  std::string pixels(row_size * height, '\0');
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
  std::string file = fmt::format("P6 {} {} 255\n", width, height);
  for (int row = height - 1; row >= 0; --row) file.append(pixels, row_size * row, row_size);
  write_bytes(std::filesystem::path{folder} / (name + ".ppm"), file);
}

void Camera::film(Screenless& window, const std::string& name, int frames, int every) {
  for (int frame = 0; frame < frames; ++frame) {
    if (frame % every == 0) save(fmt::format("{}/{:03}", name, frame));
    window.send({});
  }
}

bool is_wanted(std::string_view name) {
  const char* const words = std::getenv("WAR_PICTURES_OF");
  return words == nullptr || contains(name, words);
}

Way way_to_round(const char* name, std::string_view variant, int seats, int earliest,
                 const std::function<bool(const Snapshot&)>& is_the_one) {
  for (std::uint64_t deal = 1;; ++deal) {
    for (Game game = deal_of(deal, variant, seats); !game.over();) {
      game.play_round();
      const int round = game.position().rounds;
      if (round < earliest || !is_the_one(game.snapshot())) continue;
      return {name, deal_of(deal, variant, seats), {"Ann"}, [round](App& app) {
                while (rounds_of(app) < round - 1) give(app, {Action::round});
              }};
    }
  }
}

bool captures_an_ace(const Snapshot& table) {
  return table.ties() == 1 && table.taker() == Seat::one && table.seat(Seat::two).pile > 14 &&
         table.seat(Seat::one).pile > 26 && table.seat(Seat::two).showing.at(0).rank() >= Rank::jack &&
         std::ranges::any_of(table.seat(Seat::two).laid, [](const LaidCard& card) {
           return card.staked && card.face->rank() == Rank::ace;
         });
}

void play_cards(App& app, int cards) {
  const Match& match = match_of(app);
  for (int played = 0; played <= cards && !match.over(); ++played) {
    REQUIRE(eventually([&] {
      if (match.awaits_computer()) give(app, {Action::battle});
      app.tick(app.context().now);
      return !match.awaits_computer();
    }));
    if (played == cards || match.over()) return;
    give(app, {Action::uncover});
    app.execute(
        {Action::lay, Habit{match.rules(), Style::sly}.choose(match.game().position(), *match.to_play())});
  }
}

}  // namespace war::test
