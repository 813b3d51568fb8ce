#include "app/classroom/class_rows.hpp"

#include "app/lessons/dialogs.hpp"
#include "maths/level_path.hpp"

namespace war {
namespace {

/// Whoever has no figure comes after those who have.
constexpr double no_figure = 1e9;

double key_for_marks(const Marks& marks) {
  return marks.asked == 0 ? no_figure : static_cast<double>(marks.right) / marks.asked;
}

}  // namespace

double ClassRows::key_of(const PupilProgress& pupil) const {
  const double last = key_for_marks(pupil.lessons.empty() ? Marks{} : pupil.lessons.front().marks);
  switch (order_) {
    case Heading::level:
      return pupil.has_level ? -static_cast<double>(levels_after(pupil.level).size()) : no_figure;
    case Heading::known: return percent_known(pupil);
    case Heading::last: return last;
    case Heading::right: return key_for_marks(pupil.marks);
    case Heading::speed: return pupil.speed ? -static_cast<double>(pupil.speed->count()) : no_figure;
    case Heading::help:
      if (pupil.concern == Concern::not_started) return no_figure;
      return -2 * static_cast<int>(pupil.concern) + (needs_help(pupil) ? last : 0);
    case Heading::pupil: break;
  }
  return 0;
}

void ClassRows::describe(FormBuilder& form, AppContext& context, std::vector<const PupilProgress*> pupils) {
  const Phrases headings = class_headings();
  std::map<const PupilProgress*, double> keys;
  for (const PupilProgress* const pupil : pupils) keys[pupil] = key_of(*pupil);
  // They come by name.
  std::ranges::stable_sort(pupils, {}, [&](const PupilProgress* pupil) { return keys.at(pupil); });
  if (is_reversed_) std::ranges::reverse(pupils);

  std::vector<Button> buttons;
  buttons.reserve(headings.size() + 2 * pupils.size());
  for (const Phrase& name : headings) {
    const auto heading = static_cast<Heading>(buttons.size());
    const auto sort = [this, heading] {
      is_reversed_ = order_ == heading && !is_reversed_;
      order_ = heading;
    };
    buttons.push_back({ControlId{"sort"} / buttons.size(),
                       said_as(name, tr("Sort by {column}", name)),
                       sort,
                       order_ == heading,
                       {},
                       "",
                       said_as(is_reversed_ ? "▲" : "▼", "")});
  }
  for (const PupilProgress* const pupil : pupils) {
    const PlayerId id = pupil->pupil.id();
    const auto toggle = [this, id] {
      if (ticked_.erase(id) == 0) ticked_.insert(id);
    };
    const std::string& name = pupil->pupil.name().text();
    const auto number = static_cast<std::uint64_t>(id);
    buttons.push_back({ControlId{"player"} / number, name, toggle, ticked_.contains(id),
                       context.household.list().profile_of(id).emblem});
    buttons.push_back({ControlId{"open"} / number, name, [&context, id] { open_stars(context, id); }});
  }
  Controls& table = form.group(Look::pupils, Role::toggle, buttons);
  table.size = 60;
  for (auto row = table.items.begin() + std::ssize(headings); const PupilProgress* const pupil : pupils) {
    (++row)->role = Role::button;
    row->number = percent_known(*pupil);
    row->cells = {row->name,
                  level_text(*pupil),
                  per_cent(row->number),
                  last_score_text(*pupil),
                  share_text(pupil->marks),
                  speed_text(pupil->speed),
                  reason_text(*pupil, today_on(context))};
    if (!pupil->lessons.empty())
      row->detail =
          dotted({tr("Last {marks}", row->cells[3]), tr("{share} right", row->cells[4]), row->cells[5]});
    (row++)->stands_out = needs_help(*pupil);
  }
}

}  // namespace war
