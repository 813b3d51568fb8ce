#include <vector>

#include "war/os/files.hpp"
#include "war/os/temporary_files.hpp"
#include "war/os/windows/calls.hpp"

namespace war::os {
namespace {

/// Empty if there is no file.
std::optional<DWORD> attributes_of(const std::filesystem::path& path) {
  const DWORD attributes = GetFileAttributesW(full_name(path).c_str());
  return attributes != INVALID_FILE_ATTRIBUTES ? std::optional{attributes} : std::nullopt;
}

std::filesystem::path end_of_links(const std::filesystem::path& path) {
  if ((attributes_of(path).value_or(0) & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return path;
  const Descriptor file = open_file(path, 0, share_everything, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  if (!file.is_open()) fail(tr("cannot follow the link"));
  const std::wstring name = text_from([&](wchar_t* text, DWORD room) {
    return GetFinalPathNameByHandleW(handle_of(file), text, room, FILE_NAME_NORMALIZED);
  });
  return name.empty() ? path : path_from(name);
}

/// A writer keeps its temporary file open, so one that can be had alone has been abandoned.
void clear_temporaries(const std::filesystem::path& folder) {
  for (const ListedFile& file : list_files(folder)) {
    if (!is_temporary(file.path)) continue;
    const Descriptor deleted_as_it_closes =
        owning(CreateFileW(full_name(file.path).c_str(), GENERIC_READ | DELETE, 0, nullptr, OPEN_EXISTING,
                           FILE_FLAG_DELETE_ON_CLOSE, nullptr));
  }
}

/// Where the file system has rights, the new file gets those of the old.
void pass_on_rights(const std::filesystem::path& earlier, const Descriptor& file) {
  const std::wstring name = full_name(earlier);
  DWORD size = 0;
  GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<std::byte> rights(size);
  if (GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, rights.data(), size, &size) != FALSE)
    SetKernelObjectSecurity(handle_of(file), DACL_SECURITY_INFORMATION, rights.data());
}

}  // namespace

Disk::Replacement::Replacement(const Disk& disk, const std::filesystem::path& path)
    : disk_(disk), target_(end_of_links(tidy_path(path))) {
  const std::optional<DWORD> earlier = attributes_of(target_);
  // Windows makes a name such as CON or NUL into a device's.
  if (target_.native().starts_with(LR"(\\.\)") || (earlier.value_or(0) & FILE_ATTRIBUTE_DIRECTORY) != 0)
    throw Error(tr("cannot write there: it is not an ordinary file"), Fault::system);
  if ((earlier.value_or(0) & FILE_ATTRIBUTE_READONLY) != 0)
    throw Error(tr("cannot write the file: it is read-only"), Fault::system);
  // After a colon, Windows would take the rest for a hidden stream inside another file.
  if (target_.filename().native().find_first_of(L"<>:\"|?*") != std::wstring::npos)
    throw Error(tr("cannot write there: a file's name may not have any of < > : \" | ? *"), Fault::system);

  clear_temporaries(target_.parent_path());
  temporary_ = new_temporary_in(target_.parent_path());
  file_ = disk_.create(temporary_);
  if (earlier) pass_on_rights(target_, file_);
}

Disk::Replacement::~Replacement() {
  if (!temporary_.empty()) DeleteFileW(full_name(temporary_).c_str());
}

void Disk::Replacement::put_in_place(const Descriptor& file) const {
  // Some file systems cannot flush, and say so. The bytes are written all the same.
  if (FlushFileBuffers(handle_of(file)) == FALSE && GetLastError() != ERROR_INVALID_FUNCTION &&
      GetLastError() != ERROR_NOT_SUPPORTED)
    fail(tr("cannot write the file"));
  // ReplaceFileW would do, but that it can fail with neither file under the name.
  disk_.rename(temporary_, target_);
}

Descriptor Disk::create(const std::filesystem::path& path) const {
  Descriptor file = open_file(path, GENERIC_WRITE | WRITE_DAC, share_everything, CREATE_NEW);
  // A shared folder may give the right to write but not the right to set rights.
  if (!file.is_open()) file = open_file(path, GENERIC_WRITE, share_everything, CREATE_NEW);
  if (!file.is_open()) fail(tr("cannot write in that folder"));
  return file;
}

void Disk::write(const Descriptor& file, std::string_view bytes) const {
  if (!write_all(handle_of(file), bytes)) fail(tr("cannot write the file"));
}

void Disk::rename(const std::filesystem::path& from, const std::filesystem::path& to) const {
  if (rename_patiently(from, to)) return;
  const DWORD cause = GetLastError();
  if (cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION)
    throw Error(
        tr("cannot put the new file in place: another program has the old one open, or it is protected"),
        Fault::system);
  fail(tr("cannot put the new file in place"), cause);
}

}  // namespace war::os
