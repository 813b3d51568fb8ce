#include "app/core/dialog_stack.hpp"

#include "war/error.hpp"

namespace war {
namespace {

class PlainDialog final : public Dialog {
 public:
  explicit PlainDialog(std::function<void(FormBuilder&)> describe) : describe_(std::move(describe)) {}
  void describe(FormBuilder& form) override { describe_(form); }

 private:
  std::function<void(FormBuilder&)> describe_;
};

}  // namespace

void DialogStack::open(DialogId dialog_id, std::shared_ptr<Dialog> dialog, const DialogOwner* owner) {
  close(dialog_id);
  serial_last_on_top_ = ++last_serial_;
  stack_.push_back({dialog_id, last_serial_, std::move(dialog), owner});
}

void DialogStack::open(DialogId dialog_id, std::function<void(FormBuilder&)> describe,
                       const DialogOwner* owner) {
  open(dialog_id, std::make_shared<PlainDialog>(std::move(describe)), owner);
}

void DialogStack::close(DialogId dialog_id) {
  std::erase_if(stack_, [&](const Entry& entry) { return entry.dialog_id == dialog_id; });
}

void DialogStack::close_all_of(const DialogOwner& owner) {
  std::erase_if(stack_, [&](const Entry& entry) { return entry.owner == &owner; });
}

void DialogStack::uncover(DialogId dialog_id) {
  while (has(dialog_id) && top() != dialog_id) stack_.pop_back();
  serial_last_on_top_ = 0;
}

FormBuilder DialogStack::build() {
  const Entry& entry = stack_.back();
  if (serial_last_on_top_ != entry.serial) {
    serial_last_on_top_ = entry.serial;
    entry.dialog->resume();
  }
  FormBuilder builder{
      *this,
      {.dialog_id = entry.dialog_id, .serial = entry.serial, .error = entry.error, .errors = entry.errors}};
  entry.dialog->describe(builder);
  return builder;
}

std::optional<Form> DialogStack::form() {
  return stack_.empty() ? std::nullopt : std::optional{build().take()};
}

void DialogStack::use(const Use& use) {
  // A dialog may close itself, and must outlive that.
  const Entry used = stack_.back();
  try {
    stack_.back().error = {};
    const FormBuilder builder = build();
    if (!builder.repeats(use)) stack_.back().epoch = ++last_serial_;
    builder.handle(use);
  } catch (const Error& error) {
    if (stack_.empty() || stack_.back().serial != used.serial) throw;
    stack_.back().error = error.phrase();
    ++stack_.back().errors;
  }
}

void DialogStack::escape() {
  if (const Entry entry = stack_.back(); entry.dialog->give_up()) close(entry.dialog_id);
}

void DialogStack::tick() {
  if (!stack_.empty()) attempt([dialog = stack_.back().dialog] { dialog->tick(); });
}

void DialogStack::attempt(const std::function<void()>& work) {
  Phrase cause;
  try {
    return work();
  } catch (const Error& error) {
    cause = error.phrase();
  } catch (const std::bad_alloc&) {
    cause = tr("there is not enough memory for that");
  }
  open(DialogId::failure, [cause](FormBuilder& form) {
    form.title(tr("That did not work"), 30);
    form.text(cause, Tone::error);
    form.quiet(tr("The game on the table is as it was."));
    form.say(cause);
    form.footer({form.close(tr("OK"))});
  });
}

}  // namespace war
