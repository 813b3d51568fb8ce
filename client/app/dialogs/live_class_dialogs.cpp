// The teacher's screen while a class is open.
#include <fmt/format.h>

#include "app/dialogs/board.hpp"
#include "app/dialogs/dialogs.hpp"
#include "app/dialogs/lesson_parts.hpp"
#include "app/live/desk_words.hpp"
#include "shown/narration.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

void open_board(Device& device, const LiveClass& live) {
  device.prompts.open(Prompt::board, [&live, link_card = LinkCard{}](FormBuilder& form) mutable {
    const Meeting& meeting = live.desks().meeting();
    describe_board(form, {live.server(), live.kept().code, meeting.contest, meeting.locked, meeting.paused},
                   link_card);
    if (!live.is_open()) form.text(state_of_class(live), Tone::error);
    form.way_out(form.close("Teacher's screen"));
  });
}

void ask_to_close(Device& device, LiveClass& live) {
  device.prompts.open(Prompt::close_class, [&live](FormBuilder& form) {
    form.title("Close the class?", 30);
    form.text(live.is_closing() ? "Collecting the last answers…"
                                : "Every lesson stops, and the pupils' devices forget their names. The link "
                                  "stays the same for next time.");
    if (const int away = devices_away(live.desks()); away > 0 && !live.is_closing())
      form.text("Answers may be waiting on " + counted(away, "device") +
                    ". They will arrive when it next joins this class.",
                Tone::bold);
    form.footer({form.close("Keep it open"),
                 {"close-class", "Close the class", only_if(!live.is_closing(), [&live] { live.close(); })}});
  });
}

void add_partner_choice(FormBuilder& form, LiveClass& live, PlayerId pupil) {
  const ClassRegister& desks = live.desks();
  const Desk* const playmate = desks.playmate_of(desks.desk_of(pupil));
  const std::vector<PlayerId> free = desks.free_to_pair();
  if (playmate == nullptr && std::ranges::count(free, pupil) == 0) return;
  std::vector<PlayerId> ids{PlayerId::computer};
  std::vector<std::string> names{"The computer"};
  int chosen = 0;
  for (const Enrolled& other : desks.roll()) {
    const PlayerId id = other.player.id();
    const bool is_playmate = playmate != nullptr && playmate->pupil == id;
    if (id == pupil || (!is_playmate && std::ranges::count(free, id) == 0)) continue;
    if (is_playmate) chosen = static_cast<int>(ids.size());
    ids.push_back(id);
    names.push_back(other.player.name().text());
  }
  form.dropdown("partner", "Plays against", names, chosen, [&live, pupil, ids](int index) {
    index == 0 ? live.change().unpair(pupil) : live.change().pair(pupil, ids[index]);
  });
}

void add_device_buttons(FormBuilder& form, Device& device, LiveClass& live, PlayerId pupil) {
  const auto then_close = [&](void (ClassRegister::*deed)(PlayerId)) {
    return [&device, &live, pupil, deed] {
      (live.change().*deed)(pupil);
      device.prompts.close(Prompt::live_pupil);
    };
  };
  form.add(Rule{});
  form.offer({"free", "Free the name", then_close(&ClassRegister::free_name)},
             "That device goes back to the names.");
  form.offer({"remove", "Remove the device", then_close(&ClassRegister::remove_device)},
             "It is shut out until the class closes.");
}

void open_live_pupil(Device& device, LiveClass& live, PlayerId id) {
  device.prompts.open(Prompt::live_pupil, [&device, &live, id](FormBuilder& form) {
    const Enrolled* const pupil = live.desks().enrolled(id);
    form.title(pupil != nullptr ? pupil->player.name().text() : "They have left the class", 38);
    form.footer({form.close("Done")});
    if (pupil == nullptr) return;
    const Desk& desk = live.desks().desk_of(id);
    const wire::Headway& headway = desk.headway;
    form.add(SeatLine{emblem_on(pupil->tag), news_of(live, id).words,
                      fmt::format("{} of {} right so far", headway.right, headway.asked)});
    const auto set_level = [&device, &live, id](const std::optional<MathsLevel>& level) {
      if (level) device.household.set_level({&id, 1}, *level);
      live.read_roll();
    };
    pupil->level ? add_level_choice(form, "Level", *pupil->level, set_level)
                 : add_level_or_placing(form, "level", "Level", std::nullopt, set_level);
    add_partner_choice(form, live, id);
    if (!desk.device.empty()) add_device_buttons(form, device, live, id);
    // Last, since it changes as they work.
    FactMap missed;
    for (const wire::Sum& sum : headway.missed)
      missed.facts.push_back({wire::fact_in(sum).text(), Mastery::missed});
    if (!missed.facts.empty()) form.add(missed);
  });
}

class LiveClassDialog final : public Dialog {
 public:
  LiveClassDialog(Device& device, LiveClass& live) : device_(device), live_(live) {}

  void resume() override { live_.read_roll(); }

  bool give_up() override {
    ask_to_close(device_, live_);
    return false;
  }

