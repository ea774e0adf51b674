// Messages between the harness and the warden. Both are one build on one machine, so numbers go as they are.
#pragma once

#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "harness/sandbox/job.hpp"

namespace gabarito::sandbox {

/// Calls `visit` with the fields of a message, in order.
template <class Visit, class T>
void visit_fields(Visit& visit, T& value) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Plain, Job>) {
    visit(value.command, value.environment, value.input, value.files, value.links, value.limits, value.warm,
          value.waits, value.is_typed, value.returns_files);
  } else if constexpr (std::is_same_v<Plain, Run>) {
    visit(value.ending, value.code, value.out, value.err, value.cpu_us, value.idle_us, value.read_input,
          value.pauses, value.filled_stack, value.files);
  } else if constexpr (std::is_same_v<Plain, Orders>) {
    visit(value.work_folder, value.keep_files, value.filter_calls, value.readable, value.user);
  } else {
    visit(value.path, value.content, value.executable);
  }
}

class MessageWriter {
 public:
  template <class... Values>
  void operator()(const Values&... values) {
    (put(values), ...);
  }
  std::string bytes;

 private:
  template <class T>
  void put(const T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::is_same_v<T, std::string>) {
      put(value.size());
      // With room for the fields after it, which would otherwise have a long text copied again.
      if (value.size() > bytes.capacity()) bytes.reserve(bytes.size() + value.size() + 4096);
      bytes += value;
    } else if constexpr (requires { value.size(); }) {
      put(value.size());
      for (const auto& item : value) put(item);
    } else {
      visit_fields(*this, value);
    }
  }
};

class MessageReader {
 public:
  explicit MessageReader(std::string_view bytes) : bytes_(bytes) {}
  template <class... Values>
  void operator()(Values&... values) {
    (get(values), ...);
  }

 private:
  std::string_view take(std::size_t size) {
    if (size > bytes_.size()) throw std::runtime_error("a message from the sandbox was cut short");
    const std::string_view taken = bytes_.substr(0, size);
    bytes_.remove_prefix(size);
    return taken;
  }

  template <class T>
  void get(T& value) {
    std::size_t size = 0;
    if constexpr (std::is_trivially_copyable_v<T>) {
      take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
    } else if constexpr (std::is_same_v<T, std::string>) {
      get(size);
      value = take(size);
    } else if constexpr (requires { value.size(); }) {
      for (get(size); size > 0; --size) get(value.emplace_back());
    } else {
      visit_fields(*this, value);
    }
  }

  std::string_view bytes_;
};

/// False if the other end has gone.
bool send_frame(int socket, std::string_view frame);

/// The next frame without its length, or nothing if the other end has gone. Each side waits for the other's
/// answer, so there is never a second frame behind it.
std::optional<std::string> receive_frame(int socket);

template <class T>
bool send_message(int socket, const T& message) {
  MessageWriter writer;
  writer(std::size_t{0}, message);
  const std::size_t size = writer.bytes.size();
  std::memcpy(writer.bytes.data(), &size, sizeof size);
  return send_frame(socket, writer.bytes);
}

template <class T>
std::optional<T> receive_message(int socket) {
  const std::optional<std::string> frame = receive_frame(socket);
  if (!frame) return std::nullopt;
  T message{};
  MessageReader{*frame}(message);
  return message;
}

}  // namespace gabarito::sandbox
