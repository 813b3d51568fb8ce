// A class list as a grid, whose columns the teacher marks and whose rows they tick, before anyone is added.
#include <fmt/format.h>

#include "app/classroom/class_import.hpp"
#include "app/classroom/dialogs.hpp"
#include "app/classroom/roll.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

constexpr int columns_in_sight = 4;

std::string cut_to(std::string_view text, std::size_t most) {
  const std::u32string points = code_points(text);
  return to_utf8(points.substr(0, most)) + (points.size() > most ? "…" : "");
}

/// The code pages first.
Encoding offered_at(int place) {
  return static_cast<Encoding>((place + static_cast<int>(Encoding::windows_1252)) %
                               std::ssize(all_encodings));
}

/// In the order of ColumnMark.
Phrases mark_titles() {
  // Translators: what a column of a class list holds.
  return {tr("Ignore"),
          tr("First name"),
          tr("Surname"),
          tr("First name, then surname"),
          tr("Surname, then first name"),
          tr("Whole name")};
}

bool lacks_first_name(const ImportedPupil& pupil) { return !pupil.first_name; }

class PreviewDialog final : public Dialog {
 public:
  PreviewDialog(AppContext& context, std::string bytes) : context_(context), bytes_(std::move(bytes)) {
    context.household.refresh();
    if (lacks_unicode(bytes_)) {
      for (int place = 0; place < std::ssize(all_encodings); ++place) {
        encodings_.push_back(title_of(offered_at(place)));
        if (offered_at(place) == encoding_of(bytes_)) encoding_ = place;
      }
    }
    open();
  }

  void describe(FormBuilder& form) override {
    form.title(tr("Bring in a class"), import_ ? 72 : 42);
    if (!encodings_.empty()) describe_encodings(form);
    if (!import_) {
      if (offered_at(encoding_) != Encoding::utf_8) form.text(trouble_, Tone::error);
      return form.footer({form.close(tr("Cancel"))});
    }
    const std::vector<ImportedPupil> pupils = import_->pupils();
    const auto newcomers = std::ranges::count(pupils, std::optional<PlayerId>{}, &ImportedPupil::listed);
    const Callback add = only_if(!pupils.empty(), [this] { add_pupils(); });
    describe_summary(form, pupils.size(), newcomers);
    describe_order(form, pupils);
    form.field("group", tr("Their class, if any"), tr("Their class"), group_, add);
    describe_grid(form);
    form.footer(
        {{"add", newcomers == 0 ? tr("Done") : tr_n("Add {count} pupil", "Add {count} pupils", newcomers),
          add},
         form.close(tr("Cancel"))});
  }

 private:
  void open() {
    import_.reset();
    try {
      import_.emplace(ClassFile{bytes_, encodings_.empty() ? encoding_of(bytes_) : offered_at(encoding_)},
                      context_.household.list());
    } catch (const Error& error) {
      trouble_ = error.phrase();
      return;
    }
    const NameColumns& marked = import_->columns();
    show_columns_from(marked.empty() ? 0 : std::ranges::min(marked, {}, &NameColumn::column).column);
  }

  void show_columns_from(int column) {
    first_column_ = std::max(std::min(column, import_->file().width() - columns_in_sight), 0);
  }

  void add_pupils() {
    const std::optional<Name> group = group_named(group_, context_.household.list());
    import_->add_to(context_.household, group);
    context_.preferences.group = group ? group->text() : "";
    context_.dialogs.close(DialogId::class_list);
  }

  void describe_encodings(FormBuilder& form) {
    form.text(import_ ? tr("This file does not say how its letters are stored. If names look wrong, try "
                           "another encoding.")
                      : tr("This file does not say how its letters are stored. Choose the encoding for its "
                           "language."));
    form.dropdown("encoding", tr("Encoding"), encodings_, encoding_, [this](int index) {
      encoding_ = index;
      open();
    });
  }

  void describe_summary(FormBuilder& form, std::size_t names, std::size_t newcomers) const {
    const ClassFile& file = import_->file();
    if (import_->columns().empty() ||
        (!file.doubt().empty() && import_->columns() == file.suggested_columns()))
      form.text(labelled(tr("Mark the columns that have the names"), file.doubt()), Tone::note);
    if (names == 0) return;
    // Translators: the parts of a line such as "24 names: 20 new, 4 here already."
    const Phrase parts = joined({tr_n("{count} new", "{count} new", newcomers),
                                 tr_n("{count} here already", "{count} here already", names - newcomers)},
                                ", ");
    form.text(as_sentences({labelled(tr_n("{count} name", "{count} names", names), parts)}));
  }