  void describe(FormBuilder& form) override {
    const std::optional<Name>& group = live_.kept().group;
    const Meeting& meeting = live_.desks().meeting();
    const std::string state = (group ? group->text() + ": " : "") + state_of_class(live_);
    form.title("", 80);
    form.text(state, live_.troubled_since() ? Tone::error : Tone::heading);
    form.say(state);
    describe_troubles(form);
    form.columns(
        0.79F, [&] { describe_desks(form); }, [&] { describe_side(form); });
    form.footer({{"board", "Show the board", [this] { open_board(device_, live_); }},
                 {"pause", meeting.paused ? "Carry on" : "Pause everyone",
                  [this, to = !meeting.paused] { live_.change().pause(to); }},
                 pairing_button(),
                 {"lock", meeting.locked ? "Unlock" : "Lock",
                  [this, to = !meeting.locked] { live_.change().lock(to); }},
                 {"links", "Links…", only_if(!live_.kept().code.empty(), [this] { open_links(); })},
                 form.sends("classroom", "Records…", {Action::classroom}),
                 form.close("Close the class…")});
  }

 private:
  /// A dialog covers the notices.
  void describe_troubles(FormBuilder& form) const {
    if (live_.troubled_since()) form.quiet(sentence_from(live_.trouble()) + " Trying again…");
    if (live_.kept().is_hosted_here) LinkCard::warn_of_no_page(form, device_);
    for (const Notice& notice : device_.notices.all()) {
      if (notice.kind == Notice::Kind::unsaved)
        form.text("Answers cannot be stored here just now, so they are waiting on the pupils' devices.",
                  Tone::error);
      if (notice.kind != Notice::Kind::news) form.text(notice.text, Tone::error);
    }
  }

  void describe_desks(FormBuilder& form) {
    std::vector<Button> buttons;
    std::vector<DeskNews> news;
    for (const Enrolled& pupil : live_.desks().roll()) {
      const PlayerId id = pupil.player.id();
      const DeskNews& own = news.emplace_back(news_of(live_, id));
      buttons.push_back({ControlId{"player"} / static_cast<std::uint64_t>(id), pupil.player.name().text(),
                         [this, id] { open_live_pupil(device_, live_, id); },
                         live_.desks().desk_of(id).headway.over, emblem_on(pupil.tag), own.words,
                         own.state < DeskNews::State::working ? "not here" : ""});
    }
    Controls& desks = form.group(Look::desks, Role::button, buttons);
    desks.size = 60;
    for (auto desk = desks.items.begin(); const DeskNews& own : news) {
      desk->number = own.percent;
      (desk++)->stands_out = own.state == DeskNews::State::stuck;
    }
  }

  void describe_side(FormBuilder& form) {
    constexpr std::size_t most_facts = 6;
    const ClassCode& code = live_.kept().code;
    if (live_.desks().meeting().locked) {
      form.text("The class is locked. Nobody else can join, or see the names.", Tone::bold);
    } else if (!code.empty()) {
      link_card_.add_square(form, live_.server().link_to_class(code), code.spaced());
    }
    const FactMap missing = missing_now(live_.desks(), most_facts);
    form.text("Being missed now", Tone::heading);
    form.quiet(missing.facts.empty() ? "Nothing yet" : "In brackets, by how many pupils");
    if (!missing.facts.empty()) form.add(missing);
  }

  [[nodiscard]] Button pairing_button() {
    const ClassRegister& desks = live_.desks();
    const auto unpair = [this] {
      for (const Enrolled& pupil : live_.desks().roll()) live_.change().unpair(pupil.player.id());
    };
    if (std::ranges::any_of(desks.meeting().desks,
                            [&](const Desk& desk) { return desks.playmate_of(desk) != nullptr; }))
      return {"unpair", "End the pairs", unpair};
    const auto pair = [this] {
      const std::vector<PlayerId> free = live_.desks().free_to_pair();
      if (free.size() < 2) throw Error("a pair needs two pupils who are here, and who have a level");
      for (std::size_t place = 0; place + 1 < free.size(); place += 2)
        live_.change().pair(free[place], free[place + 1]);
    };
    return {"pair", "Pair everyone", pair};
  }

  void open_links() {
    device_.prompts.open(Prompt::class_links, [&device = device_, &live = live_, link_card = LinkCard{},
                                               is_board = false](FormBuilder& form) mutable {
      const ClassCode& code = live.kept().code;
      form.title("Links", 40);
      form.choice("for", "", is_board, {"For the pupils", "For a second screen"});
      form.text(
          is_board
              ? "It shows the board on another computer or in another window, while this one stays yours."
              : "It stays the same, so it can be bookmarked for the year.");
      link_card.add_link(form, device,
                         is_board ? live.server().link_to_board(code) : live.server().link_to_class(code));
      form.footer({form.close("Done")});
    });
  }

  Device& device_;
  LiveClass& live_;
  LinkCard link_card_;
};

}  // namespace

void open_live_class(Device& device, LiveClass& live) {
  device.prompts.open(Prompt::live_class, std::make_shared<LiveClassDialog>(device, live));
}

}  // namespace war
