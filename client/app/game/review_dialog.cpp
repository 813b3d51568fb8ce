// The review of a game with hands.

#include "app/game/dialogs.hpp"
#include "view/narration.hpp"

namespace war {
namespace {

class ReviewDialog final : public Dialog {
 public:
  ReviewDialog(AppContext& context, const Match& match, Review unbegun, bool may_retry)
      : dialogs_(context.dialogs),
        may_retry_(may_retry),
        settings_(match.rules().settings()),
        seated_players_(match.state_for({}).seated_players),
        job_(context.platform.jobs) {
    job_.start([review = std::make_shared<Review>(std::move(unbegun))](const auto& publish) {
      if (!review->work()) return Slice::more;
      publish(review->key_moves());
      return Slice::last;
    });
  }

  void describe(FormBuilder& form) override {
    const bool working = job_.running();
    const auto moves = job_.answer();
    form.title(tr("The moves that mattered"), 46);
    form.working(working);
    if (moves->empty())
      form.text(working ? tr("Going over the game…") : tr("No choice made any difference."));
    if (!moves->empty()) form.scroller([&] { describe_moves(form, *moves); });
    form.quiet(tr("The expert judges each move as it does a hint, by what could be seen at the time."));
    form.footer({form.close(tr("Close"))});
  }

 private:
  void describe_moves(FormBuilder& form, std::span<const KeyMove> moves) {
    for (std::size_t number = 0; const KeyMove& move : moves) {
      const std::optional<Card> better =
          move.chance_other > move.chance_played ? std::optional{move.other} : std::nullopt;
      form.columns(
          0.44F,
          [&] {
            form.text(tr("Round {round}: {name} played {card}", move.moment.rounds + 1,
                         name_of(seated_players_[index_of(move.seat)]), name_of(move.played)),
                      Tone::heading);
            form.add(HandPicture{move.to_beat, in_order(move.hand, settings_), move.played, better});
          },
          [&] { describe_verdict(form, move, ControlId{"try-again"} / number++); });
      form.add(Rule{});
    }
  }

  void describe_verdict(FormBuilder& form, const KeyMove& move, const ControlId& id) {
    const auto [why, figures] = verdict_on(move);
    form.text(why);
    form.quiet(figures);
    if (!may_retry_) return;
    form.buttons({{id, called_for(tr("Try again from here"), round_text(move.moment.rounds + 1)),
                   [this, moment = move.moment] {
                     dialogs_.close(DialogId::review);
                     dialogs_.then({Action::go_to, moment});
                   }}});
  }

  DialogStack& dialogs_;
  bool may_retry_;
  Settings settings_;
  std::vector<SeatedPlayer> seated_players_;
  BackgroundJob<std::vector<KeyMove>> job_;
};

}  // namespace

void open_review(AppContext& context, const Match& match) {
  Review review{match.rules(), match.start(), match.timeline().moves(), match.people()};
  context.dialogs.open(DialogId::review,
                       std::make_shared<ReviewDialog>(context, match, std::move(review), true));
}

void open_review(AppContext& context, const RemoteTable& table) {
  const Match& match = table.finished().value();
  Review review{match.rules(), match.start(), match.timeline().moves(), table.keyed_seats(),
                table.client().stood_in()};
  context.dialogs.open(DialogId::review,
                       std::make_shared<ReviewDialog>(context, match, std::move(review), false));
}

}  // namespace war
