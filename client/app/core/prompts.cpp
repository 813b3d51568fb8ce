#include "app/core/prompts.hpp"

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

void Prompts::open(Prompt prompt, std::shared_ptr<Dialog> dialog, const DialogOwner* owner) {
  close(prompt);
  resumed_ = ++counter_;
  stack_.push_back({prompt, counter_, std::move(dialog), owner});
}

void Prompts::open(Prompt prompt, std::function<void(FormBuilder&)> describe, const DialogOwner* owner) {
  open(prompt, std::make_shared<PlainDialog>(std::move(describe)), owner);
}

void Prompts::close(Prompt prompt) {
  std::erase_if(stack_, [&](const Entry& entry) { return entry.prompt == prompt; });
}

void Prompts::close_all_of(const DialogOwner& owner) {
  std::erase_if(stack_, [&](const Entry& entry) { return entry.owner == &owner; });
}

void Prompts::uncover(Prompt prompt) {
  while (has(prompt) && top() != prompt) stack_.pop_back();
  resumed_ = 0;
}

FormBuilder Prompts::build() {
  const Entry& entry = stack_.back();
  if (std::exchange(resumed_, entry.serial) != entry.serial) entry.dialog->resume();
  FormBuilder builder{
      *this, {.prompt = entry.prompt, .serial = entry.serial, .error = entry.error, .errors = entry.errors}};
  entry.dialog->describe(builder);
  return builder;
}

std::optional<Form> Prompts::form() { return stack_.empty() ? std::nullopt : std::optional{build().take()}; }

void Prompts::use(const Use& use) {
  // A dialog may close itself, and must outlive that.
  const Entry used = stack_.back();
  try {
    stack_.back().error = {};
    const FormBuilder builder = build();
    if (!builder.repeats(use)) stack_.back().turn = ++counter_;
    builder.handle(use);
  } catch (const Error& error) {
    if (stack_.empty() || stack_.back().serial != used.serial) throw;
    stack_.back().error = error.phrase();
    ++stack_.back().errors;
  }
}

void Prompts::escape() {
  if (const Entry entry = stack_.back(); entry.dialog->give_up()) close(entry.prompt);
}

void Prompts::tick() {
  if (!stack_.empty()) attempt([dialog = stack_.back().dialog] { dialog->tick(); });
}

void Prompts::attempt(const std::function<void()>& work) {
  Phrase cause;
  try {
    return work();
  } catch (const Error& error) {
    cause = error.phrase();
  } catch (const std::bad_alloc&) {
    cause = tr("there is not enough memory for that");
  }
  open(Prompt::failure, [cause](FormBuilder& form) {
    form.title(tr("That did not work"), 30);
    form.text(cause, Tone::error);
    form.quiet(tr("The game on the table is as it was."));
    form.say(cause);
    form.footer({form.close(tr("OK"))});
  });
}

}  // namespace war
