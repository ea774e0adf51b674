#include "common.h"
static void misbehave(void) { for (;;) {} }
