#include "hosting/system.hpp"

#include "war/os/windows/calls.hpp"
// It needs windows.h first.
#include <iphlpapi.h>

namespace war {

std::filesystem::path program_folder() {
  std::wstring name(32'768, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
  return os::path_from(name).parent_path();
}

std::vector<std::string> own_addresses() {
  ULONG size = 0;
  GetAdaptersInfo(nullptr, &size);
  std::vector<IP_ADAPTER_INFO> adapters(size / sizeof(IP_ADAPTER_INFO) + 1);
  if (GetAdaptersInfo(adapters.data(), &size) != NO_ERROR) return {};
  std::vector<std::string> addresses;
  for (const IP_ADAPTER_INFO* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
    // The adapter of a virtual machine has no gateway.
    const std::string_view gateway = adapter->GatewayList.IpAddress.String;
    if (!gateway.empty() && gateway != "0.0.0.0")
      addresses.emplace_back(adapter->IpAddressList.IpAddress.String);
  }
  return addresses;
}

/// Windows has no such limit.
void allow_many_connections() {}

}  // namespace war
