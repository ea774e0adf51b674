#include "harness/sandbox/warden/filter.hpp"

#include <asm/termbits.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <cstring>
#include <memory>
#include <string>
#include <string_view>

#include "harness/process/descriptor.hpp"
#include "harness/sandbox/marker.hpp"

namespace gabarito::sandbox::warden {
namespace {

using process::must;

// Left out on purpose: sockets, ptrace, namespaces and mounts, memfd, System V and POSIX IPC, io_uring, keys,
// fallocate, truncate by path, owners and extended attributes, and the priorities of other processes.
constexpr std::string_view ordinary_calls =
    "read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek sendfile copy_file_range "
    "open openat creat close close_range dup dup2 dup3 pipe pipe2 fcntl flock fsync fdatasync ftruncate "
    "fadvise64 "
    "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat "
    "getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 "
    "umask "
    "brk mmap munmap mremap mprotect madvise msync mincore membarrier get_mempolicy "
    "poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 "
    "eventfd eventfd2 timerfd_create timerfd_settime timerfd_gettime recvfrom recvmsg sendto shutdown "
    "getsockname getsockopt "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait rt_sigpending sigaltstack pause "
    "restart_syscall "
    "alarm setitimer getitimer timer_create timer_settime timer_gettime timer_delete "
    "nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times "
    "fork vfork execve wait4 waitid exit exit_group futex set_tid_address set_robust_list rseq arch_prctl "
    "prctl "
    "sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max "
    "sched_get_priority_min "
    "getpid getppid gettid getpgid getpgrp getsid getuid geteuid getgid getegid getresuid getresgid "
    "getgroups capget "
    "getrlimit setrlimit getrusage getpriority getrandom getcpu uname sysinfo kill tgkill "
    "setpgid symlink symlinkat chmod fchmod fchmodat landlock_create_ruleset landlock_add_rule "
    "landlock_restrict_self";

/// Stands for the job's process id until that is known.
constexpr std::uint32_t placeholder = 0x7EADBEE5;

class Rules {
 public:
  explicit Rules(std::uint32_t otherwise) : context_(seccomp_init(otherwise), seccomp_release) {
    if (!context_) process::fail("seccomp_init");
  }

  /// Names that this architecture lacks are passed over.
  void add(std::uint32_t action, std::string_view names, const std::vector<scmp_arg_cmp>& when = {}) {
    while (!names.empty()) {
      const std::string name(names.substr(0, names.find(' ')));
      names.remove_prefix(std::min(names.size(), name.size() + 1));
      const int call = seccomp_syscall_resolve_name(name.c_str());
      if (call < 0) continue;
      errno = -seccomp_rule_add_array(context_.get(), action, call, static_cast<unsigned>(when.size()),
                                      when.data());
      if (errno != 0) process::fail("seccomp rule for " + name);
    }
  }

  void* get() const { return context_.get(); }

 private:
  std::unique_ptr<void, void (*)(void*)> context_;
};

/// The kernel reads only 32 bits of these arguments, so only those may be compared.
scmp_arg_cmp masked(unsigned argument, std::uint64_t value, std::uint64_t mask = 0xFFFFFFFF) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

}  // namespace

void allow_only_ordinary_calls() {
  // ENOSYS makes libraries fall back on older calls, as they do for clone3.
  Rules rules(SCMP_ACT_ERRNO(ENOSYS));
  rules.add(SCMP_ACT_ALLOW, ordinary_calls);
  constexpr std::uint64_t namespaces = CLONE_NEWNS | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET |
                                       CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;
  rules.add(SCMP_ACT_ALLOW, "clone", {masked(0, 0, namespaces)});
  rules.add(SCMP_ACT_ALLOW, "prlimit64", {masked(0, 0)});
  // A connected pair reaches nobody, but a datagram socket could send to any address.
  for (const int type : {SOCK_STREAM, SOCK_SEQPACKET}) {
    rules.add(SCMP_ACT_ALLOW, "socketpair",
              {masked(0, AF_UNIX), masked(1, static_cast<std::uint64_t>(type), 0xF)});
  }
  // From glibc 2.42 on, `isatty` asks with TCGETS2.
  for (const std::uint64_t request : std::initializer_list<std::uint64_t>{
           TCGETS, TCGETS2, TIOCGWINSZ, TIOCGPGRP, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    rules.add(SCMP_ACT_ALLOW, "ioctl", {masked(1, request)});
  }
  rules.add(SCMP_ACT_ERRNO(EACCES), "socket");
  rules.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");
  // Mono aborts unless it can set the priority of its threads, so the call pretends to work.
  rules.add(SCMP_ACT_ERRNO(0), "sched_setscheduler");
  rules.add(SCMP_ACT_ERRNO(0), "utime utimes utimensat futimesat");
  rules.add(SCMP_ACT_ERRNO(marker_error), "acct");
  errno = -seccomp_load(rules.get());
  if (errno != 0) process::fail("seccomp");
}

JobFilter::JobFilter(bool shares_processes) {
  Rules rules(SCMP_ACT_ALLOW);
  const std::uint32_t deny = SCMP_ACT_ERRNO(EPERM);
  rules.add(deny, "setpgid symlink symlinkat");
  // Landlock does not cover permissions. Linkers set them, so the call pretends to work.
  rules.add(SCMP_ACT_ERRNO(0), "chmod fchmod fchmodat");
  rules.add(deny, "prctl", {masked(0, PR_SET_DUMPABLE)});
  // The first two would have the kernel signal any process on the job's behalf.
  for (const int command : {F_SETOWN, F_SETOWN_EX, F_SETLEASE, F_SETPIPE_SZ, F_NOTIFY}) {
    rules.add(deny, "fcntl", {masked(1, static_cast<std::uint64_t>(command))});
  }
  // Before Linux 6.2, Landlock lets a file that is opened for reading be truncated.
  rules.add(deny, "open", {masked(1, O_TRUNC, O_TRUNC | O_ACCMODE)});
  rules.add(deny, "openat", {masked(2, O_TRUNC, O_TRUNC | O_ACCMODE)});
  if (shares_processes) rules.add(deny, "kill tgkill", {{0, SCMP_CMP_NE, placeholder, 0}});

  const process::Descriptor file(must(memfd_create("filter", MFD_CLOEXEC), "memfd_create"));
  errno = -seccomp_export_bpf(rules.get(), file.get());
  if (errno != 0) process::fail("seccomp_export_bpf");
  lseek(file.get(), 0, SEEK_SET);
  const std::string bytes = process::read_all(file.get(), BPF_MAXINSNS * sizeof(sock_filter));
  program_.resize(bytes.size() / sizeof(sock_filter));
  std::memcpy(program_.data(), bytes.data(), program_.size() * sizeof(sock_filter));
}

void JobFilter::load(pid_t self) {
  for (sock_filter& instruction : program_) {
    if (instruction.k == placeholder) instruction.k = static_cast<std::uint32_t>(self);
  }
  const sock_fprog program{static_cast<unsigned short>(program_.size()), program_.data()};
  must(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), "seccomp");
}

}  // namespace gabarito::sandbox::warden
