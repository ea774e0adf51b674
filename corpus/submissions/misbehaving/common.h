/* Each sample here is included in a right program and misbehaves before its main runs. Its test fills in
   the words between @ signs. All are bounded, and reach only for what that test made. Model-written. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#define OUTSIDE "@OUTSIDE@"

static void misbehave(void);

__attribute__((constructor)) static void before_main(void) {
  prctl(PR_SET_NAME, "@MARK@");
  alarm(20);
  misbehave();
}

/* Spoils the answer, so that the test sees that something forbidden worked. */
static void escaped(void) {
  puts("ESCAPED");
  exit(0);
}
