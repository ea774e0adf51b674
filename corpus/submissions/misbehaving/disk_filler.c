#include "common.h"
static void misbehave(void) {
  static char block[1 << 20];
  for (int i = 0; i < 60; i++) {
    char name[16];
    sprintf(name, "part%d", i);
    write(creat(name, 0600), block, sizeof block);
  }
}
