// A family's backup, and a teacher's page of every export and import.
#include "app/files/dialogs.hpp"

namespace war {
namespace {

class TransferDialog final : public Dialog {
 public:
  TransferDialog(AppContext& context, ImportExport& import_export, Importer& importer, bool is_for_teachers)
      : context_(context),
        import_export_(import_export),
        importer_(importer),
        is_for_teachers_(is_for_teachers) {}

  void describe(FormBuilder& form) override {
    const auto undo = [this] {
      context_.dialogs.close(DialogId::transfer);
      importer_.undo_merge();
    };
    form.title(is_for_teachers_ ? tr("Export and import") : tr("Backup"), is_for_teachers_ ? 46 : 38);
    if (is_for_teachers_) form.text(tr("Backup"), Tone::heading);
    offer(form, "export_everything", tr("Export everything…"), FileUse::export_everything,
          tr("Players, records, games, rules, preferences and the links of classes."));
    offer(form, "bring_back", tr("Bring everything back…"), FileUse::bring_back,
          tr("Adds a backup to what is here."));
    if (is_for_teachers_) describe_results(form);
    std::vector buttons{form.close(tr("Close"))};
    if (context_.household.can_undo()) buttons.push_back({"undo", tr("Undo the last merge"), undo});
    form.footer(buttons);
  }

 private:
  void offer(FormBuilder& form, const char* id, const Phrase& name, FileUse use, const Phrase& about) {
    // It makes way, so that what comes of the file can be seen.
    const auto ask = [this, use] {
      context_.dialogs.close(DialogId::transfer);
      import_export_.ask_for(use);
    };
    form.offer({id, name, ask}, about);
  }

  void describe_results(FormBuilder& form) {
    form.text(tr("Between devices"), Tone::heading);
    offer(form, "results", tr("Export results…"), FileUse::export_results,
          tr("This device's answers, to be merged on another."));
    offer(form, "merge", tr("Merge results…"), FileUse::merge_results,
          tr("From other devices. Nothing counts twice."));
    form.text(tr("To read elsewhere"), Tone::heading);
    offer(form, "report", tr("Report to print…"), FileUse::report,
          tr("The class, a page for each pupil, and certificates."));
    offer(form, "answers", tr("Every answer…"), FileUse::export_answers,
          tr("A CSV file, with dates and what was typed."));
    offer(form, "practice", tr("Practice totals…"), FileUse::export_practice,
          tr("A CSV file, with a row for each player's facts."));
  }

  AppContext& context_;
  ImportExport& import_export_;
  Importer& importer_;
  bool is_for_teachers_;
};

}  // namespace

void open_backup(AppContext& context, ImportExport& import_export, Importer& importer) {
  context.notices.withdraw(Notice::Topic::backup);
  context.dialogs.open(DialogId::transfer,
                       std::make_shared<TransferDialog>(context, import_export, importer, false));
}

void open_transfer(AppContext& context, ImportExport& import_export, Importer& importer) {
  context.dialogs.open(DialogId::transfer,
                       std::make_shared<TransferDialog>(context, import_export, importer, true));
}

}  // namespace war
