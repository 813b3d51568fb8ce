// For a game with hands: the cards played, and the review.
#include <fmt/format.h>

#include "app/dialogs/dialogs.hpp"
#include "shown/advice.hpp"
#include "shown/narration.hpp"

namespace war {
namespace {

class ReviewDialog final : public Dialog {
 public:
  ReviewDialog(Device& device, const Match& match)
      : prompts_(device.prompts),
        settings_(match.rules().settings()),
        sitters_(match.state_for({}).sitters),
        job_(device.surroundings.jobs) {
    job_.start([review = std::make_shared<Review>(match.rules(), match.start(), match.timeline().moves(),
                                                  match.people())](const auto& publish) {
      if (!review->work()) return Slice::more;
      publish(review->key_moves());
      return Slice::last;
    });
  }

  void describe(FormBuilder& form) override {
    const bool working = job_.running();
    const auto moves = job_.answer();
    form.title("The moves that mattered", 46);
    form.working(working);
    if (moves->empty()) form.text(working ? "Going over the game…" : "No choice made any difference.");
    for (std::size_t number = 0; const KeyMove& move : *moves) {
      const std::optional<Card> better =
          move.chance_other > move.chance_played ? std::optional{move.other} : std::nullopt;
      form.columns(
          0.44F,
          [&] {
            form.text(fmt::format("Round {}: {} played {}", move.moment.rounds + 1,
                                  name_of(sitters_[index_of(move.seat)]), with_suit(move.played)),
                      Tone::heading);
            form.add(HandPicture{move.to_beat, in_order(move.hand, settings_), move.played, better});
          },
          [&] { describe_verdict(form, move, ControlId{"try-again"} / number++); });
      form.add(Rule{});
    }
    form.quiet("The expert judges each move as it does a hint, by what could be seen at the time.");
    form.footer({form.close("Close")});
  }

 private:
  void describe_verdict(FormBuilder& form, const KeyMove& move, const ControlId& id) {
    const auto [why, figures] = verdict_on(move);
    form.text(why);
    form.quiet(figures);
    form.buttons({{id, "Try again from here", [this, moment = move.moment] {
                     prompts_.close(Prompt::review);
                     prompts_.then({Action::go_to, moment});
                   }}});
  }

  Prompts& prompts_;
  Settings settings_;
  std::vector<Sitter> sitters_;
  BackgroundJob<std::vector<KeyMove>> job_;
};

}  // namespace

void open_cards_played(Device& device, const View& view) {
  std::map<Rank, std::pair<std::string, int>, std::greater<>> ranks;
  const Pile played = view.played();
  for (const Card card : played.cards()) ranks[card.rank()].first += with_suit(card) + " ";
  for (const Card card : view.unseen().cards()) ++ranks[card.rank()].second;
  for (const Card card : view.hand()) ranks.try_emplace(card.rank());
  Grid table{{{"Card"}, {"Played", 3}, {"Not seen", 1.2F}}, {}};
  for (const auto& [rank, entry] : ranks)
    table.rows.push_back({rank == Rank::joker ? "Joker" : std::string{to_string(rank)}, entry.first,
                          std::to_string(entry.second)});
  device.prompts.open(Prompt::cards_played, [table](FormBuilder& form) {
    form.title("Cards played", 28);
    form.add(table);
    form.quiet("A card that is not seen may be in a pile or in another hand.");
    form.footer({form.close("Close")});
  });
}

void open_review(Device& device, const Match& match) {
  device.prompts.open(Prompt::review, std::make_shared<ReviewDialog>(device, match));
}

}  // namespace war
