// A class list: where it is to come from, and a look at it before anyone is added.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/dialogs/dialogs.hpp"
#include "app/school/class_import.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

using Standing = OfferedPupil::Standing;

std::string cut_to(std::string_view text, std::size_t most) {
  const std::u32string points = code_points(text);
  return to_utf8(points.substr(0, most)) + (points.size() > most ? "…" : "");
}

/// The code pages first.
Encoding offered_at(int place) {
  return static_cast<Encoding>((place + static_cast<int>(Encoding::windows_1252)) %
                               std::ssize(all_encodings));
}

class SourcesDialog final : public Dialog {
 public:
  SourcesDialog(Device& device, Exchange& exchange) : device_(device), exchange_(exchange) {}

  void describe(FormBuilder& form) override {
    const bool has_typed = !trimmed(typed_).empty();
    const auto add_line = [this] { lines_.push_back(std::exchange(typed_, "")); };
    const Deed look = [this, has_typed, add_line] {
      if (has_typed) add_line();
      exchange_.paste(fmt::to_string(fmt::join(lines_, "\n")));
    };
    form.title(tr("Bring in a class"), 38);
    form.text(
        tr("Paste the names from a spreadsheet or a list, type them with Enter after each, or open a CSV or "
           "text file. You will see them before they are added."));
    // Enter after the last name has nothing left to do but go on.
    form.field("names", tr("Paste or type"), tr("Paste or type here"), typed_,
               has_typed ? add_line : only_if(!lines_.empty(), look));
    // A page may read the clipboard only as it is pasted into a field.
    if (device_.surroundings.host == Host::desktop)
      form.buttons({{"paste", tr("Paste (Ctrl+V)"),
                     [this] { exchange_.paste(device_.fittings.clipboard->clipboard()); }}});
    if (!lines_.empty())
      form.quiet(tr_n("{count} line so far, the last {text}", "{count} lines so far, the last {text}",
                      lines_.size(), in_quotes(lines_.back())));
    form.footer({has_typed || !lines_.empty()
                     ? Button{"look", tr("Look them over"), look}
                     : Button{"open", tr("Open a file…"), [this] { exchange_.ask_for(FileUse::class_list); }},
                 form.close(tr("Cancel"))});
    form.focus("names");
  }

 private:
  Device& device_;
  Exchange& exchange_;
  std::string typed_;
  std::vector<std::string> lines_;
};

class PreviewDialog final : public Dialog {
 public:
  PreviewDialog(Device& device, std::string bytes) : device_(device), bytes_(std::move(bytes)) {
    device.household.refresh();
    if (lacks_unicode(bytes_)) {
      for (int place = 0; place < std::ssize(all_encodings); ++place) {
        encodings_.push_back(title_of(offered_at(place)));
        if (offered_at(place) == encoding_of(bytes_)) encoding_ = place;
      }
    }
    open();
  }

  void describe(FormBuilder& form) override {
    form.title(tr("Bring in a class"), 42);
    if (!encodings_.empty()) {
      form.text(file_ ? tr("This file does not say how its letters are stored. If names look wrong, try "
                           "another encoding.")
                      : tr("This file does not say how its letters are stored. Choose the encoding for its "
                           "language."));
      form.dropdown("encoding", tr("Encoding"), encodings_, encoding_, [this](int index) {
        encoding_ = index;
        open();
      });
    }
    if (file_ && (samples_.size() > 2 || file_->name_columns().empty())) describe_columns(form);
    if (!plan_.pupils.empty()) {
      form.text(summary());
      form.field("group", tr("Their class, if any"), tr("Their class"), group_, [this] { add(); });
    }
    if (file_) describe_list(form);
    if (!trouble_.empty() && (file_ || offered_at(encoding_) != Encoding::utf_8))
      form.text(trouble_, Tone::error);
    if (plan_.pupils.empty()) return form.footer({form.close(tr("Cancel"))});
    const auto ticked = std::ranges::count(ticked_, true);
    form.footer(
        {{"add", ticked == 0 ? tr("Nobody to add") : tr_n("Add {count} pupil", "Add {count} pupils", ticked),
          [this] { add(); }},
         form.close(tr("Cancel"))});
  }

 private:
  /// Returns whether there was no trouble.
  bool attempt(const Deed& work) {
    try {
      trouble_ = {};
      work();
    } catch (const Error& error) {
      trouble_ = error.phrase();
    }
    return trouble_.empty();
  }

  void open() {
    constexpr std::size_t longest_sample = 60;
    file_.reset();
    plan_ = {};
    samples_ = {"–"};
    if (!attempt(
            [&] { file_.emplace(bytes_, encodings_.empty() ? encoding_of(bytes_) : offered_at(encoding_)); }))
      return;
    for (const std::string& sample : file_->column_samples())
      samples_.emplace_back(fmt::format("{}. {}", samples_.size(), cut_to(sample, longest_sample)));
    chosen_.clear();
    for (const int column : file_->name_columns()) chosen_.push_back(column + 1);
    // Where it has to ask, a name may be in three parts.
    chosen_.resize(std::max<std::size_t>(chosen_.size(), chosen_.empty() && samples_.size() > 3 ? 3 : 2));
    read();
  }

