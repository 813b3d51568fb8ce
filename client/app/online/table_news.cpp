#include "app/online/table_news.hpp"

#include "view/game_result.hpp"

namespace war {

void open_refusal(AppContext& context, const TableCode& code, const wire::Refusal& refusal, bool had_seat) {
  const bool is_unknown = refusal.reason == wire::Reason::unknown;
  const Phrase words = as_sentences(
      {capitalised(had_seat && is_unknown ? tr("that table has closed") : wire::explain(refusal))});
  // What was typed is still underneath, to be put right.
  const bool covers_code = context.dialogs.has(DialogId::join);
  context.dialogs.open(DialogId::failure, [=](FormBuilder& form) {
    form.title(tr("Table {code}", code.text()), 30);
    form.text(words);
    form.say(words);
    if (had_seat || !is_unknown) return form.footer({form.close(tr("OK"))});
    if (covers_code) return form.footer({form.close(tr("Try another code"))});
    form.footer({form.sends("again", tr("Try another code"), {Action::join}), form.close(tr("Cancel"))});
  });
}

void open_still_there(const DialogOwner& owner) {
  owner.open(DialogId::still_there, [](FormBuilder& form) {
    const Phrase why = tr("The others are waiting. Soon they may let the computer play for you.");
    form.title(tr("Are you still there?"), 26);
    form.text(why);
    form.say(as_sentences({tr("Are you still there?"), why}));
    form.footer({form.close(tr("I'm here"))});
  });
}

void open_missed_game(const DialogOwner& owner, const SeatState& end, const RecordNews& news) {
  owner.open(DialogId::missed_game, [result = announce_end(end), badges = news.words](FormBuilder& form) {
    form.title(tr("While you were away"), 30);
    form.text(result.headline, Tone::heading);
    form.text(result.detail);
    if (!badges.empty()) form.text(badges);
    form.quiet(tr("That game is in your records. The others have begun another."));
    form.say(as_sentences({tr("While you were away"), result.headline, badges}));
    form.footer({form.close(tr("OK"))});
  });
}

}  // namespace war
