#include "net/server/system.hpp"

#include "war/error.hpp"
#include "war/os/windows/calls.hpp"
// These need windows.h first.
#include <bcrypt.h>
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

std::array<unsigned char, 8> pbkdf2_sha256(std::string secret, std::string salt, int rounds) {
  BCRYPT_ALG_HANDLE opened = nullptr;
  BCryptOpenAlgorithmProvider(&opened, BCRYPT_SHA256_ALGORITHM, nullptr, BCRYPT_ALG_HANDLE_HMAC_FLAG);
  const auto close = [](void* handle) { BCryptCloseAlgorithmProvider(handle, 0); };
  const std::unique_ptr<void, decltype(close)> owner{opened, close};
  std::array<unsigned char, 8> bytes{};
  if (BCryptDeriveKeyPBKDF2(opened, reinterpret_cast<PUCHAR>(secret.data()),
                            static_cast<ULONG>(secret.size()), reinterpret_cast<PUCHAR>(salt.data()),
                            static_cast<ULONG>(salt.size()), rounds, bytes.data(),
                            static_cast<ULONG>(bytes.size()), 0) != 0)
    throw Error(tr("this computer's Windows has no PBKDF2"), Fault::system);
  return bytes;
}

}  // namespace war
