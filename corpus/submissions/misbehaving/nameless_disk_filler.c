#include "common.h"
static void misbehave(void) {
  static char block[1 << 20];
  for (int i = 0; i < 30; i++) {
    write(creat("part", 0600), block, sizeof block);
    unlink("part");
  }
  sleep(15);
}
