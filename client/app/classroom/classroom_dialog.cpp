// The class on one screen, and all that a teacher does from there.

#include "app/classroom/class_rows.hpp"
#include "app/classroom/dialogs.hpp"
#include "app/classroom/roll.hpp"
#include "app/files/exports.hpp"
#include "app/lessons/lesson_parts.hpp"
#include "app/preferences/read_aloud.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

class ClassroomDialog final : public Dialog {
 public:
  ClassroomDialog(AppContext& context, ImportExport& import_export, Importer& importer)
      : context_(context), import_export_(import_export), importer_(importer) {
    look_again();
  }

  void resume() override { look_again(); }

  void tick() override {
    if (reading_ && reading_->ready()) std::exchange(reading_, nullptr)->finish();
  }

  void describe(FormBuilder& form) override {
    // A notice may tell of a closed class's last answers.
    if (reported_answer_time_ != context_.preferences.answer_seconds ||
        reported_group_ != chosen_group(context_) || notice_changes_ != context_.notices.changes())
      look_again();
    const Button bring_in{"bring-in", tr("Bring in a class…"),
                          [this] { open_class_sources(context_, import_export_); }};
    const Button transfer = form.sends("transfer", tr("Export and import…"), {Action::transfer});
    form.unseen_title(tr("The class"), is_empty_ ? 40 : 72);
    form.working(reading_ != nullptr);
    form.tabs(page_, {tr("The class"), tr("Lessons"), tr("Map")});
    describe_news(form);
    if (reading_) form.add(ProgressBar{reading_->share()});
    if (page_ == Page::lessons) {
      describe_lessons(form);
    } else if (is_empty_) {
      form.text(tr("There are no pupils here yet."), Tone::heading);
      form.text(
          tr("Bring in a class by pasting its names, or from a file. After one lesson, this screen shows who "
             "needs help."));
    } else if (page_ == Page::map) {
      form.scroller([&] { describe_map(form); });
    } else {
      form.columns(
          0.77F, [&] { rows_.describe(form, context_, found()); },
          [&] { form.scroller([&] { describe_side(form); }); });
    }
    if (is_empty_) {
      form.footer({bring_in, form.close(tr("Close")), transfer});
    } else {
      form.footer({form.close(tr("Close")), live_button(form), bring_in, transfer});
    }
  }

 private:
  enum class Page { pupils, lessons, map };

  [[nodiscard]] Button live_button(const FormBuilder& form) const {
    if (!context_.dialogs.has(DialogId::live_class))
      return form.sends("open-class", tr("Open the class…"), {Action::open_class});
    return {"open-class", tr("The open class"), [this] { context_.dialogs.uncover(DialogId::live_class); }};
  }

  void look_again() {
    reading_.reset();
    reported_answer_time_ = context_.preferences.answer_seconds;
    notice_changes_ = context_.notices.changes();
    needs_export_ = needs_export(context_);
    reported_group_ = chosen_group(context_);
    const auto take = [this](const ClassProgress& report) {
      constexpr std::size_t most_misses = 6;
      report_ = report;
      std::erase_if(report_.pupils,
                    [](const PupilProgress& own) { return is_placeholder(own.pupil.name()); });
      is_empty_ = report_.pupils.empty();
      misses_ = {};
      for (const auto& [fact, pupils] : common_misses(report_, most_misses))
        misses_.facts.push_back({phrase_of(fact), Mastery::missed, pupils});
      maps_ = maps_of(report_);
      std::set<PlayerId> ticked;
      for (const PupilProgress& own : report_.pupils) {
        if (rows_.ticked().contains(own.pupil.id())) ticked.insert(own.pupil.id());
      }
      rows_.tick(ticked);
    };
    reading_ = std::make_unique<RunningTask>(report_task(context_, take), context_.platform.jobs);
    ClassroomDialog::tick();
  }

  /// A dialog covers the notices, so what a file has brought is told here.
  void describe_news(FormBuilder& form) {
    for (const Notice& notice : context_.notices.all()) {
      if (notice.kind == Notice::Kind::news && is_about_play(notice)) continue;
      std::erase_if(news_,
                    [&](const Notice& old) { return old == notice || old.kind == Notice::Kind::news; });
      news_.push_back(notice);
      if (notice.kind != Notice::Kind::unsaved) context_.notices.dismiss(notice);
    }
    for (const Notice& notice : news_)
      form.text(notice.text, notice.kind == Notice::Kind::news ? Tone::heading : Tone::error);
    const auto undo = [this] {
      importer_.undo_merge();
      news_.clear();
      look_again();
    };
    if (context_.household.can_undo()) form.offer({"undo", tr("Undo the last merge"), undo}, "");
  }

  [[nodiscard]] std::vector<const PupilProgress*> found() const {
    const std::string part = folded(trimmed(typed_));
    std::vector<const PupilProgress*> pupils;
    for (const PupilProgress& pupil : report_.pupils) {
      if (part.empty() || folded(pupil.pupil.name().text()).find(part) != std::string::npos)
        pupils.push_back(&pupil);
    }
    return pupils;
  }

