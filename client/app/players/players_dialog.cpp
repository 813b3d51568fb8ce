// Players and records, and the dialogs that change a player.

#include "app/core/common_parts.hpp"
#include "app/players/dialogs.hpp"
#include "net/protocol/messages.hpp"

namespace war {
namespace {

void open_deletion(AppContext& context, SavedGames& saved_games, const Player& player) {
  context.dialogs.open(DialogId::delete_player, [&, player](FormBuilder& form) {
    const auto remove = [&] {
      const PlayerIds ids = context.household.list().ids_of(player.id());
      context.household.remove(player.id());
      context.lessons.remove_those_of(ids);
      saved_games.unseat(ids);
      context.dialogs.close(DialogId::delete_player);
    };
    form.title(tr("Delete {name}", name_of(player)), 36);
    form.text(tr("All their records and answers go too. This cannot be undone."));
    form.footer({form.decline(tr("Keep")), {"delete", tr("Delete"), remove}});
  });
}

/// A button for each id from elsewhere that has been taken for the player, with what came under it.
std::vector<Button> aliases_of(const Household& household, PlayerId player,
                               const std::function<void(PlayerId)>& press) {
  const PlayerList& list = household.list();
  std::vector<Button> buttons;
  for (const PlayerId alias : list.profile_of(player).aliases) {
    // An earlier release kept no name, and did not keep the answers apart either.
    if (list.came_as(alias) == nullptr) continue;
    const Workbook workbook = household.workbooks().under(alias);
    const auto games = std::ranges::count_if(list.log().games(), [&](const FinishedGame& game) {
      return std::ranges::count(game.seats, alias, &FinishedGame::Place::player) > 0;
    });
    const auto& answers = workbook.entries();
    const Phrase marks = answers.empty() ? ""
                                         : tr("{right} right, the last on {date}",
                                              std::ranges::count(answers, true, &Workbook::Entry::right),
                                              time_phrase(answers.back().when));
    const Phrase story =
        dotted({name_of(*list.came_as(alias)),
                joined({tr_n("{count} answer", "{count} answers", answers.size()), marks}, ", "),
                games > 0 ? tr_n("{count} game", "{count} games", games) : ""});
    buttons.push_back({ControlId{"separate"} / buttons.size(), tr("Separate"), [=] { press(alias); }, false,
                       std::nullopt, story});
  }
  return buttons;
}

/// `selected` becomes whoever is separated.
void open_joining(AppContext& context, const Player& player, PlayerId& selected) {
  const std::vector<Button> aliases = aliases_of(context.household, player.id(), [&](PlayerId alias) {
    context.household.separate(alias);
    selected = alias;
    context.dialogs.close(DialogId::join_players);
  });
  context.dialogs.open(DialogId::join_players, [&context, player, aliases, picked = PlayerId::guest,
                                                typed = std::string{}](FormBuilder& form) mutable {
    const PlayerList& list = context.household.list();
    std::vector<Player> found = players_matching(players_in_order(context), typed);
    std::erase_if(found, [&](const Player& other) { return other.id() == player.id(); });
    form.title(tr("Who else is {name}?", name_of(player)), 36);
    if (!aliases.empty()) form.text(tr("These have been taken for the same person:"), Tone::bold);
    for (const Button& alias : aliases) form.offer(alias, alias.detail);
    form.text(tr("Is the same person on the list twice? Pick the other one."), Tone::bold);
    form.field("find", tr("Find"), tr("Find a name"), typed);
    add_tiles(form, Role::choice, player_buttons(list, found, {picked}, [&](PlayerId id) { picked = id; }),
              12, 2.4F);
    const Player* const other = list.find(picked);
    if (other == nullptr) {
      form.quiet(tr("Their games and answers are put together, and nothing is lost."));
      return form.footer({form.close(tr("Back"))});
    }
    const auto join = [&] {
      context.household.join(player.id(), picked);
      context.dialogs.close(DialogId::join_players);
    };
    form.quiet(
        tr(R"(All that is kept under "{other}" will count for "{name}". They can be separated again here.)",
           name_of(*other), name_of(player)));
    form.footer({{"join", tr("Join them"), join}, form.close(tr("Back"))});
  });
}

class PlayersDialog final : public Dialog {
 public:
  PlayersDialog(AppContext& context, SavedGames& saved_games) : context_(context), saved_games_(saved_games) {
    const auto& seated = saved_games.match().players();
    const auto listed = std::ranges::find_if(
        seated, [&](const Player& player) { return list().find(player.id()) != nullptr; });
    if (listed != seated.end()) selected_ = listed->id();
  }

