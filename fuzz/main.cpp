// Compiled once for each target. An exception that escapes aborts the process, and libFuzzer saves the input.
#include <cstddef>
#include <cstdint>

#include "fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gabarito::fuzz::GABARITO_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}

/// By default most of a short run goes into recording allocations and touching fresh memory.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" const char* __asan_default_options() { return "malloc_context_size=2:quarantine_size_mb=8"; }
