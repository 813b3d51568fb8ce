// Taking in other devices' people, saying who is who, and undoing either.
#include <fmt/core.h>

#include "app/keeping/household.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {

Receipt Household::take_in(const Intake& intake, const Placings& placings) {
  refresh();
  const PlayerList before = list();
  const std::vector<Newcomer> newcomers = intake.newcomers(before);
  change_players(intake.admission(before, placings));
  undo_ = {before, list()};

  Receipt receipt;
  for (const Newcomer& person : newcomers) {
    const Player* const player = list().known_as(person.id);
    if (player == nullptr ||
        std::ranges::any_of(person.visitor.ids, [&](PlayerId id) { return before.known_as(id) != nullptr; }))
      continue;
    if (player->id() == person.id) receipt.new_players.push_back(player->name());
    if (person.verdict.likeness == Likeness::same) receipt.known_by_name.push_back(player->name());
  }
  for (const Parcel& parcel : intake.parcels()) {
    std::int64_t misdated = 0;
    Day last{};
    for (const auto& [id, bytes] : parcel.workbooks) {
      if (list().known_as(id) == nullptr) continue;
      const Workbook theirs = decode_workbook(bytes);
      take_answers(id, theirs, receipt);
      const auto ahead = theirs.misdated(day_of(calendar_()));
      misdated += std::ssize(ahead);
      if (!ahead.empty()) last = std::max(last, day_of(ahead.back().when));
    }
    if (misdated > 0)
      receipt.wrong_clocks.push_back(
          tr_n("{file} has {count} answer dated as late as {date}, so that device's clock is wrong, or this "
               "one's. They are kept, and count as the oldest.",
               "{file} has {count} answers dated as late as {date}, so that device's clock is wrong, or this "
               "one's. They are kept, and count as the oldest.",
               misdated, printable(parcel.file), date_phrase(last)));
  }
  return receipt;
}

void Household::take_answers(PlayerId id, const Workbook& theirs, Receipt& receipt) {
  const Workbook own = workbooks_.under(id);
  const Workbook fresh = theirs.without(own);
  if (fresh.empty() && theirs.undated() == own.undated()) return;
  // An earlier release may have put them under another of the player's ids.
  receipt.new_answers += fresh.without(workbooks_.of_player(id)).entries().size();
  const auto earlier = undo_->answers.find(id);
  Workbook came =
      earlier != undo_->answers.end() ? decode_workbook(earlier->second) : Workbook{own.undated()};
  came.merge(fresh, Histories::shared);
  undo_->answers[id] = encode(came);
  workbooks_.change(id, [bytes = encode(theirs)](Workbook& workbook) {
    Workbook sum = workbook;
    sum.merge(decode_workbook(bytes), Histories::shared);
    workbook = decode_workbook(encode(sum));  // which refuses sums too large to be read back
  });
}

void Household::join(PlayerId kept, PlayerId other) {
  list_.refresh();
  const PlayerList before = list();
  change_players([kept, other](PlayerList& list) { list.join(kept, other); });
  undo_ = {before, list()};
}

void Household::separate(PlayerId alias) {
  change_players([alias](PlayerList& list) { list.separate(alias); });
}

void Household::undo() {
  refresh();
  const auto has_gone_on = [&](PlayerId id) {
    const auto came = undo_->answers.find(id);
    return undo_->before.known_as(id) == nullptr &&
           !workbooks_.under(id)
                .without(came != undo_->answers.end() ? decode_workbook(came->second) : Workbook{})
                .empty();
  };
  if (!can_undo() || std::ranges::any_of(list().players(), has_gone_on, &Player::id)) {
    undo_.reset();
    throw Error(
        tr("the players have changed since, so that can no longer be undone; Players and badges can still "
           "separate two of them"));
  }
  const Undo last = *std::exchange(undo_, std::nullopt);
  // Whoever was taken for a player is asked about, should the file come again.
  PlayerList restored = last.before;
  for (const Player& player : last.before.players()) {
    for (const PlayerId id : last.after.ids_of(player.id())) {
      if (last.before.known_as(id) == nullptr) restored.keep_apart(player.id(), id);
    }
  }
  change_players([after = last.after, restored](PlayerList& list) {
    if (list != after) throw Error(tr("another window has changed the players"));
    list = restored;
  });
  for (const auto& [id, bytes] : last.answers) {
    if (list().known_as(id) == nullptr) {
      workbooks_.remove(id);
      continue;
    }
    workbooks_.change(id, [packed = bytes](Workbook& workbook) {
      const Workbook came = decode_workbook(packed);
      const Workbook rest = workbook.without(came);
      workbook = Workbook{came.undated(), rest.facts(), rest.entries()};
    });
  }
}

}  // namespace war
