#include "app/players/workbooks.hpp"

#include <fmt/core.h>

#include "match/random_id.hpp"

namespace war {
namespace {

template <class Source>
Workbook all_of_player(PlayerId id, const PlayerList& list, const Source& source) {
  const auto add_to = [](Workbook& sum, Workbook more, HistoryRelation histories) {
    if (sum.empty()) {
      sum = std::move(more);
    } else if (!more.empty()) {
      sum.merge(more, histories);
    }
  };
  Workbook all;
  for (const PlayerIds& lineage : list.log().lineages_of(list.ids_of(id))) {
    Workbook shared;
    for (const PlayerId one : lineage) add_to(shared, source.under(one), HistoryRelation::shared);
    add_to(all, std::move(shared), HistoryRelation::separate);
  }
  return all;
}

}  // namespace

Workbook FrozenAnswers::under(PlayerId id) const {
  return open_.contains(id) ? open_.at(id) : files_.stored(id);
}

Workbook FrozenAnswers::of_player(PlayerId id) const { return all_of_player(id, list_, *this); }

std::filesystem::path Workbooks::path_of(PlayerId id) const {
  return folder_ / os::path_of(fmt::format("{:x}.bin", static_cast<std::uint64_t>(id)));
}

bool Workbooks::has_unwritten() const {
  return std::ranges::any_of(open_, [](const auto& entry) { return entry.second.has_unwritten(); });
}

std::optional<std::filesystem::file_time_type> Workbooks::last_written() const {
  const std::vector<StoredFile> files = files_with_extension(writes_.store(), folder_, ".bin");
  return files.empty() ? std::nullopt
                       : std::optional{std::ranges::max(files, {}, &StoredFile::written).written};
}

Workbook Workbooks::stored(PlayerId id) const {
  return SharedFile<Workbook>{path_of(id), practice_format, decode_workbook, writes_}.take();
}

Workbook Workbooks::under(PlayerId id) const {
  return open_.contains(id) ? open_.at(id).value() : stored(id);
}

Workbook Workbooks::of_player(PlayerId id) const { return all_of_player(id, list_.value(), *this); }

std::shared_ptr<const FrozenAnswers> Workbooks::frozen() const {
  FrozenAnswers answers{*this, list_.value()};
  for (const auto& [id, file] : open_) answers.open_.emplace(id, file.value());
  return std::make_shared<const FrozenAnswers>(std::move(answers));
}

void Workbooks::add(PlayerId id, Answer answer) {
  AnswerId& last = last_ids_.try_emplace(id, AnswerId{random_id()}).first->second;
  if (answer.id == AnswerId::none) answer.id = last = id_after(last);
  file(id).apply([answer](Workbook& workbook) { workbook.add(answer); });
}

bool Workbooks::add_once(PlayerId id, const Answer& answer) {
  const auto is_in = [wanted = answer.id](const Workbook& workbook) {
    return std::ranges::count(workbook.entries(), wanted, &Workbook::Entry::id) > 0;
  };
  if (is_in(file(id).value())) return false;
  file(id).apply([answer, is_in](Workbook& workbook) {
    if (!is_in(workbook)) workbook.add(answer);
  });
  return true;
}

bool Workbooks::has_stored(PlayerId id) const {
  return (!open_.contains(id) || open_.at(id).is_settled()) && writes_.store().has_landed(path_of(id));
}

void Workbooks::change(PlayerId id, const SharedFile<Workbook>::Change& change) {
  file(id).apply(change);
  writes_.finish();
  let_go();
}

void Workbooks::remove(PlayerId id) {
  writes_.remove(path_of(id));
  // Damaged copies that were set aside are theirs too.
  for (const StoredFile& stored : writes_.store().list(folder_)) {
    if (stored.path.stem() == path_of(id).filename()) writes_.remove(stored.path);
  }
  writes_.finish();
  open_.erase(id);
}

void Workbooks::let_go() {
  std::erase_if(open_, [](const auto& entry) { return entry.second.is_settled(); });
}

SharedFile<Workbook>& Workbooks::file(PlayerId id) {
  // Whoever deletes a player changes the list first and the answers second. This does the opposite, so one of
  // the two sees what the other did.
  const auto orphan_check = [this, id] {
    return [this, id, is_stored = list_.is_settled()] {
      try {
        return is_stored && decode_player_list(writes_.store().read(list_path_, player_list_format.largest))
                                    .known_as(id) == nullptr;
      } catch (const Error&) {
        return false;
      }
    };
  };
  return open_
      .try_emplace(id, path_of(id), practice_format, decode_workbook, writes_, FileOptions{{}, orphan_check})
      .first->second;
}

}  // namespace war
