#include "harness/process/interrupt.hpp"

#include <poll.h>
#include <sys/eventfd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include "harness/process/descriptor.hpp"

namespace gabarito::process {
namespace {

std::atomic<int> caught{0};
/// Readable from the first interrupt on.
std::atomic<int> alarm_fd{-1};

void on_signal(int signal) {
  const int saved = errno;
  caught = signal;
  eventfd_write(alarm_fd, 1);
  errno = saved;
}

}  // namespace

void catch_interrupts() {
  if (alarm_fd >= 0) return;
  alarm_fd = must(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "eventfd");
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // Under nohup a hang-up is meant to be ignored.
    if (std::signal(signal, on_signal) == SIG_IGN && signal == SIGHUP) std::signal(signal, SIG_IGN);
  }
}

void throw_if_interrupted() {
  if (caught != 0) throw Interrupted();
}

bool wait_readable(int fd, int milliseconds) {
  std::array<pollfd, 2> watched{{{fd, POLLIN, 0}, {alarm_fd, POLLIN, 0}}};
  while (poll(watched.data(), watched.size(), milliseconds) < 0) {
    if (errno != EINTR) fail("poll");
  }
  throw_if_interrupted();
  return watched[0].revents != 0;
}

void die_of_interrupt() {
  std::signal(caught, SIG_DFL);
  std::raise(caught);
  _exit(128 + caught);
}

}  // namespace gabarito::process
