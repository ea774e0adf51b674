#include "harness/process/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "harness/process/descriptor.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::process {
namespace {

constexpr std::size_t most_captured = std::size_t{64} << 20;

std::string quoted(const std::string& word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("_-+=/.,:@%").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  return "'" + text::replace_all(word, "'", "'\\''") + "'";
}

}  // namespace

Child::Child(const Command& command, Streams streams,
             const std::optional<std::vector<std::string>>& environment) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int target = 0;
  for (const int fd : {streams.in, streams.out, streams.err}) {
    if (fd >= 0) {
      posix_spawn_file_actions_adddup2(&actions, fd, target++);
    } else {
      posix_spawn_file_actions_addopen(&actions, target++, "/dev/null", O_RDWR, 0);
    }
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, target);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
  errno = posix_spawn(&pid_, command.at(0).c_str(), &actions, &attributes, c_words(command).data(),
                      environment ? c_words(*environment).data() : environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (errno != 0) fail(command[0]);
}

Child::~Child() {
  if (pid_ < 0) return;
  // With its group: while bubblewrap starts, its own child would otherwise wait for it for ever.
  kill(-pid_, SIGKILL);
  wait();
}

int Child::wait() {
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
  }
  pid_ = -1;
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Captured capture(const Command& command) {
  Pipe out;
  const Descriptor err(must(memfd_create("stderr", MFD_CLOEXEC), "memfd_create"));
  Child child(command, {.out = out.write.get(), .err = err.get()});
  out.write.close();
  Captured captured;
  std::array<char, 16384> buffer;
  for (ssize_t size = 1; size > 0 && wait_readable(out.read.get());) {
    size = must(read(out.read.get(), buffer.data(), buffer.size()), "read");
    if (captured.out.size() < most_captured)
      captured.out.append(buffer.data(), static_cast<std::size_t>(size));
  }
  captured.status = child.wait();
  lseek(err.get(), 0, SEEK_SET);
  captured.err = read_all(err.get(), most_captured);
  return captured;
}

std::optional<std::string> find_program(const std::string& name, const std::string& folders) {
  for (const std::string& folder : text::split(name.starts_with('/') ? "/" : folders, ':')) {
    std::string path = name.starts_with('/') ? name : (folder + '/').append(name);
    struct stat status{};
    const bool is_program =
        stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && access(path.c_str(), X_OK) == 0;
    // A relative folder could be the submission's own.
    if (folder.starts_with('/') && is_program) return path;
  }
  return std::nullopt;
}

std::optional<std::string> find_program(const std::string& name) {
  const char* path = std::getenv("PATH");
  return find_program(name, path != nullptr ? path : "/usr/bin:/bin");
}

std::string shell_line(const Command& command) {
  std::string line;
  for (const std::string& word : command) line += (line.empty() ? "" : " ") + quoted(word);
  return line;
}

}  // namespace gabarito::process
