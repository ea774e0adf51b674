#pragma once

#include <cstdint>
#include <exception>
#include <map>
#include <string>
#include <utility>

namespace gabarito::inline data {

/// Something to tell a person, in no language yet: a key of the catalogues and what fills its blanks.
/// An argument whose name ends in `_keys` holds further keys, separated by spaces.
struct Message {
  std::string key;
  std::map<std::string, std::string> arguments{};
  bool operator==(const Message&) const = default;
};

enum class ExitStatus : std::uint8_t { ok = 0, rejected = 1, wrong_call = 2, cannot_judge = 3 };

/// Ends a command with a message. It is never a verdict on a submission.
class Error : public std::exception {
 public:
  Error(ExitStatus status, Message message) : status_(status), message_(std::move(message)) {}

  ExitStatus status() const { return status_; }
  const Message& message() const { return message_; }
  const char* what() const noexcept override { return message_.key.c_str(); }

 private:
  ExitStatus status_;
  Message message_;
};

inline Error wrong_call(Message message) { return {ExitStatus::wrong_call, std::move(message)}; }
inline Error cannot_judge(Message message) { return {ExitStatus::cannot_judge, std::move(message)}; }

}  // namespace gabarito::inline data
