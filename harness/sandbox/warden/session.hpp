#pragma once

#include <sys/resource.h>

#include <optional>
#include <string>
#include <vector>

#include "harness/process/descriptor.hpp"
#include "harness/sandbox/job.hpp"
#include "harness/sandbox/warden/filter.hpp"
#include "harness/sandbox/warden/landlock.hpp"

namespace gabarito::sandbox::warden {

/// What every job is put under.
struct Confinement {
  std::string work_folder;
  std::optional<JobFilter> filter{};
  std::optional<Landlock> landlock{};
  /// A backstop between two looks at the number of processes.
  rlim_t most_threads = 0;
};

/// How a process, or a whole group, ended.
struct Remains {
  int status = 0;
  std::int64_t cpu_us = 0;
  std::int64_t peak_bytes = 0;
  std::int64_t processes = 0;
};

/// Owns a started command and all that it starts, as one process group.
class Session {
 public:
  /// Throws std::runtime_error if the command cannot be started.
  Session(const Job& job, Confinement& confinement, int input);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  pid_t group() const { return leader_; }
  int out() const { return out_.read.get(); }
  int err() const { return err_.read.get(); }
  /// Where a warm starter reports the end of each case.
  int reports() const { return reports_.read.get(); }

  /// Whether this is a warm starter that can run the job.
  bool serves(const Job& job) const;
  /// Tells a warm starter to run a case.
  void go() const;

  bool leader_has_ended() const;
  /// Kills whatever is left, and collects it.
  Remains end();

 private:
  [[noreturn]] void become(const Job& job, Confinement& confinement, int input, int errors) const;

  std::vector<std::string> command_;
  std::vector<std::string> environment_;
  std::int64_t stack_bytes_;
  bool warm_;
  process::Pipe out_;
  process::Pipe err_;
  process::Pipe requests_;
  process::Pipe reports_;
  pid_t leader_ = -1;
};

}  // namespace gabarito::sandbox::warden
