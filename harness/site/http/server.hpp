// HTTP, on libmicrohttpd, with a thread for each connection. It knows nothing of courses.
#pragma once

#include <atomic>
#include <functional>

#include "harness/site/http/deadlines.hpp"
#include "harness/site/http/listener.hpp"
#include "harness/site/http/message.hpp"

struct MHD_Daemon;

namespace gabarito::site::http {

/// docs/server/site.md states these.
struct Limits {
  unsigned connections = 1000;
  /// 0 for no limit.
  unsigned connections_per_address = 300;
  /// For a request's head. A body or a response gets as much, and more by its size.
  std::chrono::seconds patience{20};
  std::size_t least_bytes_per_second = 4096;
  /// For the bodies of all requests together, which are held in memory. A small one is always taken.
  std::size_t most_held_bytes = std::size_t{768} << 20;
  std::size_t small_body_bytes = std::size_t{1} << 20;
};

struct Handlers {
  /// The most bytes that a request's body may have, told from its head.
  std::function<std::size_t(const Request&)> allowance;
  std::function<Response(const Request&)> answer;
};

/// Serves for as long as it lives.
class Server {
 public:
  Server(process::Descriptor listener, Handlers handlers, Limits limits);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

 private:
  class Exchange;

  Handlers handlers_;
  Limits limits_;
  Deadlines deadlines_;
  std::atomic<std::size_t> held_bytes_ = 0;
  MHD_Daemon* daemon_;
};

}  // namespace gabarito::site::http
