// The submission as the driver sees it: a process that forks for each input.
#pragma once

#include <fcntl.h>
#include <signal.h>  // NOLINT(modernize-deprecated-headers)
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "form.hpp"
#include "trace.hpp"

// NOLINTBEGIN(modernize-avoid-c-arrays): it is built with no C++ library

namespace gabarito::runtime::fuzz {

template <class T>
T must(T result, const char* what) {
  if (result >= 0) return result;
  perror(what);
  _exit(125);
}

class Target {
 public:
  /// The calling process becomes the program, and a child of it returns. Under Landlock only a job's first
  /// process can read /proc/self, and the sanitizers need that more than libFuzzer does.
  void start(char** command, const Plan& plan, Text typed, List<Text> files) {
    plan_ = plan;
    typed_ = typed;
    files_ = files;
    input_ = nameless_file();
    output_ = nameless_file();
    const int shared = nameless_file();
    must(ftruncate(shared, sizeof(Trace)), "ftruncate");
    trace_ = static_cast<Trace*>(mmap(nullptr, sizeof(Trace), PROT_READ | PROT_WRITE, MAP_SHARED, shared, 0));
    must(trace_ == MAP_FAILED ? -1 : 0, "mmap");
    int requests[2];
    int statuses[2];
    must(pipe2(requests, O_CLOEXEC), "pipe");
    must(pipe2(statuses, O_CLOEXEC), "pipe");
    if (must(fork(), "fork") == 0) {
      close(requests[0]);
      close(statuses[1]);
      requests_ = requests[1];
      statuses_ = statuses[0];
      return;
    }
    const int moves[][2] = {{input_, STDIN_FILENO},
                            {output_, STDOUT_FILENO},
                            {open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO},
                            {requests[0], requests_fd},
                            {statuses[1], statuses_fd},
                            {shared, trace_fd}};
    for (const auto& move : moves) must(dup2(move[0], move[1]), "dup2");
    must(execv(command[0], command), command[0]);
  }

  Report run(Text text) {
    hand_over(text);
    Run& run = trace_->run;
    memset(&run, 0, sizeof run);
    trace_->plan = plan_;
    int status = 0;
    if (write(requests_, "\n", 1) != 1 || read(statuses_, &status, sizeof status) != sizeof status)
      _exit(125);
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    Report report{run.ending, static_cast<uint32_t>(WEXITSTATUS(status)), 0, run.steps};
    if (signal != 0)
      report.ending =
          signal == SIGPROF || signal == SIGALRM || signal == SIGXFSZ ? Ending::endless : Ending::crashed;
    // An endless loop is stopped anywhere in its body, so all count as one site.
    if (report.ending == Ending::endless) report.site = 1;
    if (report.ending == Ending::crashed) report.site = 2 + run.last_edge + run.finding * most_edges;
    return report;
  }

  const Trace& trace() const { return *trace_; }

  /// Of the latest run.
  Text output() const {
    static char text[longest_output];
    const off_t written = lseek(output_, 0, SEEK_CUR);
    const ssize_t size = pread(output_, text, written > 0 && written < longest_output ? written : 0, 0);
    return {text, size > 0 ? static_cast<uint32_t>(size) : 0};
  }

 private:
  /// The sandbox allows no memfd.
  static int nameless_file() {
    char name[] = ".gabarito-XXXXXX";
    const int file = must(mkostemp(name, O_CLOEXEC), "mkostemp");
    unlink(name);
    return file;
  }

  static void fill(int file, Text text) {
    must(pwrite(file, text.items, text.size, 0), "pwrite");
    must(ftruncate(file, text.size), "ftruncate");
  }

  void hand_over(Text text) {
    fill(input_, plan_.input_on_stdin != 0 ? text : typed_);
    lseek(input_, 0, SEEK_SET);
    lseek(output_, 0, SEEK_SET);
    for (const Text& name : files_) {
      const int file = must(open(name.items, O_WRONLY | O_CREAT, 0644), name.items);
      fill(file, text);
      close(file);
    }
    if (plan_.input_as_arguments != 0)
      snprintf(trace_->words, sizeof trace_->words, "%.*s", static_cast<int>(text.size), text.items);
  }

  Plan plan_;
  Text typed_;
  List<Text> files_;
  Trace* trace_ = nullptr;
  int input_ = -1;
  int output_ = -1;
  int requests_ = -1;
  int statuses_ = -1;
};

}  // namespace gabarito::runtime::fuzz
// NOLINTEND(modernize-avoid-c-arrays)
