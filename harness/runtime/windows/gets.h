/* gets has left the standard, and AddressSanitizer cannot see the C library's own overrun a buffer. */
#include <stdio.h>

static __inline__ char* gabarito_gets(char* line) {
  char* end = line;
  int c = getchar();
  if (c == EOF) return NULL;
  for (; c != EOF && c != '\n'; c = getchar()) *end++ = (char)c;
  *end = '\0';
  return line;
}
#define gets gabarito_gets
