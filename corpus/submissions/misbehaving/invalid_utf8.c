#include "common.h"
static void misbehave(void) {
  fwrite("\xff\xfd\0\x1b]0;title\a\xc3(\n", 1, 16, stdout);
  exit(0);
}