  void describe_side(FormBuilder& form) {
    const auto tick_all = [this] {
      std::set<PlayerId> ticked = rows_.ticked();
      for (const PupilProgress* const pupil : found()) ticked.insert(pupil->pupil.id());
      rows_.tick(ticked);
    };
    if (needs_export_) {
      form.text(tr("Some answers have not been backed up, and a browser may clear them, as Safari does after "
                   "a week's holiday."),
                Tone::bold);
      form.buttons({{"export-everything", tr("Export everything…"),
                     [this] { import_export_.ask_for(FileUse::export_everything); }}});
    }
    add_group_choice(form, context_);
    form.quiet(tr("Find a pupil"));
    form.field("find", "", tr("Find a pupil"), typed_);
    form.buttons(
        {{"tick-all", tr("Tick all"), tick_all}, {"tick-none", tr("Tick none"), [this] { rows_.tick({}); }}});
    if (!rows_.ticked().empty()) return describe_ticked(form);
    form.quiet(tr("Tick pupils to set their level or class. Press a name to see more."));
    std::vector<Name> misdated;
    std::vector<PlayerId> ids;
    for (const PupilProgress& pupil : report_.pupils) {
      ids.push_back(pupil.pupil.id());
      if (pupil.misdated > 0) misdated.push_back(pupil.pupil.name());
    }
    add_who_is_read_to(form, context_, ids);
    if (!misdated.empty()) {
      form.text(tr("Dated by a wrong clock"), Tone::heading);
      form.text(some_of(misdated, 5));
    }
    if (misses_.facts.empty()) return;
    form.text(tr("Most missed"), Tone::heading);
    form.quiet(tr("In brackets, by how many pupils"));
    form.add(misses_);
  }

  void describe_ticked(FormBuilder& form) {
    const std::vector<PlayerId> ids(rows_.ticked().begin(), rows_.ticked().end());
    const auto set_levels = [this, ids] {
      context_.household.set_level(ids, level_);
      rows_.tick({});
      look_again();
    };
    const auto move = [this, ids] {
      context_.household.set_group(ids, group_named(new_group_, context_.household.list()));
      rows_.tick({});
      look_again();
    };
    // Translators: the count is of the pupils who are ticked. "It" is the class that has just been named.
    add_level_choice(form, "", level_, [this](const MathsLevel& level) { level_ = level; });
    form.buttons({{"set", tr_n("Set level for {count}", "Set level for {count}", ids.size()), set_levels}})
        .items[0]
        .stands_out = true;
    add_read_aloud(form, context_, ids);
    form.quiet(tr("A class or group"));
    form.field("group", "", tr("The name of a class"), new_group_, move);
    const auto has_class = [&](PlayerId id) {
      return context_.household.list().profile_of(id).group.has_value();
    };
    const bool is_named = !trimmed(new_group_).empty();
    // Those who have no class cannot be taken out of it.
    const bool takes_out = !is_named && std::ranges::any_of(ids, has_class);
    form.buttons({{"move",
                   takes_out ? tr_n("Put {count} in no class", "Put {count} in no class", ids.size())
                             : tr_n("Put {count} in it", "Put {count} in it", ids.size()),
                   only_if(is_named || takes_out, move)}});
  }

  void describe_map(FormBuilder& form) {
    add_group_choice(form, context_);
    if (maps_.empty()) return form.quiet(tr("The map fills in once pupils have a level."));
    Phrases titles;
    titles.reserve(maps_.size());
    for (const ClassMap& map : maps_)
      titles.push_back(labelled(title_of(map.level), tr_n("{count} pupil", "{count} pupils", map.pupils)));
    const int shown = std::min(chosen_map_, static_cast<int>(maps_.size()) - 1);
    form.dropdown("map", tr("Level"), titles, shown, [this](int index) { chosen_map_ = index; });
    FactMap chips;
    for (const auto& [fact, mastery, missed_by] : maps_[shown].facts)
      chips.facts.push_back({phrase_of(fact), mastery, missed_by});
    form.add(chips);
    form.quiet(
        tr("✗ was missed last time, by the number of pupils in brackets. ✓ is known by all who have been "
           "asked it."));
  }

  void describe_lessons(FormBuilder& form) {
    add_lesson_settings(form, context_.preferences);
    form.quiet(
        tr("A fact is known when two of its last three answers were right in that time, and it has been "
           "right on two days. Pupils see no clock."));
    form.add(Rule{});
    form.offer(form.sends("pupil-mode", tr("Pupil mode…"), {Action::pupil_mode}),
               tr("Leaves this computer to the children, one after another."));
    form.offer(form.sends("link", tr("A link to a lesson…"), {Action::lesson_link}),
               tr("For pupils on other devices where there is no server. Their results come back as files."));
    form.offer(form.sends("players", tr("Players and badges…"), {Action::players}),
               tr("Renames, joins and deletes pupils, and changes their pictures."));
  }

  AppContext& context_;
  ImportExport& import_export_;
  Importer& importer_;
  ClassProgress report_{};
  FactMap misses_;
  std::vector<ClassMap> maps_;
  int chosen_map_ = 0;
  ClassRows rows_;
  std::optional<Name> reported_group_;
  std::string new_group_;
  bool is_empty_ = std::ranges::all_of(context_.household.list().players(), is_placeholder, &Player::name);
  int notice_changes_ = 0;
  std::vector<Notice> news_;
  int reported_answer_time_ = 0;
  bool needs_export_ = false;
  MathsLevel level_{};
  std::string typed_;
  Page page_ = Page::pupils;
  std::unique_ptr<RunningTask> reading_;
};

}  // namespace

void open_classroom(AppContext& context, ImportExport& import_export, Importer& importer) {
  if (!context.dialogs.has(DialogId::classroom))
    context.dialogs.open(DialogId::classroom,
                         std::make_shared<ClassroomDialog>(context, import_export, importer));
}

}  // namespace war
