#include "common.h"
static void misbehave(void) {
  for (int i = 0; i < 1000000; i++) puts("the same line again and again and again");
}
