// The starter's side of the warden's protocol, which docs/contributor/architecture.md describes.
#include "harness/runtime/warm/cases.hpp"

#include <array>

#include "harness/runtime/warm/kernel.hpp"
#include "harness/runtime/warm/server.hpp"

namespace gabarito::runtime::warm {
namespace {

/// They come as 3 and 4, which a program's first files get in a new process.
constexpr int requests = 250;
constexpr int reports = 251;

bool await_request() {
  char request = 0;
  return kernel(SYS_read, requests, &request, 1) == 1;
}

void report_case(const Ended& ended) {
  const std::array<long, 4> numbers{ended.status, ended.cpu_us, ended.peak_kib, ended.is_untidy ? 1 : 0};
  send_line(reports, numbers.data(), numbers.size());
}

void ask_for_case_again() {
  const std::array<long, 4> numbers{0, 0, 0, 2};
  send_line(reports, numbers.data(), numbers.size());
}

}  // namespace

extern "C" void gabarito_serve_cases() {
  kernel(SYS_dup3, 3, requests);
  kernel(SYS_dup3, 4, reports);
  kernel(SYS_close, 3);
  kernel(SYS_close, 4);
  if (serve({await_request, report_case, ask_for_case_again, [] { return false; }})) return;
  kernel(SYS_close, requests);
  kernel(SYS_close, reports);
}

}  // namespace gabarito::runtime::warm
