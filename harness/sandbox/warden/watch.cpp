#include "harness/sandbox/warden/watch.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <utility>

#include "harness/sandbox/warden/usage.hpp"

namespace gabarito::sandbox::warden {
namespace {

using std::chrono::duration_cast;
using std::chrono::microseconds;
using std::chrono::milliseconds;

constexpr milliseconds between_looks{10};
/// Most warm cases end within this, with all their output in the pipe. Waking for each write would slow them.
constexpr milliseconds head_start{2};
constexpr microseconds between_keys{150};
constexpr std::size_t kept_of_stderr = 32768;

/// Ends a job that is neither idle nor getting any time, as when it is stuck on a disk.
milliseconds last_resort(const Limits& limits) {
  return milliseconds(60'000 + 50 * (limits.cpu_ms + limits.idle_ms));
}

}  // namespace

Watch::Watch(const Job& job, Session& session, Posts posts)
    : limits_(job.limits), warm_(job.warm), session_(session), posts_(posts), untyped_(job.input) {
  if (!warm_) earlier_cpu_us_ = 0;
}

std::optional<Run> Watch::finish() {
  std::optional<Remains> remains = wait();
  if (!remains || sequel_ == Sequel::nothing) {
    const Remains group = session_.end();
    if (!remains) remains = group;
    remains->processes = group.processes;
    if (warm_) remains->cpu_us = 0;
  }
  collect(session_.out(), run_.out);
  collect(session_.err(), run_.err);
  if (sequel_ == Sequel::same_case) return std::nullopt;
  run_.cpu_us = std::max(run_.cpu_us, remains->cpu_us);
  const bool signalled = WIFSIGNALED(remains->status);
  run_.code = signalled ? WTERMSIG(remains->status) : WEXITSTATUS(remains->status);
  // A job that is quick enough to end between two looks gets the same verdict as a slower one.
  if (remains->peak_bytes > limits_.memory_bytes) exceed(Ending::out_of_memory);
  if (remains->processes > limits_.processes) exceed(Ending::too_many_processes);
  if (signalled && run_.code == SIGXFSZ) exceed(Ending::too_much_disk);
  run_.filled_stack = signalled && run_.code == SIGSEGV && remains->peak_bytes >= limits_.stack_bytes;
  check_disk(0);
  if (run_.cpu_us > limits_.cpu_ms * 1000) exceed(Ending::out_of_time);
  run_.ending = exceeded_.value_or(signalled ? Ending::signalled : Ending::exited);
  return std::move(run_);
}

/// Returns a warm starter's report; nothing if the leader has ended or a limit is passed.
std::optional<Remains> Watch::wait() {
  std::array<pollfd, 5> watched{{{session_.out(), POLLIN, 0},
                                 {session_.err(), POLLIN, 0},
                                 {warm_ ? session_.reports() : -1, POLLIN, 0},
                                 {posts_.child_signals, POLLIN, 0},
                                 {posts_.harness, POLLIN, 0}}};
  auto& [out, err, reports, child_signals, harness] = watched;
  if (warm_ && poll(&reports, 1, head_start.count()) > 0) {
    if (std::optional<Remains> report = read_report()) return report;
  }
  while (!exceeded_) {
    const bool types = posts_.keyboard != nullptr && *posts_.keyboard;
    const timespec pause{0, std::chrono::nanoseconds(types ? between_keys : between_looks).count()};
    const int ready = ppoll(watched.data(), watched.size(), &pause, nullptr);
    if (ready < 0 && errno != EINTR) process::fail("poll");
    if (ready == 0 && types) type();
    if (harness.revents != 0) throw Dismissed();
    if (reports.revents != 0) {
      if (std::optional<Remains> report = read_report()) return report;
      reports.fd = -1;
    }
    if (out.revents != 0 && !collect(out.fd, run_.out)) out.fd = -1;
    if (err.revents != 0 && !collect(err.fd, run_.err)) err.fd = -1;
    if (child_signals.revents != 0) {
      signalfd_siginfo info{};
      if (read(child_signals.fd, &info, sizeof info) > 0 && session_.leader_has_ended()) break;
    }
    if (Clock::now() - last_look_ >= between_looks) look();
  }
  return std::nullopt;
}

/// Takes what a pipe holds now, which one read covers; false at its end.
bool Watch::collect(int fd, std::string& text) {
  std::array<char, 65536> buffer;
  const ssize_t size = read(fd, buffer.data(), buffer.size());
  if (size <= 0) return size < 0;
  text.append(buffer.data(), static_cast<std::size_t>(size));
  if (run_.err.size() > 2 * kept_of_stderr)
    run_.err.erase(kept_of_stderr, run_.err.size() - 2 * kept_of_stderr);
  if (run_.out.size() > static_cast<std::size_t>(limits_.output_bytes)) {
    run_.out.resize(static_cast<std::size_t>(limits_.output_bytes));
    exceed(Ending::too_much_output);
  }
  return true;
}

/// A report is one line: wait status, CPU microseconds, peak KiB, and the sequel.
std::optional<Remains> Watch::read_report() {
  std::array<char, 128> line{};
  if (read(session_.reports(), line.data(), line.size() - 1) <= 0) return std::nullopt;
  char* cursor = line.data();
  const auto next = [&cursor] {
    return std::clamp<std::int64_t>(std::strtoll(cursor, &cursor, 10), 0, INT32_MAX);
  };
  const Remains remains{static_cast<int>(next()), next(), next() * 1024, 1};
  sequel_ = static_cast<Sequel>(std::min<std::int64_t>(next(), 2));
  return remains;
}

/// A job waits if it has taken all that was typed, and nothing of it runs. Threads that hand work to one
/// another can look so for a moment, so it must be seen twice.
void Watch::type() {
  int unread = 0;
  ioctl(posts_.keyboard->get(), FIONREAD, &unread);
  const bool waits = unread == 0 && !usage_of_group(session_.group()).busy;
  if (!std::exchange(was_waiting_, waits) || !waits) return;
  was_waiting_ = false;
  collect(session_.out(), run_.out);
  run_.pauses.push_back(run_.out.size());
  if (untyped_.empty()) return posts_.keyboard->close();
  const std::size_t word_end = std::min<std::size_t>(untyped_.find_first_of(" \n"), PIPE_BUF - 1);
  const std::string_view word = untyped_.substr(0, word_end + 1);
  process::write_all(posts_.keyboard->get(), word);
  untyped_.remove_prefix(word.size());
}

void Watch::look() {
  const Usage usage = usage_of_group(session_.group());
  const Clock::time_point now = Clock::now();
  if (!earlier_cpu_us_) earlier_cpu_us_ = usage.cpu_us;
  const std::int64_t cpu_us = usage.cpu_us - *earlier_cpu_us_;
  // A look that comes late says nothing about the time in which the warden itself was kept waiting.
  const auto passed = std::min<Clock::duration>(now - last_look_, 2 * between_looks);
  if (!usage.busy && cpu_us <= run_.cpu_us) run_.idle_us += duration_cast<microseconds>(passed).count();
  run_.cpu_us = std::max(run_.cpu_us, cpu_us);
  last_look_ = now;
  if (usage.processes > limits_.processes + (warm_ ? 1 : 0)) exceed(Ending::too_many_processes);
  if (usage.memory_bytes > limits_.memory_bytes) exceed(Ending::out_of_memory);
  check_disk(usage.hidden_bytes);
  if (run_.cpu_us > limits_.cpu_ms * 1000 || now - start_ > last_resort(limits_)) exceed(Ending::out_of_time);
  if (run_.idle_us > limits_.idle_ms * 1000) exceed(Ending::idle);
}

void Watch::check_disk(std::int64_t hidden_bytes) {
  const Contents contents = contents_of(posts_.work_folder, limits_.files);
  saw_files_ = contents.files > 0;
  if (contents.bytes + hidden_bytes > limits_.disk_bytes || contents.files > limits_.files)
    exceed(Ending::too_much_disk);
}

void Watch::exceed(Ending ending) {
  if (!exceeded_) exceeded_ = ending;
}

}  // namespace gabarito::sandbox::warden
