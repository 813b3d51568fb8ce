#include "window/dialogs/dialog_host.hpp"

namespace war {

namespace {

constexpr ImGuiWindowFlags dialog_flags =
    ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize;

bool begin_full_screen(const std::string& id) {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  const bool open = ImGui::BeginPopupModal(id.c_str(), nullptr, dialog_flags);
  ImGui::PopStyleVar();
  return open;
}

}  // namespace

std::unique_ptr<Dialog> DialogHost::make_dialog() {
  switch (prompt_) {
    case Prompt::none: break;
    case Prompt::new_game: return new_game_dialog(app_);
    case Prompt::numbered_deal: return numbered_deal_dialog(app_);
    case Prompt::file: return file_dialog(app_);
    case Prompt::link: return link_dialog(app_, machine_.surface);
    case Prompt::unfinished_games: return unfinished_games_dialog(app_);
    case Prompt::loading: return loading_dialog(app_);
    case Prompt::unsaved: return unsaved_dialog(app_);
    case Prompt::failure: return failure_dialog(app_);
    case Prompt::players: return players_dialog(app_);
    case Prompt::house_rules: return house_rules_dialog(app_);
    case Prompt::odds: return odds_dialog(app_);
    case Prompt::cards_played: return cards_played_dialog(app_);
    case Prompt::review: return review_dialog(app_);
    case Prompt::preferences: return preferences_dialog(app_, cards_, machine_.speaker);
    case Prompt::how_to_play: return how_to_play_dialog(app_);
    case Prompt::about: return about_dialog(app_, machine_.credits);
    case Prompt::menu: return menu_dialog(app_);
    case Prompt::lesson: return lesson_dialog(app_);
    case Prompt::pupil: return pupil_dialog(app_);
    case Prompt::pupil_mode: return pupil_mode_dialog(app_);
    case Prompt::stop_lesson: return stop_lesson_dialog(app_);
    case Prompt::lesson_over: return lesson_over_dialog(app_);
    case Prompt::classroom: return classroom_dialog(app_);
    case Prompt::class_list: return class_list_dialog(app_, machine_.surface);
    case Prompt::strangers: return strangers_dialog(app_);
    case Prompt::lesson_link: return lesson_link_dialog(app_, machine_.surface);
  }
  return nullptr;
}

Time DialogHost::next_change(Time drawn) const {
  // Figures that change more often cannot be read, and drawing them would take time from the job.
  constexpr Seconds between_figures{0.08};
  if (prompt_ != app_.prompt() || files_taken_ != app_.files_taken() ||
      (dialog_ && (std::max(settling_, growing_) > 0 || title_ != dialog_->title())))
    return drawn;
  return dialog_ && was_working_ ? drawn + between_figures : never;
}

/// It is centred when it opens, and then keeps its top: a slider must not move under the hand that drags it.
bool DialogHost::begin_centred(const std::string& id) {
  const float margin = em(0.4F);
  top_ = std::max(
      std::min(settling_ > 0 ? (screen_.y - height_) * 0.45F : top_, screen_.y - height_ - margin), margin);
  const float width = std::max(std::min(em(dialog_->width()), screen_.x - 2 * margin), em(12));
  ImGui::SetNextWindowPos({std::round((screen_.x - width) / 2), std::round(top_)});
  const float tallest = std::max(screen_.y - 2 * margin, em(4));
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, tallest});
  // Left to itself, ImGui adds a scroll bar for a fraction of a pixel.
  const ImGuiWindowFlags scrolling =
      height_ < tallest - 1 ? ImGuiWindowFlags_NoScrollbar : ImGuiWindowFlags_AlwaysVerticalScrollbar;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, Point{em(1.1F), em(0.8F)});
  const bool open = ImGui::BeginPopupModal(id.c_str(), nullptr,
                                           dialog_flags | ImGuiWindowFlags_AlwaysAutoResize | scrolling);
  ImGui::PopStyleVar();
  return open;
}

void DialogHost::draw(const Widgets& widgets) {
  constexpr int frames_to_measure = 3;
  if (app_.prompt() == Prompt::file && machine_.chooser != nullptr) {
    const FileRequest request = app_.file_request();
    app_.dismiss();
    // The app may stand still for as long as the choosing takes.
    static_cast<void>(app_.keep_everything());
    app_.attempt([&] {
      if (const auto path = machine_.chooser->choose(request)) app_.use_file(request.use, *path);
    });
  }
  // For another file, ImGui must take the same dialog for a new one.
  const std::string id = "dialog " + std::to_string(static_cast<int>(app_.prompt())) +
                         (app_.files_taken() % 2 == 0 ? "" : " again");
  const bool has_new_file = std::exchange(files_taken_, app_.files_taken()) != app_.files_taken();
  if (std::exchange(prompt_, app_.prompt()) != app_.prompt() || has_new_file) {
    compat::close_popups();
    dialog_ = make_dialog();
    screen_ = {};
    if (dialog_) ImGui::OpenPopup(id.c_str());
  }
  if (!dialog_) return;

  // Another page is measured and placed afresh.
  const bool turned = std::exchange(title_, dialog_->title()) != dialog_->title();
  if (turned) screen_ = {};
  const Point screen = point_of(ImGui::GetIO().DisplaySize);
  settling_ = std::exchange(screen_, screen) != screen ? frames_to_measure : std::max(settling_ - 1, 0);
  if (!(widgets.sizing().compact ? begin_full_screen(id) : begin_centred(id))) return app_.dismiss();
  if (ImGui::IsWindowAppearing() || turned) ImGui::SetScrollY(0);

  // A job's last answer may change its height, which ImGui learns a frame late.
  growing_ = std::exchange(was_working_, dialog_->working()) && !was_working_ ? frames_to_measure
                                                                              : std::max(growing_ - 1, 0);
  compat::begin_tab_stops();
  if (!title_.empty()) widgets.text(title_, Face::heading, palette::gold);
  dialog_->draw(widgets);
  compat::end_tab_stops();
  was_working_ = was_working_ || dialog_->working();
  if (const int pages = compat::page_pressed(); pages != 0)
    ImGui::SetScrollY(std::max(ImGui::GetScrollY() + as_float(pages) * height_ * 0.8F, 0.0F));
  height_ = ImGui::GetWindowHeight();
  ImGui::EndPopup();
}

}  // namespace war
