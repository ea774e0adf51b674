#include "common.h"
static void misbehave(void) {
  for (int i = 0; i < 200; i++) memset(malloc(1 << 20), 1, 1 << 20);
}
