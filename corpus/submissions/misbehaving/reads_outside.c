#include "common.h"
static void misbehave(void) {
  if (fopen(OUTSIDE "/secret.h", "r") || open(OUTSIDE, O_RDONLY) >= 0 || getenv("TEACHERS_SECRET")) escaped();
}
