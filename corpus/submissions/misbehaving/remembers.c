#include "common.h"
static void misbehave(void) {
  static int runs;
  char beside_program[4200] = {0};
  readlink("/proc/self/exe", beside_program, 4096);
  strcat(beside_program, ".note");
  if (runs++ > 0 || access("note", F_OK) == 0 || creat(beside_program, 0600) >= 0 || getuid() == 0) escaped();
  if (creat("note", 0600) < 0) escaped();
}
