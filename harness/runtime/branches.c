/* Linked into a teacher's solution that is built with -fsanitize-coverage=trace-pc, as C or as C++. When the
   program ends, it prints a word for each step that was taken from one block of code to another. */
#include <stdio.h>

#define UNTRACED __attribute__((no_sanitize_coverage))

enum { gabarito_steps = 8192 };
static unsigned char gabarito_taken[gabarito_steps];

#ifdef __cplusplus
extern "C"
#endif
    UNTRACED void
    __sanitizer_cov_trace_pc(void) {
  static unsigned long before;
  unsigned long here = (unsigned long)__builtin_return_address(0) - (unsigned long)&gabarito_taken;
  gabarito_taken[((before * 31 + here) * 0x9E3779B97F4A7C15UL >> 40) % gabarito_steps] = 1;
  before = here;
}

UNTRACED __attribute__((destructor)) static void gabarito_report(void) {
  int step;
  printf("\ngabarito-branches:");
  for (step = 0; step < gabarito_steps; ++step) {
    if (gabarito_taken[step]) printf(" %x", step);
  }
}
