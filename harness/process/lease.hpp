#pragma once

#include <sys/socket.h>
#include <sys/un.h>

#include "harness/process/descriptor.hpp"

namespace gabarito::process {

/// The sole right to a thing, such as a core, while the descriptor is open; no descriptor if another has it.
/// It is an abstract socket's name, which all users and PID namespaces share and the kernel frees at death.
inline Descriptor take_lease(const std::string& kind, std::size_t number) {
  sockaddr_un address{AF_UNIX, {}};
  ("gabarito-" + kind + "-" + std::to_string(number)).copy(address.sun_path + 1, sizeof address.sun_path - 1);
  Descriptor lease(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  if (bind(lease.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) lease.close();
  return lease;
}

}  // namespace gabarito::process
