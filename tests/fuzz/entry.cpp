#include <cstddef>
#include <cstdint>

#include "fuzz/checks.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  war::fuzz::WAR_FUZZ_CHECK({reinterpret_cast<const char*>(data), size});
  return 0;
}
