// Each of these opens a dialog over any that are open. It gets just the owners that it works with.
#pragma once

#include "app/files/exchange.hpp"
#include "app/lessons/school.hpp"
#include "app/live_class/teaching.hpp"
#include "app/online/remote_tables.hpp"

namespace war {

void open_new_game(Device& device, Library& library, RemoteTables& tables);
void open_deal_number(Device& device, const std::function<void(DealNumber)>& take);
/// `choose` gets a listed player; or, if they are among `others`, the computer or a guest on another device.
void open_sitters(Device& device, const Phrase& title, PlayerId sitter, const std::vector<PlayerId>& others,
                  const std::function<void(PlayerId)>& choose);
/// For the rules and the players on the table.
void open_numbered_deal(Device& device, Library& library);
void open_games(Device& device, Library& library, Exchange& exchange, RemoteTables& tables);
void open_transfer(Device& device, Exchange& exchange, Arrivals& arrivals);
void open_game_link(Device& device, const Match& match);
void open_house_rules(Device& device, Library& library, const Pace& pace);
void open_odds(Device& device, Library& library, const Pace& pace);
void open_ladder(Device& device, Library& library);
void open_calendar(Device& device, Library& library);
/// For the first person at the table who has not played it, or else the first.
void play_todays_deal(Device& device, Library& library);
/// Whether the command would cost the match's cup or star.
[[nodiscard]] bool would_forfeit(const Match& match, const Command& command);
void ask_to_forfeit(Device& device, Challenge challenge, Action action, const Deed& go_ahead);
void open_review(Device& device, const Match& match);
/// Only of this device's players, and with no way to try again.
void open_review(Device& device, const RemoteTable& table);
void open_players(Device& device, Library& library);
void open_player_editor(Device& device, const Player& player);
void open_preferences(Device& device, const GameActivity& table);
void open_languages(Device& device);
void open_how_to_play(Device& device, const GameActivity& table);
void open_about(Device& device);
void open_menu(Device& device, const Controller& app);
/// Calls `quit` at once if nothing would be lost, or if it has asked already.
void ask_to_quit(Device& device, Library& library, const Deed& quit);

/// Gives `use` the usual server. With none, it first asks where, and gives nothing for this computer's own.
void choose_server(Device& device, const std::function<void(const std::optional<ServerAddress>&)>& use);
void open_join(Device& device, RemoteTables& tables, School& school);
/// For a link or a code, to a table or a class: goes back to the place that the device has there, or else
/// asks who is joining. Throws Error.
void follow_link(Device& device, RemoteTables& tables, School& school, const std::string& typed);
/// For the one that is on the screen.
void open_table(Device& device, RemoteTables& tables);
void open_cheers(Device& device, RemoteTable& table);

void open_file_dialog(Device& device, Exchange& exchange, const FileRequest& request);
void open_strangers(Device& device, Arrivals& arrivals, const std::shared_ptr<const Delivery>& delivery);

/// Unless it is open already.
void open_classroom(Device& device, Exchange& exchange, Arrivals& arrivals);
void open_class_sources(Device& device, Exchange& exchange);
void open_class_list(Device& device, std::string bytes);
void open_lesson_choice(Device& device, School& school);
/// If they have left one of that level unfinished, it first asks whether to carry that on. Throws Error.
void begin_lesson(Device& device, School& school, const std::vector<PlayerId>& pupils, const MathsPlan& plan);
/// A pupil's path, map of facts, lessons and badges.
void open_stars(Device& device, PlayerId pupil);
void open_lesson_link(Device& device);
void open_stop_lesson(Device& device, School& school);
void open_lesson_over(Device& device, School& school, Exchange& exchange);
void open_pupil_mode(Device& device, School& school);
void open_pupil_choice(Device& device, School& school);

// A live class.
/// Throws Error if no server can be reached.
void open_class_opening(Device& device, Teaching& teaching);
/// Shows which word of each name would be sent. Once the teacher has confirmed them, it calls `then`.
void open_first_names(Device& device, const std::vector<Player>& pupils, const Deed& then);
void open_live_class(Device& device, LiveClass& live);
void open_live_pupil(Device& device, LiveClass& live, PlayerId pupil);
/// Asks about the work of one use of a name. `first` is called once the teacher has chosen, before that is
/// done.
void open_whose_work(Device& device, LiveClass& live, int use_number, const Deed& first = {});
void open_attending(Device& device, School& school, Teaching& teaching);
void open_stop_lesson(Device& device, ClassPupil& pupil);
void open_lesson_over(Device& device, ClassPupil& pupil);

}  // namespace war
