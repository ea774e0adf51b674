// Runs without a fork: when the program exits, its process is put back as it was, and starts it again.
// docs/contributor/architecture.md says what such a run may do.
// It is written for x86-64; elsewhere every run is a fork.
#pragma once

#include <sys/resource.h>

#include <cstdint>

#include "harness/runtime/warm/server.hpp"

namespace gabarito::runtime::warm {

/// The exit status of a process that has run in place.
enum class Parting : std::uint8_t { gave_up_soon, gave_up_late, unable, finished };

/// Called once, by the process whose forks will run in place; false if they cannot.
bool prepare_to_rewind();

/// Returns for the run that is wanted now, and again for each that the client asks for.
void run_in_place(const Client& client);

inline long cpu_us_of(const rusage& used) {
  return (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000 + used.ru_utime.tv_usec +
         used.ru_stime.tv_usec;
}

}  // namespace gabarito::runtime::warm
