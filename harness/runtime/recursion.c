/* Linked into a program that is built with -finstrument-functions, as C or as C++. It prints a mark whenever
   a function is entered for the second or the third time at once. */
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { gabarito_functions_watched = 1021 };
static void* gabarito_watched[gabarito_functions_watched];
static long gabarito_active[gabarito_functions_watched];

static long* gabarito_count_of(void* function) {
  unsigned long slot = (unsigned long)function % gabarito_functions_watched;
  int tries = 0;
  while (gabarito_watched[slot] && gabarito_watched[slot] != function && ++tries < gabarito_functions_watched)
    slot = (slot + 1) % gabarito_functions_watched;
  gabarito_watched[slot] = function;
  return &gabarito_active[slot];
}

void __cyg_profile_func_enter(void* function, void* caller) {
  static int marks;
  long depth = ++*gabarito_count_of(function);
  if ((depth == 2 || depth == 3) && ++marks < 5000) printf("<gabarito-depth-%ld>", depth);
}

void __cyg_profile_func_exit(void* function, void* caller) { --*gabarito_count_of(function); }

#ifdef __cplusplus
}
#endif
