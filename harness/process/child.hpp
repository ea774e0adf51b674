#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace gabarito::process {

using Command = std::vector<std::string>;

/// Owns a trusted child process, in a session of its own so that Ctrl-C reaches only us.
class Child {
 public:
  struct Streams {
    /// Descriptors for the child's stdin, stdout and stderr; a negative one means /dev/null.
    int in = -1;
    int out = -1;
    int err = -1;
  };

  /// The command's first word is a path. Without `environment` the child gets ours.
  Child(const Command& command, Streams streams,
        const std::optional<std::vector<std::string>>& environment = std::nullopt);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  /// Kills the child and its process group, if it has not been waited for.
  ~Child();

  pid_t id() const { return pid_; }

  /// The exit status, or 128 plus the signal.
  int wait();

 private:
  pid_t pid_ = -1;
};

struct Captured {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs a trusted command to its end.
Captured capture(const Command& command);

/// The path of the first program of that name in some folders, separated by colons.
std::optional<std::string> find_program(const std::string& name, const std::string& folders);

/// The same, in the folders of PATH.
std::optional<std::string> find_program(const std::string& name);

/// The words as a shell would need them typed.
std::string shell_line(const Command& command);

/// The words as exec takes them. They must outlive the result.
inline std::vector<char*> c_words(const Command& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace gabarito::process
