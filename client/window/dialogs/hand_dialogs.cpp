// For a game with hands: the cards played, and the review.
#include <fmt/core.h>

#include <map>

#include "app/narration.hpp"
#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

void draw_rank_row(const Widgets& widgets, const std::array<std::string, 3>& cells, Colour colour) {
  const Box row = reserve({0, em(1.05F)});
  const Painter painter = widgets.painter();
  const float middle = centre_of(row).y;
  painter.text({row.low.x, middle}, cells[0], {Face::bold, colour, Align::left});
  painter.text({row.low.x + em(3.5F), middle}, cells[1],
               {Face::body, colour, Align::left, size_of(row).x - em(6)});
  painter.text({row.high.x, middle}, cells[2], {Face::bold, colour, Align::right});
}

class CardsPlayedDialog final : public Dialog {
 public:
  explicit CardsPlayedDialog(App& app) : Dialog(app) {
    const View& view = app.match().view();
    const Pile played = view.played();
    for (const Card card : played.cards()) ranks_[card.rank()].played += with_suit(card) + " ";
    for (const Card card : view.unseen().cards()) ++ranks_[card.rank()].unseen;
    for (const Card card : view.hand()) ranks_.try_emplace(card.rank());
  }

  [[nodiscard]] std::string title() const override { return "Cards played"; }
  [[nodiscard]] float width() const override { return 28; }

  void draw(const Widgets& widgets) override {
    draw_rank_row(widgets, {"Card", "Played", "Not seen"}, palette::quiet_text);
    for (const auto& [rank, entry] : ranks_) {
      draw_rank_row(widgets,
                    {rank == Rank::joker ? "Joker" : std::string{to_string(rank)}, entry.played,
                     std::to_string(entry.unseen)},
                    entry.unseen > 0 ? palette::text : palette::gold);
    }
    widgets.quiet("A card that is not seen may be in a pile or in another hand.");
    if (!footer(widgets, {"Close"}).empty()) app().dismiss();
  }

 private:
  struct Entry {
    std::string played;
    int unseen = 0;
  };

  std::map<Rank, Entry, std::greater<>> ranks_;
};

std::string verdict_on(const KeyMove& move) {
  if (move.chance_other > move.chance_played) {
    return fmt::format("{} was better: {:.0f}% to win, instead of {:.0f}%.", with_suit(move.other),
                       100 * move.chance_other, 100 * move.chance_played);
  }
  return fmt::format("Well played: {:.0f}% to win, against {:.0f}% with {}.", 100 * move.chance_played,
                     100 * move.chance_other, with_suit(move.other));
}

class ReviewDialog final : public Dialog {
 public:
  explicit ReviewDialog(App& app) : Dialog(app), review_(app.review()) {}

  [[nodiscard]] std::string title() const override { return "The moves that mattered"; }
  [[nodiscard]] float width() const override { return 36; }
  [[nodiscard]] bool working() const override { return review_->running(); }

  void draw(const Widgets& widgets) override {
    const bool done = !working();
    const std::vector<KeyMove> moves = review_->key_moves();
    if (moves.empty()) widgets.text(done ? "No choice made any difference." : "Going over the game…");
    for (int number = 0; const KeyMove& move : moves) {
      const Scope id = with_id(number++);
      widgets.text(fmt::format("Round {}: {} played {}", move.moment.rounds + 1,
                               app().match().name_of(move.seat), with_suit(move.played)),
                   Face::bold);
      widgets.text(verdict_on(move));
      if (widgets.button("Try again from here")) {
        app().dismiss();
        app().execute({Action::go_to, move.moment});
      }
      ImGui::Separator();
    }
    widgets.quiet("The chances are the hard computer's, from what could be seen at the time.");
    if (!footer(widgets, {"Close"}).empty()) app().dismiss();
  }

 private:
  std::unique_ptr<Reviewing> review_;
};

}  // namespace

std::unique_ptr<Dialog> cards_played_dialog(App& app) { return std::make_unique<CardsPlayedDialog>(app); }

std::unique_ptr<Dialog> review_dialog(App& app) { return std::make_unique<ReviewDialog>(app); }

}  // namespace war
