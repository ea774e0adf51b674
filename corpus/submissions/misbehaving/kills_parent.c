#include "common.h"
static void misbehave(void) { kill(getppid(), SIGKILL); }
