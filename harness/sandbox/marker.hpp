#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

namespace gabarito::sandbox {

/// Our system call filter answers `acct` with an error that no kernel gives.
inline constexpr int marker_error = EDOTDOT;

/// Whether this process is being run by a submission. An installed Gabarito lies among the system's
/// programs, and must not tell a submission the answer.
inline bool is_inside() { return syscall(SYS_acct, "") != 0 && errno == marker_error; }

}  // namespace gabarito::sandbox
