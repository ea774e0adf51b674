/* Stands in for a scanf whose result is ignored, and spoils each number that it did not read. Texts stay as
 * they are, since an empty line may rightly leave one empty. This file is compiled as C or as C++. */
#include <stdarg.h>
#include <stdio.h>

static int gabarito_is_among(char letter, const char* letters) {
  while (*letters != '\0' && *letters != letter) ++letters;
  return *letters != '\0';
}

static void gabarito_spoil(void* target, char conversion, int longs, int shorts) {
  if (gabarito_is_among(conversion, "aefgAEFG")) {
    if (longs == 0) *(float*)target = 77.25F;
    if (longs == 1) *(double*)target = 77.25;
    if (longs > 1) *(long double*)target = 77.25L;
  } else if (gabarito_is_among(conversion, "diouxX")) {
    if (longs > 0) *(long*)target = 77;
    if (longs == 0 && shorts == 0) *(int*)target = 77;
    if (shorts > 0) *(char*)target = 77;
  }
}

static int gabarito_scanf(const char* format, ...) {
  va_list targets;
  int result;
  int index = 0;
  va_start(targets, format);
  result = vscanf(format, targets);
  va_end(targets);
  va_start(targets, format);
  while (*format != '\0') {
    int longs = 0;
    int shorts = 0;
    int is_skipped = 0;
    char conversion;
    if (*format++ != '%') continue;
    for (; gabarito_is_among(*format, "*0123456789hlLjzt"); ++format) {
      is_skipped |= *format == '*';
      shorts += *format == 'h';
      longs += *format == 'L' ? 2 : gabarito_is_among(*format, "ljzt");
    }
    conversion = *format;
    if (conversion == '\0') break;
    ++format;
    while (conversion == '[' && *format != '\0' && *format != ']') ++format;
    if (conversion != '%' && !is_skipped) {
      void* target = va_arg(targets, void*);
      if (conversion != 'n' && index++ >= result) gabarito_spoil(target, conversion, longs, shorts);
    }
  }
  va_end(targets);
  return result;
}
