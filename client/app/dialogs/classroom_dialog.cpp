// The class on one screen, and all that a teacher does from there.
#include <fmt/format.h>

#include "app/dialogs/common_parts.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/files/exports.hpp"
#include "shown/narration.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

class ClassroomDialog final : public Dialog {
 public:
  ClassroomDialog(Device& device, Exchange& exchange, Arrivals& arrivals)
      : device_(device), exchange_(exchange), arrivals_(arrivals) {
    look_again();
  }

  void resume() override { look_again(); }

  void tick() override {
    if (reading_ && reading_->ready()) std::exchange(reading_, nullptr)->finish();
  }

  void describe(FormBuilder& form) override {
    if (limit_ != device_.preferences.answer_seconds) look_again();
    form.title("", 62);
    form.working(reading_ != nullptr);
    form.choice("page", "", page_, {"The class", "Lessons"});
    describe_news(form);
    if (reading_) form.add(ProgressBar{reading_->share()});
    if (page_ == Page::pupils)
      form.columns(
          0.71F, [&] { describe_pupils(form); }, [&] { describe_side(form); });
    if (page_ == Page::lessons) describe_lessons(form);
    form.footer({form.close("Close"),
                 {"bring-in", "Bring in a class…", [this] { open_class_sources(device_, exchange_); }},
                 form.sends("transfer", "Export and import…", {Action::transfer})});
  }

 private:
  enum class Page { pupils, lessons };

  void look_again() {
    reading_.reset();
    limit_ = device_.preferences.answer_seconds;
    needs_export_ = needs_export(device_);
    const auto take = [this](const ClassReport& report) {
      constexpr std::size_t most_misses = 6;
      report_ = report;
      misses_ = common_misses(report_, most_misses);
      std::erase_if(ticked_, [&](PlayerId id) { return device_.household.list().find(id) == nullptr; });
    };
    reading_ = std::make_unique<RunningTask>(report_task(device_, take), device_.surroundings.jobs);
    ClassroomDialog::tick();
  }

  /// A dialog covers the notices, so what a file has brought is told here.
  void describe_news(FormBuilder& form) {
    for (const Notice& notice : device_.notices.all()) {
      std::erase_if(news_,
                    [&](const Notice& old) { return old == notice || old.kind == Notice::Kind::news; });
      news_.push_back(notice);
      if (notice.kind != Notice::Kind::unsaved) device_.notices.dismiss(notice);
    }
    for (const Notice& notice : news_)
      form.text(notice.text, notice.kind == Notice::Kind::news ? Tone::heading : Tone::error);
    const auto undo = [this] {
      arrivals_.undo_merge();
      news_.clear();
      look_again();
    };
    if (device_.household.can_undo()) form.offer({"undo", "Undo the last merge", undo}, "");
    if (needs_export_)
      form.offer({"export-everything", "Export everything…",
                  [this] { exchange_.ask_for(FileUse::export_everything); }},
                 "Some answers have not been backed up, and a browser may clear them, as Safari does after a "
                 "week's holiday.");
  }

  [[nodiscard]] std::vector<const PupilReport*> found() const {
    const std::string part = folded(trimmed(typed_));
    std::vector<const PupilReport*> pupils;
    for (const PupilReport& pupil : report_.pupils) {
      if (part.empty() || folded(pupil.pupil.name().text()).find(part) != std::string::npos)
        pupils.push_back(&pupil);
    }
    return pupils;
  }

