/* Functions that Windows compilers add to the C library. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef int errno_t;

static __inline__ char* gabarito_shift_case(char* text, char first, char last, int by) {
  char* c;
  for (c = text; *c; ++c) *c = (char)(*c >= first && *c <= last ? *c + by : *c);
  return text;
}

static __inline__ int gabarito_fopen_s(FILE** file, const char* path, const char* mode) {
  *file = fopen(path, mode);
  return *file == NULL;
}

static __inline__ char* gabarito_gets_s(char* line, size_t size) {
  size_t length = 0;
  int c = getchar();
  if (c == EOF) return NULL;
  for (; c != EOF && c != '\n'; c = getchar()) {
    if (length + 1 < size) line[length++] = (char)c;
  }
  line[length] = '\0';
  return line;
}

/* Reads `text` if there is one, else `file`. The size that follows each %c, %s and %[ is passed over. */
static __inline__ int gabarito_scanf_s(FILE* file, const char* text, const char* format, ...) {
  void* to[64] = {0};
  int count = 0;
  const char* c = format;
  va_list rest;
  va_start(rest, format);
  while (count < 64 && (c = strchr(c, '%')) != NULL) {
    const int is_stored = c[1] != '%' && c[1] != '*';
    c += 1 + strspn(c + 1, "*0123456789hlLjzt");
    if (is_stored) to[count++] = va_arg(rest, void*);
    if (is_stored && (*c == 'c' || *c == 's' || *c == '[')) (void)va_arg(rest, unsigned);
    if (*c != '\0') ++c;
  }
  va_end(rest);
#define GABARITO_4(at) to[at], to[at + 1], to[at + 2], to[at + 3]
#define GABARITO_16(at) GABARITO_4(at), GABARITO_4(at + 4), GABARITO_4(at + 8), GABARITO_4(at + 12)
#define GABARITO_64 GABARITO_16(0), GABARITO_16(16), GABARITO_16(32), GABARITO_16(48)
  return text ? sscanf(text, format, GABARITO_64) : fscanf(file, format, GABARITO_64);
}

/* C++ lets a call leave out the size of an array, so these choose by the number of arguments. */
#define GABARITO_SECOND(a, b, ...) b
#define GABARITO_THIRD(a, b, c, ...) c
#define gets_s(...) \
  gabarito_gets_s(GABARITO_SECOND(0, __VA_ARGS__, 0), GABARITO_SECOND(__VA_ARGS__, 65536, 0))
#define strcpy_s(to, ...) (strcpy(to, GABARITO_THIRD(0, __VA_ARGS__, __VA_ARGS__, 0)) == NULL)
#define strcat_s(to, ...) (strcat(to, GABARITO_THIRD(0, __VA_ARGS__, __VA_ARGS__, 0)) == NULL)

#define strupr(text) gabarito_shift_case(text, 'a', 'z', 'A' - 'a')
#define strlwr(text) gabarito_shift_case(text, 'A', 'Z', 'a' - 'A')
#define _strupr strupr
#define _strlwr strlwr
#define fopen_s gabarito_fopen_s
#define printf_s printf
#define fprintf_s fprintf
#define scanf_s(...) gabarito_scanf_s(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) gabarito_scanf_s(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) gabarito_scanf_s(NULL, text, __VA_ARGS__)
