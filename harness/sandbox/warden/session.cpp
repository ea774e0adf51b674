#include "harness/sandbox/warden/session.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <stdexcept>

#include "harness/process/child.hpp"

namespace gabarito::sandbox::warden {
namespace {

using process::must;

constexpr rlim_t open_files = 256;
constexpr int most_busy_tries = 1000;
constexpr useconds_t busy_wait_us = 2000;

void limit(__rlimit_resource resource, rlim_t value) {
  rlimit current{};
  getrlimit(resource, &current);
  value = std::min(value, current.rlim_max);
  const rlimit wanted{value, value};
  must(setrlimit(resource, &wanted), "setrlimit");
}

void set_limits(const Job& job, const Confinement& confinement) {
  limit(RLIMIT_CORE, 0);
  limit(RLIMIT_STACK, static_cast<rlim_t>(job.limits.stack_bytes));
  limit(RLIMIT_NOFILE, open_files);
  limit(RLIMIT_NPROC, confinement.most_threads);
  limit(RLIMIT_FSIZE, static_cast<rlim_t>(job.limits.disk_bytes) + 1);
  // In case the warden is killed. A warm starter's own time adds up over many cases.
  if (!job.warm) limit(RLIMIT_CPU, static_cast<rlim_t>(job.limits.cpu_ms / 1000 + 3));
}

std::int64_t microseconds(timeval time) { return std::int64_t{time.tv_sec} * 1'000'000 + time.tv_usec; }

}  // namespace

Session::Session(const Job& job, Confinement& confinement, int input)
    : command_(job.command),
      environment_(job.environment),
      stack_bytes_(job.limits.stack_bytes),
      warm_(job.warm) {
  process::Pipe errors;
  leader_ = must(fork(), "fork");
  if (leader_ == 0) become(job, confinement, input, errors.write.get());
  for (process::Pipe* pipe : {&errors, &out_, &err_, &reports_}) pipe->write.close();
  requests_.read.close();
  for (const int fd : {out(), err(), reports(), requests_.write.get()}) fcntl(fd, F_SETFL, O_NONBLOCK);
  const std::string error = process::read_all(errors.read.get(), 4096);
  if (error.empty()) return;
  waitpid(leader_, nullptr, 0);
  throw std::runtime_error(error);
}

void Session::become(const Job& job, Confinement& confinement, int input, int errors) const {
  try {
    must(setpgid(0, 0), "setpgid");
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // So that a warm starter can see what a case left behind.
    if (warm_) prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGPIPE, SIG_DFL);
    if (confinement.landlock) confinement.landlock->enter();
    // The warden's own descriptors came first, so none of these sources is among the targets.
    std::vector<int> streams{input, out_.write.get(), err_.write.get()};
    if (warm_) streams.insert(streams.end(), {requests_.read.get(), reports_.write.get()});
    for (int target = 0; const int source : streams) must(dup2(source, target++), "dup2");
    set_limits(job, confinement);
    if (confinement.filter) confinement.filter->load(getpid());
    std::vector<std::string> environment = environment_;
    for (const char* name : {"HOME=", "TMPDIR="}) environment.push_back(name + confinement.work_folder);
    // A program that the harness has just written to stays open in any child that it was starting meanwhile.
    for (int tries = 0; tries < most_busy_tries; ++tries) {
      execve(command_.at(0).c_str(), process::c_words(command_).data(), process::c_words(environment).data());
      if (errno != ETXTBSY) break;
      usleep(busy_wait_us);
    }
    process::fail(command_[0]);
  } catch (const std::exception& error) {
    process::write_all(errors, error.what());
  }
  _exit(127);
}

Session::~Session() {
  if (leader_ > 0) end();
}

bool Session::serves(const Job& job) const {
  return warm_ && job.warm && command_ == job.command && environment_ == job.environment &&
         stack_bytes_ == job.limits.stack_bytes && !leader_has_ended();
}

void Session::go() const { process::write_all(requests_.write.get(), "\n"); }

bool Session::leader_has_ended() const {
  // Left uncollected, so that its id, which is the group's, cannot pass to a stranger before the kill.
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(leader_), &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
         info.si_pid != 0;
}

Remains Session::end() {
  kill(-leader_, SIGKILL);
  Remains remains;
  int status = 0;
  rusage used{};
  for (pid_t pid = 0; (pid = wait4(-leader_, &status, __WALL, &used)) > 0; ++remains.processes) {
    if (pid == leader_) remains.status = status;
    remains.cpu_us += microseconds(used.ru_utime) + microseconds(used.ru_stime);
    remains.peak_bytes = std::max<std::int64_t>(remains.peak_bytes, std::int64_t{used.ru_maxrss} * 1024);
  }
  leader_ = -1;
  return remains;
}

}  // namespace gabarito::sandbox::warden
