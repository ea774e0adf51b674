// The warden lives inside a sandbox for as long as the sandbox does. It takes batches of jobs from the
// harness on its stdin, runs each under its limits, cleans up, and answers. Under bubblewrap it is process 1.
#include <fcntl.h>
#include <grp.h>
#include <linux/capability.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <climits>
#include <csignal>
#include <cstdio>
#include <utility>

#include "harness/sandbox/warden/usage.hpp"
#include "harness/sandbox/warden/watch.hpp"
#include "harness/sandbox/wire.hpp"

namespace gabarito::sandbox::warden {
namespace {

using process::Descriptor;
using process::must;

constexpr int harness = STDIN_FILENO;
constexpr rlim_t spare_threads = 1024;

void give_up_privileges(const Orders& orders) {
  if (const auto user = static_cast<uid_t>(orders.user); user != 0) {
    must(setgroups(0, nullptr), "setgroups");
    must(setresgid(user, user, user), "setresgid");
    must(setresuid(user, user, user), "setresuid");
  }
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  must(syscall(SYS_capset, &header, none.data()), "capset");
  must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "no_new_privs");
  // Jobs run as the same user, and must not reach the warden's memory or socket through /proc.
  must(prctl(PR_SET_DUMPABLE, 0), "dumpable");
}

Descriptor watch_children() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  must(prctl(PR_SET_CHILD_SUBREAPER, 1), "subreaper");
  return Descriptor(must(signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK), "signalfd"));
}

/// A job cannot set permissions, so what a build made is opened up here for the cases that follow.
void open_up(int folder) {
  for (const std::string& name : process::list_folder(folder)) {
    struct stat status{};
    if (fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISREG(status.st_mode)) {
      fchmodat(folder, name.c_str(), 0755, 0);
    }
  }
}

void take_files(const Job& job, int folder, Run& run) {
  std::vector<std::string> names = process::list_folder(folder);
  std::ranges::sort(names);
  std::int64_t room = job.limits.output_bytes;
  for (const std::string& name : names) {
    const Descriptor file(openat(folder, name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    struct stat status{};
    if (!file || fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) continue;
    process::File written{name,
                          process::read_all(file.get(), static_cast<std::size_t>(job.limits.disk_bytes))};
    const auto given = std::ranges::find(job.files, name, &process::File::path);
    if (given != job.files.end() && given->content == written.content) continue;
    room -= std::ssize(written.content);
    if (room < 0) run.ending = Ending::too_much_output;
    if (room >= 0) run.files.push_back(std::move(written));
  }
}

class Warden {
 public:
  explicit Warden(const Orders& orders)
      : keep_files_(orders.keep_files),
        confinement_{orders.work_folder},
        folder_(
            must(open(orders.work_folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC), "the working folder")),
        child_signals_(watch_children()),
        input_(must(memfd_create("stdin", MFD_CLOEXEC), "memfd_create")) {
    must(fchdir(folder_.get()), "fchdir");
    must(fchmod(input_.get(), S_IRUSR), "fchmod");
    const std::string input_path = "/proc/self/fd/" + std::to_string(input_.get());
    stdin_ = Descriptor(must(open(input_path.c_str(), O_RDONLY | O_CLOEXEC), "/proc"));
    confinement_.most_threads = static_cast<rlim_t>(threads_of_user()) + spare_threads;
    if (!orders.readable.empty()) confinement_.landlock.emplace(orders.readable, orders.work_folder);
    if (!orders.filter_calls) return;
    confinement_.filter.emplace(confinement_.landlock.has_value());
    allow_only_ordinary_calls();
  }

  /// Stops early after a job that reaches a limit, and once the harness has waited long.
  std::vector<Run> run_all(const std::vector<Job>& jobs) {
    constexpr std::chrono::milliseconds longest_batch{20};
    const auto end = std::chrono::steady_clock::now() + longest_batch;
    std::vector<Run> runs;
    for (const Job& job : jobs) {
      if (!runs.emplace_back(run(job)).ended_itself() || std::chrono::steady_clock::now() > end) break;
    }
    return runs;
  }

 private:
  Run run(const Job& job) {
    lay_out(job);
    Run result = start_and_watch(job);
    result.read_input = lseek(stdin_.get(), 0, SEEK_CUR) > 0;
    if (job.returns_files && may_hold_files_ && result.ended_itself()) take_files(job, folder_.get(), result);
    if (keep_files_) {
      open_up(folder_.get());
    } else if (std::exchange(may_hold_files_, true)) {
      process::empty_folder(folder_.get());
    }
    return result;
  }

  /// Stdin is a file, as it is when a student tries `./program < case.in`.
  void lay_out(const Job& job) {
    const auto size = static_cast<ssize_t>(job.input.size());
    if (pwrite(input_.get(), job.input.data(), job.input.size(), 0) != size) process::fail("write the input");
    if (size < std::exchange(input_size_, size)) must(ftruncate(input_.get(), size), "ftruncate");
    lseek(stdin_.get(), 0, SEEK_SET);
    process::write_files(".", job.files);
    for (const process::File& link : job.links) {
      process::make_parents(link.path);
      must(symlink(link.content.c_str(), link.path.c_str()), "symlink");
    }
  }

  Run start_and_watch(const Job& job) {
    if (session_ && !session_->serves(job)) session_.reset();
    std::optional<process::Pipe> keyboard;
    if (job.waits || job.is_typed) keyboard.emplace();
    if (job.waits) process::write_all(keyboard->write.get(), std::string_view(job.input).substr(0, PIPE_BUF));
    try {
      if (!session_) session_.emplace(job, confinement_, keyboard ? keyboard->read.get() : stdin_.get());
    } catch (const std::runtime_error& error) {
      return {.ending = Ending::not_started, .err = error.what()};
    }
    std::optional<Run> result = watch(job, job.is_typed ? &keyboard->write : nullptr);
    // A starter may take one try back. It has then read and printed, and done nothing else.
    if (!result) {
      lseek(stdin_.get(), 0, SEEK_SET);
      result = watch(job);
    }
    if (!result || session_->group() < 0) session_.reset();
    return result ? std::move(*result) : Run{Ending::signalled, SIGSYS};
  }

  std::optional<Run> watch(const Job& job, Descriptor* keyboard = nullptr) {
    if (job.warm) session_->go();
    Watch watch(job, *session_, {harness, child_signals_.get(), folder_.get(), keyboard});
    std::optional<Run> result = watch.finish();
    may_hold_files_ = !result || watch.saw_files();
    return result;
  }

  bool keep_files_;
  Confinement confinement_;
  Descriptor folder_;
  Descriptor child_signals_;
  Descriptor input_;
  Descriptor stdin_;
  ssize_t input_size_ = 0;
  bool may_hold_files_ = true;
  std::optional<Session> session_;
};

void serve() {
  const std::optional<Orders> orders = receive_message<Orders>(harness);
  if (!orders) return;
  give_up_privileges(*orders);
  umask(022);
  std::signal(SIGPIPE, SIG_IGN);
  // Where it is allowed: with fixed addresses, a program that reads stray memory gives the same output twice.
  personality(ADDR_NO_RANDOMIZE);
  Warden warden(*orders);
  for (std::vector<Run> runs; send_message(harness, runs);) {
    const auto jobs = receive_message<std::vector<Job>>(harness);
    if (!jobs) return;
    runs = warden.run_all(*jobs);
  }
}

}  // namespace
}  // namespace gabarito::sandbox::warden

int main() {
  try {
    gabarito::sandbox::warden::serve();
  } catch (const gabarito::sandbox::warden::Dismissed&) {
    return 0;
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
  return 0;
}