  void describe_pupils(FormBuilder& form) {
    const std::vector<const PupilReport*> pupils = found();
    std::vector<Player> players;
    players.reserve(pupils.size());
    for (const PupilReport* const pupil : pupils) players.push_back(pupil->pupil);
    const auto toggle = [this](PlayerId id) {
      if (ticked_.erase(id) == 0) ticked_.insert(id);
    };
    Controls& table = form.group(
        Look::pupils, Role::toggle,
        player_buttons(device_.household.list(), players, {ticked_.begin(), ticked_.end()}, toggle));
    table.size = 60;
    for (auto row = table.items.begin(); const PupilReport* const pupil : pupils) {
      const std::string trend = did_nothing(*pupil) ? "Nothing" : std::string{to_string(trend_of(*pupil))};
      row->number = percent_known(*pupil);
      row->cells = {pupil->level.title(), std::to_string(pupil->days_practised), trend};
      row->detail =
          fmt::format("{}% known · {} · {}", row->number, counted(pupil->days_practised, "day"), trend);
      (row++)->stands_out = did_nothing(*pupil) || trend_of(*pupil) == Trend::falling;
    }
  }

  void describe_side(FormBuilder& form) {
    const auto tick_all = [this] {
      for (const PupilReport* const pupil : found()) ticked_.insert(pupil->pupil.id());
    };
    const auto set_levels = [this] {
      device_.household.set_level(std::vector<PlayerId>(ticked_.begin(), ticked_.end()), level_);
      ticked_.clear();
      look_again();
    };
    form.quiet("Find a pupil");
    form.field("find", "", "Find a pupil", typed_);
    form.buttons(
        {{"tick-all", "Tick all", tick_all}, {"tick-none", "Tick none", [this] { ticked_.clear(); }}});
    add_level_choice(form, "", level_, [this](const MathsLevel& level) { level_ = level; });
    form.buttons({{"set", fmt::format("Set for {} ticked", ticked_.size()),
                   only_if(!ticked_.empty(), set_levels)}})
        .items[0]
        .stands_out = true;
    const std::string idle = names_where(did_nothing);
    form.text("Nothing in 7 days", Tone::heading);
    form.text(idle.empty() ? "Everyone has practised" : idle);
    if (const std::string names = names_where([](const PupilReport& pupil) { return pupil.misdated > 0; });
        !names.empty()) {
      form.text("Dated by a wrong clock", Tone::heading);
      form.text(names);
    }
    form.text("Most missed", Tone::heading);
    if (misses_.empty()) form.text("None yet");
    for (const auto& [fact, pupils] : misses_)
      form.text(fmt::format("{}, by {}", fact.text(), counted(pupils, "pupil")));
  }

  [[nodiscard]] std::string names_where(bool (*fits)(const PupilReport&)) const {
    std::vector<Name> names;
    for (const PupilReport& pupil : report_.pupils) {
      if (fits(pupil)) names.push_back(pupil.pupil.name());
    }
    return some_of(names, 5);
  }

  void describe_lessons(FormBuilder& form) {
    add_lesson_settings(form, device_.preferences);
    form.quiet(
        "A fact is known when two of its last three answers were right in that time. Pupils see no clock.");
    form.add(Rule{});
    form.offer(form.sends("pupil-mode", "Pupil mode…", {Action::pupil_mode}),
               "Leaves this computer to the children, one after another.");
    form.offer({"link", "A link to a lesson…", [this] { open_lesson_link(device_); }},
               "For pupils on other devices.");
    form.offer(form.sends("players", "Players and badges…", {Action::players}),
               "Renames, joins and deletes pupils, and changes their pictures.");
  }

  Device& device_;
  Exchange& exchange_;
  Arrivals& arrivals_;
  ClassReport report_{};
  std::vector<CommonMiss> misses_;
  std::set<PlayerId> ticked_;
  std::vector<Notice> news_;
  int limit_ = 0;  // the answer time that the report is for
  bool needs_export_ = false;
  MathsLevel level_{};
  std::string typed_;
  Page page_ = Page::pupils;
  std::unique_ptr<RunningTask> reading_;
};

}  // namespace

void open_classroom(Device& device, Exchange& exchange, Arrivals& arrivals) {
  if (!device.prompts.has(Prompt::classroom))
    device.prompts.open(Prompt::classroom, std::make_shared<ClassroomDialog>(device, exchange, arrivals));
}

}  // namespace war
