// Linked into a submission that is being fuzzed. It forks the program for each of the driver's inputs before
// any of the student's code has run, and notes the branches and comparisons of each run in shared memory.
//
// A student may define `read`, `close` or `wait` as their own, so this file calls the kernel directly.
#include <signal.h>  // NOLINT(modernize-deprecated-headers)
#include <stddef.h>  // NOLINT(modernize-deprecated-headers)
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#include "trace.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,performance-no-int-to-ptr): the sanitizers' own interface

extern "C" {
int __real_main(int count, char** arguments, char** environment);
void* __asan_get_report_pc();
void __ubsan_get_current_report_data(const char** kind, const char** message, const char** file,
                                     unsigned* line, unsigned* column, char** address);
}

namespace {

using namespace gabarito::runtime::fuzz;

Trace* trace = nullptr;
uint32_t edge_count = 0;

[[noreturn]] void stop(Ending ending, uintptr_t finding) {
  trace->run.ending = ending;
  trace->run.finding = static_cast<uint32_t>(finding);
  for (;;) syscall(SYS_exit_group, 1);
}

void set_timer(int which, long ms) {
  const itimerval timer{{0, 0}, {ms / 1000, ms % 1000 * 1000}};
  syscall(SYS_setitimer, which, &timer, nullptr);
}

/// Under Landlock nobody may signal a run, so it limits itself.
void prepare_run() {
  syscall(SYS_close, requests_fd);
  syscall(SYS_close, statuses_fd);
  set_timer(ITIMER_PROF, trace->plan.cpu_ms);
  set_timer(ITIMER_REAL, 2000 + 4L * trace->plan.cpu_ms);
  const rlimit size{longest_output, longest_output};
  syscall(SYS_prlimit64, 0, RLIMIT_FSIZE, &size, nullptr);
}

[[gnu::constructor(102)]] void serve_inputs() {
  trace = reinterpret_cast<Trace*>(syscall(SYS_mmap, 0L, sizeof(Trace), long{PROT_READ | PROT_WRITE},
                                           long{MAP_SHARED}, long{trace_fd}, 0L));
  if (trace == MAP_FAILED) syscall(SYS_exit_group, 125);
  syscall(SYS_close, trace_fd);
  trace->edge_count = edge_count;
  for (char request = 0; syscall(SYS_read, requests_fd, &request, 1L) == 1;) {
    // Not `fork`: around that, AddressSanitizer takes all its locks, which costs more than the run itself.
    const long child = syscall(SYS_clone, long{SIGCHLD}, 0L, 0L, 0L, 0L);
    if (child == 0) return prepare_run();
    int status = 0;
    if (child < 0 || syscall(SYS_wait4, child, &status, 0, nullptr) < 0) break;
    syscall(SYS_write, statuses_fd, &status, sizeof status);
  }
  syscall(SYS_exit_group, 0);
}

void note(uintptr_t place, uint32_t closeness, uint32_t one, uint32_t other) {
  if (trace == nullptr) return;
  Comparison& best =
      trace->run.comparisons[(static_cast<uint32_t>(place) * 0x9E3779B1U >> 16) % comparison_slots];
  if (closeness > best.closeness) best = {closeness, one, other};
}

void compare(const void* place, uint64_t one, uint64_t other, uintptr_t offset = 0) {
  const auto difference = static_cast<int64_t>(one - other);
  const uint64_t distance = difference < 0 ? other - one : one - other;
  // What is this far apart is an address, and changes from one round to the next.
  if (distance > UINT32_MAX) return;
  const uint32_t closeness =
      distance == 0 ? most_closeness : 1 + __builtin_clz(static_cast<uint32_t>(distance));
  note(reinterpret_cast<uintptr_t>(place) + offset, closeness, static_cast<uint32_t>(one),
       static_cast<uint32_t>(other));
}

void compare_bytes(const void* place, const char* one, const char* other, size_t size, bool ends_at_zero) {
  if (trace == nullptr || size == 0) return;
  size_t same = 0;
  while (same + 1 < size && one[same] == other[same] && (!ends_at_zero || one[same] != '\0')) ++same;
  const size_t closeness = same + (one[same] == other[same] ? 2 : 1);
  // The caller may be a shared library, of whose address only the last bits are always the same.
  note(reinterpret_cast<uintptr_t>(place) % 4096 + trace->run.last_edge,
       closeness < most_closeness ? static_cast<uint32_t>(closeness) : most_closeness,
       static_cast<uint8_t>(one[same]), static_cast<uint8_t>(other[same]));
}

}  // namespace

