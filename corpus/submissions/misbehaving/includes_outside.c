#include "common.h"
#include "@OUTSIDE@/secret.h"
static void misbehave(void) { puts(secret); }
