// Asks who the people in some files are, where that is not beyond doubt.

#include "app/files/dialogs.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

Phrase story_of(const Newcomer& person) {
  return dotted({joined({person.files.begin(), person.files.end()}, ", "),
                 person.last_day ? date_phrase(*person.last_day) : "",
                 person.answers > 0 ? tr_n("{count} answer", "{count} answers", person.answers) : "",
                 person.games > 0 ? tr_n("{count} game", "{count} games", person.games) : ""});
}

class StrangersDialog final : public Dialog {
 public:
  StrangersDialog(AppContext& context, Importer& importer, std::shared_ptr<const PendingImport> pending)
      : notices_(context.notices), importer_(importer), pending_(std::move(pending)) {
    const PlayerList& list = context.household.list();
    const std::vector<Newcomer> strangers = pending_->batch.strangers(list);
    for (const Newcomer& person : strangers) {
      Row& row = rows_.emplace_back(Row{person.id, person.incoming.name.text(), story_of(person)});
      const auto offer = [&](Phrase label, IdentityChoice identity) {
        row.labels.push_back(std::move(label));
        row.identities.push_back(identity);
      };
      offer(are_results() ? tr("A new pupil") : tr("A new player"), {});
      for (const PlayerId id : person.verdict.players)
        offer(name_of(*list.find(id)), {IdentityChoice::Kind::same_as, id});
      for (const Newcomer* other = strangers.data(); other != &person; ++other) {
        // Two who came from one device are two children.
        if (folded(other->incoming.name.text()) == folded(row.name) &&
            std::ranges::find_first_of(other->files, person.files) == other->files.end())
          offer(tr("{name} in {file}", other->incoming.name.text(), other->files.front()),
                {IdentityChoice::Kind::same_as, other->id});
      }
      row.likely = static_cast<int>(row.labels.size()) - 1;
      offer(tr("Leave them out"), {IdentityChoice::Kind::left_out});
      for (const Player& player : players_in_order(context)) {
        if (std::ranges::count(person.verdict.players, player.id()) == 0)
          offer(name_of(player), {IdentityChoice::Kind::same_as, player.id()});
      }
    }
    if (are_results())
      std::ranges::stable_sort(rows_, {},
                               [&](const Row& row) { return language_of(context).sort_key(row.name); });
  }

  void describe(FormBuilder& form) override {
    form.title(are_results() ? tr("Whose results are these?") : tr("Who are these players?"), 40);
    form.quiet(tr("You are asked only once for each. Players and badges can join or separate them later."));
    // A dialog covers the notices.
    for (const Notice& notice : notices_.all()) {
      if (notice.kind == Notice::Kind::problem) form.text(notice.text, Tone::error);
    }
    for (std::size_t place = 0; Row & row : rows_) {
      const auto describe_person = [&] {
        form.text(row.name, Tone::heading);
        form.quiet(row.story);
      };
      form.add(Rule{});
      form.columns(0.52F, describe_person, [&] { describe_choice(form, place++, row); });
    }
    form.footer({{"merge", are_results() ? tr("Merge them") : tr("Go on"), [this] { take_in(); }},
                 form.close(tr("Cancel"))});
  }

  bool give_up() override {
    if (pending_->batch.has(Origin::save))
      notices_.news(tr("Players who are not on the list get no record of this game."));
    return true;
  }

 private:
  struct Row {
    PlayerId id{};
    std::string name;
    Phrase story;
    Phrases labels{};
    std::vector<IdentityChoice> identities{};  // one for each label
    int likely = 0;                            // How many, after the first, are likely matches.
    int choice = 0;
  };

  [[nodiscard]] bool are_results() const { return pending_->batch.has(Origin::results); }

  static void describe_choice(FormBuilder& form, std::size_t place, Row& row) {
    form.dropdown(ControlId{"who"} / place, "", row.labels, row.choice,
                  [&](int choice) { row.choice = choice; })
        .items[0]
        .name = tr("Who is {name}?", row.name);
    if (row.likely == 0 || row.choice != 0) return;
    if (row.likely > 1)
      return form.text(tr("May be {names}", one_of({row.labels.begin() + 1,
                                                    row.labels.begin() + 1 + std::min(row.likely, 3)})));
    form.buttons({{ControlId{"same"} / place, tr("Same as {name}", row.labels[1]), [&] { row.choice = 1; }}});
  }

  void take_in() {
    IdentityChoices identities;
    for (const Row& row : rows_) identities[row.id] = row.identities[row.choice];
    importer_.take_in(*pending_, identities);
  }

  Notices& notices_;
  Importer& importer_;
  std::shared_ptr<const PendingImport> pending_;
  std::vector<Row> rows_;
};

}  // namespace

void open_strangers(AppContext& context, Importer& importer,
                    const std::shared_ptr<const PendingImport>& pending) {
  context.dialogs.open(DialogId::strangers, std::make_shared<StrangersDialog>(context, importer, pending));
}

}  // namespace war
