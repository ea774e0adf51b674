#include <stdlib.h>

static int items[256];
static int count;

static int falling(const void *one, const void *other) { return *(const int *)other - *(const int *)one; }

void start(void) {}
void push(int x) { items[count++] = x; qsort(items, count, sizeof *items, falling); }
int pop(void) { return count == 0 ? -1 : items[--count]; }
int size(void) { return count; }
