#include "harness/sandbox/wire.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace gabarito::sandbox {

bool send_frame(int socket, std::string_view frame) {
  while (!frame.empty()) {
    const ssize_t sent = ::send(socket, frame.data(), frame.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    if (sent > 0) frame.remove_prefix(static_cast<std::size_t>(sent));
  }
  return true;
}

std::optional<std::string> receive_frame(int socket) {
  constexpr std::size_t most_reserved = std::size_t{64} << 20;
  std::string frame;
  std::array<char, 65536> buffer;
  std::size_t size = sizeof size;
  while (frame.size() < size) {
    const ssize_t received = recv(socket, buffer.data(), buffer.size(), 0);
    if (received < 0 && errno == EINTR) continue;
    if (received <= 0) return std::nullopt;
    frame.append(buffer.data(), static_cast<std::size_t>(received));
    if (frame.size() >= sizeof size) std::memcpy(&size, frame.data(), sizeof size);
    frame.reserve(std::min(size, most_reserved));
  }
  return frame.erase(0, sizeof size);
}

}  // namespace gabarito::sandbox
