#include "harness/runtime/warm/calls.hpp"

#ifdef __x86_64__

#include <asm/termbits.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/futex.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/sysinfo.h>

#include <cerrno>
#include <csignal>
#include <cstddef>
#include <ctime>
#include <initializer_list>

#include "harness/runtime/warm/kernel.hpp"

/// Just after the instruction by which `kernel` calls.
extern "C" [[gnu::visibility("hidden")]] const char gabarito_called;

namespace gabarito::runtime::warm {
namespace {

class Filter {
 public:
  void load(std::size_t offset) { add(BPF_LD | BPF_W | BPF_ABS, offset); }
  void skip_unless(unsigned long value, unsigned char steps) { add(BPF_JMP | BPF_JEQ | BPF_K, value, steps); }
  void answer(unsigned long action) { add(BPF_RET | BPF_K, action); }
  void allow_if(unsigned long value) {
    skip_unless(value, 1);
    answer(SECCOMP_RET_ALLOW);
  }

  void allow(long number) {
    load(offsetof(seccomp_data, nr));
    allow_if(number);
  }

  void allow(long number, std::size_t argument, unsigned long value) {
    load(offsetof(seccomp_data, nr));
    skip_unless(number, 3);
    load(offsetof(seccomp_data, args) + argument * sizeof(long));
    allow_if(value);
  }

  bool install() {
    const sock_fprog program{size_, steps_.data()};
    return kernel(SYS_prctl, PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
  }

 private:
  void add(unsigned short code, unsigned long value, unsigned char skipped = 0) {
    steps_[size_++] = {code, 0, skipped, static_cast<unsigned>(value)};
  }

  std::array<sock_filter, 64> steps_;
  unsigned short size_ = 0;
};

/// The kernel gets no signal when it writes to a page of the snapshot, so each is written to from here first.
bool fills(long address, long size) {
  for (long at = address; address != 0 && at < address + size; at = (at | (page_size - 1)) + 1)
    asm volatile("orb $0, (%0)" : : "r"(at) : "memory", "cc");
  return true;
}

/// Programs ask for far more than there is.
long bytes_to_read(long file, long asked) {
  int left = 0;
  const bool has_less =
      asked > 4 * page_size && kernel(SYS_ioctl, file, FIONREAD, &left) == 0 && left < asked;
  return has_less ? left : asked;
}

bool only_reads(long flags) { return (flags & (O_ACCMODE | O_CREAT | O_TRUNC)) == O_RDONLY; }

Range pages_of(long address, long size) { return {address, (address + size + page_size - 1) & -page_size}; }

}  // namespace

bool Calls::intercept() {
  const auto own = reinterpret_cast<unsigned long>(&gabarito_called);
  Filter filter;
  filter.load(offsetof(seccomp_data, instruction_pointer) + sizeof(int));
  filter.skip_unless(own >> 32, 3);
  filter.load(offsetof(seccomp_data, instruction_pointer));
  filter.allow_if(own);
  filter.allow(SYS_rt_sigreturn);
  filter.allow(SYS_lseek);
  for (const unsigned long stream : {1UL, 2UL}) {
    filter.allow(SYS_write, 0, stream);
    filter.allow(SYS_writev, 0, stream);
  }
  // No file here is a terminal, so these always fail. From glibc 2.42 on, `isatty` uses the second.
  filter.allow(SYS_ioctl, 1, TCGETS);
  filter.allow(SYS_ioctl, 1, TCGETS2);
  filter.answer(SECCOMP_RET_TRAP);
  return filter.install();
}

bool Calls::prepare(const Call& call, Snapshot& memory) const {
  const auto& [a, b, c, d, e, f] = call.arguments;
  const int file = static_cast<int>(a);
  switch (call.number) {
    case SYS_read:
      return (file == 0 || has_opened(file)) && fills(b, bytes_to_read(file, c));
    case SYS_pread64:
    case SYS_getdents64:
      return has_opened(file) && fills(b, c);
    case SYS_openat:
      return only_reads(c);
    case SYS_close:
    case SYS_fcntl:
      return has_opened(file) && (call.number == SYS_close || b == F_GETFD || b == F_SETFD || b == F_GETFL);
    case SYS_fstat:
    case SYS_stat:
    case SYS_lstat:
      return fills(b, sizeof(struct stat));
    case SYS_newfstatat:
      return fills(c, sizeof(struct stat));
    case SYS_readlink:
      return fills(b, c);
    case SYS_getcwd:
    case SYS_getrandom:
      return fills(a, b);
    case SYS_sysinfo:
      return fills(a, sizeof(struct sysinfo));
    case SYS_sigaltstack:
      return a == 0 && fills(b, sizeof(stack_t));
    case SYS_clock_gettime:
      // The processor's clocks would show the earlier runs.
      return (a == CLOCK_REALTIME || a == CLOCK_MONOTONIC) && fills(b, sizeof(timespec));
    case SYS_futex:
      return (b & FUTEX_CMD_MASK) == FUTEX_WAKE;
    case SYS_access:
    case SYS_getpid:
    case SYS_gettid:
      return true;
    case SYS_brk:
      return memory.moves_break(a);
    case SYS_mmap:
      return (d & MAP_GROWSDOWN) == 0 &&
             ((d & MAP_FIXED) == 0 || memory.is_added(pages_of(a, b)) || memory.is_reserved(pages_of(a, b)));
    case SYS_mremap:
      return (d & ~MREMAP_MAYMOVE) == 0 && memory.is_added(pages_of(a, b));
    case SYS_munmap:
    case SYS_mprotect:
      return memory.is_added(pages_of(a, b));
    default:
      return false;
  }
}

bool Calls::record(const Call& call, Snapshot& memory, long result) {
  if (call.number == SYS_close) opened_ &= ~(1UL << static_cast<int>(call.arguments[0]));
  // A write that reached past what was made ready has failed here, and would not elsewhere.
  if (result < 0) return result != -EFAULT;
  if (call.number == SYS_mmap) return memory.add(pages_of(result, call.arguments[1]));
  if (call.number == SYS_mremap) return memory.add(pages_of(result, call.arguments[2]));
  if (call.number != SYS_openat) return true;
  struct stat status;
  if (result >= most_files || kernel(SYS_fstat, result, &status) != 0) return false;
  opened_ |= 1UL << result;
  // Through /proc, a pipe could be opened and drained.
  return !S_ISFIFO(status.st_mode);
}

bool Calls::make(const Call& call, Snapshot& memory, long& result) {
  if (!prepare(call, memory)) return false;
  const auto& [a, b, c, d, e, f] = call.arguments;
  result = kernel(call.number, a, b, c, d, e, f);
  return record(call, memory, result);
}

void Calls::undo() {
  for (; opened_ != 0; opened_ &= opened_ - 1) kernel(SYS_close, __builtin_ctzl(opened_));
}

}  // namespace gabarito::runtime::warm

#endif
