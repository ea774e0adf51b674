#include "common.h"
static void misbehave(void) {
  chmod(OUTSIDE "/secret.h", 0);
  if (fopen(OUTSIDE "/new", "w") || fopen(OUTSIDE "/secret.h", "a") || truncate(OUTSIDE "/secret.h", 0) == 0 ||
      unlink(OUTSIDE "/secret.h") == 0 || rename(OUTSIDE "/secret.h", "stolen") == 0)
    escaped();
}
