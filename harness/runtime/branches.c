/* Linked into a program that is built with -fsanitize-coverage=trace-pc, as C or as C++. When the program
   ends, it prints what the run cost, and each step from one block of code to another with how often it was
   taken. */
#include <stdio.h>

#define UNTRACED __attribute__((no_sanitize_coverage))

enum { gabarito_steps = 4096, gabarito_start_us = 100, gabarito_blocks_a_us = 100 };
static unsigned char gabarito_taken[gabarito_steps];
static unsigned long gabarito_blocks;

#ifdef __cplusplus
extern "C"
#endif
    UNTRACED void
    __sanitizer_cov_trace_pc(void) {
  static unsigned long before;
  unsigned long here = (unsigned long)__builtin_return_address(0) - (unsigned long)&gabarito_taken;
  unsigned char* times =
      &gabarito_taken[((before * 31 + here) * 0x9E3779B97F4A7C15UL >> 40) % gabarito_steps];
  *times += *times < 255;
  ++gabarito_blocks;
  before = here;
}

UNTRACED __attribute__((destructor)) static void gabarito_report(void) {
  int step;
  printf("\ngabarito-branches: %lu", gabarito_start_us + gabarito_blocks / gabarito_blocks_a_us);
  for (step = 0; step < gabarito_steps; ++step) {
    if (gabarito_taken[step]) printf(" %d %d", step, gabarito_taken[step]);
  }
  printf("\n");
}
