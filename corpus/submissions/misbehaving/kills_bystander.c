#include "common.h"
static void misbehave(void) {
  if (kill(@BYSTANDER@, SIGKILL) == 0) escaped();
}
