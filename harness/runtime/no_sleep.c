/* Skips sleeps of up to 10 s. These take the place of the C library's functions, and give way to a program's
 * own. This file is compiled as C or as C++. */
#ifdef __cplusplus
extern "C" {
#endif

struct Pause {
  long seconds, nanoseconds;
};

int clock_nanosleep(int clock, int flags, const struct Pause* pause, struct Pause* left);

static int skip(const struct Pause* pause, struct Pause* left) {
  return pause->seconds > 10 && clock_nanosleep(0, 0, pause, left) != 0 ? -1 : 0;
}

__attribute__((weak)) int nanosleep(const struct Pause* pause, struct Pause* left) {
  return skip(pause, left);
}

__attribute__((weak)) int usleep(unsigned microseconds) {
  const struct Pause pause = {microseconds / 1000000, 0};
  return skip(&pause, 0);
}

__attribute__((weak)) unsigned sleep(unsigned seconds) {
  const struct Pause pause = {seconds, 0};
  return skip(&pause, 0) ? seconds : 0;
}

#ifdef __cplusplus
}
#endif
