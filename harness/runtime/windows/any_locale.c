/* Gives C.UTF-8 to a program that asks for a locale that is not installed. These take the place of the C
 * library's functions, for std::locale too. This file is compiled as C or as C++. */
#include <dlfcn.h>

/* Older libraries define it only under _GNU_SOURCE, and a header that is forced in would come before that. */
#ifndef RTLD_NEXT
#define RTLD_NEXT ((void*)-1L)
#endif

#ifdef __cplusplus
extern "C" {
#endif

char* setlocale(int category, const char* name) {
  typedef char* (*Function)(int, const char*);
  const Function real = (Function)dlsym(RTLD_NEXT, "setlocale");
  char* const found = real(category, name);
  return found ? found : real(category, "C.UTF-8");
}

void* newlocale(int categories, const char* name, void* base) {
  typedef void* (*Function)(int, const char*, void*);
  const Function real = (Function)dlsym(RTLD_NEXT, "newlocale");
  void* const found = real(categories, name, base);
  return found ? found : real(categories, "C.UTF-8", base);
}

/* The name by which the C++ library calls it. */
void* __newlocale(int categories, const char* name, void* base) { return newlocale(categories, name, base); }

#ifdef __cplusplus
}
#endif
