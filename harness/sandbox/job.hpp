// What is asked of a sandbox and what comes back. The warden shares these types with the harness.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/process/files.hpp"

namespace gabarito::sandbox {

inline constexpr std::int64_t mebibyte = std::int64_t{1} << 20;

struct Limits {
  /// Of all the job's processes together, as is the memory.
  std::int64_t cpu_ms = 1000;
  /// Time in which nothing ran or waited for a core: sleeping, or blocked. A loaded machine adds none.
  std::int64_t idle_ms = 2000;
  std::int64_t memory_bytes = 256 * mebibyte;
  std::int64_t stack_bytes = 8 * mebibyte;
  std::int64_t output_bytes = mebibyte;
  std::int64_t disk_bytes = 16 * mebibyte;
  std::int64_t files = 512;
  std::int64_t processes = 32;
};

struct Job {
  /// The first word is a path.
  std::vector<std::string> command;
  /// NAME=VALUE. HOME and TMPDIR are added; nothing is inherited.
  std::vector<std::string> environment{};
  std::string input{};
  /// Put in the working folder first.
  std::vector<process::File> files{};
  /// Symbolic links to make there; each one's content is its target.
  std::vector<process::File> links{};
  Limits limits{};
  /// The command is a warm starter (see docs/server/sandbox.md) and is kept for the next job with the same
  /// command.
  bool warm = false;
  /// Stdin is a pipe that stays open after the input, which must fit in it, so the job waits there for more.
  bool waits = false;
  /// Stdin is a pipe that gets the next word of the input each time that the job waits, and is then closed.
  bool is_typed = false;
  bool returns_files = false;
};

enum class Ending : std::uint8_t {
  exited,
  signalled,
  out_of_time,
  idle,
  out_of_memory,
  too_much_output,
  too_much_disk,
  too_many_processes,
  /// The command could not be started: never the submission's fault.
  not_started,
};

struct Run {
  Ending ending = Ending::exited;
  /// The exit status or the signal.
  std::int64_t code = 0;
  std::string out{};
  /// Its beginning and its end, if it is long.
  std::string err{};
  std::int64_t cpu_us = 0;
  std::int64_t idle_us = 0;
  bool read_input = false;
  /// For a typed job, how much of `out` it had printed each time that it waited.
  std::vector<std::size_t> pauses{};
  /// It ended because its stack was full.
  bool filled_stack = false;
  /// If the job asks for them: those at the top of its working folder that it made or changed, by name.
  std::vector<process::File> files{};

  bool succeeded() const { return ending == Ending::exited && code == 0; }
  bool ended_itself() const { return ending == Ending::exited || ending == Ending::signalled; }
};

/// What the warden is told when it starts.
struct Orders {
  std::string work_folder;
  /// A build leaves its files; a case does not.
  bool keep_files = false;
  bool filter_calls = true;
  /// With Landlock, the paths that can be read. Otherwise empty.
  std::vector<std::string> readable{};
  /// The user to become, or 0 to stay.
  std::int64_t user = 0;
};

}  // namespace gabarito::sandbox
