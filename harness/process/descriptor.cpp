#include "harness/process/descriptor.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace gabarito::process {

Pipe::Pipe() {
  std::array<int, 2> ends{};
  must(pipe2(ends.data(), O_CLOEXEC), "pipe");
  read = Descriptor(ends[0]);
  write = Descriptor(ends[1]);
}

void fail(const std::string& what) { throw std::system_error(errno, std::generic_category(), what); }

Descriptor take_lease(const std::string& kind, std::size_t number) {
  sockaddr_un address{AF_UNIX, {}};
  ("gabarito-" + kind + "-" + std::to_string(number)).copy(address.sun_path + 1, sizeof address.sun_path - 1);
  Descriptor lease(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  if (bind(lease.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) lease.close();
  return lease;
}

bool write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(fd, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

std::string read_all(int fd, std::size_t limit) {
  std::string bytes;
  if (struct stat status{}; fstat(fd, &status) == 0 && S_ISREG(status.st_mode))
    bytes.reserve(std::min(limit, static_cast<std::size_t>(status.st_size)));
  std::array<char, 16384> buffer;
  while (bytes.size() <= limit) {
    const ssize_t size = ::read(fd, buffer.data(), buffer.size());
    if (size < 0 && errno == EINTR) continue;
    if (must(size, "read") == 0) break;
    bytes.append(buffer.data(), static_cast<std::size_t>(size));
  }
  return bytes;
}

}  // namespace gabarito::process