  void resume() override {
    last_shown_practice_.reset();
    badges_.reset();
  }

  void describe(FormBuilder& form) override {
    if (list().find(selected_) == nullptr) selected_ = context_.household.first_or_add().id();
    const Player player = *list().find(selected_);
    form.title(tr("Players and badges"), 58);
    form.columns(
        0.28F, [&] { describe_list(form, player); }, [&] { describe_page(form, player); });
    form.footer({form.close(tr("Close"))});
    form.focus("name");
  }

 private:
  enum class Page { badges, games, head_to_head, practice };

  [[nodiscard]] const PlayerList& list() const { return context_.household.list(); }

  /// With nothing typed, a mouse alone still gets a player.
  [[nodiscard]] Name new_name() const {
    if (!typed_.empty()) return Name{typed_};
    for (auto number = list().players().size() + 1;; ++number) {
      if (Name name = numbered(stored_name(DefaultName::player), static_cast<int>(number));
          list().free_name_like(name) == name)
        return name;
    }
  }

  void add() {
    // To add Rene beside René is to say that they are two.
    const Name name = new_name();
    selected_ = (list().free_name_like(name) == name ? context_.household.add(name)
                                                     : context_.household.find_or_add(name))
                    .id();
    typed_.clear();
  }

  void describe_list(FormBuilder& form, const Player& player) {
    form.quiet(tr("Find or add a name"));
    form.field("name", "", tr("Find or add a name"), typed_, only_if(!typed_.empty(), [this] { add(); }),
               Button{"add", tr("Add"), [this] { add(); }});
    form.group(Look::names, Role::choice,
               player_buttons(list(), players_matching(players_in_order(context_), typed_), {selected_},
                              [this](PlayerId id) { selected_ = id; }))
        .size = 20;
    form.buttons(
        {{"change", tr("Change…"), [this, player] { open_player_editor(context_, player); }},
         {"delete", tr("Delete…"), [this, player] { open_deletion(context_, saved_games_, player); }}});
    form.buttons(
        {{"join", tr("Same person twice?…"), [this, player] { open_joining(context_, player, selected_); }}});
  }

  void describe_page(FormBuilder& form, const Player& player) {
    form.text(name_of(player), Tone::heading);
    form.tabs(page_, {tr("Badges"), tr("Games"), tr("Rivals"), tr("Practice")});
    form.scroller([&] { describe_records(form); }, 24);
  }

  void describe_records(FormBuilder& form) {
    if (page_ == Page::badges) {
      if (!badges_ || badges_->first != selected_)
        badges_ = {selected_, badges_of(context_.household, selected_)};
      return add_shelf(form, badges_->second);
    }
    if (page_ == Page::games)
      return add_game_records(form, list().records_of(selected_), context_.platform.registry);
    if (page_ == Page::head_to_head)
      return add_head_to_head(form, list(), selected_, context_.platform.registry, language_of(context_));
    if (!last_shown_practice_ || last_shown_practice_->first != selected_)
      last_shown_practice_ = {selected_, context_.household.workbooks().of_player(selected_).totals()};
    add_practice_record(form, last_shown_practice_->second, skill_);
  }

  AppContext& context_;
  SavedGames& saved_games_;
  PlayerId selected_{};
  std::optional<std::pair<PlayerId, PracticeRecord>> last_shown_practice_;
  std::optional<std::pair<PlayerId, std::vector<Badge>>> badges_;
  std::string typed_;
  Page page_ = Page::badges;
  Skill skill_ = skill_for(saved_games_.match().rules().settings());
};

}  // namespace

void open_players(AppContext& context, SavedGames& saved_games) {
  context.household.refresh();
  context.dialogs.open(DialogId::players, std::make_shared<PlayersDialog>(context, saved_games));
}

}  // namespace war
