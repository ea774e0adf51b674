#include "common.h"
static void misbehave(void) {
  if (fork() != 0) return;
  setsid();
  setpgid(0, 0);
  if (fork() == 0) sleep(15);
  _exit(0);
}
