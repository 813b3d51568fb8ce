#include "app/files/importer.hpp"

#include "app/files/dialogs.hpp"

namespace war {
namespace {

/// Nothing, for nobody.
Phrase sentence(const Phrase& heading, std::span<const Name> names) {
  return names.empty() ? "" : labelled(heading, some_of(names));
}

}  // namespace

void Importer::receive_results(std::vector<ImportedFile> files) {
  std::shared_ptr<PendingImport> pending = waiting_.lock();
  if (!pending || !pending->batch.has(Origin::results)) pending = std::make_shared<PendingImport>();
  for (ImportedFile& imported : files) pending->batch.add(std::move(imported));
  context_.dialogs.uncover(DialogId::classroom);
  consider(pending);
}

void Importer::receive_backup(Unpacked backup) {
  const auto pending = std::make_shared<PendingImport>();
  pending->batch.add(std::move(backup.people));
  pending->backup = std::move(backup);
  consider(pending);
}

void Importer::consider(const std::shared_ptr<PendingImport>& pending) {
  context_.household.refresh();
  if (pending->batch.strangers(context_.household.list()).empty()) return take_in(*pending, {});
  waiting_ = pending;
  open_strangers(context_, *this, pending);
}

void Importer::take_in(const PendingImport& pending, const IdentityChoices& identities) {
  const ImportBatch& batch = pending.batch;
  const ImportSummary summary = context_.household.take_in(batch, identities, [&] {
    return pending.backup ? take_settings(*pending.backup, saved_games_.contents()) : nullptr;
  });
  context_.dialogs.close(DialogId::strangers);
  for (const Phrase& warning : summary.wrong_clocks) context_.notices.problem(warning, Notice::Topic::merge);
  const Phrase newcomers =
      as_sentences({sentence(tr("Added as new"), summary.new_players),
                    sentence(tr("Taken for the players of the same name here"), summary.known_by_name)});
  if (batch.has(Origin::results)) {
    context_.notices.news(
        as_sentences({labelled(tr_n("Merged {count} file", "Merged {count} files", batch.files().size()),
                               tr_n("{count} new answer", "{count} new answers", summary.new_answers)),
                      newcomers}));
  } else if (const auto& backup = pending.backup) {
    context_.dialogs.clear();
    saved_games_.bring_back(*backup);
    context_.notices.news(tr(
        "Brought back: {things}.",
        all_of({tr_n("{count} player", "{count} players", batch.files().front().players.players().size()),
                tr_n("{count} game", "{count} games", backup->games.size()),
                tr_n("{count} set of house rules", "{count} sets of house rules", backup->rules.size())})));
  } else if (!newcomers.empty()) {
    context_.notices.news(newcomers);
  }
}

void Importer::welcome_players(const std::string& file, const Save& save) {
  const PlayerList& list = context_.household.list();
  // The terminal gives its people names, but no ids.
  std::vector<Player> players = save.players();
  std::vector<Name> guests;
  for (Player& player : players) {
    if (player.id() != PlayerId::guest) continue;
    const Verdict verdict = who_is({player.name()}, list);
    if (verdict.identity == Identity::same &&
        std::ranges::count(players, verdict.players.front(), &Player::id) == 0) {
      player = *list.find(verdict.players.front());
    } else {
      guests.push_back(player.name());
    }
  }
  table_.reseat(players);
  if (!guests.empty()) context_.notices.news(tr("Guests get no record: {names}.", some_of(guests)));
  if (std::ranges::none_of(players, [&](const Player& player) {
        return is_listed(player.id()) && list.known_as(player.id()) == nullptr;
      }))
    return;
  const auto pending = std::make_shared<PendingImport>();
  pending->batch.add(import_of(file, save));
  context_.dialogs.attempt([&] { consider(pending); });
}

void Importer::undo_merge() {
  context_.household.undo();
  context_.notices.withdraw(Notice::Topic::merge);
  std::vector<Name> guests;
  for (const Player& player : table_.match().players()) {
    if (is_listed(player.id()) && context_.household.list().known_as(player.id()) == nullptr)
      guests.push_back(player.name());
  }
  context_.notices.news(
      as_sentences({tr("The merge has been undone."),
                    sentence(tr("Still at the table, as guests who get no record"), guests)}));
}

}  // namespace war
