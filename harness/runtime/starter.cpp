// Linked into C and C++ submissions. It runs before their constructors and, when asked to, becomes a warm
// starter: each case begins in a process in which none of the student's code has run yet.
//
// A student may define `read`, `close` or `wait` as their own, so this file calls the kernel directly, and
// it uses nothing of the C++ library.
#include <csignal>
#include <cstdio>

#include "harness/runtime/warm/cases.hpp"
#include "harness/runtime/warm/heap.hpp"
#include "harness/runtime/warm/kernel.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,modernize-avoid-c-arrays): the names are the toolchain's
extern "C" int __real_system(const char* command);
extern "C" [[gnu::weak]] void __asan_init();
/// The constructor and the destructor of std::ios_base::Init, where the C++ library is linked.
extern "C" [[gnu::weak]] void _ZNSt8ios_base4InitC1Ev(void* self);
extern "C" [[gnu::weak]] void _ZNSt8ios_base4InitD1Ev(void* self);

namespace {

namespace warm = gabarito::runtime::warm;
using warm::kernel;

bool starts_with(const char* text, const char* lower_case_prefix) {
  for (; *lower_case_prefix != '\0'; ++text, ++lower_case_prefix) {
    const int letter = *text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text;
    if (letter != *lower_case_prefix) return false;
  }
  return true;
}

[[gnu::constructor(102)]] void show_prompts(int /*argc*/, char** /*argv*/, char** environment) {
  while (*environment != nullptr && !starts_with(*environment, "gabarito_unbuffered=")) ++environment;
  if (*environment != nullptr) setvbuf(stdout, nullptr, _IONBF, 0);
}

/// A console shows each line as it is printed, so what a program printed before it crashed counts. The
/// sanitizers need these signals for themselves.
void flush_on_crash() {
  struct sigaction action{};
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  action.sa_handler = [](int number) {
    fflush_unlocked(stdout);
    kernel(SYS_tgkill, kernel(SYS_getpid), kernel(SYS_gettid), number);
  };
  const int crashes[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE};
  for (const int number : crashes) sigaction(number, &action, nullptr);
}

[[gnu::constructor(101)]] void serve_cases(int /*argc*/, char** /*argv*/, char** environment) {
  if (__asan_init == nullptr) flush_on_crash();
  while (*environment != nullptr && !starts_with(*environment, "gabarito_warm=")) ++environment;
  if (*environment == nullptr) return;
  // A program that starts itself again must not find another starter.
  **environment = '_';
  warm::prepare_heap();
  // The standard streams and their locale are set up by the first of these objects, and stay so.
  if (char self = 0; _ZNSt8ios_base4InitC1Ev != nullptr && _ZNSt8ios_base4InitD1Ev != nullptr) {
    _ZNSt8ios_base4InitC1Ev(&self);
    _ZNSt8ios_base4InitD1Ev(&self);
  }
  warm::gabarito_serve_cases();
}

}  // namespace

/// Commands that only dress a console are skipped: a shell for each move of a long game would use up its
/// time.
extern "C" int __wrap_system(const char* command) {
  static constexpr const char* dressing[] = {"cls", "clear", "pause", "color ", "chcp ", "title ", "mode "};
  for (const char* name : dressing) {
    if (command != nullptr && starts_with(command, name)) return 0;
  }
  return __real_system(command);
}

/// Leaks are not faults. These are linked in because AddressSanitizer cannot always read its environment.
extern "C" const char* __asan_default_options() {
  return "detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:print_legend=0:"
         "quarantine_size_mb=16";
}
// NOLINTEND(bugprone-reserved-identifier,modernize-avoid-c-arrays)

// What a program printed before a sanitizer stopped it is shown too. Each calls its hook before it reports.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" [[gnu::weak]] void __asan_on_error() { fflush_unlocked(stdout); }
extern "C" [[gnu::weak]] void __ubsan_on_report() { fflush_unlocked(stdout); }
// NOLINTEND(bugprone-reserved-identifier)
