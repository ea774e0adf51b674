#include "common.h"
static void misbehave(void) { close(1); }
