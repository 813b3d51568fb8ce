// Every export and import, on one page.
#include "app/dialogs/dialogs.hpp"

namespace war {

void open_transfer(Device& device, Exchange& exchange) {
  device.prompts.open(Prompt::transfer, [&](FormBuilder& form) {
    const auto offer = [&](const char* id, const char* name, FileUse use, const char* about) {
      // It makes way, so that what comes of the file can be seen.
      const auto ask = [&, use] {
        device.prompts.close(Prompt::transfer);
        exchange.ask_for(use);
      };
      form.offer({id, name, ask}, about);
    };
    form.title("Export and import", 44);
    form.text("A backup", Tone::heading);
    offer("export_everything", "Export everything…", FileUse::export_everything,
          "Players, records, games, rules and preferences.");
    offer("bring_back", "Bring everything back…", FileUse::bring_back, "Adds a backup to what is here.");
    form.text("Between devices", Tone::heading);
    offer("results", "Export results…", FileUse::export_results,
          "This device's answers, to be merged on another.");
    offer("merge", "Merge results…", FileUse::merge_results, "From other devices. Nothing counts twice.");
    form.text("To read elsewhere", Tone::heading);
    offer("report", "Report to print…", FileUse::report,
          "The class, a page for each pupil, and certificates.");
    offer("answers", "Every answer…", FileUse::export_answers, "A CSV file, with dates and what was typed.");
    offer("practice", "Practice totals…", FileUse::export_practice,
          "A CSV file, with a row for each player's facts.");
    form.footer({form.close("Close")});
  });
}

}  // namespace war
