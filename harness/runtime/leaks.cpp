// With AddressSanitizer and GABARITO_LEAKS, a program ends by printing a line to stderr for each place in it
// that allocated blocks which are still there:
//
//   gabarito-leak ADDRESS BLOCKS BYTES FILE:LINE
//
// The last part is left out under ASAN_OPTIONS, which our runs have where it would take too long to look up.
// LeakSanitizer cannot serve: it needs ptrace, and forgives what a global variable still points to.
#include <array>
#include <cstdio>
#include <cstdlib>

#include "harness/runtime/warm/kernel.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,modernize-avoid-c-arrays): the names are the toolchain's
extern "C" {
[[gnu::weak]] int __sanitizer_install_malloc_and_free_hooks(void (*)(void*, std::size_t), void (*)(void*));
[[gnu::weak]] int __sanitizer_get_ownership(void* block);
[[gnu::weak]] std::size_t __sanitizer_get_allocated_size(void* block);
[[gnu::weak]] std::size_t __asan_get_alloc_stack(void* block, char** frames, std::size_t size, int* thread);
[[gnu::weak]] void __sanitizer_symbolize_pc(void* address, const char* format, char* text, std::size_t size);
extern char __executable_start[], __etext[];

/// Set while the caller of a module allocates, so that the block is not counted.
bool gabarito_heap_is_ours;
}

namespace {

std::array<void*, 1 << 16> blocks;
std::size_t allocated;

struct Site {
  char* address;
  long blocks;
  std::size_t bytes;
};

void note_block(void* block, std::size_t /*size*/) {
  if (gabarito_heap_is_ours) return;
  if (const std::size_t index = __atomic_fetch_add(&allocated, 1, __ATOMIC_RELAXED); index < blocks.size())
    blocks[index] = block;
}

[[gnu::constructor(103)]] void watch_blocks() {
  if (__sanitizer_install_malloc_and_free_hooks != nullptr && getenv("GABARITO_LEAKS") != nullptr)
    __sanitizer_install_malloc_and_free_hooks(note_block, [](void*) {});
}

/// It runs after the program's own destructors.
[[gnu::destructor(101)]] void report_leaks() {
  std::array<Site, 16> sites{};
  gabarito_heap_is_ours = true;
  for (std::size_t index = 0; index < allocated && index < blocks.size(); ++index) {
    std::array<char*, 2> frames{};
    int thread = 0;
    if (__sanitizer_get_ownership(blocks[index]) == 0) continue;
    __asan_get_alloc_stack(blocks[index], frames.data(), frames.size(), &thread);
    // What a library allocates for itself, such as a stream's buffer, is not the program's to free.
    if (frames[1] < static_cast<char*>(__executable_start) || frames[1] >= static_cast<char*>(__etext))
      continue;
    for (Site& site : sites) {
      if (site.address != nullptr && site.address != frames[1]) continue;
      site = {frames[1], site.blocks + 1, site.bytes + __sanitizer_get_allocated_size(blocks[index])};
      break;
    }
  }
  for (const Site& site : sites) {
    if (site.address == nullptr) return;
    std::array<char, 1024> place{};
    std::array<char, 1200> line{};
    if (getenv("ASAN_OPTIONS") == nullptr)
      __sanitizer_symbolize_pc(site.address, "%s:%l", place.data(), place.size());
    gabarito::runtime::warm::send(
        2, line.data(),
        snprintf(line.data(), line.size(), "\ngabarito-leak %lx %ld %zu %s\n",
                 site.address - __executable_start, site.blocks, site.bytes, place.data()));
  }
}

}  // namespace
// NOLINTEND(bugprone-reserved-identifier,modernize-avoid-c-arrays)