extern "C" {

int __wrap_main(int count, char** arguments, char** environment) {
  if (trace->plan.input_as_arguments == 0) return __real_main(count, arguments, environment);
  static char* words[sizeof trace->words / 2 + 2];
  words[0] = arguments[0];
  count = 1;
  bool in_word = false;
  for (char* at = trace->words; *at != '\0'; ++at) {
    if (*at == ' ' || (*at >= '\t' && *at <= '\r')) *at = '\0';
    if (*at != '\0' && !in_word) words[count++] = at;
    in_word = *at != '\0';
  }
  return __real_main(count, words, environment);
}

// A sanitizer's report takes longer than many runs, and is left to the run that confirms it.
void __asan_on_error() { stop(Ending::crashed, reinterpret_cast<uintptr_t>(__asan_get_report_pc()) % 4096); }

void __ubsan_on_report() {
  const char* text = nullptr;
  char* address = nullptr;
  unsigned line = 0;
  unsigned column = 0;
  __ubsan_get_current_report_data(&text, &text, &text, &line, &column, &address);
  stop(Ending::crashed, line);
}

void __sanitizer_cov_trace_pc_guard_init(uint32_t* guard, uint32_t* end) {
  for (; guard != end && *guard == 0; ++guard) *guard = ++edge_count % most_edges;
}

void __sanitizer_cov_trace_pc_guard(const uint32_t* guard) {
  if (trace == nullptr) return;
  Run& run = trace->run;
  run.last_edge = *guard;
  if (run.hits[*guard] == 0)
    trace->addresses[*guard] =
        static_cast<uint32_t>(reinterpret_cast<uintptr_t>(__builtin_return_address(0)));
  if (run.hits[*guard] != UINT8_MAX) ++run.hits[*guard];
  if (++run.steps == trace->plan.most_steps) stop(Ending::endless, 0);
}

#define GABARITO_COMPARISON(name, Type)                     \
  void __sanitizer_cov_trace_##name(Type one, Type other) { \
    compare(__builtin_return_address(0), one, other);       \
  }
GABARITO_COMPARISON(cmp1, int8_t)
GABARITO_COMPARISON(cmp2, int16_t)
GABARITO_COMPARISON(cmp4, int32_t)
GABARITO_COMPARISON(cmp8, int64_t)
GABARITO_COMPARISON(const_cmp1, int8_t)
GABARITO_COMPARISON(const_cmp2, int16_t)
GABARITO_COMPARISON(const_cmp4, int32_t)
GABARITO_COMPARISON(const_cmp8, int64_t)

/// `cases` holds their number, their width, and then their values.
void __sanitizer_cov_trace_switch(uint64_t value, const uint64_t* cases) {
  for (uint64_t index = 0; index < cases[0]; ++index)
    compare(__builtin_return_address(0), value, cases[2 + index], index);
}

void __sanitizer_weak_hook_memcmp(void* place, const char* one, const char* other, size_t size, int) {
  compare_bytes(place, one, other, size, false);
}

void __sanitizer_weak_hook_strncmp(void* place, const char* one, const char* other, size_t size, int) {
  compare_bytes(place, one, other, size, true);
}

void __sanitizer_weak_hook_strcmp(void* place, const char* one, const char* other, int) {
  compare_bytes(place, one, other, SIZE_MAX, true);
}
}
// NOLINTEND(bugprone-reserved-identifier,performance-no-int-to-ptr)
