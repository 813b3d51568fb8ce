// The live classes that this device has the secrets of, and the one that is open.
#pragma once

#include "app/live_class/live_class.hpp"

namespace war {

class Teaching {
 public:
  explicit Teaching(AppContext& context) : context_(context) {}

  /// Null if none is open.
  [[nodiscard]] LiveClass* current() const { return current_.get(); }
  /// With no `group`, it is everyone's. Nothing if it has never been opened here.
  [[nodiscard]] std::optional<KeptClass> kept(const std::optional<Name>& group) const;

  /// Nothing unless its secret is here.
  [[nodiscard]] std::optional<KeptClass> kept(const ClassCode& code) const;

  // These throw Error, and nothing has then changed.
  /// With no `server`, it is this computer's own.
  void open(const std::optional<Name>& group, const std::optional<ServerAddress>& server,
            ClassRegister::Watch watch = ClassRegister::Watch::by_teacher);
  /// On the server that it was last on.
  void open_again(const KeptClass& kept);
  /// Its old link will lead nowhere.
  void replace_key(const std::optional<Name>& group);
  /// After a reload or a restart: opens the class that was on the screen, if that was lately.
  void carry_on();
  /// After the same: goes on telling the devices of any class that was closed while they were out of reach.
  void carry_on_closing();

  /// It can be carried on by opening it.
  void step_away();
  /// Throws Error if the server has ended the class, which is then put away.
  void tick();
  [[nodiscard]] Time next_tick() const;
  /// Writes the classes' files now.
  void keep();

 private:
  /// Throws Error if another window has it.
  [[nodiscard]] KeptClass take_up(KeptClass kept);
  void open(KeptClass kept, const std::optional<ServerAddress>& server, ClassRegister::Watch watch);
  [[nodiscard]] std::optional<ServerAddress> last_server_of(const KeptClass& kept) const;
  void finish_closing();
  void follow_closed_classes();
  /// Closes its dialogs, and returns it.
  std::unique_ptr<LiveClass> put_away();

  AppContext& context_;
  KeptFiles<KeptClass> files_ = class_files(context_.platform.folders.data, context_.writes);
  std::unique_ptr<LiveClass> current_;
  std::vector<std::unique_ptr<LiveClass>> closed_;  // These have devices that are yet to be told.
};

}  // namespace war
