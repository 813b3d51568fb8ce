// Every export and import, on one page.
#include "app/files/dialogs.hpp"

namespace war {

void open_transfer(AppContext& context, ImportExport& import_export, Importer& importer) {
  context.dialogs.open(DialogId::transfer, [&](FormBuilder& form) {
    const auto offer = [&](const char* id, const Phrase& name, FileUse use, const Phrase& about) {
      // It makes way, so that what comes of the file can be seen.
      const auto ask = [&, use] {
        context.dialogs.close(DialogId::transfer);
        import_export.ask_for(use);
      };
      form.offer({id, name, ask}, about);
    };
    const auto undo = [&] {
      context.dialogs.close(DialogId::transfer);
      importer.undo_merge();
    };
    form.title(tr("Export and import"), 44);
    if (context.household.can_undo()) form.buttons({{"undo", tr("Undo the last merge"), undo}});
    form.text(tr("A backup"), Tone::heading);
    offer("export_everything", tr("Export everything…"), FileUse::export_everything,
          tr("Players, records, games, rules, preferences and the links of classes."));
    offer("bring_back", tr("Bring everything back…"), FileUse::bring_back,
          tr("Adds a backup to what is here."));
    form.text(tr("Between devices"), Tone::heading);
    offer("results", tr("Export results…"), FileUse::export_results,
          tr("This device's answers, to be merged on another."));
    offer("merge", tr("Merge results…"), FileUse::merge_results,
          tr("From other devices. Nothing counts twice."));
    form.text(tr("To read elsewhere"), Tone::heading);
    offer("report", tr("Report to print…"), FileUse::report,
          tr("The class, a page for each pupil, and certificates."));
    offer("answers", tr("Every answer…"), FileUse::export_answers,
          tr("A CSV file, with dates and what was typed."));
    offer("practice", tr("Practice totals…"), FileUse::export_practice,
          tr("A CSV file, with a row for each player's facts."));
    form.footer({form.close(tr("Close"))});
  });
}

}  // namespace war
