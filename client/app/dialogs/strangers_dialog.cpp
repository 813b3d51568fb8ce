// Asks who the people in some files are, where that is not beyond doubt.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/dialogs/dialogs.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

std::string story_of(const Newcomer& person) {
  std::vector<std::string> parts{fmt::to_string(fmt::join(person.files, ", "))};
  if (person.last_day) parts.push_back(readable_date(*person.last_day));
  if (person.answers > 0) parts.push_back(counted(static_cast<std::int64_t>(person.answers), "answer"));
  if (person.games > 0) parts.push_back(counted(person.games, "game"));
  return fmt::to_string(fmt::join(parts, " · "));
}

class StrangersDialog final : public Dialog {
 public:
  StrangersDialog(Device& device, Arrivals& arrivals, std::shared_ptr<const Delivery> delivery)
      : notices_(device.notices), arrivals_(arrivals), delivery_(std::move(delivery)) {
    const PlayerList& list = device.household.list();
    const std::vector<Newcomer> strangers = delivery_->intake.strangers(list);
    for (const Newcomer& person : strangers) {
      Row& row = rows_.emplace_back(Row{person.id, person.visitor.name.text(), story_of(person)});
      const auto offer = [&](std::string label, Placing placing) {
        row.labels.push_back(std::move(label));
        row.placings.push_back(placing);
      };
      offer(are_results() ? "A new pupil" : "A new player", {});
      for (const PlayerId id : person.verdict.players)
        offer(list.find(id)->name().text(), {Placing::Kind::same_as, id});
      for (const Newcomer* other = strangers.data(); other != &person; ++other) {
        // Two who came from one device are two children.
        if (folded(other->visitor.name.text()) == folded(row.name) &&
            std::ranges::find_first_of(other->files, person.files) == other->files.end())
          offer(fmt::format("{} in {}", other->visitor.name.text(), other->files.front()),
                {Placing::Kind::same_as, other->id});
      }
      row.likely = static_cast<int>(row.labels.size()) - 1;
      offer("Leave them out", {Placing::Kind::left_out});
      for (const Player& player : list.in_order()) {
        if (std::ranges::count(person.verdict.players, player.id()) == 0)
          offer(player.name().text(), {Placing::Kind::same_as, player.id()});
      }
    }
  }

  void describe(FormBuilder& form) override {
    form.title(are_results() ? "Whose results are these?" : "Who are these players?", 40);
    form.quiet("You are asked only once for each. Players and records can join or separate them later.");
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
    form.footer(
        {{"merge", are_results() ? "Merge them" : "Go on", [this] { take_in(); }}, form.close("Cancel")});
  }

  bool give_up() override {
    if (delivery_->intake.has(Origin::save))
      notices_.news("Players who are not on the list get no record of this game.");
    return true;
  }

 private:
  struct Row {
    PlayerId id{};
    std::string name;
    std::string story;
    std::vector<std::string> labels{};
    std::vector<Placing> placings{};  // one for each label
    int likely = 0;                   // how many of them, after the first, are people whom it may well be
    int choice = 0;
  };

  [[nodiscard]] bool are_results() const { return delivery_->intake.has(Origin::results); }

  static void describe_choice(FormBuilder& form, std::size_t place, Row& row) {
    form.dropdown(ControlId{"who"} / place, "", row.labels, row.choice,
                  [&](int choice) { row.choice = choice; })
        .items[0]
        .name = "Who is " + row.name + "?";
    if (row.likely == 0 || row.choice != 0) return;
    if (row.likely > 1)
      return form.text(fmt::format(
          "May be {}", fmt::join(std::span{row.labels}.subspan(1, std::min(row.likely, 3)), " or ")));
    form.buttons({{ControlId{"same"} / place, "Same as " + row.labels[1], [&] { row.choice = 1; }}});
  }

  void take_in() {
    Placings placings;
    for (const Row& row : rows_) placings[row.id] = row.placings[row.choice];
    arrivals_.take_in(*delivery_, placings);
  }

  Notices& notices_;
  Arrivals& arrivals_;
  std::shared_ptr<const Delivery> delivery_;
  std::vector<Row> rows_;
};

}  // namespace

void open_strangers(Device& device, Arrivals& arrivals, const std::shared_ptr<const Delivery>& delivery) {
  device.prompts.open(Prompt::strangers, std::make_shared<StrangersDialog>(device, arrivals, delivery));
}

}  // namespace war