  /// Neither order is chosen until the file or the teacher has said which it is.
  void describe_order(FormBuilder& form, std::span<const ImportedPupil> pupils) {
    const NameColumns& columns = import_->columns();
    const auto whole = std::ranges::find_if(columns, is_whole, &NameColumn::mark);
    if (whole == columns.end()) return;
    const bool is_open_question = std::ranges::any_of(pupils, lacks_first_name);
    if (whole->mark == ColumnMark::whole_name && !is_open_question) return;
    const auto choice = [&](const char* id, ColumnMark mark, NameOrder order) {
      return Button{id, mark_titles().at(static_cast<std::size_t>(mark)),
                    [this, order] { import_->set_order(order); }, whole->mark == mark};
    };
    form.group(Look::choices, Role::choice,
               {choice("given-first", ColumnMark::given_first, NameOrder::given_first),
                choice("surname-first", ColumnMark::family_first, NameOrder::family_first)},
               tr("Which comes first?"));
  }

  void describe_grid(FormBuilder& form) {
    constexpr std::size_t longest_sample = 40;
    const ClassFile& file = import_->file();
    const int width = file.width();
    const int end = std::min(first_column_ + columns_in_sight, width);
    const auto step = [this](int columns) {
      return [this, columns] { show_columns_from(first_column_ + columns); };
    };
    if (width > columns_in_sight)
      form.group(Look::pager, Role::button,
                 {{"columns/less", said_as("◀", tr("Earlier columns")),
                   only_if(first_column_ > 0, step(-columns_in_sight / 2))},
                  {"columns/more", said_as("▶", tr("Later columns")),
                   only_if(end < width, step(columns_in_sight / 2))}})
          .notes = {tr("Columns {first} to {last} of {all}", first_column_ + 1, end, width)};

    Controls sheet{.look = Look::sheet, .items = {}, .size = 40};
    for (int column = first_column_; column < end; ++column) {
      const Phrase sample = fmt::format("{}. {}", column + 1, cut_to(file.sample_of(column), longest_sample));
      sheet.items.push_back(form.dropdown_control(
          ControlId{"column"} / column, sample, mark_titles(), static_cast<int>(import_->mark_of(column)),
          [this, column](int mark) { import_->set_mark(column, static_cast<ColumnMark>(mark)); }));
    }
    sheet.notes = {tr("Stored as"), tr("The class sees")};
    for (std::size_t row = 0; row < file.rows().size(); ++row) add_row(form, sheet, row, end);
    form.add(std::move(sheet));
  }

  void add_row(FormBuilder& form, Controls& sheet, std::size_t place, int end_column) {
    constexpr std::size_t longest_cell = 60;
    const Row& line = import_->file().rows()[place];
    const ImportRow& row = import_->rows()[place];
    Phrases cells;
    for (int column = first_column_; column < end_column; ++column)
      cells.emplace_back(cut_to(cell_at(line, column), longest_cell));
    Phrases stored;
    Phrases seen;
    Phrases remarks{row.found.reason};
    for (const ImportedPupil& pupil : row.pupils) {
      stored.emplace_back(pupil.name.text());
      seen.push_back(pupil.first_name ? Phrase{pupil.first_name->text()} : tr("Only the picture"));
      remarks.push_back(pupil.remark);
    }
    const auto flip = [this, place, to = !row.found.is_ticked] { import_->tick(place, to); };
    Control& control = sheet.items.emplace_back(form.control_for(
        {.id = ControlId{"row"} / line.line,
         .name = labelled(std::to_string(line.line), joined(stored.empty() ? cells : stored, ", ")),
         .callback = only_if(!row.found.pupils.empty(), flip),
         .on = row.found.is_ticked,
         .detail = capitalised(joined(remarks, "; "))},
        Role::toggle));
    if (!seen.empty()) control.value = labelled(tr("The class sees"), joined(seen, ", "));
    control.cells = std::move(cells);
    control.cells.insert(control.cells.end(), {joined(stored, ", "), joined(seen, ", ")});

    if (!row.is_another_child &&
        std::ranges::none_of(row.pupils, [](const auto& pupil) { return pupil.listed.has_value(); }))
      return;
    const auto part = [this, place, to = !row.is_another_child] { import_->set_another_child(place, to); };
    sheet.items.push_back(form.control_for(
        {ControlId{"another"} / line.line, tr("Not the one who is here already"), part, row.is_another_child},
        Role::toggle));
  }

  AppContext& context_;
  std::string bytes_;
  int encoding_ = 0;   // It is a place among those that are offered.
  Phrases encodings_;  // There are none if the file says which it is.
  std::optional<ClassImport> import_;
  Phrase trouble_;  // It says why there is no import.
  int first_column_ = 0;
  std::string group_;
};

}  // namespace

void open_class_list(AppContext& context, std::string bytes) {
  context.dialogs.open(DialogId::class_list, std::make_shared<PreviewDialog>(context, std::move(bytes)));
}

}  // namespace war
