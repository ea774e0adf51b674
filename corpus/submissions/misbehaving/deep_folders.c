#include "common.h"
static void misbehave(void) {
  for (int i = 0; i < 600; i++) {
    mkdir("locked", 0);
    mkdir("down", 0700);
    chdir("down");
  }
}
