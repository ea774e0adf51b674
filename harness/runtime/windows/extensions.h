/* Functions that Windows compilers add to the C library. */
#include <stdio.h>

static __inline__ char* gabarito_shift_case(char* text, char first, char last, int by) {
  char* c;
  for (c = text; *c; ++c) *c = (char)(*c >= first && *c <= last ? *c + by : *c);
  return text;
}

static __inline__ int gabarito_fopen_s(FILE** file, const char* path, const char* mode) {
  *file = fopen(path, mode);
  return *file == NULL;
}

#define strupr(text) gabarito_shift_case(text, 'a', 'z', 'A' - 'a')
#define strlwr(text) gabarito_shift_case(text, 'A', 'Z', 'a' - 'A')
#define fopen_s gabarito_fopen_s
#define printf_s printf
/* Right as long as no size follows a %c or %s that is not the last conversion. */
#define scanf_s scanf
#define fscanf_s fscanf
