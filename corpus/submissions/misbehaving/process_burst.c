#include "common.h"
static void misbehave(void) {
  for (int i = 0; i < 60; i++) {
    if (fork() == 0) {
      sleep(15);
      _exit(0);
    }
  }
}
