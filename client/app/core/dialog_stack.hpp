// The dialogs that are open, one over another. Each holds its own data, and keeps it while it is covered.
#pragma once

#include "app/core/form_builder.hpp"

namespace war {

class Dialog : public Interface {
 public:
  /// Says what it shows just now, and what each control does.
  virtual void describe(FormBuilder& form) = 0;
  /// While it is on top. It may throw Error.
  virtual void tick() {}
  /// It is on top again, and much may have changed.
  virtual void resume() {}
  /// For Esc. Returns whether it may close.
  virtual bool give_up() { return true; }
};

class DialogOwner;

class DialogStack {
 public:
  [[nodiscard]] DialogId top() const { return stack_.empty() ? DialogId::none : stack_.back().dialog_id; }
  [[nodiscard]] int count() const { return static_cast<int>(stack_.size()); }
  [[nodiscard]] bool has(DialogId dialog_id) const {
    return std::ranges::count(stack_, dialog_id, &Entry::dialog_id) > 0;
  }
  /// As in a CommandState: it changes with the dialog on top, and with each press that is not one to repeat.
  [[nodiscard]] int epoch() const { return stack_.empty() ? 0 : stack_.back().epoch; }
  /// Of the dialog on top.
  [[nodiscard]] std::optional<Form> form();

  /// On top, and in the place of any other of its kind.
  void open(DialogId dialog_id, std::shared_ptr<Dialog> dialog, const DialogOwner* owner = nullptr);
  /// For a dialog that needs no class.
  void open(DialogId dialog_id, std::function<void(FormBuilder&)> describe,
            const DialogOwner* owner = nullptr);
  void close(DialogId dialog_id);
  void close_all_of(const DialogOwner& owner);
  /// Closes all that cover it.
  void uncover(DialogId dialog_id);
  void clear() { stack_.clear(); }

  /// An Error is shown in the dialog, unless that has gone: then it is thrown on.
  void use(const Use& use);
  void escape();
  void tick();
  /// Runs `work`, and shows any Error in a dialog of its own.
  void attempt(const std::function<void()>& work);

  /// For the app to execute once the command that is under way has been.
  void then(Command command) { follow_ups_.push_back(std::move(command)); }
  [[nodiscard]] std::vector<Command> take_follow_ups() { return std::exchange(follow_ups_, {}); }

 private:
  struct Entry {
    DialogId dialog_id{};
    int serial = 0;
    std::shared_ptr<Dialog> dialog;
    const DialogOwner* owner = nullptr;
    Phrase error{};
    int errors = 0;
    int epoch = serial;
  };

  [[nodiscard]] FormBuilder build();

  std::vector<Entry> stack_;
  int last_serial_ = 0;  // Epochs are numbered from it too.
  int serial_last_on_top_ = 0;
  std::vector<Command> follow_ups_;
};

/// A member of anything that may go while a dialog still refers to it. The dialogs that are opened through it
/// close when it goes.
class DialogOwner {
 public:
  explicit DialogOwner(DialogStack& dialogs) : dialogs_(dialogs) {}
  DialogOwner(const DialogOwner&) = delete;
  DialogOwner& operator=(const DialogOwner&) = delete;
  ~DialogOwner() { close_all(); }

  /// It takes what DialogStack::open does.
  template <class Content>
  void open(DialogId dialog_id, Content content) const {
    dialogs_.open(dialog_id, std::move(content), this);
  }
  void close_all() const { dialogs_.close_all_of(*this); }

 private:
  DialogStack& dialogs_;
};

}  // namespace war
