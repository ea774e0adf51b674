// Ctrl-C becomes an exception in every thread that waits, so that destructors clean up.
#pragma once

#include <exception>

namespace gabarito::process {

class Interrupted : public std::exception {
 public:
  const char* what() const noexcept override { return "interrupted"; }
};

/// From now on SIGINT, SIGTERM and SIGHUP interrupt waits instead of ending the process.
void catch_interrupts();

void throw_if_interrupted();

/// Waits until `fd` can be read; false if `milliseconds` pass first. A negative time has no end, and a
/// negative `fd` makes this a sleep. Throws Interrupted.
bool wait_readable(int fd, int milliseconds = -1);

/// Ends the process by the signal that interrupted it, as its caller expects.
[[noreturn]] void die_of_interrupt();

}  // namespace gabarito::process