  void read() {
    NameColumns columns;
    for (const int choice : chosen_) {
      if (choice > 0) columns.push_back(choice - 1);
    }
    plan_ = {};
    attempt([&] {
      plan_ = plan_import(are_lists_ ? read_as_lists(*file_, columns) : file_->read(columns),
                          device_.household.list());
    });
    ticked_.clear();
    for (const OfferedPupil& pupil : plan_.pupils) ticked_.push_back(pupil.standing == Standing::newcomer);
  }

  void add() {
    std::vector<Name> names;
    for (std::size_t place = 0; place < ticked_.size(); ++place) {
      if (ticked_[place]) names.push_back(plan_.pupils[place].name);
    }
    const std::optional<Name> group = group_named(group_, device_.household.list());
    device_.household.add_class(names, group);
    if (!names.empty()) device_.preferences.group = group ? group->text() : "";
    device_.prompts.close(Prompt::class_list);
  }

  void describe_columns(FormBuilder& form) {
    if (file_->name_columns().empty()) form.text(tr("Which columns have the names?"), Tone::bold);
    for (std::size_t part = 0; part < chosen_.size(); ++part) {
      const Phrase caption = part == 0             ? tr("First or whole name")
                             : chosen_.size() == 2 ? tr("Last name")
                                                   : tr("Next part of it");
      form.dropdown(ControlId{"column"} / part, are_lists_ ? tr("Names") : caption, samples_, chosen_[part],
                    [this, part](int choice) {
                      chosen_[part] = choice;
                      read();
                    });
    }
    const auto toggle = [this] {
      are_lists_ = !are_lists_;
      read();
    };
    if (file_->name_columns().empty() && std::ranges::count(chosen_, 0) + 1 < std::ssize(chosen_))
      form.group(Look::ticks, Role::toggle,
                 {{"lists", tr("Each column is a list of its own"), toggle, are_lists_}});
  }

  [[nodiscard]] Phrase summary() const {
    const auto count = [&](Standing standing) {
      return std::ranges::count(plan_.pupils, standing, &OfferedPupil::standing);
    };
    // Translators: the parts of a line such as "24 names: 20 new, 4 here already."
    const Phrase parts = joined(
        {tr_n("{count} new", "{count} new", count(Standing::newcomer)),
         tr_n("{count} here already", "{count} here already", count(Standing::here_already)),
         count(Standing::doubtful) > 0 ? tr_n("{count} in doubt and not ticked",
                                              "{count} in doubt and not ticked", count(Standing::doubtful))
                                       : ""},
        ", ");
    return as_sentences({labelled(tr_n("{count} name", "{count} names", plan_.pupils.size()), parts),
                         plan_.left_out.empty() ? "" : tr("What was left out is listed after them.")});
  }

  void describe_list(FormBuilder& form) {
    constexpr std::size_t longest_sentence = 4000;
    std::vector<Button> rows(plan_.pupils.size());
    for (std::size_t place = 0; const OfferedPupil& pupil : plan_.pupils) {
      const bool is_here = pupil.standing == Standing::here_already;
      const bool ticked = ticked_[place];
      const Phrase remark =
          is_here && ticked ? tr("a second child of this name, who may get a number") : pupil.remark;
      rows[place] = {ControlId{"pupil"} / place,
                     is_here && !ticked ? tr("{name} (here already)", pupil.name.text()) : pupil.name.text(),
                     [this, place] { ticked_[place].flip(); },
                     ticked,
                     std::nullopt,
                     remark.empty() ? "" : tr("Line {line}: {remark}", pupil.line, remark)};
      ++place;
    }
    Controls& list = form.group(Look::checklist, Role::toggle, rows);
    list.size = 18;
    if (rows.empty()) list.notes.assign(samples_.begin() + 1, samples_.end());
    for (const Phrase& sentence : plan_.left_out)
      list.notes.emplace_back(cut_to(language_of(device_)(sentence), longest_sentence));
  }

  Device& device_;
  std::string bytes_;
  int encoding_ = 0;   // among those that are offered
  Phrases encodings_;  // none, if the file says which it is
  std::optional<ClassFile> file_;
  Phrases samples_;
  std::vector<int> chosen_;  // among the samples
  bool are_lists_ = false;
  ClassImport plan_;
  std::vector<bool> ticked_;
  Phrase trouble_;
  std::string group_ = chosen_group(device_) ? device_.preferences.group : "";
};

}  // namespace

void open_class_sources(Device& device, Exchange& exchange) {
  device.prompts.open(Prompt::class_sources, std::make_shared<SourcesDialog>(device, exchange));
}

void open_class_list(Device& device, std::string bytes) {
  device.prompts.open(Prompt::class_list, std::make_shared<PreviewDialog>(device, std::move(bytes)));
}

}  // namespace war
