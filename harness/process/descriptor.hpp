#pragma once

#include <unistd.h>

#include <string>
#include <string_view>
#include <utility>

namespace gabarito::process {

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int fd) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }
  void close() {
    if (fd_ >= 0) ::close(std::exchange(fd_, -1));
  }

 private:
  int fd_ = -1;
};

/// Both ends close on exec.
struct Pipe {
  Pipe();
  Descriptor read;
  Descriptor write;
};

/// Throws std::system_error from errno, saying `what` failed.
[[noreturn]] void fail(const std::string& what);

/// Passes a system call's result on, or throws if it is negative.
template <class Result>
Result must(Result result, const char* what) {
  if (result < 0) fail(what);
  return result;
}

/// The sole right to a thing, such as a core, while the descriptor is open; closed if another has it. It is
/// an abstract socket's name, so it holds across users and PID namespaces, and ends when its holder dies.
Descriptor take_lease(const std::string& kind, std::size_t number);

/// False, with errno set, if the bytes could not all be written.
bool write_all(int fd, std::string_view bytes);

/// Reads to the end, or until there are more than `limit` bytes.
std::string read_all(int fd, std::size_t limit);

}  // namespace gabarito::process
