// Links to War's page, shown so that they can be copied.
#include "app/game/dialogs.hpp"
#include "app/lessons/lesson_parts.hpp"
#include "app/lessons/school.hpp"
#include "options/link.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

class Link {
 public:
  explicit Link(AppContext& context) : context_(context) {}

  [[nodiscard]] std::string address() const {
    constexpr std::size_t longest_address = 500;
    std::string& given = context_.preferences.page_address;
    given = to_utf8(code_points(given).substr(0, longest_address));
    const std::string address = has_own_address() ? context_.platform.address : trimmed(given);
    return address.substr(0, address.find_first_of("?#"));
  }

  void copy(const std::string& query) {
    context_.services.clipboard->set_clipboard(tried_ = address() + query);
  }

  /// Where this is no page on a site, it first asks for the address of one. Returns the button that copies
  /// it.
  Button describe(FormBuilder& form, const std::string& query) {
    link_ = address() + query;
    // A page has one field at a time.
    if (has_own_address()) {
      form.field("link", "", tr("Link"), link_);
    } else {
      form.field("address", tr("War's site"), tr("The address of War's page"),
                 context_.preferences.page_address);
      if (address().empty()) {
        form.quiet(tr("A link has to lead to a site that has War's page. Give that site's address first."));
      } else {
        form.text(link_, Tone::note);
      }
    }
    // It says "Copied" only once the system has.
    const bool copied = tried_ == link_ && context_.services.clipboard->has_copied();
    if (tried_ == link_ && !copied)
      form.text(has_own_address()
                    ? tr("This browser has not copied it. Select it above, and copy it from there.")
                    : tr("This browser has not copied it."),
                Tone::bold);
    return {"copy", copied ? with_sign("✓", tr("Copied")) : tr("Copy the link"),
            only_if(!address().empty(), [this, query] { copy(query); })};
  }

 private:
  [[nodiscard]] bool has_own_address() const { return !context_.platform.address.empty(); }

  AppContext& context_;
  std::string link_;
  std::string tried_;
};

/// The one that most of the class are on.
MathsLevel usual_level(const AppContext& context) {
  const PlayerList& list = context.household.list();
  std::vector<MathsLevel> levels;
  for (const Player& pupil : chosen_pupils(context)) {
    if (list.has_level(pupil.id())) levels.push_back(list.profile_of(pupil.id()).level);
  }
  if (levels.empty()) return MathsLevel{};
  return std::ranges::max(levels, {},
                          [&](const MathsLevel& level) { return std::ranges::count(levels, level); });
}

}  // namespace

void open_game_link(AppContext& context, const Match& match) {
  const std::string query = query_for(match.rules(), match.start());
  Link link{context};
  if (!link.address().empty()) link.copy(query);
  context.dialogs.open(DialogId::link, [link, query](FormBuilder& form) mutable {
    form.title(tr("A link to this game"), 36);
    form.text(tr("Whoever opens it gets the same rules and the same cards."));
    form.footer({link.describe(form, query), form.close(tr("Done"))});
  });
}

void open_lesson_link(AppContext& context) {
  context.dialogs.open(DialogId::lesson_link, [link = Link{context}, level = usual_level(context),
                                               settings = context.preferences](FormBuilder& form) mutable {
    form.title(tr("A link to a lesson"), 38);
    form.quiet(tr(
        "Whoever opens it gives their name, does this lesson, and can save their results for you to merge."));
    add_level_choice(form, tr("Level"), level, [&](const MathsLevel& chosen) { level = chosen; });
    add_lesson_settings(form, settings);
    form.footer({link.describe(form, query_for(plan_for({level}, settings))), form.close(tr("Close"))});
  });
}

}  // namespace war
