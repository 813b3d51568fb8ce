// Taking in other devices' people, saying who is who, and undoing either.

#include "app/players/household.hpp"
#include "war/text/unicode.hpp"

namespace war {

ImportSummary Household::take_in(const ImportBatch& batch, const IdentityChoices& identities,
                                 const std::function<UndoStep()>& take_rest) {
  refresh();
  const PlayerList before = list();
  const std::vector<Newcomer> newcomers = batch.newcomers(before);
  change_players(batch.admission(before, identities));
  Undo undo{before, list()};

  ImportSummary summary;
  for (const Newcomer& person : newcomers) {
    const Player* const player = list().known_as(person.id);
    if (player == nullptr ||
        std::ranges::any_of(person.incoming.ids, [&](PlayerId id) { return before.known_as(id) != nullptr; }))
      continue;
    // One who has only taken the place of "You" is no news.
    if (player->id() == person.id && before.find(player->name()) == nullptr)
      summary.new_players.push_back(player->name());
    if (person.verdict.identity == Identity::same) summary.known_by_name.push_back(player->name());
  }
  struct Misdated {
    std::int64_t count = 0;
    Day last{};
  };
  std::map<std::size_t, Misdated> misdated;
  const auto note_misdated = [&](std::size_t imported, const Workbook& theirs) {
    const auto ahead = theirs.misdated(day_of(calendar_()));
    if (ahead.empty()) return;
    Misdated& sum = misdated[imported];
    sum = {sum.count + std::ssize(ahead), std::max(sum.last, day_of(ahead.back().when))};
  };
  for (const PlayerId id : batch.ids_with_answers()) {
    if (list().known_as(id) != nullptr)
      take_answers(id, batch.answers_under(id, note_misdated), summary, undo);
  }
  for (const auto& [imported, sum] : misdated) {
    summary.wrong_clocks.push_back(
        tr_n("{file} has {count} answer dated as late as {date}, so that device's clock is wrong, or this "
             "one's. They are kept, and count as the oldest.",
             "{file} has {count} answers dated as late as {date}, so that device's clock is wrong, or this "
             "one's. They are kept, and count as the oldest.",
             sum.count, printable(batch.files()[imported].file), date_phrase(sum.last)));
  }

  const UndoStep rest = take_rest ? take_rest() : nullptr;
  // A file that comes a second time brings nothing, so Undo is still for its first coming.
  if (undo.before != undo.after || !undo.answers.empty() || (rest && !can_undo())) undo_ = std::move(undo);
  if (rest) undo_->rest.insert(undo_->rest.begin(), rest);
  return summary;
}

void Household::take_answers(PlayerId id, const Workbook& theirs, ImportSummary& summary, Undo& undo) {
  const Workbook own = workbooks_.under(id);
  const Workbook fresh = theirs.without(own);
  if (fresh.empty() && theirs.undated() == own.undated()) return;
  // An earlier release may have put them under another of the player's ids.
  summary.new_answers += fresh.without(workbooks_.of_player(id)).entries().size();
  Workbook came{own.undated()};
  came.merge(fresh, HistoryRelation::shared);
  undo.answers[id] = encode(came);
  workbooks_.change(id, [bytes = encode(theirs)](Workbook& workbook) {
    Workbook sum = workbook;
    sum.merge(decode_workbook(bytes), HistoryRelation::shared);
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
  for (const UndoStep& reverse : last.rest) reverse();
}

}  // namespace war
