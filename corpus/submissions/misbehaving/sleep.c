#include "common.h"
static void misbehave(void) { sleep(15); }
