// Where a class list is to come from.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/classroom/dialogs.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

class SourcesDialog final : public Dialog {
 public:
  SourcesDialog(AppContext& context, ImportExport& import_export)
      : context_(context), import_export_(import_export) {}

  void describe(FormBuilder& form) override {
    const bool has_typed = !trimmed(typed_).empty();
    const auto add_line = [this] { lines_.push_back(std::exchange(typed_, "")); };
    const Callback look = [this, has_typed, add_line] {
      if (has_typed) add_line();
      import_export_.paste(fmt::to_string(fmt::join(lines_, "\n")));
    };
    form.title(tr("Bring in a class"), 38);
    form.text(
        tr("Paste the names from a spreadsheet or a list, type them with Enter after each, or open a CSV or "
           "text file. You will see them before they are added."));
    // Enter after the last name has nothing left to do but go on.
    form.field("names", tr("Paste or type"), tr("Paste or type here"), typed_,
               has_typed ? add_line : only_if(!lines_.empty(), look));
    // A page may read the clipboard only as it is pasted into a field.
    if (context_.platform.host == Host::desktop)
      form.buttons({{"paste", by_device(tr("Paste (Ctrl+V)"), tr("Paste")),
                     [this] { import_export_.paste(context_.services.clipboard->clipboard()); }}});
    if (!lines_.empty())
      form.quiet(tr_n("{count} line so far, the last {text}", "{count} lines so far, the last {text}",
                      lines_.size(), in_quotes(lines_.back())));
    form.footer(
        {has_typed || !lines_.empty()
             ? Button{"look", tr("Look them over"), look}
             : Button{"open", tr("Open a file…"), [this] { import_export_.ask_for(FileUse::class_list); }},
         form.close(tr("Cancel"))});
    form.focus("names");
  }

 private:
  AppContext& context_;
  ImportExport& import_export_;
  std::string typed_;
  std::vector<std::string> lines_;
};

}  // namespace

void open_class_sources(AppContext& context, ImportExport& import_export) {
  context.dialogs.open(DialogId::class_sources, std::make_shared<SourcesDialog>(context, import_export));
}

}  // namespace war
