// Getting ready for a live class.
#include <fmt/format.h>

#include "app/lessons/lesson_parts.hpp"
#include "app/live_class/desk_words.hpp"
#include "app/live_class/dialogs.hpp"
#include "app/online/dialogs.hpp"

namespace war {
namespace {

void ask_to_replace(AppContext& context, Teaching& teaching, const std::optional<Name>& group) {
  context.dialogs.open(DialogId::replace_code, [&context, &teaching, group](FormBuilder& form) {
    const auto replace = [&] {
      teaching.replace_key(group);
      context.dialogs.close(DialogId::replace_code);
    };
    form.title(tr("Replace the code?"), 30);
    form.text(
        tr("The old link will lead nowhere, so every bookmark must be made again. Answers that are waiting "
           "on a device will still arrive, once it opens the new link."));
    form.footer({form.decline(tr("Keep it")), {"replace", tr("Replace it"), replace}});
  });
}

class OpenClassDialog final : public Dialog {
 public:
  OpenClassDialog(AppContext& context, Teaching& teaching) : context_(context), teaching_(teaching) {
    look_again();
  }

  void resume() override { look_again(); }

  void describe(FormBuilder& form) override {
    if (group_ != chosen_group(context_)) look_again();
    form.title(tr("Open the class"), 44);
    form.text(
        tr("Each pupil opens the class's link on their own device and taps their name. Their answers are "
           "stored here as they work."));
    add_group_choice(form, context_);
    add_lesson_settings(form, context_.preferences);
    if (const Phrase warning = warning_of_placing(roll_); !warning.empty())
      form.text(as_sentences({warning, tr("To skip that, set their levels on the class screen first.")}));
    describe_names(form);
    if (!code_.empty())
      form.offer(
          {"replace", tr("Replace the code…"), [this] { ask_to_replace(context_, teaching_, group_); }},
          tr("It is {code} each time.", code_.spaced()));
    form.footer({{"open", tr("Open the class"), only_if(!roll_.empty(), [this] { confirm_and_open(); })},
                 form.close(tr("Cancel"))});
  }

 private:
  void confirm_and_open() {
    const auto open = [&context = context_, &teaching = teaching_,
                       group = group_](const std::optional<ServerAddress>& server) {
      teaching.open(group, server);
      context.dialogs.clear();
    };
    const auto go_on = [&context = context_, open] { choose_server(context, open); };
    const std::vector<Player> unconfirmed = unconfirmed_on(roll_);
    if (unconfirmed.empty()) return go_on();
    open_first_names(context_, unconfirmed, go_on);
  }

  void look_again() {
    group_ = chosen_group(context_);
    roll_ = roll_of(context_.household, group_, language_of(context_));
    code_ = teaching_.kept(group_).value_or(KeptClass{}).code;
  }

  void describe_names(FormBuilder& form) {
    std::vector<std::string> names;
    std::vector<Player> pupils;
    for (const RollEntry& pupil : roll_) {
      names.push_back(pupil.tag.name ? pupil.tag.name->text()
                                     : language_of(context_)(title_of(pupil.tag.mascot)));
      pupils.push_back(pupil.player);
    }
    if (const std::size_t unconfirmed = unconfirmed_on(roll_).size(); unconfirmed > 0) {
      form.text(tr_n("Next you confirm {count} first name, since the pupils' devices show no surname.",
                     "Next you confirm {count} first names, since the pupils' devices show no surname.",
                     unconfirmed));
    } else if (!pupils.empty()) {
      form.text(tr("Their devices will show these names, with their pictures"), Tone::heading);
      form.text(fmt::to_string(fmt::join(names, ", ")));
      form.buttons({{"first-names", tr("First names…"),
                     [this, pupils] { open_first_names(context_, pupils, [] {}); }}});
    }
    offer_own_pictures(form, context_, pupils, [this] { look_again(); });
  }

  AppContext& context_;
  Teaching& teaching_;
  std::optional<Name> group_;
  std::vector<RollEntry> roll_;
  ClassCode code_;
};

}  // namespace

void open_class_opening(AppContext& context, Teaching& teaching) {
  if (!can_reach_servers(context))
    throw Error(
        tr("a live class needs a War server, and this copy of War did not come from one; without one, use "
           "Lessons > A link to a lesson"));
  context.dialogs.open(DialogId::open_class, std::make_shared<OpenClassDialog>(context, teaching));
}

}  // namespace war
