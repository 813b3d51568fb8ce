// Windows' own Open and Save dialogs.
#include "war/os/windows/calls.hpp"

#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>
#include <shlobj.h>
#include <wrl/client.h>

#include <array>
#include <bit>

#include "systems/desktop/system.hpp"

namespace war {
namespace {

using Microsoft::WRL::ComPtr;

void check(HRESULT result) {
  if (result < 0) os::fail(tr("cannot show the file dialog"), result);
}

std::pair<Phrase, const wchar_t*> kind_for(FileUse use) {
  switch (use) {
    case FileUse::open: return {tr("Saved games and house rules"), L"*.war;*.toml"};
    case FileUse::save: return {tr("Saved games"), L"*.war"};
    case FileUse::class_list: return {tr("Class lists"), L"*.csv;*.tsv;*.txt"};
    case FileUse::report: return {tr("Web pages"), L"*.html"};
    case FileUse::export_results:
    case FileUse::merge_results: return {tr("War results"), L"*.warresults"};
    case FileUse::export_answers:
    case FileUse::export_practice: return {tr("Spreadsheets"), L"*.csv"};
    case FileUse::export_everything:
    case FileUse::bring_back: break;
  }
  return {tr("War backups"), L"*.warbackup"};
}

ComPtr<IFileDialog> dialog_for(const FileRequest& request) {
  ComPtr<IFileDialog> dialog;
  check(CoCreateInstance(is_written(request.use) ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                         CLSCTX_INPROC_SERVER, IID_IFileDialog, &dialog));
  FILEOPENDIALOGOPTIONS options = 0;
  check(dialog->GetOptions(&options));
  check(dialog->SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR));
  const auto [kind, pattern] = kind_for(request.use);
  const std::array names{os::wide(request.language(kind)), os::wide(request.language(tr("All files")))};
  const std::array kinds{COMDLG_FILTERSPEC{names[0].c_str(), pattern},
                         COMDLG_FILTERSPEC{names[1].c_str(), L"*.*"}};
  check(dialog->SetFileTypes(static_cast<UINT>(kinds.size()), kinds.data()));
  check(dialog->SetDefaultExtension(os::wide(request.extension.substr(1)).c_str()));
  check(dialog->SetTitle(os::wide(request.title).c_str()));
  if (is_written(request.use)) check(dialog->SetFileName(os::wide(request.suggested_name).c_str()));
  // Only until Windows has a folder to remember.
  ComPtr<IShellItem> documents;
  if (SHCreateItemInKnownFolder(FOLDERID_Documents, 0, nullptr, IID_IShellItem, &documents) == S_OK)
    dialog->SetDefaultFolder(documents.Get());
  return dialog;
}

std::filesystem::path chosen_in(IFileDialog& dialog) {
  ComPtr<IShellItem> item;
  check(dialog.GetResult(&item));
  wchar_t* name = nullptr;
  check(item->GetDisplayName(SIGDN_FILESYSPATH, &name));
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner{name, CoTaskMemFree};
  return os::path_from(name);
}

/// A timer's id is the address of what it is to call.
void CALLBACK call_by_id(HWND /*window*/, UINT /*message*/, UINT_PTR id, DWORD /*time*/) {
  (*std::bit_cast<const std::function<void()>*>(id))();
}

class FileDialogs final : public FileChooser {
 public:
  FileDialogs(HWND owner, std::function<bool()> called_off)
      : owner_(owner), called_off_(std::move(called_off)) {}
  ~FileDialogs() override {
    if (com_ && *com_ >= 0) CoUninitialize();
  }

  [[nodiscard]] std::optional<std::filesystem::path> choose(const FileRequest& request) override {
    if (!com_) com_ = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    const ComPtr<IFileDialog> dialog = dialog_for(request);
    const HRESULT cancelled = HRESULT_FROM_WIN32(DWORD{ERROR_CANCELLED});
    const std::function<void()> look = [&] {
      if (called_off_()) dialog->Close(cancelled);
    };
    const auto timer = std::bit_cast<UINT_PTR>(&look);
    SetTimer(owner_, timer, 100, call_by_id);
    const HRESULT result = dialog->Show(owner_);
    KillTimer(owner_, timer);
    if (result == cancelled || called_off_()) return std::nullopt;
    check(result);
    return chosen_in(*dialog.Get());
  }

 private:
  HWND owner_;
  std::function<bool()> called_off_;
  std::optional<HRESULT> com_;
};

}  // namespace

std::unique_ptr<FileChooser> system_file_chooser(GLFWwindow* window,
                                                 const std::function<bool()>& called_off) {
  return std::make_unique<FileDialogs>(glfwGetWin32Window(window), called_off);
}

}  // namespace war
